package match

import (
	"time"

	"fourinarow/engine"
)

// Ending is how a game ended. The values are stored, so they never change.
type Ending uint8

// The endings. A game gets one, and keeps it.
const (
	NotEnded Ending = iota
	FourInARow
	FullBoard
	Resignation
	Timeout
	Departure // the loser's data was deleted
	NoResult  // a player ended the match, or its room has ended
	// Only in a room.
	Absence      // neither player turned up
	Removal      // the loser is no longer in the room
	DeclaredDraw // by the host
)

// String is "four", "full", "resigned", "timeout", "left", "ended", or empty.
func (e Ending) String() string {
	return [...]string{"", "four", "full", "resigned", "timeout", "left", "ended", "ended", "left", "ended"}[e]
}

// Closure is why a match was closed. The values are stored, so they never change.
type Closure uint8

// Ended is for a match that was joined, and the others for an invitation.
const (
	Open Closure = iota
	Cancelled
	Expired
	Declined
	Ended
)

// OfferEnd is why a rematch offer came to nothing. The values are stored, so they never change.
type OfferEnd uint8

// The ends of an offer.
const (
	NoOffer OfferEnd = iota
	OfferWithdrawn
	OfferDeclined
	OfferLapsed
)

// Ending is how the current game ended. Release 1 stored only the result, from which it is then inferred.
func (m Match) Ending() Ending {
	switch winner, _ := m.Result.Winner(); {
	case m.End != NotEnded || !m.Over():
		return m.End
	case m.Result == m.Game.Board().Result():
		return boardEnding(m.Result)
	case m.Players[winner.Other()].Gone:
		return Departure
	default:
		return Resignation
	}
}

// Ender is the seat of the player who ended a match whose closure is [Ended].
func (m Match) Ender() engine.Seat {
	if m.Notes[engine.First].Last.Action == End {
		return engine.First
	}
	return engine.Second
}

// Concludes reports whether the change from before gave the game in hand an ending that
// belongs in the players' histories. A game that was closed before anybody dropped a disc does not.
func (m Match) Concludes(before Match) bool {
	return before.Ending() == NotEnded && (m.Over() || m.End == NoResult && m.Dropped() > 0)
}

func boardEnding(result engine.Result) Ending {
	if result == engine.Draw {
		return FullBoard
	}
	return FourInARow
}

// finish gives the game its ending, which is news to those who did not bring it about.
func (m *Match) finish(result engine.Result, how Ending, now time.Time, newsTo ...engine.Seat) {
	m.Result, m.End = result, how
	m.Deadline, m.Overdue = time.Time{}, false
	if winner, won := result.Winner(); won {
		m.Players[winner].Wins++
	} else if result == engine.Draw {
		m.Draws++
	}
	if m.InRoom() {
		return // the room tells the result
	}
	for _, seat := range newsTo {
		m.Notes[seat].Unread = now
	}
}
