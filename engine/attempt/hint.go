package attempt

import (
	"fourinarow/engine"
	"fourinarow/engine/fact"
)

// Hint is advice for the side to move. The zero value is no hint.
type Hint struct {
	Column engine.Column
	Cells  engine.CellSet // those that the reason speaks of
	Fact   fact.Reason

	// Sentence is what release 1 stored in place of a Fact.
	Sentence string
}

// HintOf is the hint that gives that reason.
func HintOf(reason fact.Reason) Hint {
	return Hint{Column: reason.Column, Cells: reason.Cells, Fact: reason}
}
