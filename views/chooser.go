package views

import (
	"slices"

	"fourinarow/engine"
	"fourinarow/engine/attempt"
	"fourinarow/engine/catalogue"
	"fourinarow/engine/player"
)

// versus names the opponent of the round on the board.
type versus struct {
	Emblem       string // a static file, unless two are playing
	Name, Detail catalogue.Message
}

// Versus gives way in its detail to the next round's match-up, if that is another.
func (g *gamePage) Versus() versus {
	m := g.Player.Attempt.Matchup
	v := versus{Name: catalogue.Say("matchup.local"), Detail: sittingScore(g.Player.Sitting.Score(g.Now))}
	if m.Mode == attempt.Computer {
		v = versus{rung{m.Opponent()}.Emblem(), rung{m.Opponent()}.Title(), g.standing()}
	}
	if next := g.Next(); !next.Empty() {
		v.Detail = catalogue.Say("versus.next").Part("Matchup", next)
	}
	return v
}

func sittingScore(tally player.Tally) catalogue.Message {
	if tally == (player.Tally{}) {
		return catalogue.Say("versus.local")
	}
	return catalogue.Say("versus.score").Number("First", tally.First).Number("Second", tally.Second)
}

// standing is the computer's rung, or where the result has sent Match me.
func (g *gamePage) standing() catalogue.Message {
	a := g.Player.Attempt
	step, news := g.Player.MatchMeNews()
	switch settled := news && a.First.Result() != engine.Unfinished; {
	case settled && step.Direction() > 0:
		return rung{step.To}.In(catalogue.Say("versus.up"))
	case settled && step.Direction() < 0:
		return rung{step.To}.In(catalogue.Say("versus.down"))
	case a.Matchup.MatchMe:
		return rung{a.Matchup.Opponent()}.In(catalogue.Say("versus.match-me"))
	default:
		return rung{a.Matchup.Opponent()}.In(catalogue.Say("versus.rung"))
	}
}

// Next names the next round's match-up, if it is not this round's. A round from a set position has
// one of its own, so there the choice is news only when it is made, or at the end.
func (g *gamePage) Next() catalogue.Message {
	choice, current := g.Player.Choice, g.Player.Attempt.Matchup
	switch {
	case choice.Same(current), g.Player.Attempt.Preset && !g.Controls.Over && !g.News.Chosen && g.News.Notice != ChoiceSaved:
		return catalogue.Message{}
	case choice.Mode == attempt.Local:
		return catalogue.Say("matchup.local")
	}
	level := rung{choice.Opponent()}.Name()
	if choice.MatchMe {
		level = catalogue.Say("matchup.match-me")
	}
	if choice.Side == current.Side {
		return level
	}
	return bySeat(choice.Side, catalogue.Say("matchup.as-first"), catalogue.Say("matchup.as-second")).Part("Level", level)
}

// VersusChanged reports whether an answer must bring the opponent's line too.
func (g *gamePage) VersusChanged() bool {
	return g.News.Panels || g.News.Chosen || g.Controls.Over || g.News.Notice == SittingEnded || g.Player.Attempt.Cursor == 1
}

// Matched reports whether Match me is the choice already.
func (g *gamePage) Matched() bool {
	return g.Player.Choice.Mode == attempt.Computer && g.Player.Choice.MatchMe
}

// Modes is the three ways to play.
func (g *gamePage) Modes() choice {
	modes := matchupChoices(g.Player.Choice)[0]
	modes.Options = append(slices.Clip(modes.Options), option{friendMode, catalogue.Say("matchup.friend")})
	return modes
}

// Computer is the choices that apply against the computer.
func (g *gamePage) Computer() []choice { return matchupChoices(g.Player.Choice)[1:] }

// SettingChoices is the settings as radio buttons.
func (g *gamePage) SettingChoices() []choice {
	language := languageChoice(g.Player.Settings)
	language.Focused = g.AtLanguage
	return append(settingChoices(g.Player.Settings), language)
}

// Swap is how an answer's radio buttons take the place of the page's. Morphing leaves one that
// the player has touched as it is, so a choice made while the answer was on its way is kept.
func (g *gamePage) Swap() string {
	if g.News.Panels {
		return "outerHTML"
	}
	return "outerMorph"
}
