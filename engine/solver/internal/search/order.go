package search

import "math/bits"

// centrality ranks the columns.
var centrality = [8]int{0, 1, 2, 3, 2, 1, 0}

// promise ranks a move by the threats that its side has after it. useful is the
// cells that are not above a threat of the other side.
//
// The rank depends on the position alone. Orders that learn during the search
// play differently in like positions, and so meet fewer of them twice.
func promise(move, threats, useful, occupied uint64) int {
	// A threat just above a playable cell also takes that column from the other side.
	pinning := threats >> up & playable(occupied|move)
	return 8*(bits.OnesCount64(threats&useful)+bits.OnesCount64(pinning)) +
		centrality[bits.TrailingZeros64(move)/across&7]
}

// moveQueue hands out the indices 0-6, highest rank first. It does not sort,
// because the first move is most often the only one needed.
type moveQueue [8]int

func (q *moveQueue) push(index, rank int) { q[index&7] = (rank+1)<<3 | index }

// pop gives -1 once the queue is empty.
func (q *moveQueue) pop() int {
	top := max(max(q[0], q[1]), max(q[2], q[3]), max(q[4], q[5]), q[6])
	if top == 0 {
		return -1
	}
	q[top&7] = 0
	return top & 7
}
