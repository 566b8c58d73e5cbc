package db

import (
	"errors"
	"time"

	"fourinarow/engine"
	"fourinarow/engine/attempt"
	"fourinarow/engine/match"
	"fourinarow/engine/player"
)

// LinkedGame is what is known of an entry's game by link. It is the zero value
// for any other entry, and for one that release 1 stored.
type LinkedGame struct {
	Link   string
	Ending match.Ending
	Friend string // the other player's nickname, if there is one now
}

// LinkedGame is for one of that player's own entries.
func (s *Store) LinkedGame(id string, e player.Entry) (g LinkedGame, err error) {
	if !e.Linked {
		return g, nil
	}
	err = s.reads.row([]any{&g.Link, &g.Ending, &g.Friend}, `
		SELECT link, g.ending, ifnull(iif(matches.room = '', n.name, m.name), '') FROM linked_games g JOIN matches USING (link)
		LEFT JOIN nicknames n ON n.player = iif(first_player = ?1, second_player, first_player)
		LEFT JOIN room_members m ON m.player = iif(first_player = ?1, second_player, first_player) AND m.room = matches.room
		WHERE g.player = ?1 AND g.began = ?2`, id, e.Began.UnixMicro())
	if errors.Is(err, ErrNotFound) {
		err = nil
	}
	return g, err
}

// LatestEntry names the entry of a match's last game in a player's history. It is zero if release 1 stored it.
func (s *Store) LatestEntry(id, link string) (began time.Time, err error) {
	err = s.reads.row([]any{micros{&began}}, `SELECT ifnull(max(began), 0) FROM linked_games WHERE link = ? AND player = ?`, link, id)
	return began, err
}

// recordGame puts a game that has just ended in the history and the score of each player who is left.
func (tx *transaction) recordGame(m Match) error {
	for seat, p := range m.Players {
		if p.Gone {
			continue
		}
		if err := tx.archiveGame(m, engine.Seat(seat)); err != nil {
			return err
		}
		if err := tx.scoreRival(m.Match, engine.Seat(seat)); err != nil {
			return err
		}
	}
	return nil
}

func (tx *transaction) archiveGame(m Match, seat engine.Seat) error {
	id := m.Players[seat].ID
	if err := tx.ensurePlayer(id); err != nil {
		return err
	}
	ended, err := tx.freeDate(id, m.Moved)
	if err != nil {
		return err
	}
	err = tx.saveEntry(id, player.Entry{
		Began: ended, Matchup: attempt.Matchup{Side: seat}, Linked: true,
		Game: m.Game, Preset: m.Terms.EvenStart, Start: m.Start(), Result: m.Result, Active: m.Active(),
	})
	if err != nil {
		return err
	}
	return tx.exec(`INSERT INTO linked_games VALUES (?, ?, ?, ?)`, id, ended.UnixMicro(), m.Link, m.Ending())
}
