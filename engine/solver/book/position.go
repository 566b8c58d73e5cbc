package book

import (
	"math/bits"

	"fourinarow/engine"
	"fourinarow/engine/internal/bitboard"
)

// Deepest is the most discs that a [Position] can have.
const Deepest = 14

// Position names a board together with its mirror image. From the top bit down, it is
// the number of discs, the shape and the colours. The shape has a 1 for each disc and a
// 0 to end each column; the colours have a bit for each disc, set for the second seat.
// Boards of one shape are thus near in order, and the steps between them are small.
type Position uint64

const (
	discsShift = 2*Deepest + engine.Columns
	columnBits = engine.Rows + 1
	oneColumn  = 1<<engine.Rows - 1
)

// PositionOf takes the discs of each seat, at most [Deepest] in all.
func PositionOf(first, second engine.CellSet) Position {
	occupied := uint64(first | second)
	return min(pack(occupied, uint64(second)), pack(bitboard.Mirror(occupied), bitboard.Mirror(uint64(second))))
}

func pack(occupied, second uint64) Position {
	var shape, colours uint64
	discs := 0
	for column := range engine.Columns {
		filled := occupied >> (column * columnBits) & oneColumn
		shape |= filled << (discs + column)
		colours |= second >> (column * columnBits) & oneColumn << discs
		discs += bits.Len64(filled)
	}
	return Position(uint64(discs)<<discsShift | shape<<discs | colours)
}

// Count is the number of discs.
func (p Position) Count() int { return int(p >> discsShift) }

// cells is the discs of each seat, in one of the two mirror images.
func (p Position) cells() (seats [2]engine.CellSet) {
	colours, shape := uint64(p), uint64(p)&(1<<discsShift-1)>>p.Count()
	for column := range engine.Columns {
		height := bits.TrailingZeros64(^shape)
		filled := uint64(1)<<height - 1
		seats[engine.First] |= engine.CellSet(filled &^ colours << (column * columnBits))
		seats[engine.Second] |= engine.CellSet(filled & colours << (column * columnBits))
		colours, shape = colours>>height, shape>>(height+1)
	}
	return seats
}

// Game is one of the games that lead to the position, if there is any.
func (p Position) Game() (game engine.Game, ok bool) { return playInto(engine.Game{}, p.cells()) }

func playInto(game engine.Game, seats [2]engine.CellSet) (engine.Game, bool) {
	b := game.Board()
	if b.Occupied() == seats[engine.First]|seats[engine.Second] {
		return game, true
	}
	for cell := range (b.Playable() & seats[b.Turn()]).All() {
		next, _ := game.Drop(cell.Column) // playable
		if whole, ok := playInto(next, seats); ok {
			return whole, true
		}
	}
	return engine.Game{}, false
}
