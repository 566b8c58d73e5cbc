package attempt

import (
	"fmt"

	"fourinarow/engine"
)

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

// Matchup is who plays whom. All but Mode applies only against the computer.
type Matchup struct {
	Mode    Mode
	Level   engine.Opponent // means nothing in a choice of Match me, until a round begins with it
	Side    engine.Seat     // the player's seat
	MatchMe bool            // the player's results choose the opponent as each round begins
}

// Opponent is who plays for the computer.
func (m Matchup) Opponent() engine.Opponent { return m.Level }

// Against is the match-up with that opponent, chosen by name and not by Match me.
func (m Matchup) Against(opponent engine.Opponent) Matchup {
	m.Level, m.MatchMe = opponent, false
	return m
}

// MatchMeName stands for Match me among the names of levels.
const MatchMeName = "match"

// LevelName is the name that WithLevel reads: "match", or else the opponent's.
func (m Matchup) LevelName() string {
	if m.MatchMe {
		return MatchMeName
	}
	return m.Opponent().String()
}

// WithLevel is the match-up with Match me, for "match", or else with the opponent
// that [engine.ParseOpponent] reads. With an error it is unchanged.
func (m Matchup) WithLevel(name string) (Matchup, error) {
	if name == MatchMeName {
		m.MatchMe = true
		return m, nil
	}
	opponent, err := engine.ParseOpponent(name)
	if err != nil {
		return m, fmt.Errorf("%w, or %s", err, MatchMeName)
	}
	return m.Against(opponent), nil
}

// Same reports whether both give the same kind of round. Match me is one kind, on whatever rung.
func (m Matchup) Same(other Matchup) bool {
	if m.Mode == Local || other.Mode == Local {
		return m.Mode == other.Mode
	}
	return m == other || m.MatchMe && other.MatchMe && m.Side == other.Side
}

// ComputerHas reports whether the computer plays the seat.
func (m Matchup) ComputerHas(seat engine.Seat) bool { return m.Mode == Computer && seat != m.Side }
