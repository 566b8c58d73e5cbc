package views

import (
	"fourinarow/engine"
	"fourinarow/engine/attempt"
	"fourinarow/engine/fact"
	"fourinarow/engine/player"
	"fourinarow/views/i18n"
)

// gameStage is the view model of #game, which answers every move. Each step of a template is dear, and
// more so through a method or an embedded field. So this is flat, and what has few values is remembered.
type gameStage struct {
	Moves, Seen, Shown, Drawn, Token, Handover string

	Milliseconds int64
	Clock        string
	Board        *board
	Reason       fact.Kind

	Say            i18n.Message
	Message, Cheer *i18n.Message // nil if there is none

	Plain    bool // Drop says the same as Say
	Drop     plainDrop
	State    roundState
	Turn     turnIndicator
	Controls controls
	Request  ownRequest
}

// roundState is the attributes of #game that have few values.
type roundState struct {
	Name, Cue        string
	FirstResult      engine.Result
	Theme            player.Theme
	Rung             int // 0 for two players
	Practice, Saved  bool
	Sound, Shortcuts bool
}

// turnIndicator adds its detail's parts only as it is drawn, so that equal ones are equal.
type turnIndicator struct {
	Disc             colour
	Headline, detail i18n.Message
	opponent         engine.Opponent
	colour           colour // that the detail speaks of, against the computer
}

// Detail stands under the headline.
func (t turnIndicator) Detail() i18n.Message {
	if t.colour == 0 {
		return t.detail
	}
	return t.detail.Part("Name", rung{t.opponent}.Title()).Part("Colour", t.colour.Name())
}

func (g *gamePage) turnIndicator() turnIndicator {
	a, t := &g.Player.Attempt, turnIndicator{Disc: g.Disc, Headline: g.Headline, detail: g.Detail}
	if a.Matchup.Mode != attempt.Computer {
		return t
	}
	side, result := a.Matchup.Side, a.Board().Result()
	t.opponent, t.colour, t.detail = a.Matchup.Opponent(), g.Board.colours[side], i18n.Say("game.you-are")
	switch {
	case a.Thinking() || result == engine.Win(side.Other()):
		t.colour, t.detail = g.Board.colours[side.Other()], i18n.Say("game.they-are")
	case result == engine.Win(side) && a.First == attempt.FirstResult{Game: a.Game()} && !a.Preset:
		t.detail = i18n.Say("game.beaten")
	}
	return t
}

// plainDrop is a disc after which there is nothing to say but whose turn it is.
type plainDrop struct {
	disc     colour
	cell     engine.Cell
	headline i18n.Message
}

// Say is for the live region.
func (d plainDrop) Say() i18n.Message {
	return i18n.Sentences(spokenDrop(d.disc, d.cell), asSentence(d.headline))
}

func (g *gamePage) plainDrop() (_ plainDrop, ok bool) {
	cell, dropped := g.Board.game.Last()
	if !dropped || g.News.Discs != 1 || g.News.Notice != "" || g.Controls.Over || !g.Cheer.Empty() || g.Saving != Saved {
		return plainDrop{}, false
	}
	return plainDrop{g.Board.colours[g.Board.game.Board().Turn().Other()], cell, g.Headline}, true
}

// ownRequest is why the page will send a request by itself.
type ownRequest struct {
	Thinking, HeldUp, Running, Unproven bool
}

// gameStage is what #game shows.
func (g *gamePage) gameStage() *gameStage {
	a := &g.Player.Attempt
	elapsed := a.Elapsed(g.Now)
	s := &gameStage{
		Moves: g.Played(), Seen: g.seen(), Shown: g.shown(), Drawn: g.drawn(), Token: g.Token, Handover: g.handover(),
		Milliseconds: elapsed.Milliseconds(), Clock: clockText(elapsed), Board: &g.Board, Reason: g.Board.Coaching.Kind, Say: g.Say,
		State: roundState{
			Name: g.State, Cue: g.Cue, FirstResult: a.First.Result(), Theme: g.Player.Settings.Theme,
			Practice: a.Practice, Saved: g.Saving == Saved, Sound: g.Sound, Shortcuts: g.Shortcuts,
		},
		Turn: g.turnIndicator(), Controls: g.Controls,
		Request: ownRequest{a.Thinking(), g.News.Notice == ReplyHeldUp, a.Running(), g.Controls.Unproven},
	}
	s.Drop, s.Plain = g.plainDrop()
	if a.Matchup.Mode == attempt.Computer {
		s.State.Rung = a.Matchup.Opponent().Rung()
	}
	if !g.Cheer.Empty() {
		s.Cheer = &g.Cheer
	}
	if !g.Message.Empty() && (s.Cheer == nil || g.Controls.Over || g.News.Notice != "") {
		s.Message = &g.Message
	}
	return s
}

// chosen is all that the panels of the match-up and the settings depend on. Its output is remembered.
type chosen struct {
	matchup  attempt.Matchup
	settings player.Settings
	replaces bool
}

// Chosen is the model of those panels in an update.
func (g *gamePage) Chosen() chosen {
	return chosen{g.Player.Choice, g.Player.Settings, g.News.Panels}
}

// Page is a page that knows nothing else.
func (c chosen) Page() *gamePage {
	p := player.Player{Choice: c.matchup, Settings: c.settings}
	return &gamePage{Round: Round{Player: p, News: News{Panels: c.replaces}}}
}
