package views

import (
	"slices"
	"strconv"

	"fourinarow/engine/fact"
	"fourinarow/engine/notation"
	"fourinarow/engine/review"
	"fourinarow/views/i18n"
)

// reviewSection is the menu's entry for a review.
const reviewSection = "/history"

type reviewPage struct {
	Study
	stage
	Progress progress
	Examined bool // every move has its label, though the one shown may still wait for its reason

	Moves   []reviewedMove
	Move    *reviewedMove   // the one that is looked at
	Moments []*reviewedMove // in the order in which to look at them
	Verdict i18n.Message
	Cost    i18n.Message // of a move that is not best
	Summary summary
}

type reviewedMove struct {
	review.Move
	Number  int // counted from 1
	Moment  int // its place among the key moments, from 1
	Disc    colour
	Own     bool
	Current bool
}

// Review is the page that goes through a game move by move.
func Review(s Study) Page {
	p := &reviewPage{Study: s, Progress: progress{Work: s.Work}, Examined: s.Review.Done()}
	if !p.Examined {
		p.Progress.Done, p.Progress.Total = s.Review.Progress()
		p.show(s.At)
		p.Detail, p.Say = i18n.Say("stage.after").Count(s.At), p.Progress.spoken()
		return p
	}
	p.listMoves()
	switch p.Shown = p.Shown && p.Improvable(); {
	case p.Move == nil:
		p.wordStart()
	case p.Shown && p.Move.Explained():
		p.wordBetter()
	default:
		p.wordMove()
	}
	p.Board.offerThreats(s.Threats)
	p.Summary = p.summarise()
	p.Say = i18n.Sentences(p.Say, p.Message, p.Progress.spoken())
	return p
}

func (p *reviewPage) show(discs int) {
	p.stage = newStage(p.Entry.Game.Prefix(discs), p.Settings)
	p.Board.Buttons, p.Board.noLast = false, discs == p.Entry.Start
}

func (p *reviewPage) listMoves() {
	moves, seat, colours := p.Review.Moves(), p.Seat(), paletteOf(p.Settings)
	p.Moves = make([]reviewedMove, len(moves))
	for i, move := range moves {
		p.Moves[i] = reviewedMove{Move: move, Number: move.Index + 1, Disc: colours[move.Seat], Own: move.Seat == seat, Current: move.Index+1 == p.At}
		if p.Moves[i].Current {
			p.Move = &p.Moves[i]
		}
	}
	for i, moment := range review.KeyMoments(moves, seat) {
		move := &p.Moves[moment.Index-moves[0].Index]
		move.Moment, p.Moments = i+1, append(p.Moments, move)
	}
}

func (p *reviewPage) wordStart() {
	p.show(p.At)
	p.Verdict, p.Message = i18n.Say("review.start"), i18n.Say("review.step-help")
	if len(p.Moves) == 0 {
		p.Message = i18n.Say("review.empty")
	}
	p.Detail, p.Say = p.Verdict, i18n.Sentences(asSentence(p.Verdict), p.spokenHeadline())
}

func (p *reviewPage) wordMove() {
	p.show(p.At)
	if p.Forward {
		p.Board.falling = 1
	}
	p.Verdict, p.Cost = p.Move.Name(), p.Move.cost(p.Board.colours)
	p.word(p.Move.played(), p.Move.Reason)
}

// wordBetter takes the move back and draws a best one.
func (p *reviewPage) wordBetter() {
	p.show(p.At - 1)
	move := p.Move
	shown := move.Advice.Column
	columns := []i18n.Message{i18n.Numeral(int(shown))}
	for _, column := range move.Better {
		if column != shown {
			columns = append(columns, i18n.Numeral(int(column)))
		}
	}
	p.Verdict = i18n.Say("review.better").Part("Columns", i18n.Or(columns...))
	p.word(i18n.Say("review.instead").Number("Column", int(move.Column)), move.Advice)
	if move.Own {
		p.Message = p.Board.names().hint(move.Advice)
	}
	if move.Own && move.Reason.Idea == fact.PlayedUnder && move.Advice.Idea != fact.KeepsClear {
		p.Message = i18n.Sentences(i18n.Say("review.stay-out").Number("Column", int(move.Column)), p.Message)
	}
}

func (p *reviewPage) word(headline i18n.Message, reason fact.Reason) {
	p.Disc, p.Headline = p.Move.Disc, headline
	p.Detail = i18n.Say("review.move-of").Number("Move", p.Move.Number).Number("Total", p.Entry.Game.Len())
	if p.Move.Moment > 0 {
		p.Detail = dotted(i18n.Say("review.move").Number("Move", p.Move.Number), i18n.Say("review.moment"))
	}
	if p.Board.explain(reason); p.Move.Own {
		p.Message = p.Board.Coaching.Why
	} else {
		p.Message = p.Board.names().reasonAgainst(reason)
	}
	p.Say = i18n.Sentences(asSentence(p.Detail), p.spokenHeadline(), asSentence(dotted(p.Verdict, p.Cost)))
}

