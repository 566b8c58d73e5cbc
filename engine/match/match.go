package match

import (
	"time"

	"fourinarow/engine"
)

// Match is a comparable value.
type Match struct {
	Version int // grows with every change that a page would show
	Created time.Time
	Players [2]Participant // by their seats in the current game
	Notes   [2]Notes       // likewise
	Draws   int

	Terms       Terms
	GuestOpened bool // whoever joined had the first seat in the first game
	Closure     Closure

	Round  int // games finished before the current one
	Game   engine.Game
	Result engine.Result // differs from the board's after a resignation
	End    Ending        // read it through [Match.Ending]
	Offers int           // rematch offers after this game that came to nothing

	Began    time.Time // when a player first dropped a disc in the current game
	Moved    time.Time // when a player last acted, or ran out of time
	Deadline time.Time // of the move in hand; zero unless the timer is running
	Lapses   time.Time // the rematch offer; zero for one of release 1, which was made with no limit
	Overdue  bool      // the move in hand has taken until [Match.StallsAt]
}

// Terms is what the host chooses at the start. The zero value is an open link with no timer and an empty board.
type Terms struct {
	Timer       Timer
	EvenStart   bool   // games begin from a drawn position of [EvenStartDiscs] discs
	YellowFirst bool   // the colours that everybody sees
	Challenged  string // the only person who may join, if there is one
	Room        string // the link of the room whose game this is, if any
}

// Participant is one side of a match. The zero value is a free seat.
type Participant struct {
	ID      string
	Gone    bool // has left for good, and the ID is forgotten
	Wins    int
	Rematch bool // wants another game
}

// Notes is what a match remembers on one player's behalf.
type Notes struct {
	Last   Command   // the latest that took effect, so that it is known if it comes again
	Unread time.Time // when the game ended, for as long as that is news to this player
	Offer  OfferEnd  // what became of this player's rematch offer, until there is another
	// Archived keeps a match that waits for nobody out of this player's list, until somebody acts in it.
	Archived bool
}

// Seen is the position that a page showed.
type Seen struct {
	Round, Discs int
	Offers       int
}

// Invite is an invitation on those terms from a host who takes the seat.
func Invite(host string, seat engine.Seat, terms Terms, now time.Time) Match {
	m := Match{Created: now, Moved: now, Terms: terms}
	m.Players[seat].ID, m.Game = host, m.drawStart()
	return m
}

// Seen is what a page of this match shows.
func (m Match) Seen() Seen { return Seen{m.Round, m.Game.Len(), m.Offers} }

// Seat is where that person sits. Anyone else is a watcher.
func (m Match) Seat(id string) (seat engine.Seat, ok bool) {
	for seat, player := range m.Players {
		if id != "" && player.ID == id {
			return engine.Seat(seat), true
		}
	}
	return engine.First, false
}

// Host is the seat of the player who sent the invitation. Release 1 did
// not store that, so in its matches it is whoever opened the first game.
func (m Match) Host() engine.Seat {
	if m.Players[engine.First] == (Participant{}) || m.GuestOpened == (m.Round%2 == 0) {
		return engine.Second
	}
	return engine.First
}

// Joined reports whether both seats were ever taken.
func (m Match) Joined() bool { return m.Players[0] != Participant{} && m.Players[1] != Participant{} }

// Inviting reports whether a seat is still free.
func (m Match) Inviting() bool { return m.State() == Invited }

// Expired reports whether nobody joined in time.
func (m Match) Expired(now time.Time) bool {
	return m.Closure == Expired || m.Inviting() && now.Sub(m.Created) >= InvitationTTL
}

// Over reports whether the current game has a result.
func (m Match) Over() bool { return m.Result != engine.Unfinished }

// Dropped is how many discs of the current game the players have dropped.
func (m Match) Dropped() int { return m.Game.Len() - m.Start() }

// Active is how long the current game has lasted.
func (m Match) Active() time.Duration {
	if m.Dropped() == 0 {
		return 0
	}
	return max(m.Moved.Sub(m.Began), 0)
}
