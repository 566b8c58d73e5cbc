// Package bitboard holds the bit arithmetic that the board and the searches share.
//
// A set of cells is one uint64, seven bits to a column. The top bit of each
// column is never a cell, so a shifted line cannot wrap into the next column.
//
//	spare   .  .  .  .  .  .  .
//	row 6   5 12 19 26 33 40 47
//	row 5   4 11 18 25 32 39 46
//	row 4   3 10 17 24 31 38 45
//	row 3   2  9 16 23 30 37 44
//	row 2   1  8 15 22 29 36 43
//	row 1   0  7 14 21 28 35 42
package bitboard

const (
	// Stride is the distance in bits between neighbours in a row.
	Stride = 7
	// Bottom is row 1.
	Bottom uint64 = (1<<(7*Stride) - 1) / (1<<Stride - 1)
	// All is every cell.
	All = Bottom * firstColumn

	firstColumn uint64 = 1<<6 - 1
)

// Column is the six cells of the column with index 0-6.
func Column(index int) uint64 { return firstColumn << (index * Stride) }

// Playable is the lowest empty cell of each column that has one.
func Playable(occupied uint64) uint64 { return (occupied + Bottom) & All }

// Completing is the cells that make four with three of discs. Callers mask out the filled ones.
func Completing(discs uint64) uint64 {
	vertical := discs << 1 & (discs << 2) & (discs << 3)
	return (vertical | gaps(discs, Stride) | gaps(discs, Stride-1) | gaps(discs, Stride+1)) & All
}

func gaps(discs uint64, step uint) uint64 {
	before, after := discs<<step, discs>>step
	return before&(discs<<(2*step))&(discs<<(3*step)|after) | after&(discs>>(2*step))&(discs>>(3*step)|before)
}

// Lined is the discs that are part of a line of four or more.
func Lined(discs uint64) uint64 {
	return fours(discs, 1) | fours(discs, Stride) | fours(discs, Stride-1) | fours(discs, Stride+1)
}

func fours(discs uint64, step uint) uint64 {
	starts := discs & (discs >> step)
	starts &= starts >> (2 * step)
	starts |= starts << step
	return starts | starts<<(2*step)
}

// Mirror swaps left and right. It keeps each column's spare bit.
func Mirror(cells uint64) uint64 {
	const column = 1<<Stride - 1
	var mirrored uint64
	for range 7 {
		mirrored = mirrored<<Stride | cells&column
		cells >>= Stride
	}
	return mirrored
}
