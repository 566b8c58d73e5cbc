package search

import (
	"fourinarow/engine"
	"fourinarow/engine/solver/book"
)

// bookPlies is how far from the deadline a look in the book costs less than it saves.
const bookPlies = 16

// Known bounds the score of an unfinished board with no search: by [Range], and by the book.
func Known(opening book.Book, b engine.Board) (low, high int) {
	low, high = Range(b)
	if low == high || opening.Len() == 0 {
		return low, high
	}
	own, other := fromEngine(b.Discs(b.Turn())), fromEngine(b.Discs(b.Turn().Other()))
	known := lookUp(&opening, own, other, b.Count())
	return max(low, known.Low), min(high, known.High)
}

// lookUp adds to the position's entry a lower bound that takes no room in the book: no
// move gives its side more than the score of the position before it, whichever that was.
func lookUp(opening *book.Book, own, other uint64, discs int) book.Bounds {
	known := stored(opening, own, other, discs)
	for tops := other &^ ((own | other) >> up); tops != 0 && !known.Exact(); tops &= tops - 1 {
		last := tops & -tops
		known.Low = max(known.Low, -stored(opening, other^last, own, discs-1).High)
	}
	return known
}

func stored(opening *book.Book, own, other uint64, discs int) book.Bounds {
	if discs > book.Deepest {
		return book.Unknown()
	}
	return opening.Bounds(positionOf(own, other, discs))
}

// consult tries the moves that are still queued against the book, and takes out those
// that miss the target. It raises best by all that it settles.
func (s *searcher) consult(c *children, own, other uint64, discs, target, best int) int {
	for i, queued := range c.queue {
		if queued == 0 {
			continue
		}
		if known := lookUp(&s.Book, other, own|c.move[i], discs+1); -known.High >= target {
			return -known.High
		} else if -known.Low < target {
			best, c.queue[i] = max(best, -known.Low), 0
		}
	}
	return best
}

// report passes on bounds that took that many nodes to prove, if they are worth a place in a book.
func (s *searcher) report(own, other uint64, discs, lower, upper int, nodes uint64) {
	if s.Proved != nil && nodes >= s.ProofNodes && discs <= book.Deepest {
		s.Proved(positionOf(own, other, discs), book.Bounds{Low: lower, High: upper})
	}
}

func positionOf(own, other uint64, discs int) book.Position {
	if discs&1 != 0 {
		own, other = other, own
	}
	return book.PositionOf(toEngine(own), toEngine(other))
}