func (p *reviewPage) head() head {
	h := head{
		template: "review", Styles: []string{"css/coach.css", "css/review.css"},
		Title: i18n.Say("review.name"), Section: reviewSection, Refresh: p.Progress.refresh(p.Path()),
	}
	if p.Asked {
		h.Say = p.Say
	}
	return h
}

// Placed reports whether the step is settled. Unless one was asked for, that waits for the key moments.
func (p *reviewPage) Placed() bool { return p.Asked || p.Examined }

// Path is the page's own address.
func (p *reviewPage) Path() string {
	fields := p.Fields()
	if p.Threats {
		fields.Set("threats", "1")
	}
	if p.Shown {
		fields.Set("show", strconv.Itoa(p.At))
	} else if p.Placed() {
		fields.Set("at", strconv.Itoa(p.At))
	}
	return addressOf(p.Action(), fields)
}

// Improvable reports whether there was a better move than the one shown.
func (p *reviewPage) Improvable() bool { return p.Move != nil && p.Move.Grade != fact.Best }

// LongBefore reports whether the page is at a first key moment that a player might mistake for how they lost.
func (p *reviewPage) LongBefore() bool {
	return p.Move != nil && p.Move.Moment == 1 && p.Move.Grade != fact.Blunder && !p.Summary.Advice.Empty() &&
		p.Entry.Game.Len()-p.At > fact.Near
}

// Previous is the step before this one.
func (p *reviewPage) Previous() int { return max(p.At-1, p.Entry.Start) }

// Next is the step after this one.
func (p *reviewPage) Next() int { return min(p.At+1, p.Entry.Game.Len()) }

// NextMoment is the key moment after the one shown, if there is one.
func (p *reviewPage) NextMoment() *reviewedMove {
	if i := slices.Index(p.Moments, p.Move); 0 <= i && i+1 < len(p.Moments) {
		return p.Moments[i+1]
	}
	return nil
}

// Analysis is the address of this step on the analysis board.
func (p *reviewPage) Analysis() string {
	query := notation.Position{Game: p.Entry.Game, Start: p.Entry.Start, First: p.First}.Query()
	if discs := p.Board.game.Len(); discs < p.Entry.Game.Len() {
		query.Set("at", strconv.Itoa(discs))
	}
	return addressOf("/analysis", query)
}

// Chart shows who was winning after each disc.
func (p *reviewPage) Chart() chart { return newChart(p.Review.Chart(), p.Board.colours, p.At) }

func (m reviewedMove) played() i18n.Message {
	if m.Own {
		return i18n.Say("review.you-played").Number("Column", int(m.Column))
	}
	return i18n.Say("review.they-played").Part("Colour", m.Disc.Name()).Number("Column", int(m.Column))
}

// Tone is the move's grade as the page marks it: a best move in a lost position is neither a success nor a fault.
func (m reviewedMove) Tone() string {
	if m.Grade == fact.Best && m.After < 0 {
		return "defence"
	}
	return string(m.Grade)
}

// Name is what the page calls the move's grade.
func (m reviewedMove) Name() i18n.Message {
	switch {
	case m.Grade == fact.Blunder:
		return i18n.Say("review.grade.blunder")
	case m.Grade == fact.Mistake:
		return i18n.Say("review.grade.mistake")
	case m.Grade == fact.Fine && m.After > 0:
		return i18n.Say("review.grade.slower")
	case m.Grade == fact.Fine:
		return i18n.Say("review.grade.sooner")
	case m.After < 0 && m.After.Distance(m.Board) == 1:
		return i18n.Say("review.grade.too-late")
	case m.After < 0:
		return i18n.Say("review.grade.defence")
	default:
		return i18n.Say("review.grade.best")
	}
}

// Label is what a screen reader reads of the move's button.
func (m reviewedMove) Label() i18n.Message {
	label := i18n.Say("review.move-label").Number("Move", m.Number).Part("Played", m.played()).Part("Grade", m.Name())
	if m.Moment > 0 {
		return dotted(label, i18n.Say("review.moment"))
	}
	return label
}

// cost is what a move that is not best comes to.
func (m reviewedMove) cost(colours palette) i18n.Message {
	switch near := m.After < 0 && m.After.Distance(m.Board) <= fact.Near; {
	case m.Grade == fact.Best:
		return i18n.Message{}
	case near && m.Own:
		return i18n.Say("review.cost.they-win").Count(m.After.Distance(m.Board)).Part("Colour", colours[m.Seat.Other()].Name())
	case near:
		return i18n.Say("review.cost.you-win").Count(m.After.Distance(m.Board))
	case m.After > 0:
		return i18n.Say("review.cost.slower")
	case m.Before < 0:
		return i18n.Say("review.cost.sooner")
	case m.After == 0:
		return i18n.Say("review.cost.win-to-draw")
	case m.Own:
		return i18n.Say("review.cost.behind")
	default:
		return i18n.Say("review.cost.ahead")
	}
}
