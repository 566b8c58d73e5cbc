package match

import (
	"time"

	"fourinarow/engine"
)

// FirstDiscTime is how long each side of a room's game has for its first disc, whatever the timer.
const FirstDiscTime = time.Minute

// Paired is a room's game. Both seats are taken, and the time runs from the start.
func Paired(first, second string, terms Terms, now time.Time) Match {
	m := Invite(first, engine.First, terms, now)
	m.join(second)
	m.Deadline = now.Add(m.Turn())
	return m
}

// InRoom reports whether the match is a room's game, which has no rematch and which its players cannot end.
func (m Match) InRoom() bool { return m.Terms.Room != "" }

// Awaits reports whether a room's game waits for that person to turn up and drop their first disc.
func (m Match) Awaits(id string) bool {
	seat, ok := m.Seat(id)
	return ok && m.InRoom() && m.Ending() == NotEnded && m.Dropped() <= int(seat)
}

// NoShow reports whether a room's game has ended because that seat did not turn up.
func (m Match) NoShow(seat engine.Seat) bool {
	return m.End == Absence || m.InRoom() && m.End == Timeout && m.Dropped() == int(seat)
}

// BothAbsent turns the first seat's no-show into a game without a result, since the second is not there either.
func (m *Match) BothAbsent() {
	m.Players[engine.Second].Wins--
	m.Result, m.End, m.Closure = engine.Unfinished, Absence, Ended
}

// Forfeit ends the game as that seat's loss, unless it has ended.
func (m *Match) Forfeit(seat engine.Seat, now time.Time) {
	m.rule(engine.Win(seat.Other()), Removal, now)
}

// DeclareDraw ends the game as a draw, unless it has ended.
func (m *Match) DeclareDraw(now time.Time) { m.rule(engine.Draw, DeclaredDraw, now) }

// CallOff ends the game with no result, unless it has ended.
func (m *Match) CallOff(now time.Time) { m.rule(engine.Unfinished, NoResult, now) }

func (m *Match) rule(result engine.Result, how Ending, now time.Time) {
	if m.Advance(now); m.Ending() != NotEnded {
		return
	}
	if m.finish(result, how, now); result == engine.Unfinished {
		m.Closure = Ended
	}
	m.changed(now)
}
