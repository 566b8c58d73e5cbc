package review

import (
	"context"
	"slices"

	"fourinarow/engine"
	"fourinarow/engine/fact"
	"fourinarow/engine/solver"
)

// Label grades a move against the best that its board offers.
type Label uint8

// The labels, from the best.
const (
	Best    Label = iota // no column scores higher
	Fine                 // the same outcome, but a slower win or a faster loss
	Mistake              // a worse outcome
)

// String is "best", "fine" or "mistake".
func (l Label) String() string { return [...]string{"best", "fine", "mistake"}[l] }

func labelOf(before, after solver.Score) Label {
	switch {
	case after == before:
		return Best
	case after.Outcome() == before.Outcome():
		return Fine
	default:
		return Mistake
	}
}

// A win or a loss within quick discs is one that a person can see coming.
const quick = 4

// gradeOf takes the score of the board and that of the move.
func gradeOf(b engine.Board, before, after solver.Score) fact.Grade {
	losesQuickly := after < 0 && after.Distance(b) <= quick && (before >= 0 || before.Distance(b) >= after.Distance(b)+2)
	dropsQuickWin := before > 0 && before.Distance(b) <= quick && after <= 0
	if losesQuickly || dropsQuickWin {
		return fact.Blunder
	}
	return [...]fact.Grade{Best: fact.Best, Fine: fact.Fine, Mistake: fact.Mistake}[labelOf(before, after)]
}

// Move is the verdict on one move of a game.
type Move struct {
	Index  int          // in the whole game, counted from 0
	Board  engine.Board // before the move
	Seat   engine.Seat
	Column engine.Column

	// Before is the score of Board, and After that of Column on it. Both are for Seat.
	Before, After solver.Score
	Label         Label

	// Better runs from left to right. For a mistake it is every column that keeps
	// the outcome, for a fine move every best column, and for a best move empty.
	Better []engine.Column
	// BestColumn scores Before. It is Column for a best move, else the most central best one.
	BestColumn engine.Column

	Pattern  Pattern        // never named for a best move
	Cells    engine.CellSet // that show the pattern, filled or empty
	Sentence string         // it gives away a better column, if there is one

	// Grade is finer than Label: a blunder's Label is Fine or Mistake.
	Grade fact.Grade
	// Reason is why a best move is good, or what another allowed or missed.
	// In a review, it and Advice are zero until [Review.Explain] has found them.
	Reason fact.Reason
	// Advice is a best move, which may differ from BestColumn. It is Reason if this move is one.
	Advice fact.Reason
}

// Judge gives the verdict on one column. A column that the board refuses fails as [engine.Board.Drop] does.
func Judge(ctx context.Context, s *solver.Solver, b engine.Board, column engine.Column) (Move, error) {
	return judge(inquiry{ctx, s, notebook{}}, b, column)
}

func judge(ask inquiry, b engine.Board, column engine.Column) (Move, error) {
	m, err := examine(ask, b, column)
	if err != nil {
		return Move{}, err
	}
	return withReasons(ask, m)
}

func examine(ask inquiry, b engine.Board, column engine.Column) (Move, error) {
	m := Move{Index: b.Count(), Board: b, Seat: b.Turn(), Column: column, BestColumn: column}
	var err error
	if m.Before, m.After, err = ask.weigh(b, m.Column); err != nil {
		return Move{}, err
	}
	if m.Label = labelOf(m.Before, m.After); m.Label != Best {
		if m.Better, m.BestColumn, err = betterColumns(ask, m); err != nil {
			return Move{}, err
		}
	}
	m.Pattern, m.Cells = patternOf(m)
	m.Sentence, m.Grade = explain(m), gradeOf(b, m.Before, m.After)
	return m, nil
}

func betterColumns(ask inquiry, m Move) (better []engine.Column, best engine.Column, err error) {
	target := m.Before
	if m.Label == Mistake {
		target = leastScore(m.Before.Outcome())
	}
	if better, err = ask.reaching(m.Board, fromCentre, target, engine.Columns); err != nil {
		return nil, 0, err
	}
	// One of them is best, so the last needs no search.
	last := len(better) - 1
	found, err := ask.reaching(m.Board, better[:last], m.Before, 1)
	if err != nil {
		return nil, 0, err
	}
	best = append(found, better[last])[0]
	slices.Sort(better)
	return better, best, nil
}

// Trial is the verdict on a column that a player proposes.
type Trial struct {
	Label    Label
	Score    solver.Score // of the column, for the seat that plays it
	Sentence string       // it names no other column
}

// Try judges a column on a board, such as [Move.Board]. A column that the board
// refuses fails as [engine.Board.Drop] does.
func Try(ctx context.Context, s *solver.Solver, b engine.Board, column engine.Column) (Trial, error) {
	before, after, err := inquiry{ctx, s, notebook{}}.weigh(b, column)
	if err != nil {
		return Trial{}, err
	}
	return Trial{labelOf(before, after), after, appraise(b, column, before, after)}, nil
}
