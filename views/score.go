package views

import "fourinarow/views/i18n"

// score is a running score between two people.
type score struct {
	Sides [2]side
	Draws int
}

type side struct {
	Disc colour
	Name i18n.Message
	Wins int
}
