package views

import (
	"net/url"
	"strings"

	"fourinarow/engine"
	"fourinarow/engine/analysis"
	"fourinarow/engine/fact"
	"fourinarow/engine/notation"
	"fourinarow/engine/player"
	"fourinarow/engine/solver"
	"fourinarow/views/i18n"
)

// Position is all that the analysis board shows.
type Position struct {
	Game    engine.Game    // as far as it is shown
	Place   analysis.Place // the whole of it; if unset, Game is all there is
	Dropped bool           // the last disc is new to the page
	Work    Work
	Columns [engine.Columns]solver.ColumnScore // once the work is ready or sooner, unless the game is over
	Advice  fact.Reason                        // once the work is ready
	Threats bool                               // Show threats is on
	Notice  Notice

	Typed   string // a game that could not be read,
	Mistake error  // and why not

	Origin string // the scheme and host of links to share
	Player player.Player
}

type analysisPage struct {
	Position
	stage
	Progress   progress
	Verdicts   []verdict
	Ending     i18n.Message // how a finished game was won
	Legend     i18n.Message // how to read what the coach has drawn
	Setting    i18n.Message // who moved first on a set position
	Swap       i18n.Message // the button that changes that, if it can be changed
	Unreadable i18n.Message
	SwapOffer  *swapOffer
}

// verdict is what one column gives the side to move.
type verdict struct {
	Column  engine.Column
	Outcome string
	Text    i18n.Message
	Best    bool
}

// Analysis is the page that scores each column of any position.
func Analysis(at Position) Page {
	if at.Place.Shown() != at.Game {
		at.Place = analysis.Open(notation.Position{Game: at.Game})
	}
	p := &analysisPage{Position: at, stage: newStage(at.Game, at.Player.Settings), Progress: progress{Work: at.Work}}
	p.Board.colours, p.Board.open = paletteFor(at.Player.Settings, at.Place.First), !p.Over()
	p.conclude(at.Game.Board().Result())
	if at.Dropped {
		p.Board.falling = 1
	}
	p.Detail = i18n.Say("stage.after").Count(at.Game.Len())
	if at.Columns[0].Column.Valid() {
		p.judge()
	}
	p.Board.noLast = p.AtStart()
	if p.Board.explain(at.Advice); p.Board.Coaching.Line != "" {
		p.Legend = i18n.Sentences(p.Legend, i18n.Say("analysis.ghost"))
	}
	if p.Ending = p.Board.names().ending(at.Game, at.Place.Start); !p.Over() {
		p.Board.offerThreats(at.Threats)
	}
	if at.Place.First != "" && p.AtStart() {
		p.tellWhoOpened()
	}
	p.Message = at.Notice.Message()
	p.Unreadable, p.SwapOffer = unreadable(at.Mistake, p.Board.colours), swapOfferFor(at.Mistake, p.Board.colours)
	p.Say = i18n.Sentences(p.Message, p.Progress.spoken(), p.Setting, p.spokenMoves(), p.spokenHeadline(), asSentence(p.Detail), p.Ending)
	if at.Mistake != nil {
		p.Say = p.Unreadable
	}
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
		v := verdict{Column: c.Column, Outcome: "none", Text: i18n.Say("analysis.full")}
		if !c.Full {
			text := byOutcome(c.Score, i18n.Say("analysis.wins"), i18n.Say("analysis.draws"), i18n.Say("analysis.loses"))
			v = verdict{c.Column, c.Score.Outcome().String(), text.Count(c.Score.Distance(position)), c.Score == best}
		}
		if v.Best {
			p.Board.advised = append(p.Board.advised, c.Column)
		}
		p.Verdicts = append(p.Verdicts, v)
	}
	if best.Outcome() == solver.Loss {
		p.Legend = i18n.Say("analysis.all-lose")
	}
	outlook := byOutcome(best, i18n.Say("analysis.outlook.wins"), i18n.Say("analysis.outlook.draws"), i18n.Say("analysis.outlook.loses"))
	p.Detail = outlook.Part("Colour", p.Disc.Name()).Count(best.Distance(position))
}

func byOutcome(score solver.Score, win, draw, loss i18n.Message) i18n.Message {
	return map[solver.Outcome]i18n.Message{solver.Win: win, solver.Draw: draw, solver.Loss: loss}[score.Outcome()]
}

