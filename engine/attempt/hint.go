package attempt

import (
	"fourinarow/engine"
	"fourinarow/engine/catalogue"
	"fourinarow/engine/fact"
)

// Hint is advice for the side to move. The zero value is no hint.
type Hint struct {
	Column engine.Column
	Reason string         // in English. A page shows it only if there is no Fact, as in release 1's hints.
	Cells  engine.CellSet // those that the reason speaks of
	Fact   fact.Reason    `json:",omitzero"`
}

// HintOf is the hint that gives that reason.
func HintOf(reason fact.Reason) Hint {
	seats := fact.Names{catalogue.Say("seat.first"), catalogue.Say("seat.second")}
	return Hint{reason.Column, catalogue.English().Text(reason.Message(seats)), reason.Cells, reason}
}
