package views

import (
	"fmt"
	"strconv"
	"strings"

	"fourinarow/engine"
	"fourinarow/engine/attempt"
	"fourinarow/engine/catalogue"
	"fourinarow/engine/player"
	"fourinarow/engine/review"
)

// Study is one step of a game's review.
type Study struct {
	Entry    player.Entry // only Game and Start, unless it is Owned
	Owned    bool         // the game is from the viewer's history
	Review   *review.Review
	Work     Work
	Settings player.Settings

	At      int  // how many discs have been played
	Asked   bool // the address named that step
	Forward bool // the last of them is new to the page
	Shown   bool // the better move is not hidden

	Trying bool          // the player looks for a better move than the last one
	Tried  engine.Column // and has proposed this
	Trial  review.Trial
	Notice Notice
}

type reviewPage struct {
	Study
	stage
	Progress progress
	Moves    []reviewedMove
	Move     *reviewedMove // the one that is looked at
	Turning  *reviewedMove
	Found    bool // the trial's column is no mistake
}

type reviewedMove struct {
	review.Move
	Number  int // counted from 1
	Disc    colour
	Current bool
}

// Review is the page that goes through a game move by move.
func Review(s Study) Page {
	p := &reviewPage{Study: s, Progress: progress{Work: s.Work}}
	p.Progress.Done, p.Progress.Total = s.Review.Progress()
	p.stage = newStage(s.Entry.Game.Prefix(s.At), s.Settings)
	p.Board.Buttons = false
	if s.Work != Ready {
		p.Detail, p.Say = catalogue.Say("stage.after").Count(s.At), p.Progress.spoken()
		return p
	}
	p.listMoves()
	switch {
	case p.Move == nil:
		p.Detail = catalogue.Say("review.start")
		p.Say = catalogue.Sentences(asSentence(p.Detail), p.spokenHeadline())
	case s.Trying:
		p.wordTrial()
	default:
		p.wordMove()
	}
	return p
}

func (p *reviewPage) listMoves() {
	moves := p.Review.Moves()
	turning, turned := p.Review.TurningPoint()
	p.Moves = make([]reviewedMove, len(moves))
	for i, move := range moves {
		p.Moves[i] = reviewedMove{move, move.Index + 1, p.Board.colours[move.Seat], move.Index+1 == p.At}
		if p.Moves[i].Current {
			p.Move = &p.Moves[i]
		}
		if turned && move.Index == turning.Index {
			p.Turning = &p.Moves[i]
		}
	}
}

func (p *reviewPage) wordMove() {
	move := p.Move
	p.Disc, p.Headline = move.Disc, move.named(catalogue.Say("review.plays"))
	p.Detail = catalogue.Say("review.move-of").Number("Move", move.Number).Number("Total", p.Entry.Game.Len())
	if p.Forward {
		p.Board.falling = 1
	}
	p.Say = catalogue.Sentences(asSentence(p.Detail), p.spokenHeadline(), asSentence(move.Verdict()))
	if !p.Hidden() {
		p.Board.marked = move.Cells
		for _, column := range move.Better {
			cell, _ := move.Board.Landing(column)
			p.Board.marked |= cell.Set()
		}
		p.Say = catalogue.Sentences(p.Say, catalogue.Verbatim(move.Sentence), move.BetterColumns())
	}
}

func (p *reviewPage) wordTrial() {
	game := p.Entry.Game.Prefix(p.At - 1)
	p.Found = p.Tried.Valid() && p.Trial.Label != review.Mistake
	if p.Found {
		game, _ = game.Drop(p.Tried) // it has been judged, so it is legal
	}
	p.stage = newStage(game, p.Settings)
	p.Disc, p.Headline = p.Move.Disc, catalogue.Say("review.find")
	p.Detail = p.Move.named(catalogue.Say("review.played"))
	p.Board.open = !p.Found
	if p.Found {
		p.exclaim(catalogue.Say("review.found"))
		p.Board.falling, p.Cue = 1, "star"
	}
	p.Message = catalogue.Sentences(p.Notice.Message(), catalogue.Verbatim(p.Trial.Sentence))
	p.Say = catalogue.Sentences(p.spokenHeadline(), p.Message)
}

