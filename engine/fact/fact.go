// Package fact is what the coach knows, as plain values: the grade of a move,
// its reason, a line of best play, and how a game ended. It searches nothing,
// so anything may store or draw a fact. Package review finds them.
//
// A threat is an empty cell that would complete a seat's four. It is playable if
// a disc would land there now, else standing.
package fact

import (
	"slices"

	"fourinarow/engine"
	"fourinarow/engine/internal/bitboard"
)

// Grade is a move's label. The values are stored and written into pages, so they never change.
type Grade string

// The grades, from the best.
const (
	Best    Grade = "best"    // no column scores higher
	Fine    Grade = "fine"    // a slower win or a faster loss, and no blunder
	Mistake Grade = "mistake" // a worse outcome, and no blunder
	Blunder Grade = "blunder" // a quick loss that could be put off, or a quick win thrown away
)

// Fours is the threats together with those of the discs that each would join in a four.
func Fours(discs, threats engine.CellSet) engine.CellSet {
	var cells engine.CellSet
	for threat := range threats.All() {
		cells |= engine.CellSet(bitboard.Lined(uint64(discs | threat.Set())))
	}
	return cells
}

var allFours = engine.Fours()

// FoursThrough is every four cells in a line that include this one.
func FoursThrough(cell engine.CellSet) []engine.CellSet {
	return slices.DeleteFunc(slices.Clone(allFours), func(four engine.CellSet) bool { return four&cell == 0 })
}

// FourAt is a line of four that the threat would complete with three of the discs. It is empty if there is none.
func FourAt(discs engine.CellSet, threat engine.Cell) engine.CellSet {
	for _, four := range allFours {
		if four&^discs == threat.Set() {
			return four
		}
	}
	return 0
}

// Blocked is the fours that the other seat has begun and could still make, and that a disc in that column would block.
func Blocked(b engine.Board, column engine.Column) []engine.CellSet {
	cell, err := b.Landing(column)
	if err != nil {
		return nil
	}
	return slices.DeleteFunc(FoursThrough(cell.Set()), func(four engine.CellSet) bool {
		return four&b.Discs(b.Turn()) != 0 || four&b.Occupied() == 0
	})
}

// Serves is the seat that gets a cell of that row if the board fills up in pairs:
// the first seat for rows 1, 3 and 5, and the second for the others.
func Serves(row int) engine.Seat { return engine.Seat(1 - row%2) }

// Leftmost is the first cell of a set, or the zero cell if it is empty.
func Leftmost(cells engine.CellSet) engine.Cell {
	for cell := range cells.All() {
		return cell
	}
	return engine.Cell{}
}
