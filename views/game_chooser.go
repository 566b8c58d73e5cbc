package views

import (
	"slices"

	"fourinarow/engine"
	"fourinarow/engine/attempt"
	"fourinarow/engine/player"
	"fourinarow/views/i18n"
)

// chooser is the view model of the match-up's radio buttons. Its output is cached.
type chooser struct {
	Swap    string
	choice  attempt.Matchup
	beaten  beatenRungs
	MatchMe rung // whom it would bring
}

// Chooser shows the choice for the next round.
func (g *gamePage) Chooser() chooser {
	p := g.Player
	return chooser{Swap: g.swap(), choice: p.Choice, beaten: beatenRungsOf(p.Stats), MatchMe: rung{p.MatchMe.Opponent()}}
}

// Modes is the three ways to play.
func (c chooser) Modes() choice {
	modes := modeChoice(c.choice)
	modes.Options = append(slices.Clip(modes.Options), option{friendMode, i18n.Say("matchup.friend")})
	return modes
}

// Side is who opens against the computer.
func (c chooser) Side() choice { return sideChoice(c.choice) }

// Level is the value of the radio button that is chosen among Match me and the animals.
func (c chooser) Level() string { return c.choice.LevelName() }

// Line says how the chosen animal plays, and for Match me which animal that is.
func (c chooser) Line() i18n.Message {
	if c.choice.MatchMe {
		return dotted(c.MatchMe.Name(), c.MatchMe.Line())
	}
	return rung{c.choice.Opponent()}.Line()
}

// animalOption is one face in the chooser.
type animalOption struct {
	rung
	Value  string
	Beaten bool
}

// Animals is all twelve, from the weakest.
func (c chooser) Animals() (all []animalOption) {
	for i, o := range engine.Ladder() {
		all = append(all, animalOption{rung{o}, attempt.Matchup{}.Against(o).LevelName(), c.beaten[i]})
	}
	return all
}

// next names the next round's match-up, if it is not this round's. A round from a set position has
// one of its own, so there the choice is news only when it is made, or at the end.
func (g *gamePage) next() i18n.Message {
	choice, a := g.Player.Choice, g.Player.Attempt
	switch {
	case !g.Player.ChoiceChanged(), a.Preset && !a.Board().Over() && !g.News.Chosen && g.News.Notice != ChoiceSaved:
		return i18n.Message{}
	case choice.Mode == attempt.Local, choice.Side == a.Matchup.Side:
		return contestName(choice)
	default:
		return bySeat(choice.Side, i18n.Say("matchup.as-first"), i18n.Say("matchup.as-second")).Part("Level", contestName(choice))
	}
}

// Leaving says what the chooser's New round would cost, if anything.
func (g *gamePage) Leaving() i18n.Message { return matchMeWarning(g.Player) }

// settingsPanel is the view model of the settings' radio buttons. Its output is cached.
type settingsPanel struct {
	Swap       string
	settings   player.Settings
	atLanguage bool
}

// SettingsPanel shows the player's.
func (g *gamePage) SettingsPanel() settingsPanel {
	return settingsPanel{g.swap(), g.Player.Settings, g.AtLanguage}
}

// Choices is a group for each setting.
func (s settingsPanel) Choices() []choice {
	language := languageChoice(s.settings)
	language.Focused = s.atLanguage
	return append(settingChoices(s.settings), language)
}

// swap is how an answer's radio buttons take the place of the page's. Morphing leaves one that
// the player has touched as it is, so a choice made while the answer was on its way is kept.
func (g *gamePage) swap() string {
	if g.News.Panels {
		return "outerHTML"
	}
	return "outerMorph"
}
