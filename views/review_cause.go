package views

import (
	"slices"

	"fourinarow/engine"
	"fourinarow/engine/fact"
	"fourinarow/engine/review"
	"fourinarow/views/i18n"
)

// causeSentences has each cause as it is told beside the move, beside the
// advice, and in the course of the game. Only the advice's names the better column.
var causeSentences = map[review.CauseKind]struct{ move, advice, course i18n.Message }{
	review.LeftOpen:    {i18n.Say("cause.left-open"), i18n.Say("cause.left-open.advice"), i18n.Say("cause.left-open.course")},
	review.Opened:      {i18n.Say("cause.opened"), i18n.Say("cause.opened.advice"), i18n.Say("cause.opened.course")},
	review.Spoiled:     {i18n.Say("cause.spoiled"), i18n.Say("cause.spoiled.advice"), i18n.Say("cause.spoiled.course")},
	review.MissedThird: {i18n.Say("cause.missed-third"), i18n.Say("cause.missed-third.advice"), i18n.Say("cause.missed-third.course")},
	review.MissedPlan:  {i18n.Say("cause.missed-plan"), i18n.Say("cause.missed-plan.advice"), i18n.Say("cause.missed-plan.course")},
	review.LostRace:    {i18n.Say("cause.lost-race"), i18n.Say("cause.lost-race.advice"), i18n.Say("cause.missed-plan.course")},
	review.BlockedLate: {i18n.Say("cause.blocked-late"), i18n.Say("cause.blocked-late.advice"), i18n.Say("cause.blocked-late.course")},
	review.LeftOther:   {i18n.Say("cause.left-other"), i18n.Say("cause.left-other.advice"), i18n.Say("cause.left-other.course")},
}

// Caused reports whether the move is explained by its cause, in place of its own reasons.
func (m reviewedMove) Caused() bool { return m.told && m.Cause.Kind != review.NoCause }

// ownLine reports whether the cause is about a four of the player's.
func (m reviewedMove) ownLine() bool { return m.Caused() && m.Cause.Owner == m.Seat }

// gainsTime reports whether the advice builds the cause's four by forcing a block first.
func (m reviewedMove) gainsTime() bool {
	return m.Cause.Kind == review.MissedPlan && m.Advice.Idea == fact.RunToThreat && m.Advice.Spot == m.Cause.Gap
}

func (m reviewedMove) inCause(words i18n.Message) i18n.Message {
	return inCell(words, m.Cause.Gap).Part("Other", m.opponent).Number("Column", int(m.Advice.Column)).
		Number("Played", int(m.Column)).Number("Move", m.Number).Number("Taken", m.Cause.Taken)
}

// causeOfMove says what the move did to the cause's four, and what that four did later.
func (m reviewedMove) causeOfMove() i18n.Message {
	c := m.Cause
	words := causeSentences[c.Kind].move
	switch {
	case c.Busiest:
		words = i18n.Say("cause.busiest").Count(len(fact.Blocked(m.Board, m.Advice.Column)))
	case c.Kind == review.LeftOpen && c.Discs == 0:
		words = i18n.Say("cause.left-empty")
	case c.Kind == review.LeftOpen:
		words = words.Count(c.Discs)
	}
	var later i18n.Message
	if c.Closed {
		later = m.inCause(i18n.Say("cause.closed-column"))
	} else if c.Decided() {
		later = i18n.Say("cause.decided")
	}
	return i18n.Sentences(m.inCause(words), later)
}

// causeOfAdvice says what the advice does to it.
func (m reviewedMove) causeOfAdvice(names seatNames) i18n.Message {
	c := m.Cause
	words := m.inCause(causeSentences[c.Kind].advice)
	if c.Kind == review.MissedPlan && c.Cell == m.Advice.Line.Cells(m.Board)[0] {
		words = m.inCause(causeSentences[review.MissedThird].advice)
	} else if m.gainsTime() {
		words = names.reason(m.Advice)
	}
	if c.Busiest {
		return m.inCause(i18n.Say("cause.busiest.advice")).
			Count(len(fact.Blocked(m.Board, m.Advice.Column))).Number("Fewer", len(fact.Blocked(m.Board, m.Column)))
	}
	if c.Kind == review.MissedThird && m.Advice.Result != engine.Win(m.Seat) {
		return i18n.Sentences(words, m.inCause(i18n.Say("cause.missed-third.holds")))
	}
	if ending, _ := m.Advice.Line.Ending(m.Board); m.ownLine() && ending.Kind == fact.ByZugzwang && ending.Won.Cell == c.Gap {
		return i18n.Sentences(words, names.parity(c.Gap.Row, m.Seat, true))
	}
	return words
}

// causeInCourse says what came of it in the game.
func (m reviewedMove) causeInCourse() i18n.Message {
	words := m.inCause(causeSentences[m.Cause.Kind].course)
	if m.Cause.Kind == review.LeftOpen && m.Cause.Discs == 0 {
		return m.inCause(i18n.Say("cause.left-empty.course"))
	}
	if m.ownLine() && m.Cause.Kind != review.Spoiled && m.Cause.Taken > 0 {
		return i18n.Sentences(words, m.inCause(i18n.Say("cause.own-blocked")))
	}
	return words
}

// explainCause draws the four, beside the line of the move or of the advice, and says what the one or the other does to it.
func (p *reviewPage) explainCause() i18n.Message {
	m, b := p.Move, &p.Board
	p.markCause()
	if !p.Shown {
		b.drawLine(m.Reason.Line.Rest(), 0)
		return m.causeOfMove()
	}
	first := 1
	if m.Cause.Kind == review.MissedPlan {
		first += slices.Index(m.Advice.Line.Cells(m.Board), m.Cause.Cell)
	}
	b.drawLine(m.Advice.Line, first)
	return m.causeOfAdvice(b.names())
}

// markCause outlines the four. Its gap has a mark while that is a danger or a hope, and could not pass for the cell that was left.
func (p *reviewPage) markCause() {
	m, b := p.Move, &p.Board
	c := m.Cause
	gap := c.Gap.Set()
	if !m.ownLine() && c.Kind != review.Opened && (p.Shown || !c.Decided() || c.Discs < 2) {
		gap = 0
	}
	b.mark(c.Four, gap, c.Owner)
	b.outline(c.Four, c.Owner)
	if b.Coaching.Kind = fact.Spoils; m.ownLine() {
		b.Coaching.Kind = fact.Threat
	}
	switch {
	case c.Kind == review.Opened, c.Kind == review.Spoiled:
		b.Coaching.Spot = []engine.Cell{c.Cell}
	case c.Kind == review.BlockedLate:
		b.Coaching.Spot = []engine.Cell{c.Block}
	case c.Busiest && p.Shown:
		b.trace(slices.DeleteFunc(fact.Blocked(m.Board, m.Advice.Column), func(four engine.CellSet) bool { return four == c.Four }), c.Owner)
	}
}

// markStanding adds the winner's threats that already stand at a move that the story tells, and that stay to the end.
func (p *reviewPage) markStanding() {
	ending := p.ending
	if ending.Kind == "" || !p.lost() || !p.Move.told || len(p.Board.Coaching.Traces) > 0 { // lines that are counted get no company
		return
	}
	b := &p.Board
	for _, threat := range ending.Deciders() {
		if p.Move.Board.Threats(ending.Winner).Has(threat.Cell) && b.markThreat(&b.Coaching.Marks, threat.Cell, ending.Winner) {
			b.trace([]engine.CellSet{threat.Four}, ending.Winner)
		}
	}
}
