package train

import (
	"time"

	"fourinarow/engine"
)

// Effort is how a puzzle of the day was solved. The values are stored, so they never change.
type Effort uint8

// The efforts. The zero value is that of a puzzle solved before they were recorded.
const (
	FirstTry Effort = iota + 1
	Retried
	AfterAnswer
)

// Streak is the days in a row on which the puzzle of the day was solved.
type Streak struct {
	Last       Day
	Days, Best int    // Days is the run that ended on the Last day
	Zone       string // the player's on that day
	Effort     Effort // on that day
}

// At is the run as it stands at a time. It lives until a whole day is missed, or two if the zone has changed.
func (s Streak) At(now time.Time) int { return s.on(DayOf(now), now.Location()) }

// SolvedToday reports whether that time's date has been counted.
func (s Streak) SolvedToday(now time.Time) bool { return s.Last >= DayOf(now) }

func (s Streak) on(day Day, zone *time.Location) int {
	lastChance := s.Last + 1
	if zone.String() != s.Zone {
		lastChance++
	}
	if day > lastChance {
		return 0
	}
	return s.Days
}

// extend counts a day, on which the puzzle had that card before it was solved.
func (s *Streak) extend(day Day, zone *time.Location, card Card) {
	if day <= s.Last {
		return
	}
	days, effort := s.on(day, zone)+1, FirstTry
	if card.Shown >= day {
		effort = AfterAnswer
	} else if card.Marked >= day {
		effort = Retried
	}
	*s = Streak{day, days, max(s.Best, days), zone.String(), effort}
}

// DailyOf is the day for which solving a position now would count, if it would.
//
// opened is when it was opened as the puzzle of the day, if it was. It then counts for that date until the
// next one ends, even if it was the puzzle of a neighbouring date because the player's zone was not yet known.
func DailyOf(position engine.Game, opened, now time.Time) (day Day, ok bool) {
	today := DayOf(now)
	if day = DayOf(opened.In(now.Location())); day == today || day == today-1 {
		for shown := day - 1; shown <= day+1; shown++ {
			if shown.Puzzle().Start == position {
				return day, true
			}
		}
	}
	return today, today.Puzzle().Start == position
}
