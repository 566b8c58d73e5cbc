package review

import (
	"cmp"
	"slices"

	"fourinarow/engine"
	"fourinarow/engine/fact"
)

// CauseKind is how a loser's move bears on a line of four.
type CauseKind uint8

// The kinds of cause.
const (
	NoCause CauseKind = iota

	// These are about a four that decided the game.
	LeftOpen // the advice takes a cell of it
	Opened   // the move lay directly under a cell of it, which the winner took at once

	// These are about a four of the loser's own.
	Spoiled     // the move lay directly under a cell of it, which the winner took at once
	MissedThird // the advice adds a third disc to it
	MissedPlan  // the advice's line soon makes it a threat, and wins with it; the move gave that win up
	LostRace    // the advice's line wins with it only later; the move gave that win up, and the winner blocked it

	// These are about another four of the winner's, of which the advice takes a cell.
	BlockedLate // the loser blocked it later, and the winner took the cell on top, for a four that decided the game
	LeftOther   // any other
)

// Cause explains a loser's move by one four, which the story then follows. It stands in for the move's
// own reasons, which follow best play and so may each speak of a four that the game never saw.
type Cause struct {
	Kind  CauseKind
	Owner engine.Seat
	Four  engine.CellSet
	Discs int         // of Owner's in Four, before the move
	Gap   engine.Cell // the cell of Four that is, or would be, its threat
	Cell  engine.Cell // the cell of Four that the kind speaks of, if any
	// Taken is the move, counted from 1, at which the winner took Cell of a four that decided
	// the game, or at which any other four was blocked. It is 0 if that never happened.
	Taken int
	// Closed is set if a four that decided a zugzwang is not the one that won, but closed another column.
	Closed bool
	// Block is where the loser blocked the four at last, if that was too late.
	Block engine.Cell
	// Busiest is set if a four that was left open had only one disc, and so gave little
	// warning by itself, but the advice blocks as many fours as any column, and more than the move.
	Busiest bool
}

// Decided reports whether the four is one that decided the game.
func (c Cause) Decided() bool { return c.Kind == LeftOpen || c.Kind == Opened }

// A cause's clarity is how well a player could have seen it in the position.
type clarity uint8

const (
	obscure   clarity = iota // it has no four, or the advice does nothing to the four that shows
	hindsight                // the four came to matter only later
	plain
)

func (c Cause) clarity(m Move) clarity {
	switch c.Kind {
	case Spoiled:
		return plain
	case LeftOpen, Opened:
		if c.Discs > 1 || c.Discs == 1 && !c.Closed {
			return plain
		}
		return hindsight
	case MissedThird:
		if slices.ContainsFunc(ownFours(m), func(four fact.Decider) bool { return four.Cell == c.Gap }) {
			return plain
		}
		return hindsight
	case MissedPlan:
		if m.Advice.Idea == fact.RunToThreat || c.Discs > 1 && c.Four&landing(m.Board, m.Advice.Column) != 0 {
			return hindsight
		}
	case BlockedLate:
		return hindsight
	default:
	}
	return obscure
}

// loss is a game that was won by four in a row. The zero value is any other game, whose moves have no causes.
type loss struct {
	game   engine.Game
	ending fact.Ending
}

func lossOf(game engine.Game, start int) loss {
	if ending, won := fact.EndingOf(game, start); won {
		return loss{game, ending}
	}
	return loss{}
}

func (l loss) lostBy(seat engine.Seat) bool { return l.game.Len() > 0 && l.ending.Winner != seat }

// selfEvident reports whether a move's own reasons are the story: it is a blunder, it misses
// an attack, or it allows one that the advice stops and that decided the game.
func (l loss) selfEvident(m Move) bool {
	attacks := slices.Contains([]fact.Kind{fact.Wins, fact.Double, fact.Stacked, fact.Forcing}, m.Advice.Kind())
	return m.Grade == fact.Blunder || attacks && m.Reason.Visible() && m.Reason.Owner() == m.Seat ||
		m.Advice.Kind() == fact.Prevents && m.Reason.Threats&m.Advice.Threats&l.ending.Deciding() != 0
}

// causeOf takes a move that is not best, with its reasons. Of several causes it gives the first of the clearest.
func (l loss) causeOf(m Move) Cause {
	if !l.lostBy(m.Seat) || l.selfEvident(m) {
		return Cause{}
	}
	left := l.leftOpen(m)
	if left.Discs > 1 {
		return left
	}
	other := l.leftOther(m)
	causes := []Cause{l.spoiled(m), l.missedThird(m), l.opened(m), left, l.missedPlan(m), l.blockedLate(other), other}
	causes = slices.DeleteFunc(causes, func(c Cause) bool { return c.Kind == NoCause })
	return slices.MaxFunc(append(causes, Cause{}), func(a, b Cause) int { return cmp.Compare(a.clarity(m), b.clarity(m)) })
}
