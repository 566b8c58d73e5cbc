package views

import (
	"fourinarow/engine"
	"fourinarow/engine/catalogue"
	"fourinarow/engine/player"
)

type statsPage struct {
	Player player.Player
	Notice Notice
}

// Stats is the page of a player's results and stars, with their resets.
func Stats(p player.Player, notice Notice) Page { return statsPage{p, notice} }

func (s statsPage) head() head {
	return head{template: "stats", Styles: []string{"css/site.css"}, Title: catalogue.Say("menu.stats"), Section: "/stats", Say: s.Notice.Message()}
}

type levelStats struct {
	engine.Level
	Name catalogue.Message
	player.Record
}

// Levels is the record against each level.
func (s statsPage) Levels() []levelStats {
	var all []levelStats
	for _, level := range engine.Levels() {
		all = append(all, levelStats{level, levelName(level), s.Player.Stats.Levels[level]})
	}
	return all
}

// Colours is the colour of each seat.
func (s statsPage) Colours() palette { return paletteOf(s.Player.Settings) }

// Stars is the shelf of stars.
func (s statsPage) Stars() starShelf { return starShelf(s.Player.Stars) }
