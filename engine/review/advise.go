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
	ask := inquiry{ctx, s, notebook{}}
	score, err := ask.score(b)
	if err != nil {
		return fact.Reason{}, err
	}
	return advise(ask, b, score)
}

// advise takes the score of the board.
func advise(ask inquiry, b engine.Board, score solver.Score) (advice fact.Reason, err error) {
	columns := contenders(b, score)
	for i, column := range columns {
		if sure := i == len(columns)-1 && advice.Idea == ""; !sure {
			if best, err := ask.reaches(b, column, score); err != nil {
				return fact.Reason{}, err
			} else if !best {
				continue
			}
		}
		reason, err := merit(ask, b, column, score)
		if err != nil || reason.Kind() != fact.Deep {
			return reason, err
		}
		if advice.Idea == "" {
			advice = reason
		}
	}
	return advice, nil
}

// withReasons adds Reason and Advice to a move that has its scores.
func withReasons(ask inquiry, m Move) (_ Move, err error) {
	if m.Label == Best {
		m.Advice, err = merit(ask, m.Board, m.Column, m.After)
		m.Reason = m.Advice
	} else if m.Advice, err = advise(ask, m.Board, m.Before); err == nil {
		m.Reason, err = fault(ask, m)
	}
	if err != nil {
		return Move{}, err
	}
	return m, nil
}
