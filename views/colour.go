package views

import (
	"fourinarow/engine"
	"fourinarow/engine/player"
	"fourinarow/views/i18n"
)

// colour is how a seat is shown. The zero value is no disc.
type colour uint8

const (
	red colour = iota + 1
	gold
	yellow
)

// String is the colour's id, which is its discs' CSS class.
func (c colour) String() string { return [...]string{"", "red", "gold", "yellow"}[c] }

// Name is what a player calls it.
func (c colour) Name() i18n.Message {
	return [...]i18n.Message{
		red: i18n.Say("colour.red"), gold: i18n.Say("colour.gold"), yellow: i18n.Say("colour.yellow"),
	}[c]
}

// palette is the colour of each seat.
type palette [2]colour

func paletteOf(settings player.Settings) palette {
	if settings.YellowFirst {
		return palette{yellow, red}
	}
	return palette{red, gold}
}

// First is the colour that opens.
func (p palette) First() colour { return p[engine.First] }

// Second is the other colour.
func (p palette) Second() colour { return p[engine.Second] }
