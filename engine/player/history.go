package player

import (
	"time"

	"fourinarow/engine"
	"fourinarow/engine/attempt"
)

// Entry is one line of a player's history: an attempt, or a game of a match by link.
type Entry struct {
	Began   time.Time // names it among the player's entries
	Matchup attempt.Matchup
	Linked  bool // against a friend by link: of the match-up only Side applies

	Game   engine.Game // that gave the first result, else as it was abandoned
	Preset bool
	Start  int
	Result engine.Result

	Practice bool
	Assisted bool // it was practice already when it reached the result
	Active   time.Duration
}

// Entry is the current attempt as the history would list it, if a player has taken part in it.
func (p Player) Entry() (entry Entry, ok bool) {
	a := p.Attempt
	entry = Entry{
		Began: p.Began, Matchup: a.Matchup,
		Game: a.First.Game, Preset: a.Preset, Start: a.Start, Result: a.First.Result(),
		Practice: a.Practice, Assisted: a.First.Practice, Active: a.Active,
	}
	if entry.Result == engine.Unfinished {
		entry.Game = a.Game()
	}
	return entry, a.Dropped
}
