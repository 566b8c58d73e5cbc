package match

import (
	"errors"

	"fourinarow/engine"
)

// State is where a match stands.
type State uint8

// The states. [rules] says what can be done in each.
const (
	Invited  State = iota // a seat is free
	Opening               // not both have dropped a disc in this game
	Playing               // both have
	Stalled               // the player to move has taken until [Match.StallsAt]
	Finished              // the game has a result
	Offered               // and one player wants another
	Closed                // for good: by its [Closure], or because a player has gone
)

// State is where the match stands.
func (m Match) State() State {
	first, second := m.Players[engine.First], m.Players[engine.Second]
	switch {
	case m.Closure != Open || first.Gone || second.Gone:
		return Closed
	case !m.Joined():
		return Invited
	case m.Over() && (first.Rematch || second.Rematch):
		return Offered
	case m.Over():
		return Finished
	case m.Dropped() < 2:
		return Opening
	case m.Overdue:
		return Stalled
	default:
		return Playing
	}
}

// Action is something that a person can do to a match. The values are stored, so they never change.
type Action uint8

// The actions.
const (
	Join Action = iota + 1
	Cancel
	Drop
	Resign
	End
	Rematch // offers one, or accepts it
	Withdraw
	Decline // a rematch or a challenge
)

// role is a set of the parts that one person has in a match.
type role uint8

const (
	seated     role = 1 << iota
	mover           // it is this player's turn
	waiter          // it is the other's
	offerer         // of a rematch
	asked           // for one
	invitee         // may take the free seat
	challenged      // and nobody else may
)

// rules says who may do what in each state. Nothing else is allowed.
var rules = [Closed + 1][Decline + 1]role{
	Invited:  {Join: invitee, Decline: challenged, Cancel: seated, Drop: mover},
	Opening:  {Drop: mover, Resign: seated, End: seated},
	Playing:  {Drop: mover, Resign: seated},
	Stalled:  {Drop: mover, Resign: seated, End: waiter},
	Finished: {Rematch: seated, End: seated},
	Offered:  {Rematch: asked, Decline: asked, Withdraw: offerer, End: seated},
}

// Can reports whether that person may take the action now.
func (m Match) Can(id string, action Action) bool {
	if m.InRoom() && action != Drop && action != Resign {
		return false
	}
	return action <= Decline && rules[m.State()][action]&m.roles(id) != 0
}

func (m Match) roles(id string) role {
	seat, ok := m.Seat(id)
	switch {
	case !ok && m.Terms.Challenged == "":
		return invitee
	case !ok && m.Terms.Challenged == id:
		return invitee | challenged
	case !ok:
		return 0
	case m.Players[seat].Rematch:
		return seated | offerer
	case m.Players[seat.Other()].Rematch:
		return seated | asked
	case seat == m.Game.Board().Turn():
		return seated | mover
	default:
		return seated | waiter
	}
}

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
	ErrClosed      = errors.New("the match is closed")
)

// refusal is nil if the rules allow the command on the position for which it was chosen.
func (m Match) refusal(id string, c Command) error {
	if c.Action == Join {
		return m.joinRefusal(id)
	}
	_, isSeated := m.Seat(id)
	switch allowed := m.Can(id, c.Action); {
	case allowed && m.fits(id, c):
		return nil
	case allowed:
		return ErrStale
	case m.Closure != Open:
		return ErrClosed
	case !isSeated:
		return ErrWatching
	case !m.Joined():
		return ErrNoOpponent
	default:
		return m.playerRefusal(c)
	}
}

func (m Match) joinRefusal(id string) error {
	switch _, isSeated := m.Seat(id); {
	case m.Can(id, Join):
		return nil
	case isSeated:
		return ErrSeated
	case m.Closure == Expired:
		return ErrExpired
	case m.Joined() || m.Inviting():
		return ErrSeatTaken
	default:
		return ErrClosed
	}
}

// playerRefusal says why one of two players cannot do that.
func (m Match) playerRefusal(c Command) error {
	switch {
	case c.Action == Drop && !m.Over():
		return ErrNotYourTurn
	case c.Action == Drop, c.Action == Resign && c.Seen.Round == m.Round:
		return engine.ErrGameOver
	case c.Seen.Round != m.Round:
		return ErrStale
	case c.Action == Rematch && !m.Over():
		return ErrUnfinished
	case m.State() == Closed:
		return ErrNoOpponent
	default:
		return ErrStale
	}
}

// fits reports whether all that the command depends on is as its page showed it.
func (m Match) fits(id string, c Command) bool {
	switch c.Action {
	case Drop, End:
		return c.Seen.Round == m.Round && c.Seen.Discs == m.Game.Len()
	case Resign: // it may cross the friend's disc on its way, but none of the player's own
		crossed := c.Seen.Discs == m.Game.Len()-1 && m.Can(id, Drop)
		return c.Seen.Round == m.Round && (c.Seen.Discs == m.Game.Len() || crossed)
	case Rematch, Withdraw, Decline:
		return c.Seen.Round == m.Round && c.Seen.Offers == m.Offers
	default:
		return c.Seen.Round == m.Round
	}
}
