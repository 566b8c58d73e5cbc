package attempt

import "fourinarow/engine"

// Mode is who the opponent is. The values are stored, so they never change.
type Mode uint8

// The opponent is the computer, or a second person at the same screen.
const (
	Computer Mode = iota
	Local
)

// String is "computer" or "local".
func (m Mode) String() string {
	if m == Local {
		return "local"
	}
	return "computer"
}

// Matchup is who plays whom. Level and Side, the player's seat, apply only against the computer.
type Matchup struct {
	Mode  Mode
	Level engine.Level
	Side  engine.Seat
}

// Same reports whether both give the same kind of round.
func (m Matchup) Same(other Matchup) bool {
	return m == other || m.Mode == Local && other.Mode == Local
}

// ComputerHas reports whether the computer plays the seat.
func (m Matchup) ComputerHas(seat engine.Seat) bool { return m.Mode == Computer && seat != m.Side }
