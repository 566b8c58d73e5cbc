package match

import (
	"time"

	"fourinarow/engine"
)

const (
	day  = 24 * time.Hour
	week = 7 * day
)

const (
	// InvitationTTL is how long a match waits for someone to join.
	InvitationTTL = week
	// OfferTTL is how long a rematch offer waits for an answer.
	OfferTTL = week
	// UnreadTTL is how long a result stays new to a player who has not looked at it.
	UnreadTTL = week
	// StallTimeout is how long a player must wait for a move, with no timer running, before being offered [End].
	StallTimeout = day
)

// Timer is the time allowed for each move. The values are stored, so they never change.
type Timer uint8

// The timers.
const (
	NoTimer Timer = iota
	FifteenSeconds
	SixtySeconds
	OneDay
	ThreeDays
)

// Timers lists them, from none to the longest.
func Timers() []Timer { return []Timer{NoTimer, FifteenSeconds, SixtySeconds, OneDay, ThreeDays} }

// String is "none", "15s", "60s", "1d" or "3d".
func (t Timer) String() string { return [...]string{"none", "15s", "60s", "1d", "3d"}[t] }

// Turn is the time for one move, or 0 for no limit.
func (t Timer) Turn() time.Duration {
	return [...]time.Duration{0, 15 * time.Second, time.Minute, day, 3 * day}[t]
}

// Turn is the time for the move in hand, or 0 for no limit.
func (m Match) Turn() time.Duration {
	if m.InRoom() && m.Dropped() < 2 {
		return FirstDiscTime
	}
	return m.Terms.Timer.Turn()
}

// Timed reports whether the timer is running.
func (m Match) Timed() bool { return !m.Deadline.IsZero() }

// setDeadline follows a drop. The timer starts with the second of two discs within one turn's time.
func (m *Match) setDeadline(now time.Time) {
	previous := m.Moved
	if m.Dropped() == 2 {
		previous = m.Began // Join may have come between the two
	}
	switch turn, pace := m.Turn(), now.Sub(previous); {
	case turn == 0:
		m.Deadline = time.Time{}
	case m.Timed() || m.Dropped() >= 2 && 0 <= pace && pace <= turn:
		m.Deadline = now.Add(turn)
	}
}

// Resume gives the player to move a whole turn again, after a time in which no move could be made.
func (m *Match) Resume(now time.Time) {
	if m.Timed() {
		m.Deadline = now.Add(m.Turn())
		m.Version++
	}
}

// Refund gives back the time by which the clock has run ahead of play, as when the server's machine
// has slept, and up to a minute more for pages to reconnect. It is negative if the clock was set back.
func (m *Match) Refund(lost time.Duration, now time.Time) {
	if !m.Timed() {
		return
	}
	m.Deadline = m.Deadline.Add(lost + min(max(lost, 0), time.Minute))
	if whole := now.Add(m.Turn()); m.Deadline.After(whole) {
		m.Deadline = whole
	}
	m.Version++
}

// StallsAt is when the player who waits for a move will be offered [End]. A running timer
// decides long before, unless restarts of the server keep renewing it.
func (m Match) StallsAt() time.Time {
	if m.Timed() {
		return m.Moved.Add(week)
	}
	return m.Moved.Add(StallTimeout)
}

// Due is when the match will next change with nobody acting, or zero if it never will.
func (m Match) Due() time.Time {
	due, _ := m.next()
	return due
}

// Advance makes every change that is due by then. How often it is called makes no difference.
func (m *Match) Advance(now time.Time) {
	for due, change := m.next(); change != nil && !due.After(now); due, change = m.next() {
		change(m)
	}
}

// next is the earliest change that time will bring, if there is one.
func (m Match) next() (due time.Time, change func(*Match)) {
	switch state := m.State(); {
	case state == Invited:
		due, change = m.Created.Add(InvitationTTL), (*Match).expire
	case state == Offered && !m.Lapses.IsZero():
		due, change = m.Lapses, (*Match).lapse
	case state == Playing && (!m.Timed() || m.Deadline.After(m.StallsAt())):
		due, change = m.StallsAt(), (*Match).stall
	case m.Timed():
		due, change = m.Deadline, (*Match).timeOut
	}
	for seat, notes := range m.Notes {
		if old := notes.Unread.Add(UnreadTTL); !notes.Unread.IsZero() && (change == nil || old.Before(due)) {
			due, change = old, func(m *Match) { m.Notes[seat].Unread = time.Time{} }
		}
	}
	return due, change
}

func (m *Match) expire() {
	m.Closure = Expired
	m.Version++
}

func (m *Match) lapse() {
	m.dropOffer(OfferLapsed)
	m.Version++
}

func (m *Match) stall() {
	m.Overdue = true
	m.Version++
}

func (m *Match) timeOut() {
	deadline := m.Deadline
	m.finish(engine.Win(m.Game.Board().Turn().Other()), Timeout, deadline, engine.First, engine.Second)
	m.changed(deadline)
}
