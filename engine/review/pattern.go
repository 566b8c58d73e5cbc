package review

import (
	"slices"

	"fourinarow/engine"
	"fourinarow/engine/internal/bitboard"
)

// Pattern is a well-known way to go wrong.
type Pattern uint8

// The patterns. Where several apply, the first is named.
const (
	NoPattern    Pattern = iota
	MissedWin            // a disc would have won at once
	MissedBlock          // the opponent's four was left open
	UnderThreat          // the disc lies directly under the opponent's winning cell
	OpenThree            // the opponent can make three in a line with both ends playable
	DoubleThreat         // the opponent can make two other threats that one disc cannot stop
	LeftCentre           // a mistake in the opening, where column 4 kept the outcome
)

// String is the pattern's name for a heading, such as "Missed block". It is empty for NoPattern.
func (p Pattern) String() string {
	return [...]string{
		MissedWin:    "Missed win",
		MissedBlock:  "Missed block",
		UnderThreat:  "Playing under the opponent's winning cell",
		OpenThree:    "Allowing an open three",
		DoubleThreat: "Allowing a double threat",
		LeftCentre:   "Leaving the centre in the opening",
	}[p]
}

// openingDiscs is the length of the opening: four discs each.
const openingDiscs = 8

// patternOf names what is wrong with a labelled move. A best move has no pattern
// whatever it looks like, since nothing else would have gone better.
func patternOf(m Move) (Pattern, engine.CellSet) {
	if m.Label == Best {
		return NoPattern, 0
	}
	before := sidesOf(m.Board)
	disc := landing(m.Board, m.Column)
	after := before.after(disc)
	if wins := before.wins(); wins != 0 {
		return MissedWin, before.lines(wins)
	}
	if open := before.swapped().wins() &^ disc; open != 0 {
		return MissedBlock, after.lines(open)
	}
	if above := after.wins(); above != 0 {
		return UnderThreat, after.lines(above)
	}
	if f, ok := after.fork(); ok {
		return f.pattern, f.cells
	}
	if m.Label == Mistake && m.Board.Count() < openingDiscs && slices.Contains(m.Better, engine.Centre) {
		return LeftCentre, landing(m.Board, engine.Centre)
	}
	return NoPattern, 0
}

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

func (s sides) threats() engine.CellSet {
	return engine.CellSet(bitboard.Completing(uint64(s.own))) &^ (s.own | s.other)
}

func (s sides) wins() engine.CellSet { return s.threats() & s.playable() }

// lines is the threats together with the discs of the lines that they complete, each by itself.
func (s sides) lines(threats engine.CellSet) engine.CellSet {
	var cells engine.CellSet
	for threat := range threats.All() {
		cells |= engine.CellSet(bitboard.Lined(uint64(s.own | threat.Set())))
	}
	return cells
}

// fork is a disc that leaves two threats, of which the other seat can stop only one.
type fork struct {
	pattern Pattern // OpenThree or DoubleThreat
	column  engine.Column
	cells   engine.CellSet // the disc, the threats and their lines
}

// fork finds a fork for the seat to move, an open three if there is one.
func (s sides) fork() (found fork, ok bool) {
	for cell := range s.playable().All() {
		if f, forks := s.forkAt(cell); forks && (!ok || f.pattern < found.pattern) {
			found, ok = f, true
		}
	}
	return found, ok
}

func (s sides) forkAt(cell engine.Cell) (f fork, ok bool) {
	defender := s.after(cell.Set())
	if defender.wins() != 0 {
		return fork{}, false
	}
	attacker := defender.swapped()
	threats := attacker.wins()
	if three := attacker.openThree(threats); three != 0 {
		return fork{OpenThree, cell.Column, three | cell.Set()}, true
	}
	if threats.Len() == 1 {
		threats |= attacker.threats() & (threats << 1) // the block makes the cell above playable
	}
	return fork{DoubleThreat, cell.Column, attacker.lines(threats) | cell.Set()}, threats.Len() > 1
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
