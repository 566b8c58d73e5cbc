package db

import (
	"context"
	"errors"
	"fmt"
	"time"

	"fourinarow/db/internal/sqlite"
)

// KeepFor is how long the file that an upgrade or a restore has replaced is kept.
const KeepFor = sqlite.KeepFor

const (
	// Compacting holds up every write, so it waits for a quiet time, but not for a whole day.
	compactWhenIdleFor = 5 * time.Minute
	compactAtTheLatest = 23 * time.Hour
)

// markDeleted has what this transaction deletes erased from the files too. SQLite overwrites the rows, but
// the log keeps them until it is emptied, and a page may keep an old copy of one until the file is compacted.
func (tx *transaction) markDeleted() error {
	tx.writer.ScrubLog()
	return tx.exec(`INSERT OR IGNORE INTO secrets VALUES ('deleted', CAST(? AS BLOB))`, time.Now().Unix())
}

// Maintain compacts the file within a day of a deletion, and removes unused rooms and the copies that are
// older than [KeepFor]. A server calls it at least once an hour.
func (s *Store) Maintain(ctx context.Context, now time.Time) error {
	return errors.Join(s.file.RemoveExpired(now), s.removeOldRooms(ctx, now), s.compactIfDue(ctx, now))
}

func (s *Store) compactIfDue(ctx context.Context, now time.Time) error {
	var deleted int64
	err := s.reads.row([]any{&deleted}, `SELECT CAST(value AS INTEGER) FROM secrets WHERE name = 'deleted'`)
	if errors.Is(err, ErrNotFound) {
		return nil
	} else if err != nil {
		return err
	}
	// A deletion in the future means that the clock has been put back.
	waited := now.Sub(time.Unix(deleted, 0))
	if waited >= 0 && waited < compactAtTheLatest && now.Sub(s.writer.LastCommit()) < compactWhenIdleFor {
		return nil
	}
	if err := s.writer.Vacuum(ctx, `DELETE FROM secrets WHERE name = 'deleted'`); err != nil {
		return fmt.Errorf("cannot compact the database after a deletion: %w", err)
	}
	return nil
}

// SwapNetworkURL stores the address that the server advertises on its network, and returns the one before, if any.
func (s *Store) SwapNetworkURL(ctx context.Context, url string) (previous string, err error) {
	err = s.writer.do(ctx, func(tx *transaction) error {
		err := tx.row([]any{&previous}, `SELECT CAST(value AS TEXT) FROM secrets WHERE name = 'network-url'`)
		if err != nil && !errors.Is(err, ErrNotFound) || previous == url {
			return err
		}
		return tx.exec(`REPLACE INTO secrets VALUES ('network-url', CAST(? AS BLOB))`, url)
	})
	return previous, err
}
