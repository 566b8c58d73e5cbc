package review

import (
	"slices"

	"fourinarow/engine"
	"fourinarow/engine/fact"
)

// cause fills in what the game shows of a four.
func (l loss) cause(kind CauseKind, m Move, owner engine.Seat, four fact.Decider, cell engine.CellSet) Cause {
	c := Cause{Kind: kind, Owner: owner, Four: four.Four, Gap: four.Cell, Cell: fact.Leftmost(cell)}
	c.Discs = (c.Four & m.Board.Discs(owner)).Len()
	if !c.Decided() {
		cell = c.Four & l.game.Board().Discs(owner.Other())
	}
	for number := l.game.Len(); number > m.Index; number-- {
		if last, _ := l.game.Prefix(number).Last(); cell.Has(last) {
			c.Taken = number
		}
	}
	return c
}

// needing is the cause about the deciding four whose threat would not have been made without
// the cell. Of two, it is the one that was further on.
func (l loss) needing(kind CauseKind, m Move, cell engine.CellSet) (found Cause) {
	for _, four := range l.ending.Deciders() {
		others := sides{own: l.game.Prefix(four.Made).Board().Discs(l.ending.Winner) &^ cell}
		if four.Made <= m.Index || four.Four&cell == 0 || others.threats().Has(four.Cell) {
			continue
		}
		if c := l.cause(kind, m, l.ending.Winner, four, cell); found.Kind == NoCause || c.Discs > found.Discs {
			found = c
			found.Closed = !l.ending.Deciding().Has(four.Cell)
		}
	}
	return found
}

func (l loss) leftOpen(m Move) Cause {
	c := l.needing(LeftOpen, m, landing(m.Board, m.Advice.Column))
	if c.Discs == 0 && m.Advice.Column != engine.Centre { // an empty line shows only that the middle matters
		return Cause{}
	}
	blocks := func(column engine.Column) int { return len(fact.Blocked(m.Board, column)) }
	most := blocks(m.Advice.Column)
	c.Busiest = c.Discs == 1 && most > max(blocks(m.Column), 1) &&
		all(m.Board.Playable(), func(cell engine.Cell) bool { return blocks(cell.Column) <= most })
	return c
}

// toppedAtOnce is the cell directly above the move, if the winner took it next.
func (l loss) toppedAtOnce(m Move) engine.CellSet {
	if l.game.Move(m.Index+1) != m.Column {
		return 0
	}
	return landing(m.Board, m.Column) << 1
}

func (l loss) opened(m Move) Cause {
	c := l.needing(Opened, m, l.toppedAtOnce(m))
	advised := landing(m.Board, m.Advice.Column)
	if c.Discs == 0 || c.Four&(advised|advised<<1) != 0 { // there was nothing to see, or the advice does more than keep away, or less
		return Cause{}
	}
	return c
}

// ownFours is the fours with which the advice's line wins, the one that is furthest on first.
func ownFours(m Move) []fact.Decider {
	ending, won := m.Advice.Line.Ending(m.Board)
	if !won || ending.Winner != m.Seat {
		return nil
	}
	fours, own := ending.Deciders(), m.Board.Discs(m.Seat)
	slices.SortStableFunc(fours, func(a, b fact.Decider) int { return (b.Four & own).Len() - (a.Four & own).Len() })
	return fours
}

func (l loss) spoiled(m Move) Cause {
	cell, fours := l.toppedAtOnce(m), ownFours(m)
	if m.Reason.Idea == fact.WastedThreat {
		fours = append(fours, fact.Decider{Cell: m.Reason.Spot, Four: fact.FourAt(m.Board.Discs(m.Seat), m.Reason.Spot)})
	}
	for _, four := range fours {
		if c := l.cause(Spoiled, m, m.Seat, four, cell); four.Four&cell != 0 && c.Discs > 1 {
			return c
		}
	}
	return Cause{}
}

func (l loss) missedThird(m Move) Cause {
	own, disc := sidesOf(m.Board), landing(m.Board, m.Advice.Column)
	if standingFrom(own, landing(m.Board, m.Column)) != 0 { // the move makes three too
		return Cause{}
	}
	made, fours := standingFrom(own, disc), ownFours(m)
	if m.Advice.Kind() == fact.Threat {
		fours = append(fours, fact.Decider{Cell: m.Advice.Spot, Four: fact.FourAt(own.own|disc, m.Advice.Spot)})
	}
	for _, four := range fours {
		if made.Has(four.Cell) {
			return l.cause(MissedThird, m, m.Seat, four, disc)
		}
	}
	return Cause{}
}

// untilThreat is how many discs of the advice's line may pass until it makes a threat: as many as can be drawn at once.
const untilThreat = 7

// missedPlan finds a four with which the advice wins. One that takes long to show matters if the winner came to block it.
func (l loss) missedPlan(m Move) (slow Cause) {
	if !m.LosesOutcome() {
		return Cause{}
	}
	for _, four := range ownFours(m) {
		if four.Four&m.Board.Occupied() == 0 {
			break
		}
		if m.Index < four.Made && four.Made <= m.Index+untilThreat && four.Four&landing(m.Board, m.Column) == 0 {
			return l.cause(MissedPlan, m, m.Seat, four, m.Advice.Line.Cells(m.Board)[four.Made-m.Index-1].Set())
		}
		if c := l.cause(LostRace, m, m.Seat, four, 0); slow.Kind == NoCause && c.Discs > 1 && c.Taken > 0 {
			slow = c
		}
	}
	return slow
}

func (l loss) leftOther(m Move) Cause {
	disc := landing(m.Board, m.Advice.Column)
	four := fact.Decider{Cell: m.Advice.Spot, Four: fact.FourAt(m.Advice.Cells&^m.Advice.Spot.Set(), m.Advice.Spot)}
	decided := m.Advice.Threats&l.ending.Threats != 0 || four.Four&^l.game.Board().Winning() == 0
	if m.Advice.Kind() != fact.Spoils || four.Four&disc == 0 || four.Four&m.Board.Occupied() == 0 || four.Four&landing(m.Board, m.Column) != 0 || decided {
		return Cause{}
	}
	return l.cause(LeftOther, m, l.ending.Winner, four, disc)
}

// blockedLate takes what leftOther has found.
func (l loss) blockedLate(c Cause) Cause {
	if c.Taken == 0 {
		return Cause{}
	}
	block := Move{Index: c.Taken - 1, Board: l.game.Prefix(c.Taken - 1).Board(), Column: l.game.Move(c.Taken - 1)}
	c.Kind, c.Block = BlockedLate, fact.Leftmost(landing(block.Board, block.Column))
	if c.Block == c.Cell || l.needing(Opened, block, l.toppedAtOnce(block)).Kind == NoCause {
		return Cause{}
	}
	return c
}
