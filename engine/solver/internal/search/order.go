package search

import "math/bits"

// carefulPlies is how far from the deadline a better order of moves repays its cost.
// Few nodes are that far, and each has thousands below it.
const carefulPlies = 17

// What a move earns in the careful order. The weights were fitted to the nodes that quiet openings take.
const (
	perThreat       = 9 // as the quick order counts them
	perServing      = 6 // more for a standing threat on a row that serves its side
	perSpoilt       = 4 // such a threat that the other side would have made with the cell
	perReply        = -5
	perEmptyLine    = 1 // this and the rest count rows and diagonals through the cell
	perPair         = 5
	perBlockedLine  = 3
	perOpenLineOver = 1 // through the cell above

	baseRank = 64 // keeps every rank above 0
)

// linesThrough is the rows and diagonals of four that hold each cell.
var linesThrough = func() (lines [64][]uint64) {
	for _, step := range [...]uint{falling, across, rising} {
		for starts := lineStarts(allCells, step); starts != 0; starts &= starts - 1 {
			line := lineCells(starts&-starts, step)
			for cells := line; cells != 0; cells &= cells - 1 {
				cell := bits.TrailingZeros64(cells)
				lines[cell] = append(lines[cell], line)
			}
		}
	}
	return lines
}()

// reorder ranks the moves that are still queued by more than their threats, since a
// quiet position has none to go by. Like the quick order, it looks at the position alone.
func (c *children) reorder(own, other, dangers uint64, discs int) {
	serving := oddRows
	if discs&1 != 0 {
		serving = evenRows
	}
	useful := beneath(dangers << up)
	for i, queued := range c.queue {
		if queued == 0 {
			continue
		}
		move, threats := c.move[i], c.threats[i]
		occupied := own | other | move
		next := playable(occupied)
		rank := baseRank + linePoints(own, other, bits.TrailingZeros64(move)) +
			perThreat*bits.OnesCount64(threats&useful|threats>>up&next) +
			perServing*bits.OnesCount64(threats&useful&serving&^next) +
			perSpoilt*bits.OnesCount64(threatsOf(other|move, occupied)&^(dangers|serving|next)) +
			perReply*bits.OnesCount64(c.replies[i])
		c.queue[i] = uint64(rank<<3 | i)
	}
}

// linePoints is what own earns from the lines through an empty cell, and through the one above it.
func linePoints(own, other uint64, cell int) (points int) {
	for _, line := range linesThrough[cell] {
		switch mine, theirs := line&own, line&other; {
		case mine|theirs == 0:
			points += perEmptyLine
		case mine == 0:
			points += perBlockedLine
		case theirs == 0 && mine&(mine-1) == 0:
			points += perPair
		}
	}
	for _, line := range linesThrough[cell+up] {
		if line&own == 0 || line&other == 0 {
			points += perOpenLineOver
		}
	}
	return points
}
