package notation

import (
	"errors"
	"fmt"

	"fourinarow/engine"
)

// Fault is a way in which a text fails to be a position.
type Fault uint8

// Each names the fields of [Error] that it sets.
const (
	TooLong       Fault = iota + 1
	LinkHasNoGame       // neither moves= nor pos=
	MoveNumber          // Text stands where the number Place should
	MovesInTurn         // the number Place has Count moves, unlike the others
	OutOfTurn           // move Place has the colour of the one before
	SeveralGames        // Text and Other could each be the game
	RowCount            // a board has Count rows
	RowLength           // row Place, from the top, has Count cells
	CellCount           // a board on one line has Count cells
	UnknownSymbol       // Text is in a cell
	MixedSymbols        // Text and Other are both in cells
)

// Error is a text that is not a position, for a reason that [engine.Parse] does not know.
type Error struct {
	Fault        Fault
	Place, Count int
	Text, Other  string
}

func (e *Error) Error() string {
	switch e.Fault {
	case TooLong:
		return fmt.Sprintf("this is too long for a position: the limit is %d KB", MaxBytes>>10)
	case LinkHasNoGame:
		return "the link has neither moves= nor pos="
	case MoveNumber:
		return fmt.Sprintf("the moves are numbered %s where %d should come", e.Text, e.Place)
	case MovesInTurn:
		return fmt.Sprintf("every number needs two moves, or every number one, but number %d has %d", e.Place, e.Count)
	case OutOfTurn:
		return fmt.Sprintf("the sides take turns, but move %d has the colour of the one before", e.Place)
	case SeveralGames:
		return fmt.Sprintf("both %q and %q could be the game: give only one", e.Text, e.Other)
	case RowCount:
		return fmt.Sprintf("a board has 6 rows, not %d", e.Count)
	case RowLength:
		return fmt.Sprintf("a row has 7 cells, but row %d from the top has %d", e.Place, e.Count)
	case CellCount:
		return fmt.Sprintf("a board on one line has 42 cells, not %d", e.Count)
	case UnknownSymbol:
		return fmt.Sprintf("%q is neither a disc nor an empty cell: use X, O and .", e.Text)
	default:
		return fmt.Sprintf("the board has both %q and %q: use one symbol for each side and one for an empty cell", e.Text, e.Other)
	}
}

// Obstacle is a reason why no game reaches a board.
type Obstacle uint8

// A board's obstacle is the first of these that applies.
const (
	Floating    Obstacle = iota + 1 // the disc in Cell has nothing under it
	Uneven                          // one side is two or more discs ahead
	BothWon                         // each side has four in a row
	PlayedOn                        // a disc must have come after Side's four
	NoFirstDisc                     // Side moves first, and has no disc in the bottom row
	NoOrder                         // the discs cannot be dropped in turns
)

// UnreachableError is a board that was read, and that no game reaches.
type UnreachableError struct {
	Obstacle Obstacle
	Diagram  Diagram
	Cell     engine.Cell
	Side     Side
	// Swappable reports that the counts are equal, and a game does reach the board if the other side moves first.
	Swappable bool
}

func (e *UnreachableError) Error() string {
	text := "no game reaches this board: " + e.reason()
	if e.Swappable {
		text += fmt.Sprintf(" (with equal counts %s moves first; exchange the symbols if %s did)", e.Diagram.First, e.Diagram.First.Other())
	}
	return text
}

func (e *UnreachableError) reason() string {
	switch d := e.Diagram; e.Obstacle {
	case Floating:
		return fmt.Sprintf("the disc in column %d, row %d has nothing under it", e.Cell.Column, e.Cell.Row)
	case Uneven:
		return fmt.Sprintf("the sides take turns, but %q has %d discs and %q has %d", d.First, d.Discs[0].Len(), d.First.Other(), d.Discs[1].Len())
	case BothWon:
		return "both sides have four in a row"
	case PlayedOn:
		return fmt.Sprintf("play went on after %q had four in a row", e.Side)
	case NoFirstDisc:
		return fmt.Sprintf("%q moves first, but has no disc in the bottom row", e.Side)
	default:
		return "the discs cannot be stacked like this by taking turns"
	}
}

// CountsFromZero reports whether err is about a 0 among the columns, as programs number them.
func CountsFromZero(err error) bool {
	move, ok := errors.AsType[*engine.MoveError](err)
	return ok && move.Text == "0"
}