func (p *reviewPage) head() head {
	return head{template: "review", Styles: []string{"css/coach.css", "css/review.css"}, Title: catalogue.Say("review.name"), Section: "/history", Refresh: p.Progress.refresh(p.Path())}
}

func reviewPath(game engine.Game, start int) string {
	if start > 0 {
		return fmt.Sprintf("/review?moves=%s&start=%d", game, start)
	}
	return "/review?moves=" + game.String()
}

// Action is where the page's form goes.
func (p *reviewPage) Action() string {
	if p.Owned {
		return entryPath(p.Entry)
	}
	return "/review"
}

// Path is the page's own address. Unless one was asked for, it names no step until the turning point is known.
func (p *reviewPage) Path() string {
	path := p.Action()
	if !p.Owned {
		path = reviewPath(p.Entry.Game, p.Entry.Start)
	}
	if p.Work != Ready && !p.Asked {
		return path
	}
	return withQuery(path, "at", strconv.Itoa(p.At))
}

// Hidden reports whether the better move is kept back, so that the player can look for it.
func (p *reviewPage) Hidden() bool { return p.Move.Label == review.Mistake && !p.Shown }

// Previous is the step before this one.
func (p *reviewPage) Previous() int { return max(p.At-1, p.Entry.Start) }

// Next is the step after this one.
func (p *reviewPage) Next() int { return min(p.At+1, p.Entry.Game.Len()) }

// Analysis is the address of this step on the analysis board.
func (p *reviewPage) Analysis() string { return AnalysisPath(p.Entry.Game.Prefix(p.At)) }

// About says who played, if that is known.
func (p *reviewPage) About() catalogue.Message {
	if !p.Owned {
		return catalogue.Message{}
	}
	result, _ := entryResult(p.Entry, p.Board.colours)
	about := dotted(result, entryMatchup(p.Entry))
	if p.Entry.Matchup.Mode != attempt.Local {
		about = catalogue.Say("review.about").Part("Game", about).Part("Colour", p.Board.colours[p.Entry.Matchup.Side].Name())
	}
	return about
}

// Chart shows who was winning after each disc.
func (p *reviewPage) Chart() chart { return newChart(p.Review.Chart(), p.Board.colours, p.At) }

func (m reviewedMove) named(message catalogue.Message) catalogue.Message {
	return message.Part("Colour", m.Disc.Name()).Number("Column", int(m.Column))
}

// Grade is the move's label.
func (m reviewedMove) Grade() catalogue.Message {
	return [...]catalogue.Message{catalogue.Say("review.label.best"), catalogue.Say("review.label.fine"), catalogue.Say("review.label.mistake")}[m.Label]
}

// Verdict is the label as a heading, with its pattern if it has one.
func (m reviewedMove) Verdict() catalogue.Message {
	verdict := [...]catalogue.Message{catalogue.Say("review.verdict.best"), catalogue.Say("review.verdict.fine"), catalogue.Say("review.verdict.mistake")}[m.Label]
	if m.Pattern == review.NoPattern {
		return verdict
	}
	return catalogue.Say("review.verdict.pattern").Part("Verdict", verdict).Text("Pattern", strings.ToLower(m.Pattern.String()))
}

// BetterColumns lists them in a sentence.
func (m reviewedMove) BetterColumns() catalogue.Message {
	if len(m.Better) == 0 {
		return catalogue.Message{}
	}
	numbers := make([]catalogue.Message, len(m.Better))
	for i, column := range m.Better {
		numbers[i] = catalogue.Numeral(int(column))
	}
	return catalogue.Say("review.better").Part("Columns", catalogue.Or(numbers...))
}
