package review

import (
	"cmp"

	"fourinarow/engine"
	"fourinarow/engine/fact"
	"fourinarow/engine/internal/bitboard"
)

// landing is where a disc comes to rest in a column that takes one.
func landing(b engine.Board, column engine.Column) engine.CellSet {
	return engine.Cell{Column: column, Row: b.Height(column) + 1}.Set()
}

// sides is a position as the seat about to move sees it. Unlike a board, it
// can give the move to either seat, to show what that seat threatens.
type sides struct{ own, other engine.CellSet }

func sidesOf(b engine.Board) sides { return sides{b.Discs(b.Turn()), b.Discs(b.Turn().Other())} }

func (s sides) swapped() sides { return sides{s.other, s.own} }

func (s sides) after(disc engine.CellSet) sides { return sides{s.other, s.own | disc} }

func (s sides) playable() engine.CellSet {
	return engine.CellSet(bitboard.Playable(uint64(s.own | s.other)))
}

func (s sides) landing(column engine.Column) engine.CellSet {
	return s.playable() & engine.CellSet(bitboard.Column(int(column-1)))
}

func (s sides) threats() engine.CellSet {
	return engine.CellSet(bitboard.Completing(uint64(s.own))) &^ (s.own | s.other)
}

func (s sides) wins() engine.CellSet { return s.threats() & s.playable() }

// lines is the threats together with the discs of the lines that they complete, each by itself.
func (s sides) lines(threats engine.CellSet) engine.CellSet { return fact.Fours(s.own, threats) }

// safe is the playable cells that are not directly under a threat of the other seat's.
func (s sides) safe() engine.CellSet { return s.playable() &^ (s.swapped().threats() >> 1) }

// stacks is the threats that have another directly above or below them.
func (s sides) stacks() engine.CellSet {
	lower := s.threats() & (s.threats() >> 1)
	return lower | lower<<1
}

// openFours counts the fours through a cell that hold none of the other seat's discs.
func (s sides) openFours(cell engine.CellSet) (count int) {
	for _, four := range fact.FoursThrough(cell) {
		if four&s.other == 0 {
			count++
		}
	}
	return count
}

// openThree is three own discs in a row or diagonal, with the two of ends that enclose them.
func (s sides) openThree(ends engine.CellSet) engine.CellSet {
	for end := range ends.All() {
		for rise := -1; rise <= 1; rise++ {
			along := func(n int) engine.CellSet {
				return engine.Cell{Column: end.Column + engine.Column(n), Row: end.Row + n*rise}.Set()
			}
			if three := s.own & (along(1) | along(2) | along(3)); three.Len() == 3 && ends&along(4) != 0 {
				return end.Set() | three | along(4)
			}
		}
	}
	return 0
}

// maxRun bounds the search for runs, in the attacker's discs.
const maxRun = 9

// runWithin is a win in at most that many discs, each of which leaves the other seat
// only a block. It has both seats' moves, and is empty if there is none.
func (s sides) runWithin(discs int) fact.Line {
	if wins := s.wins(); wins != 0 {
		return fact.Line("").Then(fact.Leftmost(wins).Column)
	}
	if discs > 1 {
		for cell := range s.playable().All() {
			if run := s.runFrom(cell, discs); run != "" {
				return run
			}
		}
	}
	return ""
}

func (s sides) runFrom(cell engine.Cell, discs int) fact.Line {
	defender := s.after(cell.Set())
	threats := defender.swapped().wins()
	if threats == 0 || defender.wins() != 0 {
		return ""
	}
	block := fact.Leftmost(threats)
	rest := defender.after(block.Set()).runWithin(discs - 1)
	if rest == "" {
		return ""
	}
	return fact.Line("").Then(cell.Column).Then(block.Column) + rest
}

// shortestRun is empty if no run takes at most that many discs.
func (s sides) shortestRun(discs int) fact.Line {
	run := s.runWithin(discs)
	if run.Len() > 3 {
		return cmp.Or(s.shortestRun(run.Len()/2), run)
	}
	return run
}
