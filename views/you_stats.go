package views

import (
	"fmt"

	"fourinarow/engine"
	"fourinarow/engine/player"
	"fourinarow/views/i18n"
)

type statsPage struct {
	Player player.Player
	Who    string
	Notice Notice
}

// StatsOf is the page of a player's results and stars, with their resets. Who stands for the player in its form.
func StatsOf(p player.Player, who string, notice Notice) Page { return statsPage{p, who, notice} }

// Stats is that page with a form that does not say whose it is.
//
// Deprecated: use [StatsOf].
func Stats(p player.Player, notice Notice) Page { return StatsOf(p, "", notice) }

func (s statsPage) head() head {
	return head{template: "stats", Styles: []string{"css/site.css", "css/ladder.css"}, Title: i18n.Say("menu.stats"), Section: "/stats", Say: s.Notice.Message()}
}

// Records is the record against each level, and against each other opponent that has been played.
func (s statsPage) Records() (all []standing) {
	for _, o := range engine.Ladder() {
		record := s.Player.Stats.Computer[o]
		if o.IsLevel() || record.Played() > 0 {
			all = append(all, standing{rung{o}, record, o.String()})
		}
	}
	return all
}

// Beaten says how much of the ladder is beaten.
func (s statsPage) Beaten() i18n.Message { return beatenCount(s.Player.Stats) }

// slateFormat is the field "slate" of the form that resets.
const slateFormat = "%d-%d-%d"

// Slate says which records the page shows. It changes with every reset.
func (s statsPage) Slate() string { return slateField(s.Player.Slate) }

func slateField(s player.Slate) string { return fmt.Sprintf(slateFormat, s.Origin, s.Stats, s.Stars) }

// ReadSlate is the records that a page of stats says that it showed.
func ReadSlate(text string) (s player.Slate, err error) {
	_, err = fmt.Sscanf(text, slateFormat, &s.Origin, &s.Stats, &s.Stars)
	return s, err
}

// Colours is the colour of each seat.
func (s statsPage) Colours() palette { return paletteOf(s.Player.Settings) }

// Stars is the shelf of stars.
func (s statsPage) Stars() starShelf { return starShelf(s.Player.Stars) }
