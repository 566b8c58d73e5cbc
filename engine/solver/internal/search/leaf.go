package search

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

// survivesTwo reports whether one of the moves keeps the other side, whose
// threats are the dangers, from winning in two.
func survivesTwo(own, other, moves, dangers uint64) bool {
	for ; moves != 0; moves &= moves - 1 {
		move := moves & -moves
		occupied := own | other | move
		sharp := sharpMoves(other, occupied, dangers)
		if sharp == 0 || !winsInTwo(other, own|move, sharp&safeMoves(occupied, threatsOf(own|move, occupied))) {
			return true
		}
	}
	return false
}

// sharpMoves holds every move that wins in two, and few others. Any other move
// forces nothing, and leaves a safe reply on top of itself.
func sharpMoves(own, occupied, threats uint64) uint64 {
	moves := playable(occupied)
	within := own | moves
	forcing := lineCells(lineStarts(within, falling), falling) |
		lineCells(lineStarts(within, across), across) |
		lineCells(lineStarts(within, rising), rising) |
		own<<1&(own<<2) | threats>>1
	return moves & (forcing | threats>>2 | topRow)
}
