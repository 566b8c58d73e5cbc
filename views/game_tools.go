package views

import (
	"hash/maphash"
	"strconv"

	"fourinarow/engine"
	"fourinarow/engine/attempt"
	"fourinarow/engine/player"
	"fourinarow/views/i18n"
)

// tools is the view model of what stands under the board, the coaching apart. Its output is cached.
type tools struct {
	Controls controls
	Notes    i18n.Message

	// On a finished board.
	Review            string // its address
	Lost, OffersSound bool
	Again, Main       nextRound // Main has no ID if Again is the main button

	// During a warning.
	Warned bool
	Disc   colour // the player's
	Face   string // the animal's
}

func (g *gamePage) tools() tools {
	t := tools{Controls: g.Controls, Notes: g.notes()}
	if g.Controls.Over {
		t.Review, t.Lost, t.OffersSound = g.reviewPath(), g.result() == resultLoss, g.Player.OffersSound()
		t.Again, t.Main = g.nextRounds()
	}
	if g.Help.Warns {
		t.Warned, t.Disc, t.Face = true, g.Disc, faceIn(g.Player.Attempt.Matchup)
	}
	return t
}

// toolsSeed is this process's own, so that tools drawn by another version are never taken for the same.
var toolsSeed = maphash.MakeSeed()

// toolsTag works as an ETag does: it is the same only for tools that look the same.
// It is empty if they hold more than the buttons of a round that is under way.
func (g *gamePage) toolsTag() string {
	if g.Tools != (tools{Controls: g.Controls}) || g.Board.Coaching.Drawn() {
		return ""
	}
	return strconv.FormatUint(maphash.Comparable(toolsSeed, g.Controls), 36)
}

// onlyStageChanged reports whether the page needs no more than #game, as after most drops.
func (g *gamePage) onlyStageChanged() bool {
	news := g.News
	return news.Discs > 0 && news.ToolsShown != "" && news == News{Discs: news.Discs, ToolsShown: g.toolsTag()}
}

// controls is the view model of a round's buttons, and of the notes under them. Its output is cached.
type controls struct {
	Undo, Redo, Restart, Hint bool
	Paused, Over, Practice    bool
	Sound                     bool
	NewLeads                  bool // New round would start another match-up, so it is the main button
	Local, Scoring            bool // two are playing, and have a score to clear

	Saving      Saving
	Unproven    bool // the browser has yet to show that it keeps the cookie
	Warns       bool // Warn me applies
	FirstResult firstResult
}

func controlsOf(r Round) controls {
	a := r.Player.Attempt
	over := a.Board().Over()
	return controls{
		Undo: a.CanUndo(), Redo: a.CanRedo(), Restart: a.CanRestart(), Hint: a.Ready() == nil,
		Paused: a.Paused, Over: over, Practice: a.Practice, Sound: r.Player.Settings.Sound,
		Warns: r.Player.Settings.Warn && a.Matchup.Mode == attempt.Computer,
		Local: a.Matchup.Mode == attempt.Local, Scoring: r.Player.Sitting.Score(r.Now) != player.Tally{},
		Saving: r.Saving, Unproven: r.Newcomer, FirstResult: firstResultOf(a, paletteOf(r.Player.Settings)),
	}
}

// Proven reports whether the page may say that every move is saved.
func (c controls) Proven() bool { return c.Saving == Saved && !c.Unproven }

// firstResult is a first result that the board no longer shows. The zero value is none.
type firstResult struct {
	words  i18n.Message
	winner colour
}

func firstResultOf(a attempt.Attempt, colours palette) firstResult {
	switch winner, won := a.First.Result().Winner(); {
	case a.First.Result() == engine.Unfinished || a.First.Game == a.Game():
		return firstResult{}
	case !won:
		return firstResult{words: i18n.Say("game.stays.draw")}
	case a.Matchup.Mode == attempt.Local:
		return firstResult{i18n.Say("game.stays.colour"), colours[winner]}
	case winner != a.Matchup.Side:
		return firstResult{words: i18n.Say("game.stays.loss")}
	case a.First.Practice:
		return firstResult{words: i18n.Say("game.stays.practice-win")}
	default:
		return firstResult{words: i18n.Say("game.stays.win")}
	}
}

// Note explains that it is the one that counts.
func (f firstResult) Note() i18n.Message {
	if f.winner == 0 {
		return f.words
	}
	return f.words.Part("Colour", f.winner.Name())
}

// sitting is two players' running score. Its output is cached.
type sitting struct {
	colours palette
	tally   player.Tally
}

// Score names each side by its seat, which a change of colours leaves as it is.
func (s sitting) Score() score {
	first, second := s.colours.First(), s.colours.Second()
	return score{Draws: s.tally.Draws, Sides: [2]side{
		{first, i18n.Say("score.first").Part("Colour", first.Name()), s.tally.First},
		{second, i18n.Say("score.second").Part("Colour", second.Name()), s.tally.Second},
	}}
}
