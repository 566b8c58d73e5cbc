package search

import "math/bits"

// followUpScore is a score that own, who has just moved, is sure of without any
// more thought, or -unbounded. threats is the empty cells that would win for own.
//
// Own answers each disc by playing on top of it, and so claims every second
// cell (Allis's claim-even). The lowest empty cells that this leaves over are
// answered with one another, and all count as the other side's.
func followUpScore(own, other, threats uint64, discs int) int {
	claimable := allCells &^ (own | other | playable(own|other))
	odd := threats & claimable & oddRows
	rows := evenRows
	// Each column in which own claims the odd rows, up to a threat, changes who runs out of moves.
	if discs&1 == 0 {
		if score := claimScore(own, other, evenRows&claimable, threats, discs); score != -unbounded {
			return score
		}
		rows ^= firstColumn(odd)
		if odd &^= firstColumn(odd); odd == 0 {
			return -unbounded
		}
	} else if odd == 0 {
		if hasSlantOrRow(allCells &^ own) {
			return -unbounded
		}
		return 0 // an upright line by itself is always blocked in time
	}
	return claimScore(own, other, (rows^firstColumn(odd))&claimable, threats, discs)
}

// claimScore is what own is sure of if it gets the claims and the other side all the rest.
func claimScore(own, other, claims, threats uint64, discs int) int {
	wins := threats & claims
	reach := beneath(wins)
	sure := own | claims
	open := other | reach&^sure
	// A line of the other side comes too late if a parallel one of own lies below it.
	rows := lineStarts(sure, across)
	if lineStarts(open, across)&beneath(rows) != 0 {
		return -unbounded
	}
	falls, rises := lineStarts(sure, falling), lineStarts(sure, rising)
	switch {
	case lineStarts(open, falling)&beneath(falls)|lineStarts(open, rising)&beneath(rises)|lineStarts(open, up) != 0:
		return -unbounded
	case wins != 0:
		harmless := reach &^ (own | other | wins>>up)
		return WinWith(discs + bits.OnesCount64(harmless) + 2)
	case rows|falls|rises != 0:
		return 1
	default:
		return 0
	}
}
