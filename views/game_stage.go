package views

import (
	"fourinarow/engine"
	"fourinarow/engine/attempt"
	"fourinarow/engine/fact"
	"fourinarow/engine/player"
	"fourinarow/views/i18n"
)

// gameStage is the view model of #game, which answers every move. Most of that answer's cost is the steps
// of its template, so the parts that have few values are models of their own, whose output is cached.
type gameStage struct {
	Moves              string
	Seen, Shown, Drawn string // the form's hidden fields
	Token              string
	Handover           string // what the offline board goes on from
	Say                i18n.Message
	State              roundState
	Begun              bool // the player has acted, so a result may follow

	Seats    seats
	Board    *board
	Headline headline
	Clock    clock
	Remarks  remarks
	Fresh    bool // the result has just come
	Triumph  bool
}

// roundState is the attributes of #game that have few values.
type roundState struct {
	Name, Cue              string
	FirstResult            engine.Result
	Theme                  player.Theme
	Rung                   int // 0 for two players
	Practice, Saved, Warns bool
	Sound, Shortcuts       bool
}

// headline is whose turn it is or who has won, with the marks before it.
type headline struct {
	Text              i18n.Message
	Result            resultKind
	Unsaved, Practice bool
}

// clock is a round's active time.
type clock struct {
	Milliseconds int64
	Text         string
	Running      bool
}

// remarks is what stands under the headline: words, and the buttons that the page presses by itself.
type remarks struct {
	Message, Cheer i18n.Message
	Clue           bool // Message is a hint's first step, which gives way to the second
	Help           help
	Reason         fact.Kind // of the help
	LineID         string

	Thinking, Running, Unproven bool
	HeldUp                      bool // the server had no room for the computer's reply
	Paused, Won                 bool
}

func (g *gamePage) gameStage() gameStage {
	a, result := g.Player.Attempt, g.result()
	elapsed := a.Elapsed(g.Now)
	return gameStage{
		Moves: g.Played(), Seen: g.seen(), Shown: g.shown(), Drawn: g.drawn(), Token: g.Token, Handover: g.offlineState(), Say: g.Say,
		State: roundState{
			Name: g.state, Cue: g.Cue, FirstResult: a.First.Result(), Theme: g.Player.Settings.Theme, Rung: rungIn(a.Matchup),
			Practice: a.Practice, Saved: g.Saving.Saved(), Warns: g.Help.Warns, Sound: g.Sound, Shortcuts: g.Shortcuts,
		},
		Begun: g.Player.Revision > 0, Seats: g.seats(), Board: &g.Board,
		Headline: headline{Text: g.Headline, Result: result, Unsaved: !g.Saving.Saved(), Practice: a.Practice},
		Clock:    clock{elapsed.Milliseconds(), clockText(elapsed), a.Running()},
		Remarks: remarks{
			Message: g.Message, Cheer: g.Cheer, Clue: !g.Help.Answer.Empty() && g.Message == g.Help.first,
			Help: g.Help, Reason: g.Board.Coaching.Kind, LineID: g.Board.Coaching.ID,
			Thinking: a.Thinking(), Running: a.Running(), Unproven: g.Controls.Unproven, HeldUp: g.News.Notice == ReplyHeldUp,
			Paused: a.Paused, Won: result.Won(),
		},
		Fresh: result != "" && g.News.Discs != 0, Triumph: g.triumph(),
	}
}

// rungIn is the computer's, or 0 for two players.
func rungIn(m attempt.Matchup) int {
	if m.Mode == attempt.Computer {
		return m.Opponent().Rung()
	}
	return 0
}
