package match

import (
	"slices"
	"time"
)

// Substitute gives one person's part in the match to another, when the two turn out to be the same.
// If it is a match between them it is closed, with no result for the game in hand, and the keeper's seat alone stays taken.
func (m *Match) Substitute(id, keeper string, now time.Time) {
	m.Advance(now)
	seat, isSeated := m.Seat(id)
	if slices.Contains(m.People(), keeper) {
		m.closeBetween(id, keeper, now)
	}
	if isSeated && !m.Players[seat].Gone {
		m.Players[seat].ID = keeper
	}
	if m.Terms.Challenged == id {
		m.Terms.Challenged = keeper
	}
	m.Version++
}

func (m *Match) closeBetween(id, keeper string, now time.Time) {
	m.Terms.Challenged = ""
	if m.Inviting() {
		m.Closure = Cancelled
	}
	if m.Joined() {
		own, _ := m.Seat(keeper)
		if m.State() != Closed {
			m.Notes[own].Last, m.Notes[own.Other()].Last = Command{Action: End}, Command{}
			m.end(own, now)
			m.Moved = now
		}
		seat, _ := m.Seat(id)
		m.Players[seat] = Participant{Gone: true, Wins: m.Players[seat].Wins}
	}
	m.Notes[0].Unread, m.Notes[1].Unread = time.Time{}, time.Time{}
}
