package review

import (
	"context"

	"fourinarow/engine"
	"fourinarow/engine/fact"
	"fourinarow/engine/solver"
)

// Blunder reports whether a column is a blunder, and if so what it allowed or missed: the reason's Cells and Threats
// are the danger. Unlike [Judge] it looks only a few discs ahead, even in the opening, unless the board holds a quick win.
// A column that the board refuses fails as [engine.Board.Drop] does.
func Blunder(ctx context.Context, s *solver.Solver, b engine.Board, column engine.Column) (reason fact.Reason, is bool, err error) {
	next, err := b.Drop(column)
	if err != nil {
		return fact.Reason{}, false, err
	}
	cs := cachedSolver{ctx, s, scoreCache{}}
	m := Move{Board: b, Column: column}
	canWin, err := cs.quickWin(b)
	if err != nil {
		return fact.Reason{}, false, err
	}
	if canWin > 0 {
		if wins, err := cs.reaches(b, column, 1); wins || err != nil {
			return fact.Reason{}, false, err
		}
		m, err = judge(cs, b, column)
		return m.Reason, err == nil, err
	}
	reply, err := cs.quickWin(next)
	if reply == 0 || err != nil {
		return fact.Reason{}, false, err
	}
	// A quick loss shows its own reason, so the board needs no exact score and no advice.
	m.After, m.Before = -reply, min(2-reply, 0)
	if needless, err := cs.atLeast(b, m.Before); !needless || err != nil {
		return fact.Reason{}, false, err
	}
	reason, err = whyWorse(cs, m)
	return reason, err == nil, err
}

// quickWin is the score of a board on which the seat to move wins within quick discs, or else 0.
func (cs cachedSolver) quickWin(b engine.Board) (solver.Score, error) {
	atOnce := solver.Score(engine.Cells/2 - b.Discs(b.Turn()).Len())
	for score := atOnce; score > max(atOnce-quick, 0); score-- {
		if wins, err := cs.atLeast(b, score); wins || err != nil {
			return score, err
		}
	}
	return 0, nil
}
