package db

import (
	"context"
	"time"

	"fourinarow/engine/player"
	"fourinarow/engine/train"
)

// selectGames repeats the condition of its index, without which SQLite would refuse it.
const selectGames = `SELECT ` + entryColumns + `, blunders IS NOT NULL, ifnull(blunders, 0), ifnull(lessons, 'null')
	FROM history INDEXED BY history_to_judge LEFT JOIN judged_games USING (player, began)
	WHERE player = ? AND mode = 0 AND length(game) > start + iif(result = 0, 5, 0)
	ORDER BY began DESC LIMIT ?`

func gameFields(g *train.Game) []any {
	return append(entryFields(&g.Entry), &g.Judged, &g.Blunders, asJSON{&g.Lessons})
}

// Games is a player's latest games against the computer or by link, but for those left after a few discs.
func (s *Store) Games(id string) (train.Games, error) {
	return list(s.reads, gameFields, selectGames, id, train.Window)
}

// SaveFindings records what was found in the player's game that began then, and its cards. It does nothing
// if that game is judged already, or is gone with its player.
func (s *Store) SaveFindings(ctx context.Context, id string, began time.Time, found train.Findings, cards []train.Card) error {
	return s.writer.do(ctx, func(tx *transaction) error {
		err := tx.row([]any{new(int)}, `
			INSERT OR IGNORE INTO judged_games SELECT player, began, ?, ? FROM history WHERE player = ? AND began = ?
			RETURNING 1`, found.Blunders, asJSON{&found.Lessons}, id, began.UnixMicro())
		if err != nil {
			return orAbsent(err)
		}
		return tx.saveFaults(id, cards...)
	})
}

// SaveTakenBack forgets discs that have been judged, and saves the cards of the blunders among them.
// It does nothing if their player is gone.
func (s *Store) SaveTakenBack(ctx context.Context, id string, discs []player.TakenBack, cards []train.Card) error {
	return s.writer.do(ctx, func(tx *transaction) error {
		if err := tx.row([]any{new(int)}, `SELECT 1 FROM taken_back WHERE player = ?`, id); err != nil {
			return orAbsent(err)
		}
		for _, disc := range discs {
			if err := tx.dropTakenBack(id, disc); err != nil {
				return err
			}
		}
		return tx.saveFaults(id, cards...)
	})
}

// saveFaults replaces a card only with one from a later game.
func (tx *transaction) saveFaults(id string, cards ...train.Card) error {
	for _, card := range cards {
		held, err := tx.card(id, card.Position)
		if err == nil && held.Began.Before(card.Began) {
			err = tx.exec(replaceCard, append(cardFields(&card), id)...)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
