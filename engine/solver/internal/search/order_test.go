package search

import (
	"math/bits"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func reordered(n node) (c children) {
	c.expand(n.own, n.other, n.moves, n.dangers, n.discs)
	c.reorder(n.own, n.other, n.dangers, n.discs)
	return c
}

func TestTheCarefulOrderLosesNoMoveAndRanksMirrorImagesAlike(t *testing.T) {
	for _, n := range randomNodes(300) {
		c, mirrored := reordered(n), reordered(node{mirror(n.own), mirror(n.other), mirror(n.moves), mirror(n.dangers), n.discs})
		count := bits.OnesCount64(n.moves)
		for i := range count {
			require.Equal(t, c.queue[i]>>3, mirrored.queue[count-1-i]>>3, "%+v", n)
		}
		var taken uint64
		for i, ok := c.next(); ok; i, ok = c.next() {
			taken += c.move[i]
		}
		require.Equal(t, n.moves, taken)
	}
}

func TestTheCarefulOrderLeavesOutWhatIsSettled(t *testing.T) {
	var c children
	c.expand(0, 0, bottomRow, 0, 0)
	c.queue[3] = 0
	c.reorder(0, 0, 0, 0)
	assert.Zero(t, c.queue[3])
}

func TestPairsAndCentralCellsEarnPoints(t *testing.T) {
	const corner, beside, centre = 0, 1 * across, 3*across + 1
	own, other := uint64(1)<<corner, uint64(1)<<(6*across)
	assert.Equal(t, perPair-perEmptyLine, linePoints(own, other, beside)-linePoints(0, other, beside))
	assert.Greater(t, linePoints(0, 0, centre), linePoints(0, 0, beside))
}
