package engine

import (
	"iter"
	"math/bits"

	"fourinarow/engine/internal/bitboard"
)

// The size of the board.
const (
	Columns = 7
	Rows    = 6
	Cells   = Columns * Rows
)

// Column counts from 1 at the left to 7 at the right.
type Column int

// Centre is the column that every row and diagonal of four runs through.
const Centre Column = 4

// Valid reports whether the column is on the board.
func (c Column) Valid() bool { return 1 <= c && c <= Columns }

// Cell is one place on the board. Rows count from 1 at the bottom.
type Cell struct {
	Column Column
	Row    int
}

// Set is the set of this cell alone, or the empty set if the cell is off the board.
func (c Cell) Set() CellSet {
	if !c.Column.Valid() || c.Row < 1 || c.Row > Rows {
		return 0
	}
	return 1 << (int(c.Column-1)*bitboard.Stride + c.Row - 1)
}

// CellSet is a set of cells, combined with the bit operators.
// A cell is bit 7*(column-1) + (row-1).
type CellSet uint64

// Has reports whether the cell is in the set.
func (s CellSet) Has(c Cell) bool { return s&c.Set() != 0 }

// Len counts the cells.
func (s CellSet) Len() int { return bits.OnesCount64(uint64(s)) }

// All yields the cells from left to right, each column from the bottom.
func (s CellSet) All() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for rest := uint64(s); rest != 0; rest &= rest - 1 {
			bit := bits.TrailingZeros64(rest)
			if !yield(Cell{Column(bit/bitboard.Stride + 1), bit%bitboard.Stride + 1}) {
				return
			}
		}
	}
}
