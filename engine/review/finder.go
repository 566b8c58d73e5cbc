package review

import (
	"fourinarow/engine"
	"fourinarow/engine/fact"
	"fourinarow/engine/solver"
)

// variation is a move and its line, as the finders of reasons see them.
//
// Its searches keep the first error, so that a finder reads as a plain rule.
// What a finder says after an error is thrown away.
type variation struct {
	cs  cachedSolver
	err error

	board engine.Board
	disc  engine.CellSet
	score solver.Score   // of the move
	rival engine.CellSet // the disc of the worse move that it is compared with, if any

	// The mover's discs and the opponent's, before the move and after it.
	own, other, ownAfter, otherAfter sides

	line   fact.Line
	end    engine.Board   // of the line
	ending fact.Ending    // of the line, unless it is a draw or a single move
	used   engine.CellSet // the winner's threats that the line uses
}

func newVariation(cs cachedSolver, b engine.Board, column engine.Column, score solver.Score) *variation {
	v := &variation{cs: cs, board: b, disc: landing(b, column), score: score, own: sidesOf(b)}
	v.other, v.otherAfter = v.own.swapped(), v.own.after(v.disc)
	v.ownAfter = v.otherAfter.swapped()
	if v.line, v.err = cs.line(b, column, score); v.err == nil {
		v.end = v.line.Boards(b)[v.line.Len()]
		v.ending, v.used = decisive(b, v.line)
	}
	return v
}

// finding is the part of a reason that a finder supplies. It has no idea if the finder's does not apply.
type finding struct {
	idea           fact.Idea
	spot           engine.CellSet // the leftmost of these is named
	count          int
	cells, threats engine.CellSet
}

// showing is the finding that names and marks a side's threats.
func showing(idea fact.Idea, s sides, threats engine.CellSet) finding {
	if threats == 0 {
		return finding{}
	}
	return finding{idea: idea, spot: threats, cells: s.lines(threats), threats: threats}
}

// first is the reason of the first finder that applies. The last one always must.
func (v *variation) first(finders ...func() finding) (fact.Reason, error) {
	var f finding
	for i := 0; f.idea == "" && v.err == nil; i++ {
		f = finders[i]()
	}
	if v.err != nil {
		return fact.Reason{}, v.err
	}
	return fact.Reason{
		Idea: f.idea, Seat: v.board.Turn(), Column: v.line.Column(0),
		Spot: fact.Leftmost(f.spot), Count: f.count, Cells: f.cells, Threats: f.threats,
		Line: v.line, Result: v.end.Result(),
	}, nil
}

// reaches reports whether a disc in that playable cell would score target or more.
func (v *variation) reaches(cell engine.Cell, target solver.Score) (reached bool) {
	if v.err == nil {
		reached, v.err = v.cs.reaches(v.board, cell.Column, target)
	}
	return reached
}

// all reports whether test holds for each of the cells.
func all(cells engine.CellSet, test func(engine.Cell) bool) bool {
	for cell := range cells.All() {
		if !test(cell) {
			return false
		}
	}
	return true
}

// attack is a run of threats by the side to move: a fork if it takes two discs. All its threats
// at once would be a tangle, so it marks one disc's: the first whose fours have the cell of interest, or else the first of all.
func attack(s sides, run fact.Line, interest engine.CellSet) finding {
	f := finding{idea: fact.Run, spot: s.landing(run.Column(0))}
	for i := 0; i+1 < run.Len() && f.cells&interest == 0; i += 2 {
		defender := s.after(s.landing(run.Column(i)))
		attacker := defender.swapped()
		threats := attacker.wins()
		if i+3 == run.Len() && threats.Len() == 1 {
			threats |= threats << 1
		}
		if cells := attacker.lines(threats); i == 0 || cells&interest != 0 {
			f.cells, f.threats = cells, threats
		}
		if run.Len() == 3 {
			switch three := attacker.openThree(attacker.wins()); {
			case three != 0:
				f.idea, f.cells, f.threats = fact.OpenThree, three, three&threats
			case attacker.wins().Len() > 1:
				f.idea = fact.TwoThreats
			default:
				f.idea = fact.StackedNow
			}
		}
		s = defender.after(defender.landing(run.Column(i + 1)))
	}
	return f
}

// isRun reports whether the side to move wins the line, and leaves a playable threat with every disc but the last.
func isRun(s sides, line fact.Line) bool {
	for i := 0; i+1 < line.Len(); i += 2 {
		defender := s.after(s.landing(line.Column(i)))
		if defender.swapped().wins() == 0 {
			return false
		}
		s = defender.after(defender.landing(line.Column(i + 1)))
	}
	return line.Len() > 1 && line.Len()%2 == 1 && s.wins() != 0
}
