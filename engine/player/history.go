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
	Latest engine.Game // with which it was last finished again after Undo or Restart, if it was

	Practice bool
	Assisted bool // it was practice already when it reached the result
	Active   time.Duration
}

// AtLatest is the entry as if its latest finish were its game, for a review. It is a practice game.
func (e Entry) AtLatest() Entry {
	e.Game, e.Result, e.Assisted = e.Latest, e.Latest.Board().Result(), true
	return e
}

// Filter narrows a history. The zero value keeps every entry.
type Filter struct {
	Result   ResultFilter
	Against  OpponentFilter
	Opponent engine.Opponent // with AgainstComputer
}

// ResultFilter is a first result as the player had it. Two players at one screen have only draws.
type ResultFilter string

// The results by which a history can be narrowed.
const (
	OnlyWins   ResultFilter = "win"
	OnlyLosses ResultFilter = "loss"
	OnlyDraws  ResultFilter = "draw"
)

// OpponentFilter is a kind of opponent.
type OpponentFilter string

// One of the computer's opponents, a second player at the same screen, or any friend by link.
const (
	AgainstComputer OpponentFilter = "computer"
	AgainstLocal    OpponentFilter = "local"
	AgainstFriend   OpponentFilter = "link"
)

// Matched reports whether it was a Match me round, whose rung is that of Matchup.Opponent.
func (e Entry) Matched() bool {
	return e.Matchup.Mode == attempt.Computer && e.Matchup.MatchMe && !e.Preset
}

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
	if game := a.Game(); game.Board().Over() && game != entry.Game {
		entry.Latest = game
	}
	return entry, a.Dropped
}

// Archive is the entries that a change to a player adds to the history, or alters there. An attempt is
// listed when it reaches its first result, or else when it is abandoned. After that it can only gain the practice mark
// and a latest finish, which stands until an entry brings another.
func Archive(before, after Player) (entries []Entry) {
	was, played := before.Entry()
	is, playing := after.Entry()
	same := was.Began.Equal(is.Began)
	if played && !same && was.Result == engine.Unfinished {
		entries = append(entries, was)
	}
	finishedAgain := is.Latest.Len() > 0 && is.Latest != was.Latest
	if playing && is.Result != engine.Unfinished && (!same || is.Result != was.Result || is.Practice != was.Practice || finishedAgain) {
		entries = append(entries, is)
	}
	return entries
}

// TakenBack is a disc that the player took back with Undo, in a round against the computer.
type TakenBack struct {
	Game  engine.Game // ends with that disc
	Began time.Time   // of the attempt
}

// TakenBackBy is the disc that a change to a player took back, if it did so and the disc may have been a fault.
func TakenBackBy(before, after Player) (disc TakenBack, ok bool) {
	was, is := before.Attempt, after.Attempt
	if is.Matchup.Mode != attempt.Computer || is.Line != was.Line || is.Cursor >= was.Cursor {
		return TakenBack{}, false
	}
	disc = TakenBack{is.Line.Prefix(is.Cursor + 1), after.Began}
	return disc, !disc.Game.Board().Over()
}
