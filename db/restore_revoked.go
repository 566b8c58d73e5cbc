package db

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"time"

	"fourinarow/db/internal/sqlite"
)

// A restore must not bring back a player who has deleted their data since the backup, nor a browser that has been
// signed out. So it copies the old database's signed_out table into one row of secrets, which every schema has, and
// the next Open applies that. The row is JSON: each fingerprint, and whether it is a deleted player's.
const selectRevoked = `SELECT value FROM secrets WHERE name = 'revoked'`

// carryRevoked reads as much of the old database as can be read.
func carryRevoked(ctx context.Context, old, partial string) error {
	revoked := map[string]bool{}
	collect := func(pool *sql.DB, query string) {
		var text []byte
		if pool.QueryRowContext(ctx, query).Scan(&text) == nil {
			_ = json.Unmarshal(text, &revoked) // which adds to the map
		}
	}
	pool, err := sqlite.ConnectPartial(partial)
	if err != nil {
		return err
	}
	defer pool.Close()
	collect(pool, selectRevoked)
	_ = read(old, withoutLog, func(pool *sql.DB) error { // the log has been applied, if it could be
		collect(pool, selectRevoked) // of a restore that no start has followed
		collect(pool, `SELECT json_group_object(fingerprint, json(iif(deleted, 'true', 'false'))) FROM signed_out`)
		return nil
	})
	if len(revoked) == 0 {
		return nil
	}
	text, err := json.Marshal(revoked)
	if err == nil {
		_, err = pool.ExecContext(ctx, `REPLACE INTO secrets VALUES ('revoked', ?)`, text)
	}
	return err
}

// applyRevoked may be cut short and run again.
func (s *Store) applyRevoked(ctx context.Context) error {
	var (
		text    []byte
		revoked map[string]bool
	)
	if err := s.reads.row([]any{&text}, selectRevoked); err != nil {
		return orAbsent(err)
	}
	players, playersErr := queryOnce(ctx, s.readPool, `SELECT id FROM players UNION SELECT id FROM devices WHERE added = 0`)
	devices, devicesErr := queryOnce(ctx, s.readPool, `SELECT id FROM devices`)
	if err := errors.Join(json.Unmarshal(text, &revoked), playersErr, devicesErr); err != nil {
		return err
	}
	for _, id := range players {
		if revoked[Fingerprint(id)] {
			if _, err := s.DeletePlayer(ctx, id, time.Now()); err != nil {
				return err
			}
		}
		// Any other player's id stays valid, since it is the only way in for their browsers that are newer than the backup.
		delete(revoked, Fingerprint(id))
	}
	return s.writer.do(ctx, func(tx *transaction) error {
		for fingerprint, deleted := range revoked {
			if err := tx.exec(`INSERT OR IGNORE INTO signed_out VALUES (?, ?)`, fingerprint, deleted); err != nil {
				return err
			}
		}
		for _, id := range devices {
			if _, gone := revoked[Fingerprint(id)]; gone {
				if err := tx.signOut(id); err != nil {
					return err
				}
			}
		}
		return tx.exec(`DELETE FROM secrets WHERE name = 'revoked'`)
	})
}
