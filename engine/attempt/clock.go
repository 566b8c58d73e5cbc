package attempt

import (
	"time"

	"fourinarow/engine"
)

// maxGap is the most that the clock gains between two commands. A page that
// is being watched ticks more often, so a longer silence means that nobody is there.
const maxGap = time.Minute

// Running reports whether the clock runs: from the first disc, unless paused or finished.
func (a Attempt) Running() bool { return a.Line.Len() > a.Start && !a.Paused && !a.Board().Over() }

// Elapsed is the active time at that moment.
func (a Attempt) Elapsed(now time.Time) time.Duration {
	if !a.Running() {
		return a.Active
	}
	return a.Active + min(max(now.Sub(a.Ticked), 0), maxGap)
}

// Tick records that the player is still there.
func (a *Attempt) Tick(now time.Time) error {
	if !a.Running() {
		return ErrClockStopped
	}
	a.tick(now)
	return nil
}

// Count takes a page's own count of the active time in place of the time since the last
// command, if that is less: a page knows when it was left, even if it could not say so.
func (a *Attempt) Count(active time.Duration, now time.Time) {
	if a.Running() {
		a.Active, a.Ticked = min(max(active, a.Active), a.Elapsed(now)), now
	}
}

// Pause stops the clock and refuses moves until the pause ends.
func (a *Attempt) Pause(now time.Time) error {
	if a.Board().Over() {
		return engine.ErrGameOver
	}
	a.tick(now)
	a.Paused = true
	return nil
}

// Hold pauses a running round that the player had left: the time away does not count.
func (a *Attempt) Hold() { a.Paused = a.Paused || a.Running() }

// Resume ends a pause. The time since the last command does not count.
func (a *Attempt) Resume(now time.Time) { a.Paused, a.Ticked = false, now }

func (a *Attempt) tick(now time.Time) { a.Active, a.Ticked = a.Elapsed(now), now }
