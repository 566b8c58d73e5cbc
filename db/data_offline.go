package db

import (
	"context"
	"errors"
	"time"

	"fourinarow/engine/player"
)

// The entry that is there already is the same attempt's, which may have been abandoned.
var upsertOfflineEntry = `INSERT INTO history (` + entryColumns + `, player, offline_id) VALUES (` + slots(entryColumns) + `, ?, ?)
	ON CONFLICT (player, began) DO UPDATE SET (game, result, practice, assisted, active, offline_id) =
	(excluded.game, excluded.result, excluded.practice, excluded.assisted, excluded.active, ifnull(offline_id, excluded.offline_id))`

// CountOffline stores a game from the offline board, or fails as [player.Player.CountOffline] does.
// It does nothing for a game that the player's history holds already.
func (s *Store) CountOffline(ctx context.Context, id string, game player.OfflineGame) error {
	return s.writer.do(ctx, func(tx *transaction) error {
		err := tx.row([]any{new(int)}, `SELECT 1 FROM history WHERE player = ? AND offline_id = ?`, id, game.ID)
		if !errors.Is(err, ErrNotFound) {
			return err
		}
		before, stored, err := tx.player(id)
		if err != nil {
			return err
		}
		err = tx.row([]any{new(int)}, `SELECT 1 FROM joined_players WHERE player = ? AND origin = ?`, id, bits{&game.Origin})
		if err == nil {
			game.Origin = before.Slate.Origin
		} else if !errors.Is(err, ErrNotFound) {
			return err
		}
		listed, err := tx.listedAt(id, game.Continues)
		if err != nil {
			return err
		}
		p := before
		entry, err := p.CountOffline(game, listed)
		if err == nil && !entry.Began.Equal(game.Continues) {
			entry.Began, err = tx.freeDateBefore(id, entry.Began, p.Began)
		}
		if err != nil {
			return err
		}
		if err := tx.savePlayer(id, before, p, stored); err != nil {
			return err
		}
		return tx.exec(upsertOfflineEntry, append(entryFields(&entry), id, game.ID)...)
	})
}

// listedAt is the player's entry that began then, or the zero one.
func (tx *transaction) listedAt(id string, began time.Time) (e player.Entry, err error) {
	err = tx.row(entryFields(&e), selectEntry+` WHERE player = ? AND began = ?`, id, toMicros(began))
	return e, orAbsent(err)
}

// freeDateBefore is the latest time, up to that one, at which neither an entry nor the current attempt began.
func (tx *transaction) freeDateBefore(id string, date, current time.Time) (time.Time, error) {
	for date = time.UnixMicro(date.UnixMicro()); ; date = date.Add(-time.Microsecond) {
		taken, err := tx.listedAt(id, date)
		if err != nil || taken.Began.IsZero() && !date.Equal(current) {
			return date, err
		}
	}
}
