package notation

import (
	"strings"

	"fourinarow/engine"
)

// Diagram is discs on a board, which no game need reach.
type Diagram struct {
	// First moves first if the counts are equal. Otherwise the side with more discs does.
	First Side
	// Discs is the cells of First, then those of the other side.
	Discs [2]engine.CellSet
}

// DiagramOf is a board's discs, with the first seat's as those of the side given.
func DiagramOf(board engine.Board, first Side) Diagram {
	return Diagram{first, [2]engine.CellSet{board.Discs(engine.First), board.Discs(engine.Second)}}
}

// ReadDiagram reads a board, such as [Diagram.String] writes, whether or not a game reaches it.
func ReadDiagram(text string) (Diagram, error) {
	if len(text) > MaxBytes {
		return Diagram{}, &Error{Fault: TooLong}
	}
	return scanDrawing(plain(text)).diagram()
}

// String is the board on one line: its rows from the top, with a slash between them.
func (d Diagram) String() string {
	var text strings.Builder
	for i := range engine.Cells {
		if i > 0 && i%engine.Columns == 0 {
			text.WriteByte('/')
		}
		switch cell := fromTheTop(i); {
		case d.Discs[0].Has(cell):
			text.WriteByte(d.First[0])
		case d.Discs[1].Has(cell):
			text.WriteByte(d.First.Other()[0])
		default:
			text.WriteByte('.')
		}
	}
	return text.String()
}

// Swap is the same board with the other side as First.
func (d Diagram) Swap() Diagram {
	return Diagram{d.First.Other(), [2]engine.CellSet{d.Discs[1], d.Discs[0]}}
}

// Of is the cells of one of the diagram's two sides.
func (d Diagram) Of(side Side) engine.CellSet { return d.Discs[d.index(side)] }

func (d Diagram) index(side Side) int {
	if side == d.First {
		return 0
	}
	return 1
}

// Top is the highest disc of a column. Its row is 0 if there is none.
func (d Diagram) Top(column engine.Column) engine.Cell {
	top := engine.Cell{Column: column, Row: engine.Rows}
	for top.Row > 0 && !(d.Discs[0] | d.Discs[1]).Has(top) {
		top.Row--
	}
	return top
}

// plausible reports whether no disc floats, and neither side is two ahead.
func (d Diagram) plausible() bool {
	stacked := 0
	for column := engine.Column(1); column.Valid(); column++ {
		stacked += d.Top(column).Row
	}
	first, other := d.Discs[0].Len(), d.Discs[1].Len()
	return stacked == first+other && max(first-other, other-first) <= 1
}

// Drop puts a side's disc on top of a column, whoever's turn it might be. A refused disc leaves the board as it was.
func (d Diagram) Drop(side Side, column engine.Column) (Diagram, error) {
	switch top := d.Top(column); {
	case !column.Valid():
		return d, engine.ErrNoSuchColumn
	case top.Row == engine.Rows:
		return d, engine.ErrColumnFull
	default:
		d.Discs[d.index(side)] |= engine.Cell{Column: column, Row: top.Row + 1}.Set()
		return d, nil
	}
}

// Lift takes the top disc off a column, if it has one.
func (d Diagram) Lift(column engine.Column) Diagram {
	top := d.Top(column).Set()
	d.Discs[0], d.Discs[1] = d.Discs[0]&^top, d.Discs[1]&^top
	return d
}

// Position is some game that reaches the board, always the same one. The error is an [*UnreachableError].
func (d Diagram) Position() (Position, error) {
	if d.Discs[1].Len() > d.Discs[0].Len() {
		d = d.Swap()
	}
	game, unreachable := d.reach()
	if unreachable != nil {
		if d.Discs[0].Len() == d.Discs[1].Len() {
			_, also := d.Swap().reach()
			unreachable.Swappable = also == nil
		}
		return Position{}, unreachable
	}
	if game.Len() == 0 {
		return Position{}, nil
	}
	return Position{Game: game, Start: game.Len(), First: d.First}, nil
}
