package search

import "math/bits"

// children describes a node's moves, from left to right, and the position after each.
type children struct {
	move    [8]uint64
	threats [8]uint64 // of the side that made the move
	replies [8]uint64 // the safe ones
	queue   [8]uint64 // the move's rank above three bits of index; 0 if absent or taken
	hash    [8]uint64
}

// centrality ranks the columns. It is never 0, and so neither is a rank.
var centrality = [8]int{1, 2, 3, 4, 3, 2, 1}

// expandPortable fills in all but the hashes. dangers is the other side's threats.
// The result has bit i set if move i may decide the game: any move that leaves no
// reply, or for which followUpScore is bounded, is among them.
//
// A move ranks by the threats that its side then has. The rank depends on the
// position alone: orders that learn during the search play differently in like
// positions, and so meet fewer of them twice.
func (c *children) expandPortable(own, other, moves, dangers uint64, _ int) (decisive uint) {
	c.queue = [8]uint64{}
	useful := beneath(dangers << up)
	i := 0
	for ; moves != 0; moves &= moves - 1 {
		move := moves & -moves
		occupied := own | other | move
		threats := threatsOf(own|move, occupied)
		// A threat just above a playable cell counts again: it takes that column from the other side.
		counted := threats&useful | threats>>up&playable(occupied)
		rank := 8*bits.OnesCount64(counted) + centrality[bits.TrailingZeros64(move)/across&7]
		c.move[i&7], c.threats[i&7], c.replies[i&7] = move, threats, safeMoves(occupied, threats)
		c.queue[i&7] = uint64(rank<<3 | i)
		i++
	}
	return 1<<i - 1
}

// next takes the index of the best move left. The queue is not sorted, because
// the first move is most often the only one needed.
func (c *children) next() (index uint64, ok bool) {
	q := &c.queue
	top := max(max(q[0], q[1]), max(q[2], q[3]), max(q[4], q[5]), q[6])
	q[top&7] = 0
	return top & 7, top != 0
}
