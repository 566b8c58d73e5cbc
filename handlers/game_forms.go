package handlers

import (
	"errors"
	"net/url"
	"strings"

	"fourinarow/engine"
	"fourinarow/engine/attempt"
	"fourinarow/engine/player"
	"fourinarow/views"
)

var (
	modes    = map[string]attempt.Mode{"computer": attempt.Computer, "local": attempt.Local}
	seats    = map[string]engine.Seat{"first": engine.First, "second": engine.Second}
	themes   = map[string]player.Theme{"system": player.System, "light": player.Light, "dark": player.Dark}
	isOn     = map[string]bool{"on": true, "off": false}
	isOff    = map[string]bool{"on": false, "off": true}
	isYellow = map[string]bool{"yellow": true, "red": false}
)

var errNoSuchRung = errors.New("the ladder has no such rung")

// pick sets a field to what the form names, and leaves it if the form is silent.
func pick[T any](form url.Values, name string, values map[string]T, field *T) error {
	if !form.Has(name) {
		return nil
	}
	value, ok := values[form.Get(name)]
	if !ok {
		return errNotUnderstood
	}
	*field = value
	return nil
}

func parseMatchup(form url.Values, m attempt.Matchup) (attempt.Matchup, error) {
	if form.Has("level") {
		var err error
		if m, err = m.WithLevel(form.Get("level")); err != nil {
			if strings.HasPrefix(form.Get("level"), "rung-") {
				return m, errNoSuchRung
			}
			return m, errNotUnderstood
		}
	}
	err := errors.Join(pick(form, "mode", modes, &m.Mode), pick(form, "side", seats, &m.Side))
	return m, err
}

// parseSettings gives the old settings back unless the whole form is understood.
func parseSettings(form url.Values, old player.Settings) (player.Settings, error) {
	s := old
	err := errors.Join(
		pick(form, "colours", isYellow, &s.YellowFirst),
		pick(form, "theme", themes, &s.Theme),
		pick(form, "sound", isOn, &s.Sound),
		pick(form, "shortcuts", isOff, &s.NoShortcuts),
		pick(form, "warn", isOn, &s.Warn),
		pick(form, "language", languages, &s.Language),
	)
	if err != nil {
		return old, err
	}
	return s, nil
}

// soundSwitch is the change that the sound button asks for, and its confirmation.
func soundSwitch(form url.Values) (views.Notice, func(*player.Player) error) {
	notice := views.SoundOff
	if isOn[form.Get("toggle-sound")] {
		notice = views.SoundOn
	}
	return notice, func(p *player.Player) error { return pick(form, "toggle-sound", isOn, &p.Settings.Sound) }
}
