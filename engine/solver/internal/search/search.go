// Package search proves bounds on the score of a position, by a null-window
// alpha-beta search over a shared table.
//
// To ask whether a score reaches a target is to ask whether one side, the
// attacker, can win by a deadline. The side to move attacks if the target is
// positive, and defends otherwise.
//
// A move that lets the other side win at once is never made (cells.go). The follow-up rule, Allis's claim-even
// extended to odd threats, settles some positions with no search (followup.go). Every move is looked up in the
// table and tried against that rule before any is searched. Moves are ordered by their threats (expand.go), and
// more carefully far from the deadline (order.go). The attacker's last two moves need no table (leaf.go).
//
// AVX2, prefetching on amd64 and huge pages on Linux are faster paths. The build tag purego leaves them out,
// and gives the same scores and node counts.
package search

import (
	"context"
	"math/bits"

	"fourinarow/engine"
	"fourinarow/engine/solver/book"
)

// WinWith is the score of a win whose last disc is the board's nth. It is 0 for the 43rd to 45th.
func WinWith(n int) int { return (engine.Cells + 2 - n) / 2 }

// Prober is what searches share. Only the table is required.
type Prober struct {
	Table   *Table
	Book    book.Book
	Workers *Workers
	// Proved is told each bound that took at least ProofNodes to prove, if a book could hold it.
	Proved     func(book.Position, book.Bounds)
	ProofNodes uint64
}

// Probe bounds the score of an unfinished board: from below if the bound is
// target or more, else from above. Its only error is the context's.
func (p Prober) Probe(ctx context.Context, b engine.Board, target int) (bound int, nodes uint64, err error) {
	if err := ctx.Err(); err != nil {
		return 0, 0, err
	}
	low, high := Range(b)
	switch {
	case low >= target:
		return low, 0, nil
	case high < target:
		return high, 0, nil
	}
	own, other := fromEngine(b.Discs(b.Turn())), fromEngine(b.Discs(b.Turn().Other()))
	q := question{own, other, b.Count(), target}
	var s searcher
	s.start(ctx, p)
	defer s.finish()
	if p.Workers == nil {
		bound = s.answer(q)
	} else {
		bound = s.searchInParallel(q)
	}
	if s.err == nil {
		lower, upper := sides(bound, target)
		s.report(own, other, b.Count(), lower, upper, s.nodes)
	}
	return bound, s.nodes, s.err
}

// Range bounds the score of an unfinished board by looking two discs ahead.
func Range(b engine.Board) (low, high int) {
	own, other := fromEngine(b.Discs(b.Turn())), fromEngine(b.Discs(b.Turn().Other()))
	occupied, discs := own|other, b.Count()
	switch {
	case threatsOf(own, occupied)&playable(occupied) != 0:
		return WinWith(discs + 1), WinWith(discs + 1)
	case safeMoves(occupied, threatsOf(other, occupied)) == 0:
		return -WinWith(discs + 2), -WinWith(discs + 2)
	default:
		return -WinWith(discs + 4), WinWith(discs + 3)
	}
}

// costlyPlies is how far from the deadline a result is worth a place in the main table.
const costlyPlies = 14

// question is whether the side to move, which has the discs own, reaches the target.
type question struct {
	own, other    uint64
	discs, target int
}

// searcher is one goroutine's search.
type searcher struct {
	Prober
	ctx          context.Context
	recent       *recent
	bookDiscs    int // the most that a position in the book can have
	nodes        uint64
	nextPoll     uint64 // the count of nodes at which to look at the context again
	err          error
	startHelpers func() // nil unless it may start helpers
	helping      bool
	path         [engine.Cells]children // by the number of discs
}

func (s *searcher) start(ctx context.Context, p Prober) {
	s.Prober, s.ctx, s.recent = p, ctx, p.Table.borrow()
	if p.Book.Len() > 0 {
		s.bookDiscs = book.Deepest
	}
}

func (s *searcher) finish() { s.Table.giveBack(s.recent) }

func (s *searcher) answer(q question) int {
	dangers := threatsOf(q.other, q.own|q.other)
	return s.search(q.own, q.other, safeMoves(q.own|q.other, dangers), dangers, q.discs, q.target)
}

