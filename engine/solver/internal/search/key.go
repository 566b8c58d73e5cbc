package search

// keyBits is the width of a key: a byte to a column.
const keyBits = 56

// key names a position by one side's discs and the other's. Positions share a
// key only if they play alike: mirror images, and positions that differ in the
// colour of discs that no longer matter.
func key(own, other uint64) uint64 {
	occupied := own | other
	k := (own | deadDiscs(own, other)) + occupied
	return min(k, mirror(k))
}

// deadDiscs is discs of other that could be handed to own without opening or
// closing a line for either side.
func deadDiscs(own, other uint64) uint64 {
	open := allCells &^ own
	empty := open &^ other
	idle := other &^ (lineCells(lineStarts(open, up), up) |
		lineCells(lineStarts(open, falling), falling) |
		lineCells(lineStarts(open, across), across) |
		lineCells(lineStarts(open, rising), rising))
	open = own | empty | idle
	filled := own | idle
	return idle &^ (lineCells(lineStarts(open, up)&(empty>>3), up) |
		lineCells(lineStarts(open, falling)&^lineStarts(filled, falling), falling) |
		lineCells(lineStarts(open, across)&^lineStarts(filled, across), across) |
		lineCells(lineStarts(open, rising)&^lineStarts(filled, rising), rising))
}
