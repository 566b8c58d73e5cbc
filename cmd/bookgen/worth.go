package main

import (
	"maps"
	"math/bits"
	"slices"

	"fourinarow/engine"
	"fourinarow/engine/solver/book"
)

// byWorth puts first the positions that are likeliest to make somebody wait. A position's
// chance in random play falls sevenfold with a disc, and its chance of being very slow
// about halves with every 8 points of activity. Ranks are coarse, to keep like positions together.
func byWorth(positions []reached) []reached {
	ranks := map[int][]reached{}
	for _, r := range positions {
		chance := r.games
		for range book.Deepest - r.board.Count() {
			chance *= engine.Columns
		}
		rank := activity(r.board)/8 - bits.Len64(chance)
		ranks[rank] = append(ranks[rank], r)
	}
	sorted := make([]reached, 0, len(positions))
	for _, rank := range slices.Sorted(maps.Keys(ranks)) {
		sorted = append(sorted, ranks[rank]...)
	}
	return sorted
}

// activity is low where the search has few threats to guide it, and so takes long. Each line
// of four counts its discs, and more if there are two or three of one seat and none of the other.
func activity(b engine.Board) (points int) {
	live := [...]int{2: 6, 3: 18, 4: 0}
	first, occupied := b.Discs(engine.First), b.Occupied()
	for _, line := range fours {
		discs, firsts := (line & occupied).Len(), (line & first).Len()
		if points += discs; firsts == 0 || firsts == discs {
			points += live[discs]
		}
	}
	return points
}

var fours = engine.Fours()
