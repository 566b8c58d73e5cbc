package views

import (
	"cmp"
	"time"

	"fourinarow/engine"
	"fourinarow/engine/catalogue"
	"fourinarow/engine/match"
	"fourinarow/engine/player"
)

// Visit is a match by link as one person sees it.
type Visit struct {
	Match    match.Match
	Path     string // of the match's page
	Viewer   string
	Settings player.Settings
	Notice   Notice
	Before   *match.Seen // what the page showed, if anything has changed since

	Address   string // to share
	LocalOnly bool   // the address works on the server's machine only
	Full      bool
	Manual    bool   // with JavaScript off, the page does not refresh itself
	Self      string // the address that shows the page in the same way
}

type matchPage struct {
	Visit
	stage
	State     string
	Seated    bool
	You, They match.Player
	Score     score
}

// Match is the page of a match by link.
func Match(v Visit) Live {
	m := v.Match
	seat, seated := m.Seat(v.Viewer)
	p := &matchPage{
		Visit: v, stage: newStage(m.Game, v.Settings), State: gameState(m.Result),
		Seated: seated, You: m.Players[seat], They: m.Players[seat.Other()],
	}
	p.Board.open = m.Ready(v.Viewer) == nil
	p.conclude(m.Result)
	p.Score.Draws = m.Draws
	for i, disc := range p.Board.colours {
		p.Score.Sides[i] = side{disc, disc.Name(), m.Players[i].Wins}
	}
	p.Detail = catalogue.Say("match.watching")
	if seated {
		p.address(seat, m.Result, catalogue.Say("match.their-turn"), catalogue.Say("match.their-win"))
		p.Detail = catalogue.Say("match.detail").Part("Colour", p.Board.colours[seat].Name()).Number("Game", m.Round+1)
		p.Score.Sides[seat].Name, p.Score.Sides[seat.Other()].Name = catalogue.Say("match.you"), catalogue.Say("match.friend")
	}
	standing := p.wordStanding()
	p.Message = cmp.Or(v.Notice.Message(), standing)
	p.Say = v.Notice.spoken()
	if v.Before != nil {
		if v.Before.Round == m.Round {
			p.Board.falling = m.Game.Len() - v.Before.Discs
		}
		if !p.You.Rematch && !p.They.Rematch {
			p.Cue = endCue(m.Result, seated && m.Result != engine.Win(seat))
		}
		p.Say = catalogue.Sentences(p.Say, p.spokenMoves(), p.spokenHeadline(), standing)
	}
	return p
}

// wordStanding is what the match waits for, or how it ended. It also heads an invitation.
func (p *matchPage) wordStanding() catalogue.Message {
	m := p.Match
	switch winner, _ := m.Result.Winner(); {
	case m.Inviting() && p.Seated:
		seat, _ := m.Seat(p.Viewer)
		p.Disc, p.Headline = p.Board.colours[seat], catalogue.Say("match.inviting")
		return catalogue.Say("match.starts")
	case m.Inviting():
		free := engine.First
		if m.Players[free].ID != "" {
			free = engine.Second
		}
		p.Disc, p.Headline = p.Board.colours[free], catalogue.Say("match.invited")
		p.Detail = bySeat(free, catalogue.Say("match.free-first"), catalogue.Say("match.free-second")).Part("Colour", p.Disc.Name())
		return catalogue.Say("match.join-help")
	case p.Seated && p.They.Gone:
		return catalogue.Say("match.left")
	case p.Seated && p.They.Rematch:
		return catalogue.Say("match.offered")
	case p.Seated && p.You.Rematch:
		return catalogue.Say("match.offering")
	case m.Resigned():
		return catalogue.Say("match.resigned").Part("Colour", p.Board.colours[winner.Other()].Name())
	default:
		return catalogue.Message{}
	}
}

func (p *matchPage) head() head {
	h := head{template: "match-page", Title: p.title(), Section: "/", Full: p.Full, Say: p.Say}
	if p.Refreshing() {
		h.Refresh = p.Self
	}
	return h
}

func (*matchPage) partial() string { return "match-update" }

// Tab is the document's title after an update.
func (p *matchPage) Tab() catalogue.Message { return head{Title: p.title()}.Tab() }

func (p *matchPage) title() catalogue.Message {
	if p.Board.open {
		return catalogue.Say("match.tab-your-turn")
	}
	return p.Headline
}

// Refreshing reports whether a page with JavaScript off reloads: the next thing to happen is somebody else's doing.
func (p *matchPage) Refreshing() bool {
	return !p.Manual && !p.Board.open && !p.CanJoin() && !p.You.Gone && !p.They.Gone && (!p.Seated || !p.They.Rematch)
}

// CanJoin reports whether the viewer may take the free seat.
func (p *matchPage) CanJoin() bool { return p.Match.Inviting() && !p.Seated }

// CanResign reports whether the viewer has a game in progress.
func (p *matchPage) CanResign() bool { return p.Seated && !p.Match.Inviting() && !p.Match.Over() }

// CanRematch reports whether the viewer has an opponent to play again.
func (p *matchPage) CanRematch() bool { return p.Seated && p.Match.Over() && !p.They.Gone }

// Review is the address of the game's review, once there is something to review.
func (p *matchPage) Review() string {
	if !p.Match.Over() || p.Match.Game.Len() == 0 {
		return ""
	}
	return reviewPath(p.Match.Game, 0)
}

// OpenMatch is one line in a list of the matches that wait for somebody.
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
	open := OpenMatch{Path: path, when: ago(m.Moved, now)}
	switch seat, _ := m.Seat(viewer); {
	case m.Inviting():
		open.status = catalogue.Say("match.inviting")
	case m.Ready(viewer) == nil:
		open.status, open.Yours = catalogue.Say("stage.your-turn"), true
	case !m.Over():
		open.status = catalogue.Say("match.their-turn")
	default:
		open.status, open.Yours = catalogue.Say("match.rematch-offered"), !m.Players[seat].Rematch
	}
	open.Status, open.When = catalogue.English().Text(open.status), catalogue.English().Text(open.when)
	return open
}
