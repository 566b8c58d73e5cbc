package views

import (
	"cmp"
	"strings"

	"github.com/rivo/uniseg"

	"fourinarow/engine"
	"fourinarow/engine/match"
	"fourinarow/views/i18n"
)

// wordInvitation words a match that nobody has joined.
func (p *matchPage) wordInvitation() {
	m, friend := p.Match, p.friend()
	p.Disc = p.Board.colours[p.seat]
	p.Detail = bySeat(p.seat, i18n.Say("match.free-first"), i18n.Say("match.free-second")).Part("Colour", p.Disc.Name())
	switch p.Message = timerSentence(m.Terms.Timer); {
	case m.Can(p.Viewer, match.Drop):
		p.Message = i18n.Sentences(i18n.Say("match.first-disc"), p.Message)
	case m.Terms.EvenStart:
		p.Message = i18n.Sentences(i18n.Say("match.terms.even"), p.Message)
	case m.Terms.Timer == match.NoTimer:
		p.Message = i18n.Say("match.terms.untimed")
	}
	switch challenge := m.Terms.Challenged != ""; {
	case m.Closure != match.Open:
		p.Disc, p.Detail, p.Message = 0, i18n.Message{}, i18n.Message{}
		p.Headline, p.Standing = p.wordClosure()
	case p.Seated && challenge:
		p.Headline = friend.about(i18n.Say("match.challenging.friend"), i18n.Say("match.challenging.named"))
		p.Standing = friend.about(i18n.Say("match.challenge-sent.friend"), i18n.Say("match.challenge-sent.named"))
	case p.Seated:
		p.Headline = i18n.Say("match.inviting")
	case !p.Offers.Join:
		p.Disc, p.Detail, p.Message = 0, i18n.Message{}, i18n.Message{}
		p.Headline, p.Standing = i18n.Say("match.reserved"), i18n.Say("match.reserved.text")
	case challenge:
		p.Headline = friend.about(i18n.Say("match.challenged.friend"), i18n.Say("match.challenged.named"))
	default:
		p.Headline = friend.about(i18n.Say("match.invited.friend"), i18n.Say("match.invited.named"))
	}
}

// timerSentence names the timer, if there is one.
func timerSentence(t match.Timer) i18n.Message {
	if t == match.NoTimer {
		return i18n.Message{}
	}
	return asSentence(timerName(t))
}

// wordClosure says what became of an invitation.
func (p *matchPage) wordClosure() (headline, why i18n.Message) {
	switch host := p.people[p.Match.Host()]; {
	case p.Match.Closure == match.Expired:
		return i18n.Say("match.expired"), i18n.Say("match.expired.text")
	case p.Match.Closure == match.Cancelled:
		return i18n.Say("match.cancelled"),
			host.did(i18n.Say("match.cancelled.you"), i18n.Say("match.cancelled.friend"), i18n.Say("match.cancelled.named"))
	case p.Seated || p.Viewer == p.Match.Terms.Challenged:
		return i18n.Say("match.declined"), p.people[p.Match.Host().Other()].declined()
	default:
		return i18n.Say("match.declined"), i18n.Say("match.reserved.text")
	}
}

func (p person) declined() i18n.Message {
	return p.did(i18n.Say("match.declined.you"), i18n.Say("match.declined.friend"), i18n.Say("match.declined.named"))
}

// wordGame words a match that has both its players.
func (p *matchPage) wordGame() {
	m := p.Match
	p.Disc, p.Headline = p.briefly().headline(m, p.Board.colours)
	if m.Result == engine.Win(p.seat) && p.Seated {
		p.exclaim(p.Headline)
	}
	p.Standing = p.wordStanding()
	switch {
	case m.Ending() != match.NotEnded:
		p.Detail, p.Message = p.people.ending(m.Ending(), m.Result), p.wordStory()
		if p.Seated && p.InRoom && m.NoShow(p.seat) { // or they would wait here for a round that never calls them
			p.Message = i18n.Say("room.no-show")
		}
		return
	case m.InRoom() && p.Seated: // a room's match has one game, and its number would be read as the round's
		p.Detail = i18n.Say("exercise.you-are").Part("Colour", p.Board.colours[p.seat].Name())
	case m.InRoom():
		p.Detail = i18n.Say("room.watching")
	case p.Seated:
		p.Detail = i18n.Say("match.detail").Part("Colour", p.Board.colours[p.seat].Name()).Number("Game", m.Round+1)
	default:
		p.Detail = i18n.Say("match.watching").Number("Game", m.Round+1)
	}
	switch {
	case m.Awaits(p.Viewer):
		p.Message = i18n.Say("room.first-disc")
	case m.Terms.Timer != match.NoTimer && !m.Timed():
		p.Message = i18n.Say("match.terms.timed").Part("Timer", timerName(m.Terms.Timer))
	case m.Terms.EvenStart && m.State() == match.Opening:
		p.Message = i18n.Say("match.terms.even")
	}
}

