package views

import (
	"errors"
	"strings"

	"fourinarow/engine"
	"fourinarow/engine/attempt"
	"fourinarow/engine/catalogue"
	"fourinarow/engine/player"
	"fourinarow/engine/review"
	"fourinarow/engine/solver"
)

// Position is all that the analysis board shows.
type Position struct {
	Game    engine.Game
	Dropped bool // the last disc is new to the page
	Work    Work
	Columns [engine.Columns]solver.ColumnScore // once the work is ready, unless the game is over
	Notice  Notice

	Typed   string // a game that could not be read,
	Mistake error  // and why not

	Origin string // the scheme and host of links to share
	Player player.Player
}

type analysisPage struct {
	Position
	stage
	Progress progress
	Verdicts []verdict
}

// verdict is what one column gives the side to move.
type verdict struct {
	Column  engine.Column
	Outcome string
	Text    catalogue.Message
	Best    bool
}

// Analysis is the page that scores each column of any position.
func Analysis(at Position) Page {
	p := &analysisPage{Position: at, stage: newStage(at.Game, at.Player.Settings), Progress: progress{Work: at.Work}}
	p.Board.open = !p.Over()
	if at.Dropped {
		p.Board.falling = 1
	}
	p.Detail = catalogue.Say("stage.after").Count(at.Game.Len())
	if at.Work == Ready && at.Mistake == nil && !p.Over() {
		p.judge()
	}
	p.Message = at.Notice.Message()
	p.Say = catalogue.Sentences(p.Unreadable(), p.Message, p.Progress.spoken(), p.spokenMoves(), p.spokenHeadline(), asSentence(p.Detail))
	return p
}

func (p *analysisPage) judge() {
	position, best := p.Game.Board(), solver.Score(-engine.Cells)
	for _, c := range p.Columns {
		if !c.Full {
			best = max(best, c.Score)
		}
	}
	for _, c := range p.Columns {
		v := verdict{Column: c.Column, Outcome: "none", Text: catalogue.Say("analysis.full")}
		if !c.Full {
			v = verdict{c.Column, c.Score.Outcome().String(), catalogue.Verbatim(review.Verdict(position, c.Score)), c.Score == best}
		}
		if v.Best {
			p.Board.advised = append(p.Board.advised, c.Column)
		}
		p.Verdicts = append(p.Verdicts, v)
	}
	p.Detail = catalogue.Say("analysis.outlook").Part("Colour", p.Disc.Name()).Text("Verdict", review.Verdict(position, best))
}

func (p *analysisPage) head() head {
	return head{template: "analysis", Styles: []string{"css/coach.css"}, Title: catalogue.Say("menu.analysis"), Section: "/analysis", Refresh: p.Progress.refresh(p.Path())}
}

// AnalysisPath is the address of a game's last position on the analysis board.
func AnalysisPath(game engine.Game) string {
	if game.Len() == 0 {
		return "/analysis"
	}
	return "/analysis?moves=" + game.String()
}

// Path is the page's own address.
func (p *analysisPage) Path() string { return AnalysisPath(p.Game) }

// Address is the link to share.
func (p *analysisPage) Address() string { return p.Origin + p.Path() }

// Over reports whether the game has ended.
func (p *analysisPage) Over() bool { return p.Game.Board().Over() }

// Back is how many discs are left after taking one back.
func (p *analysisPage) Back() int { return max(p.Game.Len()-1, 0) }

// Review is the address of the game's review.
func (p *analysisPage) Review() string { return reviewPath(p.Game, 0) }

// Matchup is the choice for playing on, with the player in the seat to move.
func (p *analysisPage) Matchup() []choice {
	choice := p.Player.Choice
	return matchupChoices(attempt.Matchup{Mode: choice.Mode, Level: choice.Level, Side: p.Game.Board().Turn()})
}

// Unreadable says why the typed game could not be read.
func (p *analysisPage) Unreadable() catalogue.Message { return gameError(p.Mistake) }

// gameError words an error of [engine.Parse] for the person who typed the game.
func gameError(err error) catalogue.Message {
	switch {
	case err == nil:
		return catalogue.Message{}
	case errors.Is(err, engine.ErrScoreField):
		return catalogue.Say("analysis.score-field")
	default:
		return catalogue.Verbatim(strings.ToUpper(err.Error()[:1]) + err.Error()[1:] + ".")
	}
}
