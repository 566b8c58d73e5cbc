// Package search proves bounds on the score of a position, by a null-window
// alpha-beta search over a shared table.
//
// To ask whether a score reaches a target is to ask whether one side, the
// attacker, can win by a deadline. The side to move attacks if the target is
// positive, and defends otherwise.
package search

import (
	"context"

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
const costlyPlies = 10

type searcher struct {
	ctx      context.Context
	table    *Table
	nodes    uint64
	nextPoll uint64 // the count of nodes at which to look at the context again
	err      error
}

// child is a move and what is known of the position after it.
type child struct {
	move, replies, threats, hash uint64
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
		if s.survivesTwo(own, other, moves) {
			return target
		}
		return target - 1
	}

	// Anything that settles the question without a search comes before every search.
	var children [8]child
	count, best, costly := 0, -unbounded, plies >= costlyPlies
	for ; moves != 0; moves &= moves - 1 {
		move := moves & -moves
		occupied := own | other | move
		threats := threatsOf(own|move, occupied)
		replies := safeMoves(occupied, threats)
		if replies == 0 {
			return WinWith(discs + 3)
		}
		hash := hashOf(other, occupied)
		if costly {
			prefetch(s.table.bucket(hash))
		} else if e := s.table.slot(hash).find(hash); -e.upper() >= target {
			return -e.upper()
		} else if -e.lower() < target {
			best = max(best, -e.lower())
			continue
		}
		if target <= 1 || threats != 0 {
			if score := followUpScore(own|move, other, threats, discs+1); score >= target {
				return score
			}
		}
		children[count&7] = child{move, replies, threats, hash}
		count++
	}

	var queue moveQueue
	useful := beneath(dangers << up)
	for i := range count {
		c := &children[i&7]
		if costly {
			if e := s.table.bucket(c.hash).find(c.hash); -e.upper() >= target {
				return -e.upper()
			} else if -e.lower() < target {
				best = max(best, -e.lower())
				continue
			}
		}
		queue.push(i, promise(c.move, c.threats, useful, own|other))
	}

	for i := queue.pop(); i >= 0; i = queue.pop() {
		c := &children[i&7]
		before := s.nodes
		reply := s.search(other, own|c.move, c.replies, c.threats, discs+1, 1-target)
		lower, upper := reply, unbounded
		if -reply >= target {
			lower, upper = -unbounded, reply
		}
		if !costly {
			s.table.slot(c.hash).store(c.hash, lower, upper)
		} else if s.stopped() {
			return 0
		} else {
			s.table.bucket(c.hash).store(c.hash, lower, upper, s.nodes-before)
		}
		if -reply >= target {
			return -reply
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

// winsInTwo reports whether one of the moves leaves the other side without a safe reply.
func winsInTwo(own, other, moves uint64) bool {
	for ; moves != 0; moves &= moves - 1 {
		move := moves & -moves
		occupied := own | other | move
		if safeMoves(occupied, threatsOf(own|move, occupied)) == 0 {
			return true
		}
	}
	return false
}

// survivesTwo reports whether one of the moves keeps the other side from winning in two.
func (s *searcher) survivesTwo(own, other, moves uint64) bool {
	for ; moves != 0; moves &= moves - 1 {
		move := moves & -moves
		occupied := own | other | move
		s.nodes++
		if !winsInTwo(other, own|move, safeMoves(occupied, threatsOf(own|move, occupied))) {
			return true
		}
	}
	return false
}
