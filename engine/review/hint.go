package review

import (
	"context"
	"fmt"

	"fourinarow/engine"
	"fourinarow/engine/solver"
)

// Advice is a best move and the reason for it.
type Advice struct {
	Column   engine.Column
	Sentence string
	Cells    engine.CellSet // where the disc lands, and the lines that the sentence speaks of
}

// Hint advises the seat to move. The seed chooses among equal columns.
// It fails with [engine.ErrGameOver] on a finished board.
func Hint(ctx context.Context, s *solver.Solver, b engine.Board, seed uint64) (Advice, error) {
	column, err := s.Best(ctx, b, seed)
	if err != nil {
		return Advice{}, err
	}
	if advice, ok := forcing(b, column); ok {
		return advice, nil
	}
	ask := inquiry{ctx, s, notebook{}}
	score, err := ask.score(b)
	if err != nil {
		return Advice{}, err
	}
	disc := landing(b, column)
	if f, ok := forkStopped(sidesOf(b), disc); ok {
		return Advice{column, fmt.Sprintf("Column %d stops the opponent from making %s, and %s.", column, f.name(), Verdict(b, score)), f.cells}, nil
	}
	if score.Outcome() != solver.Loss && b.Playable() != disc {
		keeping, err := ask.reaching(b, fromCentre, leastScore(score.Outcome()), 2)
		if err != nil {
			return Advice{}, err
		}
		if len(keeping) == 1 {
			return Advice{column, fmt.Sprintf("Column %d %s, and no other column keeps the %s.", column, Verdict(b, score), score.Outcome()), disc}, nil
		}
	}
	return Advice{column, appraise(b, column, score, score), disc}, nil
}

// forcing explains a best column by what the board shows without a search: a win, a block or a fork.
func forcing(b engine.Board, column engine.Column) (advice Advice, ok bool) {
	own, disc := sidesOf(b), landing(b, column)
	dangers := own.swapped().wins()
	f, forks := own.forkAt(engine.Cell{Column: column, Row: b.Height(column) + 1})
	var reason string
	var cells engine.CellSet
	switch {
	case own.wins() != 0:
		reason, cells = "completes four in a row", own.lines(disc)
	case forks:
		reason, cells = "makes "+f.name()+", which one disc cannot stop", f.cells
	case dangers.Len() > 1:
		reason, cells = "blocks one four, but the opponent has another", own.swapped().lines(dangers)
	case dangers != 0:
		reason, cells = "blocks the opponent's four", own.swapped().lines(dangers)
	default:
		return Advice{}, false
	}
	return Advice{column, fmt.Sprintf("Column %d %s.", column, reason), cells}, true
}

// forkStopped is a fork that the opponent threatens, if the disc fills one of its
// cells and leaves the opponent no other fork and no win.
func forkStopped(own sides, disc engine.CellSet) (f fork, ok bool) {
	after := own.after(disc)
	if _, remains := after.fork(); remains || after.wins() != 0 {
		return fork{}, false
	}
	f, ok = own.swapped().fork()
	return f, ok && f.cells&disc != 0
}
