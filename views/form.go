package views

import (
	"fmt"
	"net/url"
	"strings"

	"fourinarow/engine"
	"fourinarow/engine/attempt"
	"fourinarow/engine/player"
)

// The game's form tells the server what its page showed, in three hidden fields that are written
// and read here. Tabs stay open across an upgrade, so their formats can only grow at the end.

const seenFormat = "%d.%d.%d.%t"

// seen is the field that names the state of the round.
func (g *gamePage) seen() string {
	s := g.Player.Seen()
	return fmt.Sprintf(seenFormat, s.Revision, s.Resumes, s.Discs, s.Paused)
}

// ReadSeen reads that field. Any other text is a page that is out of date.
func ReadSeen(form url.Values) (s player.Seen) {
	if _, err := fmt.Sscanf(form.Get("seen"), seenFormat, &s.Revision, &s.Resumes, &s.Discs, &s.Paused); err != nil {
		return player.Seen{Revision: -1}
	}
	return s
}

// shown is the field from which the round can go on if the way to the stored one is lost. It also names the tools.
func (g *gamePage) shown() string {
	m := g.Player.Attempt.Matchup
	return strings.Join([]string{m.Mode.String(), m.Opponent().String(), m.Side.String(), g.Played(), g.toolsName()}, ".")
}

// ReadShown reads that field: the match-up as a form would name it, and the game.
func ReadShown(form url.Values) (matchup url.Values, game engine.Game, ok bool) {
	parts := strings.Split(form.Get("shown"), ".")
	if len(parts) < 4 {
		return nil, game, false
	}
	game, err := engine.Parse(parts[3])
	return url.Values{"mode": parts[:1], "level": parts[1:2], "side": parts[2:3]}, game, err == nil
}

// ReadToolsShown reads the name of the tools from that field, if it has one.
func ReadToolsShown(form url.Values) string {
	if parts := strings.Split(form.Get("shown"), "."); len(parts) > 4 {
		return parts[4]
	}
	return ""
}

// drawnFields is the radio buttons, in the order of [choiceValues].
var drawnFields = []string{"mode", "level", "side", "colours", "theme", "sound", "shortcuts", "language"}

// fewestDrawn is how many of them the oldest page that has the field draws.
const fewestDrawn = 7

func choiceValues(m attempt.Matchup, s player.Settings) []string {
	return []string{
		m.Mode.String(), m.LevelName(), m.Side.String(),
		coloursValue(s), s.Theme.String(), onOff(s.Sound), onOff(!s.NoShortcuts), languageValue(s),
	}
}

// drawn is the field that has the values with which the radio buttons were drawn.
func (g *gamePage) drawn() string {
	return strings.Join(choiceValues(g.Player.Choice, g.Player.Settings), ".")
}

// ReadChanges is the radio buttons that have been changed since the page was drawn.
// It is false for a form that does not say how it was drawn, as release 1's do not.
func ReadChanges(form url.Values) (changes url.Values, ok bool) {
	drawn := strings.Split(form.Get("drawn"), ".")
	if len(drawn) < fewestDrawn {
		return nil, false
	}
	return differing(form, drawn), true
}

// ShowsChoices reports whether a form's radio buttons are as the player's would be drawn now.
func ShowsChoices(form url.Values, p player.Player) bool {
	return len(differing(form, choiceValues(p.Choice, p.Settings))) == 0
}

// ChoseFriend reports whether the form shows the invitation. That is a place in the form, and no choice to be saved.
func ChoseFriend(form url.Values) bool { return form.Get("mode") == friendMode }

const friendMode = "link"

func differing(form url.Values, values []string) url.Values {
	fields := url.Values{}
	for i, name := range drawnFields {
		if form.Has(name) && (i >= len(values) || form.Get(name) != values[i]) && (name != "mode" || !ChoseFriend(form)) {
			fields[name] = form[name]
		}
	}
	return fields
}

func onOff(on bool) string {
	if on {
		return "on"
	}
	return "off"
}

func coloursValue(s player.Settings) string {
	if s.YellowFirst {
		return yellow.String()
	}
	return red.String()
}
