package db

import (
	"context"
	"time"

	"fourinarow/engine/dragon"
	"fourinarow/engine/exercise"
	"fourinarow/engine/train"
)

// DragonRecord is how a player's games of Beat the Dragon went.
func (s *Store) DragonRecord(id string) (dragon.Record, error) {
	type row struct {
		game  dragon.Game
		clean bool
	}
	rows, err := list(s.reads, func(r *row) []any { return []any{&r.game.Stage, &r.game.Seed, &r.clean} },
		`SELECT stage, seed, clean FROM dragon_games WHERE player = ?`, id)
	record := make(dragon.Record, len(rows))
	for _, r := range rows {
		record[r.game] = r.clean
	}
	return record, err
}

// RecordDragon saves a win, a slip or a shown answer, unless the game is in the record already.
// A slip's position is due in Train at once.
func (s *Store) RecordDragon(ctx context.Context, id string, game dragon.Game, a exercise.Attempt, now time.Time) error {
	return s.writer.do(ctx, func(tx *transaction) error {
		err := tx.ensurePlayer(id)
		if err == nil {
			err = tx.exec(`INSERT OR IGNORE INTO dragon_games VALUES (?, ?, ?, ?)`, id, game.Stage, game.Seed, a.Status == exercise.Solved)
		}
		if err != nil || a.Status != exercise.Wrong {
			return err
		}
		card := train.NewFault(a.Game, now)
		card.Dragon = true
		return tx.saveFaults(id, card)
	})
}