// maxHeadlineName is the widest nickname, in Latin letters, that a phone's headline holds on its one line.
const maxHeadlineName = 12

// briefly is the people for the headline. A longer nickname gives way to "your friend", or for a watcher is cut short.
func (p *matchPage) briefly() people {
	both := p.people
	for seat, name := range p.Names {
		switch {
		case uniseg.StringWidth(name) <= maxHeadlineName:
		case p.Seated:
			both[seat].name = i18n.Message{}
		default:
			both[seat].name = nickname(truncate(name, maxHeadlineName))
		}
	}
	return both
}

// truncate fits a name and an ellipsis into that width.
func truncate(name string, width int) string {
	end := 0
	for graphemes := uniseg.NewGraphemes(name); graphemes.Next() && graphemes.Width() < width; {
		_, end = graphemes.Positions()
		width -= graphemes.Width()
	}
	return strings.TrimSpace(name[:end]) + "…"
}

// spokenDrops is a sentence for each disc that falls. A watcher knows the players by their names alone.
func (p *matchPage) spokenDrops() i18n.Message {
	if p.Seated || !p.Joined {
		return p.spokenMoves()
	}
	var said []i18n.Message
	for _, cell := range p.Board.newDiscs() {
		dropper := p.people[engine.First]
		if p.Match.Game.Board().Discs(engine.Second).Has(cell) {
			dropper = p.people[engine.Second]
		}
		said = append(said, i18n.Say("stage.drops").Part("Colour", dropper.name).Number("Column", int(cell.Column)).Number("Row", cell.Row))
	}
	return i18n.Sentences(said...)
}

// headline is whose turn it is, or else the result, and the disc that goes with it.
func (both people) headline(m match.Match, colours palette) (colour, i18n.Message) {
	switch winner, won := m.Result.Winner(); {
	case won:
		return colours[winner], both[winner].wins()
	case m.Over():
		return 0, i18n.Say("stage.draw")
	case m.Ending() != match.NotEnded:
		return 0, i18n.Say("match.no-result")
	default:
		mover := m.Game.Board().Turn()
		return colours[mover], both[mover].turn()
	}
}

// wordStory is the coach's sentence on how four in a row came about, with a name in place of a colour where there is one.
func (p *matchPage) wordStory() i18n.Message {
	names := p.Board.names()
	for seat, person := range p.people {
		names[seat] = cmp.Or(person.name, names[seat])
	}
	if !p.Seated {
		return names.ending(p.Match.Game, p.Match.Start())
	}
	return names.endingFor(p.seat, p.Match.Game, p.Match.Start())
}

// wordStanding is what the match waits for beyond a move, or why it is closed.
func (p *matchPage) wordStanding() i18n.Message {
	m, friend := p.Match, p.friend()
	switch {
	case m.InRoom():
		return i18n.Message{}
	case m.Closure == match.Ended:
		return p.people[m.Ender()].did(i18n.Say("match.ender.you"), i18n.Say("match.ender.friend"), i18n.Say("match.ender.named"))
	case p.Closed && m.Ending() == match.Departure:
		return i18n.Say("match.closed")
	case m.Players[p.seat].Gone:
		return p.people[p.seat].left()
	case p.Closed:
		return friend.left()
	case !p.Seated:
		return i18n.Say("match.taken")
	case p.Offers.Decline:
		return friend.wantsRematch()
	case p.Offers.Withdraw:
		return i18n.Say("match.offering")
	case m.State() == match.Stalled && p.Offers.End:
		return i18n.Say("match.stalled")
	}
	return p.people.lastOffer(m)
}

// lastOffer is what became of a rematch offer, if one came to nothing.
func (both people) lastOffer(m match.Match) i18n.Message {
	for seat, notes := range m.Notes {
		if notes.Offer != match.NoOffer {
			return wordOfferEnd(notes.Offer, both[seat], both[engine.Seat(seat).Other()])
		}
	}
	return i18n.Message{}
}

func (p person) wantsRematch() i18n.Message {
	return p.about(i18n.Say("match.offered.friend"), i18n.Say("match.offered.named"))
}

func wordOfferEnd(how match.OfferEnd, offerer, asked person) i18n.Message {
	switch how {
	case match.OfferWithdrawn:
		return offerer.did(i18n.Say("match.withdrawn.you"), i18n.Say("match.withdrawn.friend"), i18n.Say("match.withdrawn.named"))
	case match.OfferDeclined:
		return asked.did(i18n.Say("match.refused.you"), i18n.Say("match.refused.friend"), i18n.Say("match.refused.named"))
	default:
		return i18n.Say("match.lapsed")
	}
}
