package views

import (
	"slices"

	"fourinarow/engine"
	"fourinarow/engine/attempt"
	"fourinarow/engine/player"
	"fourinarow/views/i18n"
)

// versus names the opponent of the round on the board.
type versus struct {
	Emblem       string // a static file, unless two are playing
	Name, Detail i18n.Message
}

// Versus gives way in its detail to the next round's match-up, if that is another.
func (g *gamePage) Versus() versus {
	m := g.Player.Attempt.Matchup
	v := versus{Name: i18n.Say("matchup.local"), Detail: sittingScore(g.Player.Sitting.Score(g.Now))}
	if m.Mode == attempt.Computer {
		v = versus{rung{m.Opponent()}.Emblem(), rung{m.Opponent()}.Title(), g.standing()}
	}
	if next := g.Next(); !next.Empty() {
		v.Detail = i18n.Say("versus.next").Part("Matchup", next)
	}
	return v
}

func sittingScore(tally player.Tally) i18n.Message {
	if tally == (player.Tally{}) {
		return i18n.Say("versus.local")
	}
	return i18n.Say("versus.score").Number("First", tally.First).Number("Second", tally.Second)
}

// standing is the computer's rung, or where the result has sent Match me.
func (g *gamePage) standing() i18n.Message {
	a := g.Player.Attempt
	step, news := g.Player.MatchMeNews()
	switch settled := news && a.First.Result() != engine.Unfinished; {
	case settled && step.Direction() > 0:
		return rung{step.To}.In(i18n.Say("versus.up"))
	case settled && step.Direction() < 0:
		return rung{step.To}.In(i18n.Say("versus.down"))
	case a.Matchup.MatchMe:
		return rung{a.Matchup.Opponent()}.In(i18n.Say("versus.match-me"))
	default:
		return rung{a.Matchup.Opponent()}.In(i18n.Say("versus.rung"))
	}
}

// Next names the next round's match-up, if it is not this round's. A round from a set position has
// one of its own, so there the choice is news only when it is made, or at the end.
func (g *gamePage) Next() i18n.Message {
	choice, current := g.Player.Choice, g.Player.Attempt.Matchup
	switch {
	case choice.Same(current), g.Player.Attempt.Preset && !g.Controls.Over && !g.News.Chosen && g.News.Notice != ChoiceSaved:
		return i18n.Message{}
	case choice.Mode == attempt.Local:
		return i18n.Say("matchup.local")
	}
	level := rung{choice.Opponent()}.Name()
	if choice.MatchMe {
		level = i18n.Say("matchup.match-me")
	}
	if choice.Side == current.Side {
		return level
	}
	return bySeat(choice.Side, i18n.Say("matchup.as-first"), i18n.Say("matchup.as-second")).Part("Level", level)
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
	modes.Options = append(slices.Clip(modes.Options), option{friendMode, i18n.Say("matchup.friend")})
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
