package train

import (
	"time"

	"fourinarow/engine/puzzle"
)

// Day is a date, counted from 1970. Every time that this package takes must be in the player's own zone.
type Day int

// Never is when a card is due that is retired, or was never failed.
const Never Day = 0

const secondsPerDay = 24 * 60 * 60

// DayOf is the date on which the time falls, in its own location.
func DayOf(t time.Time) Day {
	_, offset := t.Zone()
	return Day((t.Unix() + int64(offset)) / secondsPerDay)
}

// String is the date as 2026-01-31.
func (d Day) String() string { return time.Unix(int64(d)*secondsPerDay, 0).UTC().Format(time.DateOnly) }

// Puzzle is the puzzle of that day.
func (d Day) Puzzle() puzzle.Puzzle { return puzzle.Daily(int(d)) }
