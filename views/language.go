package views

import (
	"cmp"

	"fourinarow/engine/player"
)

// AutomaticLanguage is the value of the field "language" that lets the browser choose.
const AutomaticLanguage = "auto"

func languageValue(s player.Settings) string { return cmp.Or(s.Language, AutomaticLanguage) }
