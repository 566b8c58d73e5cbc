package views

import (
	"cmp"
	"fmt"
	"io"
	"time"

	"fourinarow/engine"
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
		p.Score.Sides[i] = side{disc, disc.String(), m.Players[i].Wins}
	}
	p.Detail = "You are watching"
	if seated {
		p.address(seat, m.Result, "Your friend’s turn", "Your friend wins")
		p.Detail = fmt.Sprintf("You are %s · Game %d", p.Board.colours[seat], m.Round+1)
		p.Score.Sides[seat].Name, p.Score.Sides[seat.Other()].Name = "You", "Friend"
	}
	standing := p.wordStanding()
	p.Message = cmp.Or(v.Notice.Text(), standing)
	p.Say = v.Notice.spoken()
	if v.Before != nil {
		if v.Before.Round == m.Round {
			p.Board.falling = m.Game.Len() - v.Before.Discs
		}
		if !p.You.Rematch && !p.They.Rematch {
			p.Cue = endCue(m.Result, seated && m.Result != engine.Win(seat))
		}
		p.Say = sentences(p.Say, p.spokenMoves(), p.spokenHeadline(), standing)
	}
	return p
}

// wordStanding is what the match waits for, or how it ended. It also heads an invitation.
func (p *matchPage) wordStanding() string {
	m := p.Match
	switch winner, _ := m.Result.Winner(); {
	case m.Inviting() && p.Seated:
		seat, _ := m.Seat(p.Viewer)
		p.Disc, p.Headline = p.Board.colours[seat], "Waiting for a friend"
		return "The game starts when your friend opens the link and joins."
	case m.Inviting():
		free := engine.First
		if m.Players[free].ID != "" {
			free = engine.Second
		}
		p.Disc, p.Headline = p.Board.colours[free], "You are invited"
		p.Detail = fmt.Sprintf("Play %s, going %s", p.Disc, free)
		return "Join to take the free seat. You need no account."
	case p.Seated && p.They.Gone:
		return "Your friend has left this match."
	case p.Seated && p.They.Rematch:
		return "Your friend wants a rematch."
	case p.Seated && p.You.Rematch:
		return "Waiting for your friend to accept the rematch."
	case m.Resigned():
		return p.Board.colours[winner.Other()].String() + " resigned."
	default:
		return ""
	}
}

func (p *matchPage) head() head {
	h := head{template: "match-page", Title: p.Title(), Section: "/", Full: p.Full, Say: p.Say}
	if p.Refreshing() {
		h.Refresh = p.Self
	}
	return h
}

func (p *matchPage) renderPartial(w io.Writer) error {
	return templates.ExecuteTemplate(w, "match-update", p)
}

// Title is for the tab.
func (p *matchPage) Title() string {
	if p.Board.open {
		return "● " + p.Headline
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
}

// NewOpenMatch describes a match to one of its players.
func NewOpenMatch(path string, m match.Match, viewer string, now time.Time) OpenMatch {
	open := OpenMatch{Path: path, When: ago(m.Moved, now)}
	switch seat, _ := m.Seat(viewer); {
	case m.Inviting():
		open.Status = "Waiting for a friend"
	case m.Ready(viewer) == nil:
		open.Status, open.Yours = "Your turn", true
	case !m.Over():
		open.Status = "Your friend’s turn"
	default:
		open.Status, open.Yours = "Rematch offered", !m.Players[seat].Rematch
	}
	return open
}
