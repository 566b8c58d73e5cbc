package views

import (
	"cmp"
	"time"

	"github.com/rivo/uniseg"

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
	Board                thumbnail
	Yours                bool // it waits for the viewer
	New                  bool // it has a result to open or dismiss
	Cancel, Decline      bool
	Archive              bool
	Join                 bool // what can be declined is a challenge, and not a rematch

	line i18n.Message // the match by itself, on the game's first screen
}

func newMatchRow(listed ListedMatch, viewer string, now time.Time) matchRow {
	m := listed.Match
	seat, seated := m.Seat(viewer)
	if !seated {
		seat = m.Host().Other()
	}
	both, group := seatedPeople(seat, listed.Names[seat.Other()]), m.ListGroup(viewer)
	friend := both[seat.Other()]
	row := matchRow{
		Link: listed.Link, Path: MatchPath(listed.Link), Seen: WriteMatchSeen(m.Seen()),
		Title: cmp.Or(friend.name, i18n.Say("friends.unnamed")), About: ago(m.Moved, now), Board: thumbnailOf(m.Game.Board(), matchColours(m)),
		Yours: group >= match.Asked, New: group == match.NewResult, Archive: group == match.Past,
		Cancel: m.Can(viewer, match.Cancel), Decline: m.Can(viewer, match.Decline), Join: m.Can(viewer, match.Join),
	}
	switch {
	case m.Timed() && m.Terms.Timer.Turn() > time.Hour:
		row.About = dotted(timerName(m.Terms.Timer), timeLeft(m.Deadline.Sub(now)))
	case m.Terms.Timer != match.NoTimer && m.State() != match.Closed && (!m.Over() || row.Decline):
		row.About = dotted(timerName(m.Terms.Timer), row.About)
	}
	if m.Joined() {
		row.wordGame(m, both, seat)
		if row.Decline && !m.Notes[seat].Unread.IsZero() && uniseg.StringWidth(listed.Names[seat.Other()]) > maxHeadlineName {
			// The line tells of a result and an offer, and has no room for so long a name twice.
			nameless := row
			nameless.wordGame(m, seatedPeople(seat, ""), seat)
			row.line = nameless.line
		}
	} else {
		row.wordInvitation(m, friend, seat)
		if m.Terms.EvenStart {
			row.About = dotted(i18n.Say("friends.board.even"), row.About)
		}
	}
	return row
}

// timeLeft rounds down, so that it never promises more than there is.
func timeLeft(left time.Duration) i18n.Message {
	switch hours := int(left / time.Hour); {
	case hours >= 48:
		return i18n.Say("friends.left.days").Count(hours / 24)
	case hours >= 1:
		return i18n.Say("friends.left.hours").Count(hours)
	default:
		return i18n.Say("friends.left.minutes").Count(max(int(left/time.Minute), 0))
	}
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
	if m.Ending() == match.NotEnded {
		row.line = friend.about(i18n.Say("friends.line.turn.friend"), i18n.Say("friends.line.turn.named"))
		return
	}
	if m.Result != engine.Win(seat) {
		row.Status = asSentence(row.Status)
	}
	result := row.Status
	if m.Ending() != match.FourInARow { // which goes without saying
		result = both.ending(m.Ending(), m.Result)
		row.Status = i18n.Sentences(row.Status, result)
	}
	row.line = friend.about(i18n.Say("friends.line.result.friend"), i18n.Say("friends.line.result.named"))
	switch {
	case row.Decline:
		row.line = friend.about(i18n.Say("friends.line.rematch.friend"), i18n.Say("friends.line.rematch.named"))
		if m.Notes[seat].Unread.IsZero() {
			row.Status = i18n.Say("friends.wants-rematch")
		} else { // the offer must not hide a result that the player has not seen
			row.Status, row.line = i18n.Sentences(row.Status, friend.wantsRematch()), i18n.Sentences(result, row.line)
		}
	case m.State() == match.Offered:
		row.Status = i18n.Say("match.rematch-offered")
	case m.State() == match.Finished:
		row.Status = i18n.Sentences(row.Status, both.lastOffer(m))
	}
}
