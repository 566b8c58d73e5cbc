package review

import (
	"context"

	"fourinarow/engine"
	"fourinarow/engine/fact"
	"fourinarow/engine/solver"
)

// Advise is a hint for the seat to move: the best column that has the plainest
// reason, and its line. It fails with [engine.ErrGameOver] on a finished board.
func Advise(ctx context.Context, s *solver.Solver, b engine.Board) (fact.Reason, error) {
	if b.Over() {
		return fact.Reason{}, engine.ErrGameOver
	}
	cs := cachedSolver{ctx, s, scoreCache{}}
	score, err := cs.score(b)
	if err != nil {
		return fact.Reason{}, err
	}
	return advise(cs, b, score)
}

// advise takes the score of the board.
func advise(cs cachedSolver, b engine.Board, score solver.Score) (advice fact.Reason, err error) {
	columns := candidates(b, score)
	for i, column := range columns {
		if sure := i == len(columns)-1 && advice.Idea == ""; !sure {
			if best, err := cs.reaches(b, column, score); err != nil {
				return fact.Reason{}, err
			} else if !best {
				continue
			}
		}
		reason, err := whyBest(cs, b, column, score)
		if err != nil || reason.Kind() != fact.Deep {
			return reason, err
		}
		if advice.Idea == "" {
			advice = reason
		}
	}
	return advice, nil
}
