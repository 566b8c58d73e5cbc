package views

import (
	"fmt"
	"net/url"
	"slices"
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

// shown is the field from which the round can go on if the way to the stored one is lost. It ends with the tools' tag.
func (g *gamePage) shown() string {
	m := g.Player.Attempt.Matchup
	return strings.Join([]string{m.Mode.String(), m.Opponent().String(), m.Side.String(), g.Played(), m.LevelName(), g.toolsTag()}, ".")
}

// Shown is that field as a form sends it back. The zero value is a form without it.
type Shown struct {
	Game    engine.Game
	MatchMe bool   // chose the opponent
	Tools   string // their tag

	matchup []string // the values of [MatchupFields]
}

// ReadShown reads that field.
func ReadShown(form url.Values) Shown {
	parts := strings.Split(form.Get("shown"), ".")
	if len(parts) < 4 {
		return Shown{}
	}
	parts = append(parts, "", "") // which an older page lacks
	game, err := engine.Parse(parts[3])
	if err != nil {
		return Shown{}
	}
	return Shown{Game: game, MatchMe: parts[4] == attempt.MatchMeName, Tools: parts[5], matchup: parts[:3]}
}

// Matchup is the match-up as a form would name it, or nil if none was shown.
func (s Shown) Matchup() url.Values {
	if s.matchup == nil {
		return nil
	}
	return url.Values{"mode": s.matchup[:1], "level": s.matchup[1:2], "side": s.matchup[2:]}
}

// TwoPlayers reports whether the page says that it showed a round of two players.
func (s Shown) TwoPlayers() bool { return s.matchup != nil && s.matchup[0] == attempt.Local.String() }

// Fits reports whether the page can have been drawn for the attempt since its last decision,
// after which only replies are added. One that does not say what it showed can.
func (s Shown) Fits(a attempt.Attempt) bool {
	discs := s.Game.Len()
	return s.matchup == nil || s.matchup[0] == a.Matchup.Mode.String() && discs <= a.Cursor && s.Game == a.Line.Prefix(discs)
}

// Fields names some of the form's radio buttons.
type Fields []string

// The radio buttons, in the order of [choiceValues].
var (
	MatchupFields = Fields{"mode", "level", "side"}
	SettingFields = Fields{"colours", "theme", "sound", "shortcuts", "language", "warn"}
	AllFields     = slices.Concat(MatchupFields, SettingFields)
)

// fewestDrawn is how many of them the oldest page that has the field draws.
const fewestDrawn = 7

func choiceValues(m attempt.Matchup, s player.Settings) []string {
	return []string{
		m.Mode.String(), m.LevelName(), m.Side.String(),
		coloursValue(s), s.Theme.String(), onOff(s.Sound), onOff(!s.NoShortcuts), languageValue(s), onOff(s.Warn),
	}
}

// drawn is the field that has the values with which the radio buttons were drawn.
func (g *gamePage) drawn() string {
	return strings.Join(choiceValues(g.Player.Choice, g.Player.Settings), ".")
}

// ReadChanges is the radio buttons that have been changed since the page was drawn.
// It is false for a form that does not say how it was drawn.
func ReadChanges(form url.Values) (changes url.Values, ok bool) {
	drawn := strings.Split(form.Get("drawn"), ".")
	if len(drawn) < fewestDrawn {
		return nil, false
	}
	return AllFields.differing(form, drawn), true
}

// ShowsChoices reports whether a form's radio buttons are as the player's would be drawn now.
func ShowsChoices(form url.Values, p player.Player) bool {
	return len(AllFields.differing(form, choiceValues(p.Choice, p.Settings))) == 0
}

// ChoseFriend reports whether the form shows the invitation. That is a place in the form, and no choice to be saved.
func ChoseFriend(form url.Values) bool { return form.Get("mode") == friendMode }

const friendMode = "link"

// Read is what the form has chosen of them.
func (f Fields) Read(form url.Values) url.Values { return f.differing(form, nil) }

// differing is what the form has chosen of them, apart from those values.
func (f Fields) differing(form url.Values, values []string) url.Values {
	fields := url.Values{}
	for i, name := range f {
		chosen := form[name]
		if len(chosen) > 0 && (i >= len(values) || chosen[0] != values[i]) && (name != "mode" || !ChoseFriend(form)) {
			fields[name] = chosen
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
