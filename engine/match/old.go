package match

import (
	"time"

	"fourinarow/engine"
)

// New is [Invite] with no terms.
func New(host string, seat engine.Seat, now time.Time) Match { return Invite(host, seat, Terms{}, now) }

// Join is [Match.Do].
func (m *Match) Join(id string, now time.Time) error { return m.Do(id, Command{Action: Join}, now) }

// Resign is [Match.Do].
func (m *Match) Resign(id string, seen Seen, now time.Time) error {
	return m.Do(id, Command{Action: Resign, Seen: seen}, now)
}
