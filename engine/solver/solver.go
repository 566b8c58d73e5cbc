// Package solver gives the exact value of any position, and perfect moves.
//
// Every question about a finished board fails with [engine.ErrGameOver]. Every
// search ends with its context, and then fails with [ErrUnknown]: an answer is
// never a guess.
//
// The search is a null-window alpha-beta on two bitboards, which asks whether one side can win by a given disc.
// [Solver.AtLeast] is one such search, [Solver.Outcome] one or two, and [Solver.Score] several.
package solver

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"

	"fourinarow/engine"
	"fourinarow/engine/solver/book"
	"fourinarow/engine/solver/internal/search"
)

// DefaultTableBytes is the size of the table unless [Options] gives another.
const DefaultTableBytes = 64 << 20

// ErrUnknown marks a search that was stopped before it had the answer.
// The error that wraps it also wraps the context's.
var ErrUnknown = errors.New("the score is unknown")

// Options configures a [Solver]. The zero value is the default.
type Options struct {
	// TableBytes is the memory for positions already searched: 0 means
	// DefaultTableBytes, and anything below 384 KB means 384 KB.
	TableBytes int
	// NoBook searches the openings too, which takes seconds.
	NoBook bool
	// Book, unless it is the zero value, takes the place of the built-in book.
	Book book.Book
	// Threads, if more than 1, lets a long search start helpers while fewer
	// goroutines than that are searching. Answers are the same; node counts vary.
	Threads int
}

// Solver answers questions about positions. It is safe for concurrent use:
// each search runs on its caller's goroutine, and all share one table.
type Solver struct {
	table      func() *search.Table
	book       book.Book
	workers    *search.Workers
	proved     func(book.Position, book.Bounds)
	proofNodes uint64
	nodes      atomic.Uint64
}

// New returns a solver. Its table is allocated by the first search.
func New(opts Options) *Solver {
	size := cmp.Or(opts.TableBytes, DefaultTableBytes)
	s := &Solver{table: sync.OnceValue(func() *search.Table { return search.NewTable(size) })}
	if !opts.NoBook {
		s.book = cmp.Or(opts.Book, book.Embedded())
	}
	if opts.Threads > 1 {
		s.workers = search.NewWorkers(opts.Threads)
	}
	return s
}

// Watch has every later search tell proved of each bound that took at least that many
// nodes to prove, if a book could hold it. It must not be called during a search.
func (s *Solver) Watch(nodes uint64, proved func(book.Position, book.Bounds)) {
	s.proofNodes, s.proved = nodes, proved
}

// Nodes counts the positions that all searches so far have expanded.
func (s *Solver) Nodes() uint64 { return s.nodes.Load() }

// Score is the exact score of the board.
func (s *Solver) Score(ctx context.Context, b engine.Board) (Score, error) {
	low, high, err := s.known(ctx, b)
	if err != nil {
		return 0, err
	}
	for low < high {
		target := nextTarget(low, high)
		bound, err := s.probe(ctx, b, target)
		if err != nil {
			return 0, err
		}
		if bound >= target {
			low = bound
		} else {
			high = bound
		}
	}
	return low, nil
}

// nextTarget is the question to ask about a score from low to high. The further a
// target is from 0, the nearer its deadline and the cheaper its answer, so the
// targets close in from both ends, and halve the range once the winner is known.
func nextTarget(low, high Score) Score {
	const step = 4
	middle := low + (high-low+1)/2
	switch {
	case low > 0:
		return max(high-step+1, middle)
	case high < 0:
		return min(low+step, middle)
	case high >= -low:
		return max(high-step+1, 1)
	default:
		return min(low+step, 0)
	}
}

// AtLeast reports whether the board's score is target or more. It is the
// cheapest question: all others are made of several like it.
func (s *Solver) AtLeast(ctx context.Context, b engine.Board, target Score) (bool, error) {
	low, high, err := s.known(ctx, b)
	if err != nil || target <= low || target > high {
		return err == nil && target <= low, err
	}
	bound, err := s.probe(ctx, b, target)
	return err == nil && bound >= target, err
}

// Outcome tells who wins, which is cheaper than telling how soon.
func (s *Solver) Outcome(ctx context.Context, b engine.Board) (Outcome, error) {
	for _, outcome := range [...]Outcome{Win, Draw} {
		if reached, err := s.AtLeast(ctx, b, Score(outcome)); err != nil {
			return Draw, err
		} else if reached {
			return outcome, nil
		}
	}
	return Loss, nil
}

// Columns scores each column, from left to right, for the side to move.
func (s *Solver) Columns(ctx context.Context, b engine.Board) ([engine.Columns]ColumnScore, error) {
	var columns [engine.Columns]ColumnScore
	if b.Over() {
		return columns, engine.ErrGameOver
	}
	for i := range columns {
		column := &columns[i]
		column.Column = engine.Column(i + 1)
		next, err := b.Drop(column.Column)
		switch {
		case err != nil:
			column.Full = true
		case next.Winning() != 0:
			column.Score = Score(search.WinWith(next.Count()))
		case !next.Over():
			reply, err := s.Score(ctx, next)
			if err != nil {
				return [engine.Columns]ColumnScore{}, err
			}
			column.Score = -reply
		}
	}
	return columns, nil
}

// known bounds the score without a search.
func (s *Solver) known(ctx context.Context, b engine.Board) (low, high Score, err error) {
	if b.Over() {
		return 0, 0, engine.ErrGameOver
	}
	if err := ctx.Err(); err != nil {
		return 0, 0, unknown(err)
	}
	least, most := search.Known(s.book, b)
	return Score(least), Score(most), nil
}

// probe bounds the score of an unfinished board: from below if the result is
// target or more, else from above.
func (s *Solver) probe(ctx context.Context, b engine.Board, target Score) (Score, error) {
	prober := search.Prober{Table: s.table(), Book: s.book, Workers: s.workers, Proved: s.proved, ProofNodes: s.proofNodes}
	bound, nodes, err := prober.Probe(ctx, b, int(target))
	s.nodes.Add(nodes)
	if err != nil {
		return 0, unknown(err)
	}
	return Score(bound), nil
}

func unknown(cause error) error { return fmt.Errorf("%w: %w", ErrUnknown, cause) }
