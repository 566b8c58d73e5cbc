// Package search proves bounds on the score of a position, by a null-window
// alpha-beta search over a shared table.
//
// To ask whether a score reaches a target is to ask whether one side, the
// attacker, can win by a deadline. The side to move attacks if the target is
// positive, and defends otherwise.
package search

import (
	"context"
	"math/bits"

	"fourinarow/engine"
)

// WinWith is the score of a win whose last disc is the board's nth. It is 0 for the 43rd to 45th.
func WinWith(n int) int { return (engine.Cells + 2 - n) / 2 }

// Probe bounds the score of an unfinished board: from below if the bound is
// target or more, else from above. Its only error is the context's.
func Probe(ctx context.Context, t *Table, b engine.Board, target int) (bound int, nodes uint64, err error) {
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
	dangers := threatsOf(other, own|other)
	s := searcher{ctx: ctx, table: t}
	bound = s.search(own, other, safeMoves(own|other, dangers), dangers, b.Count(), target)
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

type searcher struct {
	ctx      context.Context
	table    *Table
	nodes    uint64
	nextPoll uint64 // the count of nodes at which to look at the context again
	err      error
	path     [engine.Cells]children // by the number of discs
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
			prefetch(s.table.bucket(hash))
		} else if e := s.table.slot(hash).find(hash); -e.upper() >= target {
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
			if e := s.table.bucket(hash).find(hash); -e.upper() >= target {
				return -e.upper()
			} else if -e.lower() < target {
				best, c.queue[i] = max(best, -e.lower()), 0
			}
		}
	}

	for best < target {
		i, ok := c.next()
		if !ok {
			break
		}
		before := s.nodes
		reply := s.search(other, own|c.move[i], c.replies[i], c.threats[i], discs+1, 1-target)
		lower, upper := reply, unbounded
		if -reply >= target {
			lower, upper = -unbounded, reply
		}
		switch hash := c.hash[i]; {
		case !costly:
			s.table.slot(hash).store(hash, lower, upper)
		case s.stopped():
			return 0
		default:
			s.table.bucket(hash).store(hash, lower, upper, s.nodes-before)
		}
		best = max(best, -reply)
	}
	return best
}

// stopped reports whether the context has ended. From then on, results mean nothing.
func (s *searcher) stopped() bool {
	if s.nodes >= s.nextPoll {
		s.nextPoll, s.err = s.nodes+4096, s.ctx.Err()
	}
	return s.err != nil
}
