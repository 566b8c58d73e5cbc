package views

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"fourinarow/engine"
	"fourinarow/engine/catalogue"
	"fourinarow/engine/match"
)

// ListedMatch is one of a person's matches.
type ListedMatch struct {
	Link  string
	Match match.Match
	Names [2]string // the nicknames, by seat
}

// matchRow is one line in a list of matches.
type matchRow struct {
	Link, Path, Seen     string
	Title, Status, About catalogue.Message
	Board                smallBoard
	Yours                bool // it waits for the viewer
	New                  bool // it has a result to open or dismiss
	Cancel, Decline      bool
	Join                 bool // what can be declined is a challenge, and not a rematch

	line catalogue.Message // the match by itself, on the game's first screen
}

func newMatchRow(listed ListedMatch, viewer string, now time.Time) matchRow {
	m := listed.Match
	seat, seated := m.Seat(viewer)
	if !seated {
		seat = m.Host().Other()
	}
	both, shelf := seatedPeople(seat, listed.Names[seat.Other()]), m.Shelf(viewer)
	friend := both[seat.Other()]
	row := matchRow{
		Link: listed.Link, Path: MatchPath(listed.Link), Seen: WriteMatchSeen(m.Seen()),
		Title: cmp.Or(friend.name, catalogue.Say("friends.unnamed")), About: ago(m.Moved, now), Board: newSmallBoard(m),
		Yours: shelf >= match.Asked, New: shelf == match.NewResult,
		Cancel: m.Can(viewer, match.Cancel), Decline: m.Can(viewer, match.Decline), Join: m.Can(viewer, match.Join),
	}
	if m.Terms.Timer != match.NoTimer && m.State() != match.Closed {
		row.About = dotted(timerName(m.Terms.Timer), row.About)
	}
	if m.Joined() {
		row.wordGame(m, both, seat)
	} else {
		row.wordInvitation(m, friend, seat)
	}
	return row
}

func (row *matchRow) wordInvitation(m match.Match, friend person, seat engine.Seat) {
	const toldApartBy = 4 // characters at the end of the link
	switch {
	case m.Closure == match.Declined:
		row.Status = catalogue.Say("match.declined")
		row.line = friend.about(catalogue.Say("friends.line.declined.friend"), catalogue.Say("friends.line.declined.named"))
	case row.Decline:
		row.Status = bySeat(seat, catalogue.Say("friends.challenged-first"), catalogue.Say("friends.challenged-second"))
		row.line = friend.about(catalogue.Say("match.challenged.friend"), catalogue.Say("match.challenged.named"))
	case m.Terms.Challenged != "":
		row.Status = catalogue.Say("friends.challenging")
	default:
		row.Title = catalogue.Say("friends.invitation").Text("End", row.Link[max(len(row.Link)-toldApartBy, 0):])
		row.Status = bySeat(seat, catalogue.Say("friends.inviting-first"), catalogue.Say("friends.inviting-second"))
	}
}

func (row *matchRow) wordGame(m match.Match, both people, seat engine.Seat) {
	friend := both[seat.Other()]
	_, row.Status = both.headline(m, palette{})
	switch {
	case m.Ending() == match.NotEnded:
		row.line = friend.about(catalogue.Say("friends.line.turn.friend"), catalogue.Say("friends.line.turn.named"))
	case row.Decline:
		row.Status = catalogue.Say("friends.wants-rematch")
		row.line = friend.about(catalogue.Say("friends.line.rematch.friend"), catalogue.Say("friends.line.rematch.named"))
	case m.State() == match.Offered:
		row.Status = catalogue.Say("match.rematch-offered")
	default:
		if m.Result != engine.Win(seat) {
			row.Status = asSentence(row.Status)
		}
		if m.Ending() != match.FourInARow { // which goes without saying
			row.Status = catalogue.Sentences(row.Status, both.ending(m.Ending(), m.Result))
		}
		if m.State() == match.Finished {
			row.Status = catalogue.Sentences(row.Status, both.lastOffer(m))
		}
		row.line = friend.about(catalogue.Say("friends.line.result.friend"), catalogue.Say("friends.line.result.named"))
	}
}

// smallBoard is a picture of a game: each seat's discs are the dots of one SVG path.
type smallBoard [2]struct {
	Disc colour
	Dots string
}

func newSmallBoard(m match.Match) (small smallBoard) {
	for seat, disc := range matchColours(m) {
		var dots strings.Builder
		for c := range m.Game.Board().Discs(engine.Seat(seat)).All() {
			fmt.Fprintf(&dots, "M%d %dh0", c.Column, -c.Row)
		}
		small[seat].Disc, small[seat].Dots = disc, dots.String()
	}
	return small
}

// OpenMatch is one line in a list of the matches that wait for somebody.
// The site's own lists are made from [ListedMatch].
type OpenMatch struct {
	Path, Status, When string
	Yours              bool // it waits for the viewer

	status, when catalogue.Message // of which Status and When are the English
}

// Words is the status and its age.
func (m OpenMatch) Words() [2]catalogue.Message {
	return [2]catalogue.Message{cmp.Or(m.status, catalogue.Verbatim(m.Status)), cmp.Or(m.when, catalogue.Verbatim(m.When))}
}

// NewOpenMatch describes a match to one of its players.
func NewOpenMatch(path string, m match.Match, viewer string, now time.Time) OpenMatch {
	row := newMatchRow(ListedMatch{Match: m}, viewer, now)
	open := OpenMatch{Path: path, Yours: row.Yours, status: row.Status, when: ago(m.Moved, now)}
	if m.Inviting() {
		open.status = catalogue.Say("match.inviting")
	} else if m.Over() {
		open.status = catalogue.Say("match.rematch-offered")
	}
	open.Status, open.When = catalogue.English().Text(open.status), catalogue.English().Text(open.when)
	return open
}
