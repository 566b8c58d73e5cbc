package fact

import (
	"cmp"
	"fmt"
	"strings"

	"fourinarow/engine"
	"fourinarow/views/i18n"
)

// Reason is why a move is good, or what a worse move allowed or missed.
// It is a comparable value, and its zero value is no reason.
type Reason struct {
	Idea   Idea
	Seat   engine.Seat // that makes the move
	Column engine.Column

	Spot    engine.Cell    // the other cell that the sentence names, if any
	Count   int            // the number that the sentence gives, if any
	Cells   engine.CellSet // that show the idea, filled or empty
	Threats engine.CellSet // those of Cells that are, or would become, threats

	Line   Line          // Column, and then best play to the end of the game
	Result engine.Result // at the end of Line
}

// Kind is the family of the reason's idea.
func (r Reason) Kind() Kind { return r.Idea.Kind() }

// Owner is the seat whose threats the reason marks.
func (r Reason) Owner() engine.Seat {
	if r.Idea.meaning().threats == theirs {
		return r.Seat.Other()
	}
	return r.Seat
}

// Distance counts the winner's discs in the line. It is 0 for a draw.
func (r Reason) Distance() int {
	if r.Result == engine.Draw {
		return 0
	}
	return (r.Line.Len() + 1) / 2
}

// Message is the reason in a sentence or two. A fault's is said to the player who
// made it and never names a better column. The others suit any reader.
func (r Reason) Message(names Names) i18n.Message {
	return r.word(r.Idea.meaning().message, names)
}

// MessageToOpponent is Message as it is said to the player against whom the move is made.
func (r Reason) MessageToOpponent(names Names) i18n.Message {
	return r.word(cmp.Or(r.Idea.meaning().against, r.Idea.meaning().message), names)
}

func (r Reason) word(m i18n.Message, names Names) i18n.Message {
	if m.Empty() {
		return m
	}
	m = m.Number("Column", int(r.Column)).Number("SpotColumn", int(r.Spot.Column)).Number("SpotRow", r.Spot.Row).
		Part("Mover", names[r.Seat]).Part("Other", names[r.Seat.Other()])
	if r.Count > 0 {
		m = m.Count(r.Count)
	}
	if r.Kind() == Threat && r.Spot.Row > 0 && r.Idea != HoldingThreat {
		return i18n.Sentences(m, rowMessage(r.Spot.Row, r.Owner(), names))
	}
	return m
}

// rowMessage says that the row of a threat that wins serves its owner, or nothing if it does not.
func rowMessage(row int, owner engine.Seat, names Names) i18n.Message {
	if Serves(row) != owner {
		return i18n.Message{}
	}
	return [...]i18n.Message{i18n.Say("reason.row.odd"), i18n.Say("reason.row.even")}[owner].Part("Served", names[owner])
}

// Near is the longest win that a player can be expected to play out. One further off is a matter of theory.
const Near = 7

// Outlook tells the player who makes a best move how its line ends. It is empty if the line ends at
// once, and for a loss in theory that would only dishearten someone who has to block or has just begun.
func (r Reason) Outlook(names Names) i18n.Message {
	switch wins := r.Result == engine.Win(r.Seat); {
	case r.Line.Len() <= 2 && r.Result != engine.Draw, r.Line.Len() <= 1:
		return i18n.Message{}
	case r.Result == engine.Draw:
		return i18n.Say("reason.outlook.draw")
	case wins && r.Distance() <= Near:
		return i18n.Say("reason.outlook.win").Count(r.Distance())
	case wins:
		return i18n.Say("reason.outlook.far-win").Count(r.Distance())
	case r.Distance() <= Near:
		return i18n.Say("reason.outlook.loss").Count(r.Distance()).Part("Other", names[r.Seat.Other()])
	case r.Kind() == Blocks || r.Kind() == Opening:
		return i18n.Message{}
	default:
		return i18n.Say("reason.outlook.far-loss")
	}
}

// storedForm is the idea, seat, line, result, spot, count, cells and threats. It never changes.
const storedForm = "%s %d %s %d %d,%d %d %x %x"

// MarshalText writes the reason as one line, which is empty for no reason.
func (r Reason) MarshalText() ([]byte, error) {
	if r == (Reason{}) {
		return []byte{}, nil
	}
	return fmt.Appendf(nil, storedForm, r.Idea, r.Seat, r.Line, r.Result, r.Spot.Column, r.Spot.Row, r.Count, r.Cells, r.Threats), nil
}

// UnmarshalText reads what MarshalText writes.
func (r *Reason) UnmarshalText(text []byte) error {
	var read Reason
	if len(text) > 0 {
		_, err := fmt.Sscanf(string(text), storedForm, &read.Idea, &read.Seat, &read.Line, &read.Result,
			&read.Spot.Column, &read.Spot.Row, &read.Count, &read.Cells, &read.Threats)
		if err != nil {
			return fmt.Errorf("reading the reason %q: %w", text, err)
		}
		if read.Kind() == "" || read.Seat > engine.Second || strings.Trim(string(read.Line), "1234567") != "" {
			return fmt.Errorf("the reason %q has an unknown idea, seat or column", text)
		}
		read.Column = read.Line.Column(0)
	}
	*r = read
	return nil
}
