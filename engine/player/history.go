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

// Matched reports whether it was a Match me round, whose rung is that of Matchup.Opponent.
func (e Entry) Matched() bool {
	return e.Matchup.Mode == attempt.Computer && e.Matchup.MatchMe && !e.Preset
}

// Empty reports whether it was abandoned with no disc to review. Only release 1 stored such entries.
func (e Entry) Empty() bool { return e.Result == engine.Unfinished && e.Game.Len() <= e.Start }

// Entry is the current attempt as the history would list it, if it has a result
// that a player took part in, or a player's disc on the board.
func (p Player) Entry() (entry Entry, ok bool) {
	a := p.Attempt
	entry = Entry{
		Began: p.Began, Matchup: a.Matchup,
		Game: a.First.Game, Preset: a.Preset, Start: a.Start, Result: a.First.Result(),
		Practice: a.Practice, Assisted: a.First.Practice, Active: a.Active,
	}
	if entry.Result == engine.Unfinished {
		entry.Game = a.Game()
		return entry, a.CanUndo()
	}
	return entry, a.Dropped
}

// Archive is the entries that a change to a player adds to the history, or alters there. An attempt is
// listed when it reaches its first result, or else when it is abandoned. After that it can only gain the practice mark.
func Archive(before, after Player) (entries []Entry) {
	was, played := before.Entry()
	is, playing := after.Entry()
	same := was.Began.Equal(is.Began)
	if played && !same && was.Result == engine.Unfinished {
		entries = append(entries, was)
	}
	if playing && is.Result != engine.Unfinished && (!same || is.Result != was.Result || is.Practice != was.Practice) {
		entries = append(entries, is)
	}
	return entries
}
