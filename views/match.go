package views

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"time"

	"fourinarow/engine"
	"fourinarow/engine/match"
	"fourinarow/engine/player"
	"fourinarow/views/i18n"
)

// MatchData is a match by link as one person sees it.
type MatchData struct {
	Match    match.Match
	Names    [2]string // the nicknames, by seat
	Link     string
	Viewer   string
	Settings player.Settings
	Now      time.Time
	Notice   Notice
	Before   *match.Seen // what the page showed, if anything has changed since

	FriendHere bool      // the other player has the match open
	Entry      time.Time // names the finished game in the viewer's history, if it is there
	Nickname   Nickname  // the field that goes with Join
	Push       PushData  // only a whole page needs it
	InRoom     bool      // the match is a game of a room that the viewer is in
	Epoch      string    // names the server's run, within which the match's versions are in order

	Address   string // to share
	LocalOnly bool   // the address works on the server's machine only
	Full      bool

	// These are for a page with JavaScript off.
	Manual     bool   // it does not refresh itself
	Sent       bool   // the host has sent the link, so it need not keep still
	Confirming string // it asks whether to "resign" or to "end" the match, and keeps still for the answer
	Self       string // the address that shows the page in the same way
}

// matchPage has three places for words, so that none replaces another: the detail
// keeps the game's ending, the message answers an action, and Standing says what comes next.
type matchPage struct {
	MatchData
	stage
	State    string
	Standing i18n.Message
	Score    score
	Offers   matchControls

	Seated, YourTurn bool
	Joined, Closed   bool
	Sharing          bool // the viewer has a link to send
	Refreshing       bool // with JavaScript off

	seat   engine.Seat
	people people
}

// Match is the page of a match by link.
func Match(v MatchData) Live {
	p := newMatchPage(v)
	if p.Joined {
		p.wordGame()
	} else {
		p.wordInvitation()
	}
	if v.Notice == Watching && p.Offers.Join {
		p.Say = i18n.Say("match.join-first")
		p.Message = i18n.Sentences(p.Say, p.Message)
	} else {
		p.Message, p.Say = cmp.Or(v.Notice.Message(), p.Message), v.Notice.spoken()
	}
	if v.Before != nil {
		p.wordNews(*v.Before)
	}
	return p
}

func newMatchPage(v MatchData) *matchPage {
	m := v.Match
	can := func(action match.Action) bool { return m.Can(v.Viewer, action) }
	p := &matchPage{
		MatchData: v, stage: newStage(m.Game, v.Settings), State: gameState(m.Result),
		YourTurn: can(match.Drop) && m.Joined(), Joined: m.Joined(), Closed: m.State() == match.Closed, Sharing: v.sharing(), Refreshing: v.Refreshes(),
		Offers: matchControls{
			can(match.Join), can(match.Cancel), can(match.Resign), can(match.End),
			can(match.Rematch), can(match.Withdraw), can(match.Decline),
		},
	}
	p.Board.colours, p.Board.open = matchColours(m), can(match.Drop)
	p.seat, p.Seated = m.Seat(v.Viewer)
	switch {
	case p.Seated:
	case m.Joined():
		p.seat = m.Host()
	default:
		p.seat = m.Host().Other()
	}
	p.people = seatedPeople(p.seat, v.Names[p.seat.Other()])
	if !p.Seated && m.Joined() {
		p.people = watchedPeople(m, v.Names)
	}
	// The viewer comes first, or else the host, whichever seats they have in this game.
	for i, seat := range []engine.Seat{p.seat, p.seat.Other()} {
		p.Score.Sides[i] = side{p.Board.colours[seat], p.people[seat].label(), m.Players[seat].Wins}
	}
	p.Score.Draws = m.Draws
	return p
}

// wordNews has the discs that the page has not seen fall, and says what has changed.
func (p *matchPage) wordNews(before match.Seen) {
	m := p.Match
	if before.Round == m.Round {
		p.Board.falling = max(m.Game.Len()-before.Discs, 0)
	}
	// After a game, any offer or closure is newer than the result.
	answered := m.State() == match.Offered || m.Offers > 0 || m.Closure == match.Ended
	if m.Over() && answered && p.Board.falling == 0 && !p.Unread() {
		p.Say = i18n.Sentences(p.Say, p.Standing)
		return
	}
	p.Cue = endCue(m.Result, p.Seated && m.Result != engine.Win(p.seat))
	ending := p.people.ending(m.Ending(), m.Result)
	if m.Ending() == match.NoResult && !m.InRoom() {
		ending = i18n.Message{} // Standing says who ended it
	}
	p.Say = i18n.Sentences(p.Say, p.spokenDrops(), p.spokenHeadline(), ending, p.Standing)
}

func (p *matchPage) head() head {
	h := head{template: "match-page", Title: p.title(), Section: "/friends", Styles: []string{"css/result.css", "css/match.css", "css/push.css"}, Full: p.Full, Say: p.Say}
	if p.Refreshing {
		h.Refresh = p.Self
	} else if left := p.Countdown(); left != nil && !p.Manual {
		// The player is not interrupted while choosing, but is told once the time has run out.
		h.Refresh, h.RefreshIn = p.Self, int(left.Milliseconds/1000)+1
	}
	return h
}