// tellWhoOpened says what was assumed of a board that came without its moves.
func (p *analysisPage) tellWhoOpened() {
	first, colours := p.Place.First, p.Board.colours
	_, swappable := p.Place.Swap()
	switch {
	case swappable:
		p.Setting, p.Swap = i18n.Say("analysis.set.equal"), swapLabel(first.Other(), colours)
	case p.Place.Start%2 == 0:
		p.Setting = i18n.Say("analysis.set.forced")
	default:
		p.Setting = i18n.Say("analysis.set.ahead")
	}
	p.Setting = p.Setting.Part("Side", colours.nameOf(first))
	if !isColoured(first) {
		shown := i18n.Say("analysis.set.colour").Part("Side", colours.nameOf(first)).Part("Colour", colours.First().Name())
		p.Setting = i18n.Sentences(p.Setting, shown)
	}
}

func (p *analysisPage) head() head {
	h := head{
		template: "analysis", Styles: []string{"css/coach.css", "css/analysis.css"}, Title: i18n.Say("menu.analysis"),
		Section: "/analysis", Refresh: p.Progress.refresh(p.Path()),
	}
	if p.Dropped || p.Mistake != nil || !p.Message.Empty() {
		h.Say = p.Say
	}
	return h
}

// AnalysisPath is the address of a game's last position on the analysis board.
func AnalysisPath(game engine.Game) string {
	return PlacePath(analysis.Open(notation.Position{Game: game}))
}

// PlacePath is the address of a place on the analysis board.
func PlacePath(place analysis.Place) string { return pathWith("/analysis", place.Query()) }

func pathWith(path string, query url.Values) string {
	return (&url.URL{Path: path, RawQuery: query.Encode()}).String()
}

// Path is the page's own address.
func (p *analysisPage) Path() string {
	if p.Threats {
		return withQuery(PlacePath(p.Place), "threats", "1")
	}
	return PlacePath(p.Place)
}

// Address is the link to share: the position shown, without the moves after it.
func (p *analysisPage) Address() string {
	shown := p.Place.Position
	shown.Game = p.Game
	return p.Origin + pathWith("/analysis", shown.Query())
}

// Over reports whether the game has ended.
func (p *analysisPage) Over() bool { return p.Game.Board().Over() }

// AtStart reports whether there is no move to go back over.
func (p *analysisPage) AtStart() bool { return p.Place.At == p.Place.Start }

// AtEnd reports whether there is no move to go forward to.
func (p *analysisPage) AtEnd() bool { return p.Place.At == p.Place.Game.Len() }

// Back is the step before this one.
func (p *analysisPage) Back() int { return p.Place.Step(p.Place.At - 1).At }

// Forward is the step after this one.
func (p *analysisPage) Forward() int { return p.Place.Step(p.Place.At + 1).At }

// Whereabouts says how far into the game the board is, unless it simply shows the end.
func (p *analysisPage) Whereabouts() i18n.Message {
	words := i18n.Say("analysis.step")
	switch {
	case p.Place.InVariation():
		words = i18n.Say("analysis.variation").Number("Fork", p.Place.Fork()+1)
	case p.AtEnd():
		return i18n.Message{}
	}
	return words.Number("At", p.Place.At).Number("Total", p.Place.Game.Len())
}

// Review is the address of the review of the moves stepped through, if there are any.
func (p *analysisPage) Review() string {
	if p.Place.Game.Len() == p.Place.Start {
		return ""
	}
	return pathWith("/review", p.Place.Position.Query())
}

// Written is the text of the field. Stepping leaves it as it is, and so does not disturb a draft.
func (p *analysisPage) Written() string {
	if p.Mistake != nil {
		return p.Typed
	}
	return p.Place.Text()
}

// WrittenRows is the height of the field.
func (p *analysisPage) WrittenRows() int { return min(max(strings.Count(p.Written(), "\n")+1, 2), 8) }

// WrittenLimit lets the field hold just more than the reader takes, so that a longer text is refused and not cut to fit.
func (*analysisPage) WrittenLimit() int { return notation.MaxBytes + 1 }

// Setup is the address at which the board shown can be changed disc by disc.
func (p *analysisPage) Setup() string {
	query := url.Values{}
	if place := p.Place.Query(); len(place) > 0 {
		query.Set("keep", place.Encode())
	}
	return pathWith(setupPath, query)
}
