package fact

import (
	"fmt"
	"strings"

	"fourinarow/engine"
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
	if r.Idea.traits().threats == theirs {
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

// Span is how many moves of the line, played on the board, it takes until each of the marked
// threats has stood. It is 0 if they all stand already, or if the line does not make them.
func (r Reason) Span(from engine.Board) int {
	missing := r.Threats
	for moves, b := range r.Line.Boards(from) {
		if missing &^= b.Threats(r.Owner()); missing == 0 {
			return moves
		}
	}
	return 0
}

// Visible reports whether the reason can be seen on the board: it is neither a rule of the opening nor too deep.
func (r Reason) Visible() bool { return r.Idea != "" && r.Kind() != Opening && r.Kind() != Deep }

// Near is the longest win that a player can be expected to play out. One further off is a matter of theory.
const Near = 7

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
