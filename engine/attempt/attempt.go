// Package attempt is the rules of one attempt, which lasts from one New round to
// the next: moves, Undo and Redo, the practice mark,
// hints and warnings, the first result, pause and clock.
//
// A method that returns an error has changed nothing.
package attempt

import (
	"errors"
	"time"

	"fourinarow/engine"
	"fourinarow/engine/fact"
)

// The reasons, beyond the board's own, for which an attempt refuses a command.
var (
	ErrPaused           = errors.New("the round is paused")
	ErrReplyPending     = errors.New("the computer has yet to reply")
	ErrNoReplyPending   = errors.New("no reply is wanted")
	ErrWarned           = errors.New("the coach's warning waits for an answer")
	ErrNoWarning        = errors.New("the coach has given no warning")
	ErrNothingToUndo    = errors.New("there is nothing to undo")
	ErrNothingToRedo    = errors.New("there is nothing to redo")
	ErrNothingToRestart = errors.New("there is nothing to restart")
	ErrClockStopped     = errors.New("the clock is not running")
)

// Attempt is what is stored of an attempt. Board, turn and winner derive from it.
type Attempt struct {
	Matchup Matchup
	Seed    uint64 // fixes the computer's choice among equal moves

	Line   engine.Game // the moves on the board, then those that Redo would restore
	Cursor int         // how many moves of Line are on the board
	Preset bool        // it started from a set position,
	Start  int         // which is this many moves of Line

	Dropped  bool // a player has dropped a disc, so the match-up is fixed
	Practice bool
	Paused   bool
	First    FirstResult
	Hint     Hint        // for the position on the board, if one was asked for
	Warning  fact.Reason // against the last disc of Line: see [Attempt.Warned]

	Active time.Duration
	Ticked time.Time // when Active was last brought up to date
}

// FirstResult is the first end that an attempt reached. It is written once.
type FirstResult struct {
	Game     engine.Game // has no moves until then
	Practice bool        // the attempt was practice at that moment
}

// Result is how that game ended, or Unfinished if there is none yet.
func (f FirstResult) Result() engine.Result { return f.Game.Board().Result() }

// New is an attempt on the empty board.
func New(matchup Matchup, seed uint64) Attempt { return Attempt{Matchup: matchup, Seed: seed} }

// From is a practice attempt that starts from a set position.
func From(position engine.Game, matchup Matchup, seed uint64) (Attempt, error) {
	if position.Board().Over() {
		return Attempt{}, engine.ErrGameOver
	}
	a := New(matchup, seed)
	a.Line, a.Cursor, a.Start = position, position.Len(), position.Len()
	a.Preset, a.Practice = true, true
	return a, nil
}

// Game is the moves on the board.
func (a Attempt) Game() engine.Game { return a.Line.Prefix(a.Cursor) }

// Board is the position on the board.
func (a Attempt) Board() engine.Board { return a.Game().Board() }

// Pending reports whether the computer owes a move, even if a pause or a warning holds it back.
func (a Attempt) Pending() bool {
	board := a.Board()
	return a.Matchup.ComputerHas(board.Turn()) && !board.Over()
}

// Thinking reports whether the computer should be searching now.
func (a Attempt) Thinking() bool { return a.Pending() && !a.Paused && !a.Warned() }

// SameTurn reports whether the computer would give the same reply in both.
func (a Attempt) SameTurn(other Attempt) bool {
	return a.Matchup == other.Matchup && a.Seed == other.Seed && a.Game() == other.Game()
}

// Ready is nil if a player may drop a disc or take a hint, else the reason why not.
func (a Attempt) Ready() error {
	switch {
	case a.Board().Over():
		return engine.ErrGameOver
	case a.Paused:
		return ErrPaused
	case a.Warned():
		return ErrWarned
	case a.Pending():
		return ErrReplyPending
	default:
		return nil
	}
}

// Drop plays a player's disc, and discards what could be redone.
func (a *Attempt) Drop(column engine.Column, now time.Time) error {
	if err := a.Ready(); err != nil {
		return err
	}
	if err := a.play(column, now); err != nil {
		return err
	}
	a.Dropped = true
	return nil
}

// Reply plays the computer's disc.
func (a *Attempt) Reply(column engine.Column, now time.Time) error {
	if !a.Thinking() {
		return ErrNoReplyPending
	}
	return a.play(column, now)
}

func (a *Attempt) play(column engine.Column, now time.Time) error {
	game, err := a.Game().Drop(column)
	if err != nil {
		return err
	}
	a.seek(game.Len(), now)
	a.Line, a.Warning = game, fact.Reason{}
	if game.Board().Over() && a.First.Result() == engine.Unfinished {
		a.First = FirstResult{game, a.Practice}
	}
	return nil
}

// Advise shows a hint until the board changes, and marks the attempt as practice.
func (a *Attempt) Advise(hint Hint, now time.Time) error {
	if err := a.Ready(); err != nil {
		return err
	}
	a.tick(now)
	a.Hint, a.Practice = hint, true
	return nil
}

// Analyse is for taking the position to the analysis board.
// An unfinished round becomes practice, and pauses.
func (a *Attempt) Analyse(now time.Time) {
	if !a.Board().Over() {
		a.tick(now)
		a.Hold()
		a.Practice = true
	}
}
