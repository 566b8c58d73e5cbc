package review

import (
	"context"
	"slices"

	"fourinarow/engine"
	"fourinarow/engine/solver"
)

// scoreCache keeps the solver's answers. Its table cannot be relied on for that:
// other searches overwrite it between two slices of a review.
type scoreCache map[engine.Board]bounds

// bounds holds a score between them, both included.
type bounds struct{ low, high solver.Score }

func (c scoreCache) bounds(b engine.Board) bounds {
	switch {
	case b.Winning() != 0:
		lost := -solver.Score(engine.Cells/2 + 1 - b.Discs(b.Turn().Other()).Len())
		return bounds{lost, lost}
	case b.Over():
		return bounds{}
	}
	if known, ok := c[b]; ok {
		return known
	}
	return bounds{-engine.Cells / 2, engine.Cells / 2}
}

// cachedSolver puts questions to the solver, each at most once. Unlike the solver,
// it scores a finished board too.
type cachedSolver struct {
	ctx    context.Context
	solver *solver.Solver
	cache  scoreCache
}

func (cs cachedSolver) score(b engine.Board) (solver.Score, error) {
	if known := cs.cache.bounds(b); known.low == known.high {
		return known.low, nil
	}
	score, err := cs.solver.Score(cs.ctx, b)
	if err != nil {
		return 0, err
	}
	cs.cache[b] = bounds{score, score}
	return score, nil
}

func (cs cachedSolver) atLeast(b engine.Board, target solver.Score) (bool, error) {
	known := cs.cache.bounds(b)
	if target <= known.low || target > known.high {
		return target <= known.low, nil
	}
	reached, err := cs.solver.AtLeast(cs.ctx, b, target)
	switch {
	case err != nil:
		return false, err
	case reached:
		known.low = target
	default:
		known.high = target - 1
	}
	cs.cache[b] = known
	return reached, nil
}

// scoreMove is the score of the board and that of one of its columns.
func (cs cachedSolver) scoreMove(b engine.Board, column engine.Column) (before, after solver.Score, err error) {
	next, err := b.Drop(column)
	if err != nil {
		return 0, 0, err
	}
	reply, err := cs.score(next)
	if err != nil {
		return 0, 0, err
	}
	after = -reply
	improvable, err := cs.atLeast(b, after+1)
	if err != nil {
		return 0, 0, err
	}
	if !improvable {
		cs.cache[b] = bounds{after, after}
	}
	before, err = cs.score(b)
	return before, after, err
}

// reaches reports whether the column takes a disc and scores target or more.
func (cs cachedSolver) reaches(b engine.Board, column engine.Column, target solver.Score) (bool, error) {
	if b.Height(column) == engine.Rows {
		return false, nil
	}
	next, err := b.Drop(column)
	if err != nil {
		return false, err
	}
	refuted, err := cs.atLeast(next, 1-target)
	return !refuted, err
}

// fromCentre is every column, the likeliest to be good first.
var fromCentre = []engine.Column{4, 3, 5, 2, 6, 1, 7}

// reaching is the first columns of those given, at most limit, that score target or more.
func (cs cachedSolver) reaching(b engine.Board, among []engine.Column, target solver.Score, limit int) ([]engine.Column, error) {
	var found []engine.Column
	for _, column := range among {
		if len(found) == limit {
			break
		}
		reached, err := cs.reaches(b, column, target)
		if err != nil {
			return nil, err
		}
		if reached {
			found = append(found, column)
		}
	}
	return found, nil
}

// Keeping lists the columns, from left to right, that give the seat to move the outcome or a better one.
func Keeping(ctx context.Context, s *solver.Solver, b engine.Board, outcome solver.Outcome) ([]engine.Column, error) {
	if b.Over() {
		return nil, engine.ErrGameOver
	}
	columns, err := cachedSolver{ctx, s, scoreCache{}}.reaching(b, fromCentre, minScore(outcome), engine.Columns)
	slices.Sort(columns)
	return columns, err
}

// minScore is the lowest score that has the outcome.
func minScore(outcome solver.Outcome) solver.Score {
	if outcome == solver.Loss {
		return -engine.Cells / 2
	}
	return solver.Score(outcome)
}
