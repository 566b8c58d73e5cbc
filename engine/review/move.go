package review

import (
	"context"
	"slices"

	"fourinarow/engine"
	"fourinarow/engine/fact"
	"fourinarow/engine/solver"
)

// Move is one move with its grade and, once it is explained, its reasons.
type Move struct {
	Index  int          // in the whole game, counted from 0
	Board  engine.Board // before the move
	Seat   engine.Seat
	Column engine.Column

	// Before is the score of Board, and After that of Column on it. Both are for Seat.
	Before, After solver.Score
	Grade         fact.Grade

	// Reason is why a best move is good, or what another allowed or missed.
	// In a review, it and the fields below are zero until [Review.Explain] has found them.
	Reason fact.Reason
	// Advice is Reason if the move is best. Otherwise it is a best move, except in
	// a review, where it is the one of Better that gives a person the most chances.
	Advice fact.Reason
	// Better runs from left to right: every column that keeps an outcome which the move gave up, or else the
	// advice and every best column. It is empty for a best move. A [Rule] finds each of them right.
	Better []engine.Column
	// Chances is Seat's after the move, and AdviceChances after the advice.
	// Only a review estimates them, and only for a move that is not best.
	Chances, AdviceChances Chances
	// Cause is found likewise, for a move of the seat that lost by four in a row.
	Cause Cause
}

// Explained reports whether the move has its reasons.
func (m Move) Explained() bool { return m.Reason.Idea != "" }

// LosesOutcome reports whether the move turns a win into a draw or a loss, or a draw into a loss.
func (m Move) LosesOutcome() bool { return m.After.Outcome() < m.Before.Outcome() }

// A win or a loss within quick discs is one that a person can see coming.
const quick = 4

// losesNeedlessly reports whether a column with the score after loses within that many discs,
// where the best one does not lose, or holds out longer by the margin.
func losesNeedlessly(b engine.Board, before, after solver.Score, discs int, margin solver.Score) bool {
	return after < 0 && after.Distance(b) <= discs && before >= min(after+margin, 0)
}

// gradeOf takes the score of the board and that of the move.
func gradeOf(b engine.Board, before, after solver.Score) fact.Grade {
	switch {
	case after == before:
		return fact.Best
	case losesNeedlessly(b, before, after, quick, 2), before > 0 && before.Distance(b) <= quick && after <= 0:
		return fact.Blunder
	case after.Outcome() < before.Outcome():
		return fact.Mistake
	default:
		return fact.Fine
	}
}

// Judge grades and explains one column. A column that the board refuses fails as [engine.Board.Drop] does.
func Judge(ctx context.Context, s *solver.Solver, b engine.Board, column engine.Column) (Move, error) {
	return judge(cachedSolver{ctx, s, scoreCache{}}, b, column)
}

func judge(cs cachedSolver, b engine.Board, column engine.Column) (Move, error) {
	m, err := grade(cs, b, column)
	if err != nil {
		return Move{}, err
	}
	return explain(cs, m)
}

func grade(cs cachedSolver, b engine.Board, column engine.Column) (Move, error) {
	before, after, err := cs.scoreMove(b, column)
	if err != nil {
		return Move{}, err
	}
	return Move{Index: b.Count(), Board: b, Seat: b.Turn(), Column: column, Before: before, After: after, Grade: gradeOf(b, before, after)}, nil
}

// explain adds the reasons and the better columns to a graded move.
func explain(cs cachedSolver, m Move) (_ Move, err error) {
	if m.Grade == fact.Best {
		m.Advice, err = whyBest(cs, m.Board, m.Column, m.After)
		m.Reason = m.Advice
		return m, err
	}
	advice, err := advise(cs, m.Board, m.Before)
	if err != nil {
		return Move{}, err
	}
	return withAdvice(cs, m, advice)
}

// withAdvice explains a move that is not best by comparing it with the advice.
func withAdvice(cs cachedSolver, m Move, advice fact.Reason) (_ Move, err error) {
	played := landing(m.Board, m.Column)
	if advice.Kind() == fact.Spoils && advice.Cells&played != 0 || advice.Idea == fact.OpensLines && sidesOf(m.Board).openFours(played) >= advice.Count {
		// The move does as much, so the advice is better for another reason.
		_, score, err := cs.scoreMove(m.Board, advice.Column)
		if err != nil {
			return Move{}, err
		}
		v := newVariation(cs, m.Board, advice.Column, score)
		v.rival = played
		if advice, err = v.whyBest(); err != nil {
			return Move{}, err
		}
	}
	target := m.Before
	if m.LosesOutcome() {
		target = minScore(m.Before.Outcome())
	}
	if m.Better, err = cs.reaching(m.Board, fromCentre, target, engine.Columns); err != nil {
		return Move{}, err
	}
	m.Advice, m.Better = advice, append(m.Better, advice.Column)
	slices.Sort(m.Better)
	m.Better = slices.Compact(m.Better)
	m.Reason, err = whyWorse(cs, m)
	return m, err
}
