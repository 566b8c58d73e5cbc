package main

import (
	"cmp"
	"iter"
	"slices"

	"fourinarow/engine"
	"fourinarow/engine/solver"
	"fourinarow/engine/solver/book"
)

// plan says which positions are solved, in what order, and which results are kept.
// A book records how far it has come in this order, so a change to the order needs
// a run with -restart.
type plan struct {
	root engine.Board
	// Every position with up to this many discs gets its exact score.
	completeDiscs int
	// So does one with up to wideDiscs, if its game lasts at least longPlies more:
	// a shorter one takes a few thousand nodes. Of those with one disc more, only costly ones are kept.
	wideDiscs, longPlies int
	// Any bound that took this many nodes to prove is kept, wherever a search met it.
	proofNodes uint64
	// Beyond this size, the book loses its deepest entries.
	maxBytes int
}

var shipped = plan{completeDiscs: 8, wideDiscs: 11, longPlies: 18, proofNodes: 25_000, maxBytes: 6_500_000}

// wants reports whether the board's score is kept however few nodes it took. That
// count alone would mislead, since the generator's table holds much of the proof.
func (p plan) wants(b engine.Board, score solver.Score) bool {
	return b.Count() <= p.completeDiscs || b.Count() <= p.wideDiscs && plies(b.Count(), int(score)) >= p.longPlies
}

// plies is about how many more discs fall in a game with that many and that score.
func plies(discs, score int) int { return engine.Cells - discs - 2*max(score, -score) + 1 }

// stages yields the positions to solve, in two lists. The second is not ranked until it is needed.
func (p plan) stages() iter.Seq[[]book.Position] {
	return func(yield func([]book.Position) bool) {
		level := []reached{{p.root, 1}}
		var complete, wide []reached
		for discs := p.root.Count(); ; discs++ {
			if discs <= p.completeDiscs {
				complete = slices.Concat(level, complete) // the deeper scores give the shallower
			} else {
				wide = append(wide, level...)
			}
			if discs == p.wideDiscs {
				break
			}
			level = following(level)
		}
		_ = yield(unsettled(complete)) && yield(unsettled(byWorth(append(wide, following(level)...))))
	}
}

// reached is a position, and how many games lead to it or to its mirror image.
type reached struct {
	board engine.Board
	games uint64
}

// following is the unfinished positions one disc later, one of each mirror pair. Like
// positions come together, so that a search finds much of its work in the table.
func following(level []reached) []reached {
	var next []reached
	places := make(map[book.Position]int, 3*len(level))
	for _, from := range level {
		for _, column := range [...]engine.Column{4, 3, 5, 2, 6, 1, 7} {
			b, err := from.board.Drop(column)
			if err != nil || b.Over() {
				continue
			}
			position := positionOf(b)
			place, seen := places[position]
			if !seen {
				place, places[position], next = len(next), len(next), append(next, reached{board: b})
			}
			next[place].games += from.games
		}
	}
	return next
}

// unsettled leaves out the positions in which the side to move wins at once.
func unsettled(all []reached) []book.Position {
	var positions []book.Position
	for _, r := range all {
		if b := r.board; b.Threats(b.Turn())&b.Playable() == 0 {
			positions = append(positions, positionOf(b))
		}
	}
	return positions
}

func positionOf(b engine.Board) book.Position {
	return book.PositionOf(b.Discs(engine.First), b.Discs(engine.Second))
}

// pack is the file for what is known, from which it first deletes what does not fit:
// the deepest entries, and of those the ones nearest the end of their game.
func (p plan) pack(known map[book.Position]book.Bounds, done int) []byte {
	const entryBytes = 3 // about, for a deep one
	for {
		file := book.Pack(known, done)
		if len(file) <= p.maxBytes {
			return file
		}
		type spare struct {
			position book.Position
			plies    int
		}
		var spares []spare
		for position, b := range known {
			if discs := position.Count(); discs > p.completeDiscs {
				spares = append(spares, spare{position, max(plies(discs, b.Low), plies(discs, b.High))})
			}
		}
		if spares == nil {
			return file
		}
		slices.SortFunc(spares, func(a, b spare) int {
			return cmp.Or(b.position.Count()-a.position.Count(), a.plies-b.plies, cmp.Compare(a.position, b.position))
		})
		for _, s := range spares[:min(len(spares), (len(file)-p.maxBytes)/entryBytes+1+len(spares)/500)] {
			delete(known, s.position)
		}
	}
}
