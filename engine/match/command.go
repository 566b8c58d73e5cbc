package match

import (
	"time"

	"fourinarow/engine"
)

// Command is an action, and the position for which it was chosen.
type Command struct {
	Action Action
	Seen   Seen
	Column engine.Column // of a drop
}

// Do brings the match up to that time and then carries out a person's command, so a drop
// either beats the timer or finds the game over. A command that has taken effect already
// succeeds again, and changes nothing. After a refusal only the clock's changes stand.
func (m *Match) Do(id string, c Command, now time.Time) error {
	m.Advance(now)
	if m.repeats(id, c) {
		return nil
	}
	return m.apply(id, c, now)
}

// repeats reports whether the command has taken effect already, whatever the other player has done since.
func (m Match) repeats(id string, c Command) bool {
	seat, ok := m.Seat(id)
	switch disc := c.Seen.Discs; {
	case !ok:
		return c.Action == Decline && m.Closure == Declined && id == m.Terms.Challenged
	case c.Action == Join:
		return seat != m.Host()
	case c.Action == Drop && c.Seen.Round == m.Round:
		return m.Start() <= disc && disc < m.Game.Len() && engine.Seat(disc%2) == seat && m.Game.Move(disc) == c.Column
	default:
		return c.Action != 0 && c == m.Notes[seat].Last
	}
}

// apply carries out a command, or else changes nothing.
func (m *Match) apply(id string, c Command, now time.Time) error {
	seat, isSeated := m.Seat(id)
	if c.Action == Rematch && m.Can(id, Withdraw) && m.fits(id, c) {
		return nil // the offer stands
	}
	if err := m.refusal(id, c); err != nil {
		return err
	}
	next := *m
	if isSeated {
		next.Notes[seat].Last, next.Notes[seat].Unread = c, time.Time{}
	}
	if c.Action != End {
		next.Notes[0].Archived, next.Notes[1].Archived = false, false
	}
	if err := next.effect(id, c, now); err != nil {
		return err
	}
	next.changed(now)
	*m = next
	return nil
}

// effect is what a command that the rules allow does.
func (m *Match) effect(id string, c Command, now time.Time) error {
	seat, _ := m.Seat(id)
	switch c.Action {
	case Join:
		m.join(id)
	case Drop:
		return m.drop(seat, c.Column, now)
	case Cancel:
		m.Closure = Cancelled
	case Resign:
		m.finish(engine.Win(seat.Other()), Resignation, now, seat.Other())
	case End:
		m.end(seat, now)
	case Rematch:
		m.rematch(seat, now)
	case Withdraw:
		m.dropOffer(OfferWithdrawn)
	case Decline:
		m.decline(now)
	}
	return nil
}

func (m *Match) join(id string) {
	free := m.Host().Other()
	m.Players[free].ID, m.GuestOpened = id, free == engine.First
}

func (m *Match) drop(seat engine.Seat, column engine.Column, now time.Time) error {
	game, err := m.Game.Drop(column)
	if err != nil {
		return err
	}
	if m.Dropped() == 0 {
		m.Began = now
	}
	m.Game, m.Overdue = game, false
	m.setDeadline(now)
	if result := game.Board().Result(); result != engine.Unfinished {
		m.finish(result, boardEnding(result), now, seat.Other())
	}
	return nil
}

func (m *Match) end(seat engine.Seat, now time.Time) {
	if !m.Over() {
		m.finish(engine.Unfinished, NoResult, now, seat.Other())
	}
	m.dropOffer(NoOffer)
	m.Closure = Ended
}

func (m *Match) rematch(seat engine.Seat, now time.Time) {
	m.Notes[0].Offer, m.Notes[1].Offer = NoOffer, NoOffer
	if !m.Players[seat.Other()].Rematch {
		m.Players[seat].Rematch, m.Lapses = true, now.Add(OfferTTL)
		return
	}
	m.Players[seat.Other()].Rematch, m.Lapses = false, time.Time{}
	m.Players[0], m.Players[1] = m.Players[1], m.Players[0]
	m.Notes[0], m.Notes[1] = m.Notes[1], m.Notes[0]
	m.nextRound()
}

func (m *Match) decline(now time.Time) {
	if m.Joined() {
		m.dropOffer(OfferDeclined)
		return
	}
	m.Closure, m.Notes[m.Host()].Unread = Declined, now
}

// dropOffer takes away the rematch offer, if there is one.
func (m *Match) dropOffer(how OfferEnd) {
	for seat := range m.Players {
		if m.Players[seat].Rematch {
			m.Players[seat].Rematch, m.Notes[seat].Offer = false, how
			m.Offers, m.Lapses = m.Offers+1, time.Time{}
		}
	}
}

// Leave forgets a person for good. A player thereby resigns a game in progress, and
// somebody who was challenged declines. The host of an invitation is refused: with
// nobody else in it, there is no match to keep.
func (m *Match) Leave(id string, now time.Time) error {
	seat, isSeated := m.Seat(id)
	switch {
	case isSeated && !m.Joined():
		return ErrNoOpponent
	case isSeated:
		if m.End = m.Ending(); m.End == NotEnded {
			m.finish(engine.Win(seat.Other()), Departure, now, seat.Other())
		}
		m.dropOffer(NoOffer)
		m.Players[seat], m.Notes[seat].Unread = Participant{Gone: true, Wins: m.Players[seat].Wins}, time.Time{}
	case id == "" || id != m.Terms.Challenged:
		return ErrWatching
	case m.Inviting():
		m.decline(now)
	}
	if m.Terms.Challenged == id {
		m.Terms.Challenged = ""
	}
	m.changed(now)
	return nil
}

// Read records that a player knows how that round ended.
func (m *Match) Read(id string, round int) {
	if seat, ok := m.Seat(id); ok && round == m.Round {
		m.Notes[seat].Unread = time.Time{}
	}
}

// Archive takes a match that waits for nobody out of a player's list.
func (m *Match) Archive(id string) error {
	seat, ok := m.Seat(id)
	if !ok || m.ListGroup(id) > Past {
		return ErrStale
	}
	m.Notes[seat].Archived = true
	return nil
}

func (m *Match) changed(now time.Time) {
	m.Version++
	m.Moved = now
}
