package review

import (
	"slices"

	"fourinarow/engine"
	"fourinarow/engine/fact"
)

// Cause ties a loser's move to a four that decided the game as it was played. The move's own
// reasons follow best play, so they may speak of quite another four. The zero value is no cause.
type Cause struct {
	Move int // counted from 1
	// Block is the advice, if that would have taken a cell of Four. If it is 0,
	// the move lay directly under such a cell, which the winner took at once.
	Block engine.Column

	// Four had a disc of the winner's already, unless the advice blocks it and has no reason that can be seen.
	Four   engine.CellSet
	Threat engine.Cell // the cell of Four that was left to the end

	// Clearer is set if the cause says more about the loss than the move's own reasons do.
	Clearer bool
}

// causeOf takes an explained move of the loser's. The endings in which the loser's last move says it all have no cause.
func causeOf(game engine.Game, ending fact.Ending, m Move) Cause {
	if ending.Kind != fact.ByDouble && ending.Kind != fact.ByStacked && ending.Kind != fact.ByZugzwang {
		return Cause{}
	}
	discs := game.Prefix(game.Len() - 1).Board().Discs(ending.Winner)
	// needing is the deciding four whose threat would be none without the cell. Of several, it is the one that was furthest on.
	needing := func(cell engine.CellSet, mustBeBegun bool) (found engine.CellSet) {
		lost, begun := ending.Deciding()&^sides{own: discs &^ cell}.threats(), m.Board.Discs(ending.Winner)
		for _, four := range foursThrough(cell) {
			further := (four&begun).Len() > (found&begun).Len() || found == 0 && !mustBeBegun
			if gap := four &^ discs; gap.Len() == 1 && gap&lost != 0 && further {
				found = four
			}
		}
		return found
	}
	advised := landing(m.Board, m.Advice.Column)
	c := Cause{Move: m.Index + 1, Block: m.Advice.Column, Four: needing(advised, m.Advice.Visible())}
	if c.Four == 0 && game.Move(m.Index+1) == m.Column {
		c.Block, c.Four = 0, needing(landing(m.Board, m.Column)<<1, true)
	}
	if c.Four == 0 || c.Block == 0 && c.Four&(advised<<1) != 0 { // the advice would open a cell of it too
		return Cause{}
	}
	c.Threat, c.Clearer = fact.Leftmost(c.Four&^discs), !tellsTheLoss(m, ending)
	return c
}

// tellsTheLoss reports whether a move's own reasons are the story: it is a blunder, or
// both are about a threat that decided the game, or both about a chance of the loser's own.
func tellsTheLoss(m Move, ending fact.Ending) bool {
	both := func(test func(fact.Reason) bool) bool {
		return m.Reason.Visible() && m.Advice.Visible() && test(m.Reason) && test(m.Advice)
	}
	return m.Grade == fact.Blunder ||
		both(func(r fact.Reason) bool { return r.Owner() == ending.Winner && r.Threats&ending.Deciding() != 0 }) ||
		both(func(r fact.Reason) bool { return r.Owner() == m.Seat }) && m.Before >= 0
}

// Wasted is a threat of the loser's that would have won after the advice, and that the winner blocked.
type Wasted struct {
	Threat engine.Cell
	Move   int // that blocked it, counted from 1; 0 if there is no such threat
}

// wastedAfter takes an explained move of the loser's.
func wastedAfter(game engine.Game, m Move) Wasted {
	if m.Advice.Result != engine.Win(m.Seat) || m.Advice.Owner() != m.Seat {
		return Wasted{}
	}
	threats := m.Advice.Threats & m.Board.Threats(m.Seat)
	for number := m.Index + 2; number <= game.Len(); number += 2 {
		if cell, _ := game.Prefix(number).Last(); threats.Has(cell) {
			return Wasted{cell, number}
		}
	}
	return Wasted{}
}

// Missed stands in for a reason that is too deep to see, or is about a threat that did not decide the game.
type Missed struct {
	Move  int  // counted from 1; 0 if the move's own reason serves
	Taken bool // the winner took the advice's cell at once
	Ways  int  // the fours through the move's disc that the loser could still make
}

// missedAt takes an explained move of the loser's.
func missedAt(game engine.Game, ending fact.Ending, m Move) Missed {
	distant := slices.Contains([]fact.Idea{fact.AllowedThreat, fact.OpenedCell, fact.LeftCell, fact.DeepFault}, m.Reason.Idea)
	decided := m.Reason.Idea != fact.DeepFault && m.Reason.Threats&ending.Deciding() != 0
	if !distant || decided || m.Grade == fact.Blunder || m.Advice.Kind() == fact.Deep {
		return Missed{}
	}
	return Missed{
		Move: m.Index + 1, Taken: game.Move(m.Index+1) == m.Advice.Column,
		Ways: sidesOf(m.Board).openFours(landing(m.Board, m.Column)),
	}
}
