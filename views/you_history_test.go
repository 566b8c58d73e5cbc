package views

import (
	"testing"

	"fourinarow/engine"
	"fourinarow/engine/attempt"
	"fourinarow/engine/match"
	"fourinarow/engine/player"
)

var _ = exhibit(func(*testing.T) map[string]Page {
	entries := []player.Entry{
		{Linked: true, Result: engine.FirstWins}, {Linked: true}, {Preset: true},
		{Result: engine.SecondWins, Practice: true, Matchup: attempt.Matchup{MatchMe: true}},
		{Result: engine.FirstWins, Matchup: attempt.Matchup{Mode: attempt.Local}},
	}
	return map[string]Page{
		"no history": History(Past{}),
		"history":    History(Past{Entries: entries, Linked: []LinkedGame{{"1", match.Resignation, "Ада"}}, Older: true, Paged: true}),
	}
})
