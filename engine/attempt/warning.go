package attempt

import (
	"time"

	"fourinarow/engine/fact"
)

// Warned reports whether the computer's reply waits for the player to answer a warning,
// with Undo or PlayOn. Redo brings the warning back with the disc.
func (a Attempt) Warned() bool { return a.Warning != fact.Reason{} && a.Cursor == a.Line.Len() }

// Warn holds back the reply to the player's last disc, for that reason, and marks the attempt as practice.
func (a *Attempt) Warn(reason fact.Reason) error {
	if !a.Thinking() || a.Cursor == a.Start {
		return ErrNoReplyPending
	}
	a.Warning, a.Practice = reason, true
	return nil
}

// PlayOn lets the disc stand in spite of the warning, and ends a pause.
func (a *Attempt) PlayOn(now time.Time) error {
	if !a.Warned() {
		return ErrNoWarning
	}
	a.seek(a.Cursor, now)
	a.Warning = fact.Reason{}
	return nil
}
