// Package search proves bounds on the score of a position, by a null-window
// alpha-beta search over a shared table.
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
	own, other := fromEngine(b.Discs(b.Turn())), fromEngine(b.Discs(b.Turn().Other()))
	occupied := own | other
	empty := allCells &^ occupied
	if completing(own)&playable(occupied) != 0 {
		return WinWith(b.Count() + 1), 0, nil
	}
	moves := safeMoves(occupied, completing(other)&empty)
	if moves == 0 {
		return -WinWith(b.Count() + 2), 0, nil
	}
	s := searcher{ctx: ctx, table: t}
	bound = s.search(own, other, moves, b.Count(), target)
	return bound, s.nodes, s.err
}

type searcher struct {
	ctx   context.Context
	table *Table
	nodes uint64
	err   error
}

func (s *searcher) search(own, other, moves uint64, discs, target int) int {
	if floor := -WinWith(discs + 4); floor >= target {
		return floor
	}
	if ceiling := WinWith(discs + 3); ceiling < target {
		return ceiling
	}
	if s.nodes++; s.nodes%4096 == 0 {
		if s.err = s.ctx.Err(); s.err != nil {
			return 0
		}
	}
	type child struct {
		move, replies, hash uint64
		rank                int
	}
	var children [7]child
	n, best := 0, -unbounded
	for ; moves != 0; moves &= moves - 1 {
		move := moves & -moves
		occupied := own | other | move
		threats := completing(own|move) & allCells &^ occupied
		replies := safeMoves(occupied, threats)
		if replies == 0 {
			return WinWith(discs + 3)
		}
		h := hash(key(other, own|move))
		e := s.table.bucket(h).find(h)
		if -e.upper() >= target {
			return -e.upper()
		}
		if -e.lower() < target {
			best = max(best, -e.lower())
			continue
		}
		column := bits.TrailingZeros64(move) / across
		c := child{move, replies, h, bits.OnesCount64(threats)*8 + min(column, 6-column)}
		i := n
		for ; i > 0 && children[i-1].rank < c.rank; i-- {
			children[i] = children[i-1]
		}
		children[i] = c
		n++
	}
	for _, c := range children[:n] {
		before := s.nodes
		v := -s.search(other, own|c.move, c.replies, discs+1, 1-target)
		if s.err != nil {
			return 0
		}
		if v >= target {
			s.table.bucket(c.hash).store(c.hash, -unbounded, -v, s.nodes-before)
			return v
		}
		s.table.bucket(c.hash).store(c.hash, -v, unbounded, s.nodes-before)
		best = max(best, v)
	}
	return best
}
