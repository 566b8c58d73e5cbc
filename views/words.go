package views

import (
	"fmt"
	"strings"
	"time"

	"github.com/dustin/go-humanize/english"

	"fourinarow/engine"
	"fourinarow/engine/attempt"
	"fourinarow/engine/player"
)

// colour is how a seat is shown. Its name is also its discs' CSS class. The zero value is no disc.
type colour uint8

const (
	red colour = iota + 1
	gold
	yellow
)

func (c colour) String() string { return [...]string{"", "Red", "Gold", "Yellow"}[c] }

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

func capital(text string) string {
	if text == "" {
		return ""
	}
	return strings.ToUpper(text[:1]) + text[1:]
}

func levelName(level engine.Level) string { return capital(level.String()) }

func matchupName(m attempt.Matchup) string {
	if m.Mode == attempt.Local {
		return "Two players"
	}
	return levelName(m.Level) + ", playing " + m.Side.String()
}

// sentences joins those that are not empty.
func sentences(all ...string) string {
	return strings.Join(strings.Fields(strings.Join(all, " ")), " ")
}

func discs(n int) string { return english.Plural(n, "disc", "") }

// clockText is a duration as 4:07 or 1:04:07.
func clockText(d time.Duration) string {
	seconds := int(d.Seconds())
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// option is one radio button.
type option struct {
	Value, Label string
	Checked      bool
}

// choice is a group of radio buttons.
type choice struct {
	Name, Legend string
	Options      []option
}

// newChoice takes each option's value and then its label.
func newChoice(name, legend, checked string, options ...string) choice {
	c := choice{Name: name, Legend: legend}
	for i := 0; i < len(options); i += 2 {
		c.Options = append(c.Options, option{options[i], options[i+1], options[i] == checked})
	}
	return c
}

func matchupChoices(m attempt.Matchup) []choice {
	var levels []string
	for _, level := range engine.Levels() {
		levels = append(levels, level.String(), levelName(level))
	}
	return []choice{
		newChoice("mode", "Opponent", m.Mode.String(), "computer", "Computer", "local", "Two players"),
		newChoice("level", "Level", m.Level.String(), levels...),
		newChoice("side", "You play", m.Side.String(), "first", "First", "second", "Second"),
	}
}