func (*matchPage) partial() string { return "match-update" }

// Room is the address of the match's room, for somebody who is or was in it and has no move to make here.
func (p *matchPage) Room() string {
	if !p.Match.InRoom() || !p.InRoom && !p.Seated || p.Offers.Resign {
		return ""
	}
	return RoomPath(p.Match.Terms.Room)
}

// Path is the address of the match's page.
func (v MatchData) Path() string { return MatchPath(v.Link) }

// NamesTag changes with the nicknames, which the match's version does not count.
func (v MatchData) NamesTag() string {
	return fmt.Sprintf("%x", crc32.ChecksumIEEE([]byte(v.Names[0]+"\n"+v.Names[1])))
}

// Tab is the document's title after an update.
func (p *matchPage) Tab() i18n.Message { return head{Title: p.title()}.Tab() }

func (p *matchPage) title() i18n.Message {
	if !p.YourTurn {
		return p.Headline
	}
	return p.friend().about(i18n.Say("match.tab.friend"), i18n.Say("match.tab.named"))
}

func (p *matchPage) friend() person { return p.people[p.seat.Other()] }

// Refreshes reports whether the page, with JavaScript off, reloads: the next thing to happen is somebody else's doing.
func (v MatchData) Refreshes() bool {
	can := func(action match.Action) bool { return v.Match.Can(v.Viewer, action) }
	confirming := v.Confirming == "resign" && can(match.Resign) || v.Confirming == "end" && can(match.End)
	still := v.Manual || confirming || v.sharing() && !v.Sent
	return !still && (v.Match.State() != match.Closed || v.InRoom) && v.Match.ListGroup(v.Viewer) < match.Asked && !can(match.Join)
}

func (v MatchData) sharing() bool {
	return v.Match.Can(v.Viewer, match.Cancel) && v.Match.Terms.Challenged == ""
}

// End is the stable name of the game's ending. An invitation that came to nothing has ended too.
func (p *matchPage) End() string {
	if p.Closed && !p.Joined {
		return match.NoResult.String()
	}
	return p.Match.Ending().String()
}

// Unread reports whether the page should tell the server that its player has seen the result.
func (p *matchPage) Unread() bool {
	return p.Seated && !p.Match.Notes[p.seat].Unread.IsZero() && p.Notice != NotSaved && p.Notice != DatabaseBusy
}

// NicknameField goes with Join.
func (p *matchPage) NicknameField() nicknameField {
	return nicknameField{Nickname: p.Nickname, Refused: p.Notice == NicknameTooLong}
}

// Review is the address of the game's review, once there is something to review.
func (p *matchPage) Review() string {
	switch {
	case !p.Match.Over() || p.Match.Dropped() == 0:
		return ""
	case p.Entry.IsZero():
		return reviewPath(p.Match.Game, p.Match.Start())
	default:
		return entryPath(player.Entry{Began: p.Entry})
	}
}

// countdown is the time that is left for the move in hand.
type countdown struct {
	Milliseconds int64
	Text         string
}

// Countdown is nil unless the timer is running.
func (p *matchPage) Countdown() *countdown {
	if !p.Match.Timed() {
		return nil
	}
	return new(countdownOf(min(max(p.Match.Deadline.Sub(p.Now), 0), p.Match.Turn())))
}

// presence is whether the friend has the match open.
type presence struct {
	Here  bool
	Words i18n.Message // empty where it is of no use to know
}

// Presence is for a player whose friend can still act.
func (p *matchPage) Presence() presence {
	switch {
	case !p.Seated || !p.Joined || p.Closed:
		return presence{}
	case p.FriendHere:
		return presence{true, p.friend().about(i18n.Say("match.here.friend"), i18n.Say("match.here.named"))}
	default:
		return presence{false, p.friend().about(i18n.Say("match.away.friend"), i18n.Say("match.away.named"))}
	}
}

type presencePage struct{ *matchPage }

// Presence is the one part of a match's page that changes when the friend comes or goes.
func Presence(v MatchData) Live { return presencePage{newMatchPage(v)} }

func (presencePage) partial() string { return "presence" }

// Seen is the form's field of that name.
func (p *matchPage) Seen() string { return WriteMatchSeen(p.Match.Seen()) }

// WriteMatchSeen is "round.discs", and then ".offers" if there have been any.
// Tabs stay open across an upgrade, so the form without them must always be read.
func WriteMatchSeen(s match.Seen) string {
	if s.Offers == 0 {
		return fmt.Sprintf("%d.%d", s.Round, s.Discs)
	}
	return fmt.Sprintf("%d.%d.%d", s.Round, s.Discs, s.Offers)
}

// ReadMatchSeen is what a match's page says that it showed. Any other text is a position that no match has.
func ReadMatchSeen(text string) (s match.Seen) {
	if n, _ := fmt.Sscanf(text, "%d.%d.%d", &s.Round, &s.Discs, &s.Offers); n < 2 {
		return match.Seen{Round: -1}
	}
	return s
}
