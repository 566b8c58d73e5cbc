package views

import "fourinarow/engine/catalogue"

// score is a running score between two people.
type score struct {
	Sides [2]side
	Draws int
}

type side struct {
	Disc colour
	Name catalogue.Message
	Wins int
}
