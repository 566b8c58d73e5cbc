package attempt

import (
	"time"

	"fourinarow/engine"
	"fourinarow/engine/fact"
)

// CanUndo reports whether a player's disc is on the board.
func (a Attempt) CanUndo() bool { return a.Cursor > a.opening() }

// CanRedo reports whether a turn has been undone and not played over.
func (a Attempt) CanRedo() bool { return a.Cursor < a.Line.Len() }

// CanRestart reports whether a player's disc is on the board or could be redone.
func (a Attempt) CanRestart() bool { return a.Line.Len() > a.opening() }

// Undo takes back a player's last disc with the reply to it, and marks the attempt as practice.
func (a *Attempt) Undo(now time.Time) error {
	if !a.CanUndo() {
		return ErrNothingToUndo
	}
	cursor := a.Cursor - 1
	if a.computerPlays(cursor) {
		cursor--
	}
	a.seek(cursor, now)
	a.Practice = true
	return nil
}

// Redo restores the turn that was undone last, with its reply if it had one.
func (a *Attempt) Redo(now time.Time) error {
	if !a.CanRedo() {
		return ErrNothingToRedo
	}
	cursor := a.Cursor + 1
	if cursor < a.Line.Len() && a.computerPlays(cursor) {
		cursor++
	}
	a.seek(cursor, now)
	return nil
}

// Restart goes back to the start with no redo list and no time, and marks the attempt as practice.
func (a *Attempt) Restart(now time.Time) error {
	if !a.CanRestart() {
		return ErrNothingToRestart
	}
	a.seek(a.Start, now)
	a.Line, a.Warning, a.Active, a.Practice = a.Game(), fact.Reason{}, 0, true
	return nil
}

// seek is what every change of the board does: it ends a pause and outdates the hint.
func (a *Attempt) seek(cursor int, now time.Time) {
	a.tick(now)
	a.Cursor, a.Paused, a.Hint = cursor, false, Hint{}
}

// opening counts the moves that no player made: the set position and the computer's first disc.
func (a Attempt) opening() int {
	if a.computerPlays(a.Start) {
		return a.Start + 1
	}
	return a.Start
}

func (a Attempt) computerPlays(index int) bool { return a.Matchup.ComputerHas(engine.Seat(index % 2)) }
