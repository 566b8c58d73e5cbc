package match

import "errors"

// MaxInvitations is how many open invitations, challenges included, one player may have.
const MaxInvitations = 20

// ErrTooManyInvitations refuses one more than [MaxInvitations].
var ErrTooManyInvitations = errors.New("there are too many open invitations")

// ListGroup is the part of a person's list in which a match belongs. A higher one comes
// first, so no number of other matches can hide one whose turn it is.
// The values are stored, so they never change.
type ListGroup uint8

// The groups.
const (
	Unlisted  ListGroup = iota // an invitation that came to nothing, or a match that is archived
	Past                       // waits for nobody
	Sent                       // the person's own invitation
	TheirTurn                  // to move, or to answer an offer
	NewResult
	Asked // for a rematch, or challenged
	YourTurn
)

// ListGroup is where the match belongs in that person's list.
func (m Match) ListGroup(id string) ListGroup {
	seat, isSeated := m.Seat(id)
	switch state := m.State(); {
	case m.Joined() && m.Can(id, Drop):
		return YourTurn
	case m.Can(id, Decline):
		return Asked
	case !isSeated, m.InRoom() && m.Ending() != NotEnded:
		return Unlisted
	case !m.Notes[seat].Unread.IsZero():
		return NewResult
	case state == Invited:
		return Sent
	case !m.Joined(), m.Notes[seat].Archived:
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

// Notifies reports whether the change from before is one to tell that person of: it was not
// their doing, and it gave them the turn, an opponent, an offer, a new game or a result.
func (m Match) Notifies(id string, before Match) bool {
	seat, isSeated := m.Seat(id)
	switch {
	case m.Can(id, Decline):
		return !before.Can(id, Decline)
	case !isSeated:
		return false
	case m.Round != before.Round:
		return before.Can(id, Withdraw)
	case m.Joined() != before.Joined():
		return seat == m.Host()
	case m.Joined() && m.Can(id, Drop):
		return !before.Can(id, Drop)
	default:
		return !m.Notes[seat].Unread.IsZero() && before.Notes[seat].Unread.IsZero()
	}
}
