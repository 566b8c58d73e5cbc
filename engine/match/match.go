// Package match is the rules of a match by link: two people on different
// devices play games in a row, and swap seats after each.
//
// People are known by opaque ids. A method that returns an error has changed nothing.
package match

import (
	"errors"
	"time"

	"fourinarow/engine"
)

// InvitationLife is how long a match waits for someone to join.
const InvitationLife = 7 * 24 * time.Hour

// The reasons, beyond the board's own, for which a match refuses a command.
var (
	ErrExpired     = errors.New("the invitation has expired")
	ErrSeatTaken   = errors.New("both seats are taken")
	ErrSeated      = errors.New("you already have a seat")
	ErrWatching    = errors.New("only the two players can act")
	ErrNoOpponent  = errors.New("there is no opponent")
	ErrNotYourTurn = errors.New("it is the other player's turn")
	ErrUnfinished  = errors.New("the game is not over yet")
	ErrStale       = errors.New("the page was out of date")
)

// Match is a comparable value.
type Match struct {
	Version int // grows with every change
	Created time.Time
	Players [2]Player // by their seats in the current game
	Draws   int

	Round  int // games finished before the current one
	Game   engine.Game
	Result engine.Result // differs from the board's after a resignation
	Began  time.Time     // when the current game's first disc fell
	Moved  time.Time     // when the match last changed
}

// Player is one side of a match. The zero value is a free seat.
type Player struct {
	ID      string
	Gone    bool // has left for good, and the ID is forgotten
	Wins    int
	Rematch bool // wants another game
}

// Seen is the position that a page showed.
type Seen struct {
	Round, Discs int
}

// New is an invitation from a host who takes the seat.
func New(host string, seat engine.Seat, now time.Time) Match {
	m := Match{Created: now, Moved: now}
	m.Players[seat].ID = host
	return m
}

// Seen is what a page of this match shows.
func (m Match) Seen() Seen { return Seen{m.Round, m.Game.Len()} }

// Seat is where that person sits. Anyone else is a watcher.
func (m Match) Seat(id string) (seat engine.Seat, ok bool) {
	for seat, player := range m.Players {
		if id != "" && player.ID == id {
			return engine.Seat(seat), true
		}
	}
	return engine.First, false
}

// Inviting reports whether a seat is still free.
func (m Match) Inviting() bool { return m.Players[0] == Player{} || m.Players[1] == Player{} }

// Expired reports whether nobody joined in time.
func (m Match) Expired(now time.Time) bool {
	return m.Inviting() && now.Sub(m.Created) >= InvitationLife
}

// Over reports whether the current game has ended.
func (m Match) Over() bool { return m.Result != engine.Unfinished }

// Resigned reports whether the current game ended because the loser gave up.
func (m Match) Resigned() bool { return m.Result != m.Game.Board().Result() }

// Active is how long the current game has lasted.
func (m Match) Active() time.Duration {
	if m.Game.Len() == 0 {
		return 0
	}
	return max(m.Moved.Sub(m.Began), 0)
}

// Join gives the free seat to that person.
func (m *Match) Join(id string, now time.Time) error {
	_, seated := m.Seat(id)
	switch {
	case seated:
		return ErrSeated
	case !m.Inviting():
		return ErrSeatTaken
	case m.Expired(now):
		return ErrExpired
	case m.Players[engine.First].ID == "":
		m.Players[engine.First].ID = id
	default:
		m.Players[engine.Second].ID = id
	}
	m.changed(now)
	return nil
}

// Ready is nil if that person may drop a disc, else the reason why not.
func (m Match) Ready(id string) error {
	seat, err := m.playing(id)
	switch {
	case err != nil:
		return err
	case m.Over():
		return engine.ErrGameOver
	case seat != m.Game.Board().Turn():
		return ErrNotYourTurn
	default:
		return nil
	}
}

// Drop plays that person's disc.
func (m *Match) Drop(id string, seen Seen, column engine.Column, now time.Time) error {
	if err := m.Ready(id); err != nil {
		return err
	}
	if seen != m.Seen() {
		return ErrStale
	}
	game, err := m.Game.Drop(column)
	if err != nil {
		return err
	}
	if game.Len() == 1 {
		m.Began = now
	}
	m.Game = game
	m.score(game.Board().Result())
	m.changed(now)
	return nil
}

// Resign gives the current game to the other player.
func (m *Match) Resign(id string, seen Seen, now time.Time) error {
	seat, err := m.playing(id)
	switch {
	case err != nil:
		return err
	case seen.Round != m.Round:
		return ErrStale
	case m.Over():
		return engine.ErrGameOver
	}
	m.score(engine.Win(seat.Other()))
	m.changed(now)
	return nil
}

// Rematch asks for another game. Once both have asked it starts, with the seats swapped.
func (m *Match) Rematch(id string, seen Seen, now time.Time) error {
	seat, err := m.playing(id)
	switch {
	case err != nil:
		return err
	case seen.Round != m.Round:
		return ErrStale
	case !m.Over():
		return ErrUnfinished
	case m.Players[seat.Other()].Gone:
		return ErrNoOpponent
	case m.Players[seat].Rematch:
		return nil
	case m.Players[seat.Other()].Rematch:
		m.Players[seat.Other()].Rematch = false
		m.Players[0], m.Players[1] = m.Players[1], m.Players[0]
		m.Round, m.Game, m.Result = m.Round+1, engine.Game{}, engine.Unfinished
	default:
		m.Players[seat].Rematch = true
	}
	m.changed(now)
	return nil
}

// Leave forgets a player for good, who thereby resigns a game in progress.
func (m *Match) Leave(id string, now time.Time) error {
	seat, err := m.playing(id)
	if err != nil {
		return err
	}
	if !m.Over() {
		m.score(engine.Win(seat.Other()))
	}
	m.Players[seat] = Player{Gone: true, Wins: m.Players[seat].Wins}
	m.changed(now)
	return nil
}

// playing is that person's seat in a match that has both its players.
func (m Match) playing(id string) (engine.Seat, error) {
	seat, seated := m.Seat(id)
	switch {
	case !seated:
		return seat, ErrWatching
	case m.Inviting():
		return seat, ErrNoOpponent
	default:
		return seat, nil
	}
}

func (m *Match) score(result engine.Result) {
	m.Result = result
	if winner, won := result.Winner(); won {
		m.Players[winner].Wins++
	} else if result == engine.Draw {
		m.Draws++
	}
}

func (m *Match) changed(now time.Time) {
	m.Version++
	m.Moved = now
}
