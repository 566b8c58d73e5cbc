package train

import (
	"maps"
	"time"

	"fourinarow/engine/exercise"
	"fourinarow/engine/puzzle"
)

const (
	maxRun     = 3 // of repeats, before a new puzzle
	missWeight = 2 // successes that make up for one failure at a theme
	maxMisses  = 6
)

// Learner is how a player's training stands. The zero value is a beginner.
type Learner struct {
	Level   int                  // how much deeper than the easiest a new puzzle should be
	Misses  map[puzzle.Theme]int // how much each theme is to be favoured
	Run     int                  // repeats since the last new puzzle
	Trained time.Time            // of the last outcome in Train
	Daily   Streak
}

// Streak is the days in a row on which the puzzle of the day was solved.
type Streak struct {
	Last       Day
	Days, Best int // Days is the run that ended on the Last day
}

// On is the run as it stands on a day. It lives until a whole day is missed.
func (s Streak) On(today Day) int {
	if today > s.Last+1 {
		return 0
	}
	return s.Days
}

func (s *Streak) extend(today Day) {
	if today > s.Last {
		s.Days = s.On(today) + 1
		s.Last, s.Best = today, max(s.Best, s.Days)
	}
}

// Event is how a meeting with a position went.
type Event struct {
	Status  exercise.Status // Open if the position was skipped
	InTrain bool
	At      time.Time
}

// Record applies an outcome to the learner and the position's card, and reports whether the position
// now counts as solved: not on a day when its answer was shown. Recording an outcome again changes nothing.
func (l *Learner) Record(card *Card, o Event) (solved bool) {
	today := DayOf(o.At)
	if o.Status == exercise.Shown {
		card.Shown = today
	}
	solved = o.Status == exercise.Solved && card.Shown != today
	if solved && card.Position == puzzle.Daily(o.At.UTC()).Start {
		l.Daily.extend(today)
	}
	if card.Marked == today {
		return solved
	}
	if o.InTrain {
		l.pace(*card, solved, o.At)
	}
	if p, ok := puzzle.ByID(card.Position.String()); ok {
		l.lean(p.Traits().Theme, solved)
	}
	card.schedule(solved, today)
	return solved
}

func (l *Learner) pace(card Card, solved bool, now time.Time) {
	switch {
	case card.DueOn(DayOf(now)):
		l.Run = l.runBefore(card, now) + 1
	case solved:
		l.Run, l.Level = 0, min(l.Level+1, puzzle.MaxDepth-puzzle.MinDepth)
	default:
		l.Run, l.Level = 0, max(l.Level-1, 0)
	}
	l.Trained = now
}

// runBefore is the repeats in a row that a due card would follow. A new day or a new game starts afresh.
func (l Learner) runBefore(card Card, now time.Time) int {
	if DayOf(l.Trained) != DayOf(now) || card.Began.After(l.Trained) {
		return 0
	}
	return l.Run
}

func (l *Learner) lean(theme puzzle.Theme, solved bool) {
	if theme == "" {
		return
	}
	misses := map[puzzle.Theme]int{} // a copy of the learner keeps its own
	maps.Copy(misses, l.Misses)
	if solved {
		misses[theme] = max(misses[theme]-1, 0)
	} else {
		misses[theme] = min(misses[theme]+missWeight, maxMisses)
	}
	l.Misses = misses
}
