package db

import (
	"context"
	"errors"
	"math"
	"time"

	"fourinarow/engine"
	"fourinarow/engine/match"
)

// ErrForgotten refuses a challenge or a rematch offer to a rival who has forgotten the player.
var ErrForgotten = errors.New("the rival takes no challenges from this player")

// Rival is somebody whom a player has played, with the player's score over all their matches.
type Rival struct {
	Number              int64 // stands for the rival in the player's pages
	Ordinal             int   // counts the player's rivals in the order in which they met, forgotten ones too
	ID, Name            string
	Wins, Losses, Draws int
	Played              time.Time
}

const selectRivals = `SELECT number, (SELECT count(*) FROM rivals met WHERE met.player = rivals.player AND met.number <= rivals.number),
	rival, ifnull(name, ''), wins, losses, draws, played
	FROM rivals LEFT JOIN nicknames ON nicknames.player = rival WHERE rivals.player = ? AND forgotten = 0`

func rivalFields(r *Rival) []any {
	return []any{&r.Number, &r.Ordinal, &r.ID, &r.Name, &r.Wins, &r.Losses, &r.Draws, micros{&r.Played}}
}

// Rivals lists up to limit of a player's rivals, the last played first.
// Unless below is the zero value, they are those that follow it.
func (s *Store) Rivals(id string, below Rival, limit int) ([]Rival, error) {
	played := toMicros(below.Played)
	if below.Number == 0 {
		played = math.MaxInt64
	}
	return list(s.reads, rivalFields, selectRivals+` AND (played, number) < (?, ?) ORDER BY played DESC, number DESC LIMIT ?`,
		id, played, below.Number, limit)
}

// Rival is the player's own rival with that number.
func (s *Store) Rival(id string, number int64) (Rival, error) { return s.reads.rival(id, number) }

func (q *queries) rival(id string, number int64) (r Rival, err error) {
	err = q.row(rivalFields(&r), selectRivals+` AND number = ?`, id, number)
	return r, err
}

// Forget removes a rival until the two play again, and closes the challenges and rematch offers
// between them, whose links it returns. To forget somebody who is no rival does nothing.
func (s *Store) Forget(ctx context.Context, id string, number int64, now time.Time) (links []string, err error) {
	err = s.writer.do(ctx, func(tx *transaction) error {
		r, err := tx.rival(id, number)
		if errors.Is(err, ErrNotFound) {
			return nil
		} else if err != nil {
			return err
		}
		refuse := func(m *match.Match) {
			for _, action := range []match.Action{match.Decline, match.Cancel, match.Withdraw} {
				if m.Can(id, action) {
					_ = m.Do(id, match.Command{Action: action, Seen: m.Seen()}, now) // refused only if it has lapsed meanwhile
				}
			}
		}
		links, err = tx.changeMatches(refuse, selectMatch+` WHERE link IN (SELECT link FROM shelves WHERE player IN (?1, ?2) AND shelf = ?3)
			AND ?1 IN (first_player, second_player, challenged) AND ?2 IN (first_player, second_player, challenged)`, id, r.ID, match.Asked)
		if err != nil {
			return err
		}
		return tx.exec(`UPDATE rivals SET forgotten = 1 WHERE number = ?`, number)
	})
	return links, err
}

// checkNotForgotten is nil if the other is nobody, or somebody who lists that player as a rival.
func (q *queries) checkNotForgotten(id, other string) error {
	if other == "" {
		return nil
	}
	err := q.row([]any{new(int)}, `SELECT 1 FROM rivals WHERE player = ? AND rival = ? AND forgotten = 0`, other, id)
	if errors.Is(err, ErrNotFound) {
		return ErrForgotten
	}
	return err
}

// playsOn reports whether a change shows that both players want to play each other: they have begun a game, or played one out.
func playsOn(m, before match.Match) bool {
	return m.Joined() && !before.Joined() || m.Round != before.Round || m.Game.Board().Over() && !before.Over()
}

// addRivals makes rivals of a match's two players, also if one has forgotten the other.
// It stores a guest who was not yet a player.
func (tx *transaction) addRivals(m match.Match) error {
	for _, p := range m.Players {
		if err := tx.ensurePlayer(p.ID); err != nil {
			return err
		}
	}
	return tx.exec(`INSERT INTO rivals (player, rival, played) VALUES (?1, ?2, ?3), (?2, ?1, ?3)
		ON CONFLICT DO UPDATE SET played = excluded.played, forgotten = 0`,
		m.Players[engine.First].ID, m.Players[engine.Second].ID, toMicros(m.Moved))
}

// scoreRival adds the game that has just ended to the score that one seat's player keeps against the other's.
func (tx *transaction) scoreRival(m match.Match, seat engine.Seat) error {
	if m.InRoom() {
		return nil
	}
	return tx.exec(`UPDATE rivals SET wins = wins + ?, losses = losses + ?, draws = draws + ?, played = ? WHERE player = ? AND rival = ?`,
		m.Result == engine.Win(seat), m.Result == engine.Win(seat.Other()), m.Result == engine.Draw, toMicros(m.Moved),
		m.Players[seat].ID, m.Players[seat.Other()].ID)
}

// Nickname is the name that a player has given, or empty.
func (s *Store) Nickname(id string) (name string, err error) {
	err = s.reads.row([]any{&name}, `SELECT ifnull((SELECT name FROM nicknames WHERE player = ?), '')`, id)
	return name, err
}

// SetNickname names a player in every match. An empty name removes the last one.
func (s *Store) SetNickname(ctx context.Context, id, name string) error {
	return s.writer.do(ctx, func(tx *transaction) error {
		if name == "" {
			return tx.exec(`DELETE FROM nicknames WHERE player = ?`, id)
		}
		if err := tx.ensurePlayer(id); err != nil {
			return err
		}
		return tx.exec(`INSERT INTO nicknames VALUES (?, ?) ON CONFLICT DO UPDATE SET name = excluded.name`, id, name)
	})
}
