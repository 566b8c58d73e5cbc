package views

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"fourinarow/engine"
	"fourinarow/engine/match"
	"fourinarow/views/i18n"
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
	Title, Status, About i18n.Message
	Board                smallBoard
	Yours                bool // it waits for the viewer
	New                  bool // it has a result to open or dismiss
	Cancel, Decline      bool
	Join                 bool // what can be declined is a challenge, and not a rematch

	line i18n.Message // the match by itself, on the game's first screen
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
		Title: cmp.Or(friend.name, i18n.Say("friends.unnamed")), About: ago(m.Moved, now), Board: newSmallBoard(m),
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
		row.Status = i18n.Say("match.declined")
		row.line = friend.about(i18n.Say("friends.line.declined.friend"), i18n.Say("friends.line.declined.named"))
	case row.Decline:
		row.Status = bySeat(seat, i18n.Say("friends.challenged-first"), i18n.Say("friends.challenged-second"))
		row.line = friend.about(i18n.Say("match.challenged.friend"), i18n.Say("match.challenged.named"))
	case m.Terms.Challenged != "":
		row.Status = i18n.Say("friends.challenging")
	default:
		row.Title = i18n.Say("friends.invitation").Text("End", row.Link[max(len(row.Link)-toldApartBy, 0):])
		row.Status = bySeat(seat, i18n.Say("friends.inviting-first"), i18n.Say("friends.inviting-second"))
	}
}

func (row *matchRow) wordGame(m match.Match, both people, seat engine.Seat) {
	friend := both[seat.Other()]
	_, row.Status = both.headline(m, palette{})
	switch {
	case m.Ending() == match.NotEnded:
		row.line = friend.about(i18n.Say("friends.line.turn.friend"), i18n.Say("friends.line.turn.named"))
	case row.Decline:
		row.Status = i18n.Say("friends.wants-rematch")
		row.line = friend.about(i18n.Say("friends.line.rematch.friend"), i18n.Say("friends.line.rematch.named"))
	case m.State() == match.Offered:
		row.Status = i18n.Say("match.rematch-offered")
	default:
		if m.Result != engine.Win(seat) {
			row.Status = asSentence(row.Status)
		}
		if m.Ending() != match.FourInARow { // which goes without saying
			row.Status = i18n.Sentences(row.Status, both.ending(m.Ending(), m.Result))
		}
		if m.State() == match.Finished {
			row.Status = i18n.Sentences(row.Status, both.lastOffer(m))
		}
		row.line = friend.about(i18n.Say("friends.line.result.friend"), i18n.Say("friends.line.result.named"))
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

	status, when i18n.Message // of which Status and When are the English
}

// Words is the status and its age.
func (m OpenMatch) Words() [2]i18n.Message {
	return [2]i18n.Message{cmp.Or(m.status, i18n.Verbatim(m.Status)), cmp.Or(m.when, i18n.Verbatim(m.When))}
}

// NewOpenMatch describes a match to one of its players.
func NewOpenMatch(path string, m match.Match, viewer string, now time.Time) OpenMatch {
	row := newMatchRow(ListedMatch{Match: m}, viewer, now)
	open := OpenMatch{Path: path, Yours: row.Yours, status: row.Status, when: ago(m.Moved, now)}
	if m.Inviting() {
		open.status = i18n.Say("match.inviting")
	} else if m.Over() {
		open.status = i18n.Say("match.rematch-offered")
	}
	open.Status, open.When = i18n.English().Text(open.status), i18n.English().Text(open.when)
	return open
}
