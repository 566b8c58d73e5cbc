package attempt

import (
	"fourinarow/engine"
	"fourinarow/engine/fact"
	"fourinarow/views/i18n"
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
	seats := fact.Names{i18n.Say("seat.first"), i18n.Say("seat.second")}
	return Hint{reason.Column, i18n.English().Text(reason.Message(seats)), reason.Cells, reason}
}
