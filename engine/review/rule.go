package review

import (
	"context"

	"fourinarow/engine"
	"fourinarow/engine/fact"
	"fourinarow/engine/solver"
)

// Verdict is how a move at a posed position is judged.
type Verdict uint8

// The verdicts, from the worst.
const (
	Wrong  Verdict = iota
	Passes         // it solves the task, but perfect play would now do better
	Right
)

// Rule judges a move at a posed position, in Try again, Train and the lessons on defence.
type Rule struct {
	Played      engine.Column // the move to improve on, if the position is from a game
	KeepOutcome bool          // a move that gives up the outcome is wrong, and so none merely passes
}

// Judge explains a column as the function [Judge] does, and gives the first verdict that applies:
//
//   - Right, if it is a best column.
//   - Wrong, if it scores no higher than the move that was played; is a blunder; or loses in 7 or
//     fewer, where the best column does not lose or holds out at least 4 longer.
//   - Right, if it keeps the best column's outcome.
//   - Passes.
func (r Rule) Judge(ctx context.Context, s *solver.Solver, b engine.Board, column engine.Column) (Move, Verdict, error) {
	cs := cachedSolver{ctx, s, scoreCache{}}
	m, err := judge(cs, b, column)
	if err != nil {
		return Move{}, Wrong, err
	}
	verdict, err := r.verdict(cs, m)
	return m, verdict, err
}

func (r Rule) verdict(cs cachedSolver, m Move) (Verdict, error) {
	if m.Grade == fact.Best {
		return Right, nil
	}
	if r.Played != 0 {
		if noBetter, err := cs.reaches(m.Board, r.Played, m.After); noBetter || err != nil {
			return Wrong, err
		}
	}
	verdict := verdictOf(m.Board, m.Before, m.After)
	if r.KeepOutcome && verdict == Passes {
		return Wrong, nil
	}
	return verdict, nil
}

// verdictOf takes the score of the board and that of a column. A higher score never has a worse verdict.
func verdictOf(b engine.Board, before, after solver.Score) Verdict {
	switch {
	case gradeOf(b, before, after) == fact.Blunder, losesNeedlessly(b, before, after, fact.Near, 4):
		return Wrong
	case after.Outcome() < before.Outcome():
		return Passes
	default:
		return Right
	}
}

// minRightScore is the lowest score of a column that is right in place of a move that is not best.
func minRightScore(m Move) solver.Score {
	score := m.After + 1
	for verdictOf(m.Board, m.Before, score) != Right {
		score++
	}
	return score
}