// search bounds the score as Probe does. The side to move has the discs own, cannot
// win at once, and has at least one safe move; dangers is the other side's threats.
// The target lies within the position's Range, above its low end.
func (s *searcher) search(own, other, moves, dangers uint64, discs, target int) int {
	s.nodes++
	plies := engine.Cells - discs + min(2*target, 2-2*target) // to the deadline
	switch {
	case plies <= 4 && target > 0:
		if winsInTwo(own, other, moves) {
			return WinWith(discs + 3)
		}
		return WinWith(discs + 5)
	case plies <= 5 && target <= 0:
		if survivesTwo(own, other, moves, dangers) {
			return target
		}
		return target - 1
	}

	// Whatever settles the question without a search is tried for every move first.
	// The main table comes last, so that the other work hides the wait for memory.
	c, count := &s.path[discs], 0
	best, costly := -unbounded, plies >= costlyPlies
	for rest := moves; rest != 0; rest &= rest - 1 {
		move := rest & -rest
		hash := hashOf(other, own|other|move)
		if costly {
			prefetch(s.Table.bucket(hash))
		} else if e := s.recent.slot(hash).find(hash); -e.upper() >= target {
			return -e.upper()
		} else if -e.lower() < target {
			best, moves = max(best, -e.lower()), moves^move
			continue
		}
		c.hash[count&7] = hash
		count++
	}
	if moves == 0 {
		return best
	}
	for decisive := c.expand(own, other, moves, dangers, discs); decisive != 0; decisive &= decisive - 1 {
		i := bits.TrailingZeros(decisive) & 7
		if c.replies[i] == 0 {
			return WinWith(discs + 3)
		}
		if score := followUpScore(own|c.move[i], other, c.threats[i], discs+1); score >= target {
			return score
		}
	}
	if costly {
		for i, hash := range c.hash[:count] {
			if e := s.Table.bucket(hash).find(hash); -e.upper() >= target {
				return -e.upper()
			} else if -e.lower() < target {
				best, c.queue[i] = max(best, -e.lower()), 0
			}
		}
		if discs < s.bookDiscs && plies >= bookPlies {
			best = s.consult(c, own, other, discs, target, best)
		}
		if plies >= carefulPlies && best < target {
			c.reorder(own, other, dangers, discs)
		}
		if s.Workers != nil && plies >= sharedPlies {
			return s.searchShared(c, own, other, discs, target, best)
		}
	}

	for best < target {
		i, ok := c.next()
		if !ok {
			break
		}
		before := s.nodes
		reply := s.search(other, own|c.move[i], c.replies[i], c.threats[i], discs+1, 1-target)
		lower, upper := sides(reply, 1-target)
		switch hash := c.hash[i]; {
		case !costly:
			s.recent.slot(hash).store(hash, lower, upper)
		case s.stopped():
			return 0
		default:
			s.Table.bucket(hash).store(hash, lower, upper, s.nodes-before)
			if discs < book.Deepest {
				s.report(other, own|c.move[i], discs+1, lower, upper, s.nodes-before)
			}
		}
		best = max(best, -reply)
	}
	return best
}

// sides is what the result of a search for the target tells of the score.
func sides(bound, target int) (lower, upper int) {
	if bound >= target {
		return bound, unbounded
	}
	return -unbounded, bound
}

// stopped reports whether the context has ended. From then on, results mean nothing.
func (s *searcher) stopped() bool {
	if s.nodes >= s.nextPoll && s.err == nil {
		s.poll()
	}
	return s.err != nil
}

func (s *searcher) poll() {
	// A helper looks more often, since its leader waits for it to stop.
	const pollNodes, helperPollNodes = 4096, 256
	s.nextPoll, s.err = s.nodes+pollNodes, s.ctx.Err()
	switch {
	case s.helping:
		s.nextPoll = s.nodes + helperPollNodes
		if s.Workers.oversubscribed() {
			s.err = context.Canceled
		}
	case s.startHelpers != nil && s.nodes >= pollNodes:
		s.startHelpers()
	}
}
