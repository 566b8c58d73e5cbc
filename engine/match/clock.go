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
	// InvitationLife is how long a match waits for someone to join.
	InvitationLife = week
	// OfferLife is how long a rematch offer waits for an answer.
	OfferLife = week
	// NewsLife is how long a result stays new to a player who has not looked at it.
	NewsLife = week
	// Patience is how long a player must wait for a move before being offered [End].
	Patience = day
)

// Timer is the time allowed for each move. The values are stored, so they never change.
type Timer uint8

// The timers.
const (
	NoTimer Timer = iota
	FifteenSeconds
	SixtySeconds
	OneDay
)

// Timers lists them, from none to the longest.
func Timers() []Timer { return []Timer{NoTimer, FifteenSeconds, SixtySeconds, OneDay} }

// String is "none", "15s", "60s" or "1d".
func (t Timer) String() string { return [...]string{"none", "15s", "60s", "1d"}[t] }

// Turn is the time for one move, or 0 for no limit.
func (t Timer) Turn() time.Duration {
	return [...]time.Duration{0, 15 * time.Second, time.Minute, day}[t]
}

// Timed reports whether the timer is running.
func (m Match) Timed() bool { return !m.Deadline.IsZero() }

// wind sets the deadline after a disc has fallen. The timer starts with the
// second of two discs within one turn's time, which shows that both players are there.
func (m *Match) wind(now time.Time) {
	turn := m.Terms.Timer.Turn()
	if m.Timed() || turn > 0 && m.Game.Len() >= 2 && now.Sub(m.Moved) <= turn {
		m.Deadline = now.Add(turn)
	}
}

// Resume gives the player to move a whole turn again, after a time in which no move could be made.
func (m *Match) Resume(now time.Time) {
	if m.Timed() {
		m.Deadline = now.Add(m.Terms.Timer.Turn())
		m.Version++
	}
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
		due, change = m.Created.Add(InvitationLife), (*Match).expire
	case state == Offered && !m.Lapses.IsZero():
		due, change = m.Lapses, (*Match).lapse
	case state == Playing && (!m.Timed() || m.Deadline.After(m.Moved.Add(Patience))):
		due, change = m.Moved.Add(Patience), (*Match).stall
	case m.Timed():
		due, change = m.Deadline, (*Match).timeOut
	}
	for seat, notes := range m.Notes {
		if old := notes.Unread.Add(NewsLife); !notes.Unread.IsZero() && (change == nil || old.Before(due)) {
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
