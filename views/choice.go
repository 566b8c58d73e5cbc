package views

import (
	"fourinarow/engine/attempt"
	"fourinarow/engine/player"
	"fourinarow/views/i18n"
)

// choice is a group of radio buttons.
type choice struct {
	Name    string
	Legend  i18n.Message
	Checked string // the value of the option that is chosen
	Options []option
	Focused bool // that option has the focus when the page loads
}

// option is one radio button.
type option struct {
	Value string
	Label i18n.Message
}

var (
	modeOptions   = []option{{"computer", i18n.Say("matchup.computer")}, {"local", i18n.Say("matchup.local")}}
	seatOptions   = []option{{"first", i18n.Say("seat.first")}, {"second", i18n.Say("seat.second")}}
	switchOptions = []option{{"on", i18n.Say("settings.on")}, {"off", i18n.Say("settings.off")}}
)

func modeChoice(m attempt.Matchup) choice {
	return choice{Name: "mode", Legend: i18n.Say("matchup.opponent"), Checked: m.Mode.String(), Options: modeOptions}
}

func sideChoice(m attempt.Matchup) choice {
	return choice{Name: "side", Legend: i18n.Say("matchup.side"), Checked: m.Side.String(), Options: seatOptions}
}

func settingChoices(s player.Settings) []choice {
	return []choice{
		{Name: "colours", Legend: i18n.Say("settings.colours"), Checked: coloursValue(s), Options: []option{
			{red.String(), i18n.List(red.Name(), gold.Name())},
			{yellow.String(), i18n.List(yellow.Name(), red.Name())},
		}},
		{Name: "theme", Legend: i18n.Say("settings.theme"), Checked: s.Theme.String(), Options: []option{
			{"system", i18n.Say("settings.theme.system")},
			{"light", i18n.Say("settings.theme.light")},
			{"dark", i18n.Say("settings.theme.dark")},
		}},
		{Name: "sound", Legend: i18n.Say("settings.sound"), Checked: onOff(s.Sound), Options: switchOptions},
		{Name: "warn", Legend: i18n.Say("warning.setting"), Checked: onOff(s.Warn), Options: switchOptions},
		{Name: "shortcuts", Legend: i18n.Say("settings.shortcuts"), Checked: onOff(!s.NoShortcuts), Options: switchOptions},
	}
}
