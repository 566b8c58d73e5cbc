package views

import (
	"testing"

	"fourinarow/engine/player"
	"fourinarow/engine/puzzle"
)

var _ = exhibit(func(*testing.T) map[string]Page {
	return map[string]Page{
		"puzzles": Puzzles(puzzle.All()[0], nil, player.Settings{}),
		"puzzle":  Puzzle(Try{Puzzle: puzzle.All()[0], Attempt: puzzle.All()[0].Start}),
	}
})
