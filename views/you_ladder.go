package views

import (
	"fmt"

	"fourinarow/engine"
	"fourinarow/engine/player"
	"fourinarow/views/i18n"
)

type ladderPage struct{ Player player.Player }

// Ladder is the page of the twelve opponents, with the player's record against each.
func Ladder(p player.Player) Page { return ladderPage{p} }

func (ladderPage) head() head {
	return head{template: "ladder", Styles: []string{"css/site.css", "css/ladder.css"}, Title: i18n.Say("ladder.name"), Section: "/ladder"}
}

// standing is a player's record against one opponent.
type standing struct {
	rung
	player.Record
	ID string // names the opponent in forms and in data-stat
}

// Rungs is every opponent, from the weakest.
func (l ladderPage) Rungs() (all []standing) {
	for _, o := range engine.Ladder() {
		all = append(all, standing{rung{o}, l.Player.Stats.Computer[o], fmt.Sprint("rung-", o.Rung())})
	}
	return all
}

// Count says how many are beaten.
func (l ladderPage) Count() i18n.Message { return beatenCount(l.Player.Stats) }

func beatenCount(stats player.Stats) i18n.Message {
	all, beaten := engine.Ladder(), 0
	for _, o := range all {
		if stats.Computer[o].Beaten() {
			beaten++
		}
	}
	return i18n.Say("ladder.count").Number("Beaten", beaten).Number("Total", len(all))
}

// Match is the opponent on whose rung Match me stands.
func (l ladderPage) Match() rung { return rung{l.Player.MatchMe.Opponent()} }

// Standing says where Match me stands, and why if that is news.
func (l ladderPage) Standing() i18n.Message {
	switch {
	case l.Player.LastStep.Direction() != 0:
		return l.Match().In(stepWords(l.Player.LastStep))
	case l.Player.MatchMe.Direction == 0:
		return l.Match().In(i18n.Say("ladder.starting"))
	default:
		return l.Match().In(i18n.Say("ladder.standing"))
	}
}

// Warning says what starting a round here would do to one that is under way.
func (l ladderPage) Warning() i18n.Message {
	switch a := l.Player.Attempt; {
	case givingUpCosts(l.Player):
		return i18n.Say("ladder.would-give-up")
	case a.CanUndo() && !a.Board().Over():
		return i18n.Say("ladder.unfinished")
	default:
		return i18n.Message{}
	}
}
