package train

import (
	"time"

	"fourinarow/engine"
	"fourinarow/engine/exercise"
	"fourinarow/engine/lesson"
	"fourinarow/engine/puzzle"
	"fourinarow/engine/review"
)

// putOff is the days to the next repeat after each success in a row. One more retires the card.
var putOff = [...]Day{3, 7, 21}

// Card is a position that a player has met, and when they are to meet it again.
type Card struct {
	Position engine.Game

	// These are set if the position is from the player's own game.
	Played engine.Column // the move that was at fault
	Began  time.Time     // names the game
	Rank   int           // among that game's faults, from 0 for the worst
	Dragon bool          // the game was one of Beat the Dragon

	Due       Day
	Successes int // in a row
	Marked    Day // of the last outcome: only a day's first one counts
	Shown     Day // on which the answer was last shown
}

// Own reports whether the position is from the player's own game.
func (c Card) Own() bool { return c.Played != 0 }

// DueOn reports whether the card is to be repeated on that day.
func (c Card) DueOn(day Day) bool { return c.Due != Never && c.Due <= day }

// Task is how the position is set, if it is the player's own, an opening from the lessons or a shipped puzzle.
func (c Card) Task() (task exercise.Task, ok bool) {
	_, task, opening := lesson.Opening(c.Position)
	if c.Own() {
		rule := review.Rule{Played: c.Played, KeepOutcome: c.Dragon || opening}
		return exercise.Task{Start: c.Position, Goal: exercise.SoundMove, Rule: rule}, true
	}
	if opening {
		return task, true
	}
	p, ok := puzzle.ByID(c.Position.String())
	return p.Task(), ok
}

// schedule applies a day's first outcome. A success before the card is due changes nothing.
func (c *Card) schedule(success bool, today Day) {
	if _, _, opening := lesson.Opening(c.Position); opening && c.Marked == Never && c.Due == Never {
		c.Due = today // an opening is repeated even if it is never failed
	}
	switch _, repeatable := c.Task(); {
	case !repeatable:
	case !success:
		c.Due, c.Successes = today+1, 0
	case !c.DueOn(today):
	case c.Successes < len(putOff):
		c.Due = today + putOff[c.Successes]
		c.Successes++
	default:
		c.Due = Never
	}
	c.Marked = today
}
