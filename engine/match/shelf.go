package match

import "errors"

// MostInvitations is how many open invitations, challenges included, one player may have.
const MostInvitations = 20

// ErrTooManyInvitations refuses one more than [MostInvitations].
var ErrTooManyInvitations = errors.New("there are too many open invitations")

// Shelf is the part of a person's list in which a match belongs. A higher one comes
// first, so no number of other matches can hide one whose turn it is.
// The values are stored, so they never change.
type Shelf uint8

// The shelves.
const (
	Unlisted  Shelf = iota // an invitation that came to nothing
	Past                   // waits for nobody
	Sent                   // the person's own invitation
	TheirTurn              // to move, or to answer an offer
	NewResult
	Asked // for a rematch, or challenged
	YourTurn
)

// Shelf is where the match belongs in that person's list.
func (m Match) Shelf(id string) Shelf {
	seat, isSeated := m.Seat(id)
	switch state := m.State(); {
	case m.Can(id, Drop):
		return YourTurn
	case m.Can(id, Decline):
		return Asked
	case !isSeated:
		return Unlisted
	case !m.Notes[seat].Unread.IsZero():
		return NewResult
	case state == Invited:
		return Sent
	case !m.Joined():
		return Unlisted
	case state == Finished || state == Closed:
		return Past
	default:
		return TheirTurn
	}
}

// People is the ids that the match holds: its players', and that of whoever was challenged.
func (m Match) People() (ids []string) {
	for _, p := range m.Players {
		if p.ID != "" {
			ids = append(ids, p.ID)
		}
	}
	if m.Terms.Challenged != "" && !m.Joined() {
		ids = append(ids, m.Terms.Challenged)
	}
	return ids
}

// Friend is the id of the other of [Match.People], or empty if there is nobody.
func (m Match) Friend(id string) string {
	for _, other := range m.People() {
		if other != id {
			return other
		}
	}
	return ""
}
