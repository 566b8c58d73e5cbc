// Package engine is the board of Four in a Row: discs, lines, threats and the
// written form of a game. Like the packages below it, it does no I/O.
package engine

import (
	"errors"

	"fourinarow/engine/internal/bitboard"
)

// The reasons for which a board refuses a disc.
var (
	ErrNoSuchColumn = errors.New("columns are 1 to 7")
	ErrColumnFull   = errors.New("the column is full")
	ErrGameOver     = errors.New("the game is already over")
)

// Board is a position. It is a comparable value, and its zero value is the empty board.
type Board struct {
	discs [2]CellSet
}

// Discs is the cells that the seat has filled.
func (b Board) Discs(s Seat) CellSet { return b.discs[s] }

// Occupied is the cells that either seat has filled.
func (b Board) Occupied() CellSet { return b.discs[First] | b.discs[Second] }

// Count is the number of discs on the board.
func (b Board) Count() int { return b.Occupied().Len() }

// Turn is the seat to move.
func (b Board) Turn() Seat { return Seat(b.Count() & 1) }

// Winning is every disc of every completed line.
func (b Board) Winning() CellSet {
	return CellSet(bitboard.Lined(uint64(b.discs[b.Turn().Other()])))
}

// Result tells whether, and how, the game has ended.
func (b Board) Result() Result {
	switch {
	case b.Winning() != 0:
		return Win(b.Turn().Other())
	case b.Count() == Cells:
		return Draw
	default:
		return Unfinished
	}
}

// Over reports whether the game has ended.
func (b Board) Over() bool { return b.Result() != Unfinished }

// Playable is the cells where a disc can land now: none once the game is over.
func (b Board) Playable() CellSet {
	if b.Winning() != 0 {
		return 0
	}
	return CellSet(bitboard.Playable(uint64(b.Occupied())))
}

// Threats is the empty cells, playable yet or not, that would complete a line for the seat.
func (b Board) Threats(s Seat) CellSet {
	return CellSet(bitboard.Completing(uint64(b.discs[s]))) &^ b.Occupied()
}

// Height is the number of discs in a valid column.
func (b Board) Height(c Column) int {
	return (b.Occupied() & CellSet(bitboard.Column(int(c-1)))).Len()
}

// Landing is the cell where a disc dropped in the column would come to rest.
func (b Board) Landing(c Column) (Cell, error) {
	switch {
	case !c.Valid():
		return Cell{}, ErrNoSuchColumn
	case b.Over():
		return Cell{}, ErrGameOver
	case b.Height(c) == Rows:
		return Cell{}, ErrColumnFull
	default:
		return Cell{c, b.Height(c) + 1}, nil
	}
}

// Drop is the board after the seat to move drops a disc. A refused disc leaves it as it was.
func (b Board) Drop(c Column) (Board, error) {
	cell, err := b.Landing(c)
	if err != nil {
		return b, err
	}
	b.discs[b.Turn()] |= cell.Set()
	return b, nil
}

// Mirror is the board with left and right swapped.
func (b Board) Mirror() Board {
	for seat, discs := range b.discs {
		b.discs[seat] = CellSet(bitboard.Mirror(uint64(discs)))
	}
	return b
}
