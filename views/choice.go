package views

import (
	"fourinarow/engine"
	"fourinarow/engine/attempt"
	"fourinarow/engine/catalogue"
)

// choice is a group of radio buttons.
type choice struct {
	Name    string
	Legend  catalogue.Message
	Checked string // the value of the option that is chosen
	Options []option
}

// option is one radio button.
type option struct {
	Value string
	Label catalogue.Message
}

var seatOptions = []option{{"first", catalogue.Say("seat.first")}, {"second", catalogue.Say("seat.second")}}

func matchupChoices(m attempt.Matchup) []choice {
	var levels []option
	for _, level := range engine.Levels() {
		levels = append(levels, option{level.String(), levelName(level)})
	}
	return []choice{
		{"mode", catalogue.Say("matchup.opponent"), m.Mode.String(), []option{
			{"computer", catalogue.Say("matchup.computer")}, {"local", catalogue.Say("matchup.local")},
		}},
		{"level", catalogue.Say("matchup.level"), m.Level.String(), levels},
		{"side", catalogue.Say("matchup.side"), m.Side.String(), seatOptions},
	}
}
