package views

import (
	"fourinarow/engine"
	"fourinarow/engine/attempt"
	"fourinarow/engine/catalogue"
	"fourinarow/engine/player"
)

// choice is a group of radio buttons.
type choice struct {
	Name    string
	Legend  catalogue.Message
	Checked string // the value of the option that is chosen
	Options []option
	Focused bool // that option has the focus when the page loads
}

// option is one radio button.
type option struct {
	Value string
	Label catalogue.Message
}

var (
	modeOptions   = []option{{"computer", catalogue.Say("matchup.computer")}, {"local", catalogue.Say("matchup.local")}}
	seatOptions   = []option{{"first", catalogue.Say("seat.first")}, {"second", catalogue.Say("seat.second")}}
	switchOptions = []option{{"on", catalogue.Say("settings.on")}, {"off", catalogue.Say("settings.off")}}
)

// matchupChoices is the mode, the level and the side. A rung that is none of the levels is offered while it is chosen.
func matchupChoices(m attempt.Matchup) []choice {
	var levels []option
	for _, level := range engine.Levels() {
		levels = append(levels, option{level.String(), levelName(level)})
	}
	levels = append(levels, option{"match", catalogue.Say("matchup.match-me")})
	if _, named := m.Opponent().Level(); !named && !m.MatchMe {
		levels = append(levels, option{m.LevelName(), rung{m.Opponent()}.Name()})
	}
	return []choice{
		{Name: "mode", Legend: catalogue.Say("matchup.opponent"), Checked: m.Mode.String(), Options: modeOptions},
		{Name: "level", Legend: catalogue.Say("matchup.level"), Checked: m.LevelName(), Options: levels},
		{Name: "side", Legend: catalogue.Say("matchup.side"), Checked: m.Side.String(), Options: seatOptions},
	}
}

func settingChoices(s player.Settings) []choice {
	return []choice{
		{Name: "colours", Legend: catalogue.Say("settings.colours"), Checked: coloursValue(s), Options: []option{
			{red.String(), catalogue.List(red.Name(), gold.Name())},
			{yellow.String(), catalogue.List(yellow.Name(), red.Name())},
		}},
		{Name: "theme", Legend: catalogue.Say("settings.theme"), Checked: s.Theme.String(), Options: []option{
			{"system", catalogue.Say("settings.theme.system")},
			{"light", catalogue.Say("settings.theme.light")},
			{"dark", catalogue.Say("settings.theme.dark")},
		}},
		{Name: "sound", Legend: catalogue.Say("settings.sound"), Checked: onOff(s.Sound), Options: switchOptions},
		{Name: "shortcuts", Legend: catalogue.Say("settings.shortcuts"), Checked: onOff(!s.NoShortcuts), Options: switchOptions},
	}
}
