package views

import (
	"fourinarow/engine/fact"
	"fourinarow/views/i18n"
)

// cause says that the first key moment let the winning four be built, if it did. It keeps the better column back until that is shown.
func (p *reviewPage) cause() i18n.Message {
	switch cause := p.story.Cause; {
	case cause.Move == 0:
		return i18n.Message{}
	case cause.Block == 0:
		return i18n.Say("review.cause.opened").Number("Move", cause.Move).Part("Other", p.Moments[0].opponent)
	case !p.Shown || p.At != cause.Move:
		return i18n.Say("review.cause.hidden").Number("Move", cause.Move)
	default:
		return i18n.Say("review.cause.block").Number("Move", cause.Move).Number("Column", int(cause.Block))
	}
}

// showsCause reports whether the move shown is explained by the four that won, in place of its own reasons.
func (p *reviewPage) showsCause() bool {
	return p.story.Cause.Clearer && p.story.Cause.Move == p.Move.Number
}

// causeBegun reports whether the winner had a disc in that four at the first key moment.
func (p *reviewPage) causeBegun() bool { return p.story.Cause.Four&p.Moments[0].Board.Occupied() != 0 }

// explainCause marks that four, beside the line of the move or of the advice, and says what the one or the other does to it.
func (p *reviewPage) explainCause(line fact.Line) i18n.Message {
	cause, move := p.story.Cause, p.Move
	p.Board.Coaching.Kind = fact.Spoils
	p.Board.mark(cause.Four, 0, move.Seat.Other())
	if p.Shown {
		p.Board.drawLine(line, 1)
	} else {
		p.Board.drawLine(line.Rest(), 0)
	}
	var told i18n.Message
	switch opened := cause.Block == 0; {
	case p.Shown && opened:
		told = i18n.Say("review.four.kept-shut")
	case p.Shown:
		told = i18n.Say("review.four.blocked")
	case opened:
		told = i18n.Say("review.four.opened")
	case p.causeBegun():
		told = i18n.Say("review.four.left")
	default:
		told = i18n.Say("review.four.free")
	}
	return inCell(told, cause.Threat).Part("Other", move.opponent).Number("Column", int(line.Column(0))).Number("Played", int(move.Column))
}

// wasted says what became of the threat with which the player could have won.
func (p *reviewPage) wasted() storyStep {
	w := p.story.Wasted
	if w.Move == 0 {
		return storyStep{}
	}
	return storyStep{w.Move, inCell(i18n.Say("review.wasted"), w.Threat).Number("Move", w.Move).Part("Other", p.Moments[0].opponent)}
}

// showsMissed reports whether the move shown is explained by what the advice would have done, in place of its own reason.
func (p *reviewPage) showsMissed() bool { return p.story.Missed.Move == p.Move.Number }

// explainMissed says what kind of move was passed up, and marks its line. It names no column.
func (p *reviewPage) explainMissed() i18n.Message {
	advice := p.Move.Advice
	p.Board.Coaching.Kind = advice.Kind()
	p.Board.drawLine(p.Move.Reason.Line.Rest(), 0)
	var told i18n.Message
	switch {
	case advice.Idea == fact.TakesCentre:
		return i18n.Say("review.missed.centre")
	case advice.Idea == fact.OpensLines:
		return i18n.Say("review.missed.ways").Number("Played", p.story.Missed.Ways).Number("Better", advice.Count)
	case advice.Kind() == fact.Threat, advice.Idea == fact.RunToThreat:
		told, advice.Cells = i18n.Say("review.missed.threat"), advice.Cells&p.Move.Board.Occupied()
	case advice.Kind() != fact.Spoils:
		return p.withClue()
	case p.story.Missed.Taken:
		told = i18n.Say("review.missed.cell-taken")
	default:
		told = i18n.Say("review.missed.cell")
	}
	p.Board.mark(advice.Cells, 0, advice.Owner())
	return told.Part("Other", p.Move.opponent)
}

func (p *reviewPage) withClue() i18n.Message {
	return i18n.Sentences(i18n.Say("review.with-clue"), p.Board.names().clue(p.Move.Advice))
}
