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

// Event is how a try at a position ended.
type Event struct {
	Status  exercise.Status // Open if the position was skipped
	InTrain bool
	At      time.Time
	Opened  time.Time // as the puzzle of the day, if it was: see [DailyOf]
}

// Record applies an event to the learner and the position's card, and reports whether the position
// now counts as solved: not on a day when its answer was shown. Recording an event again changes nothing.
func (l *Learner) Record(card *Card, o Event) (solved bool) {
	today := DayOf(o.At)
	if o.Status == exercise.Shown {
		card.Shown = today
	}
	solved = o.Status == exercise.Solved && card.Shown < today
	if day, daily := DailyOf(card.Position, o.Opened, o.At); daily && o.Status == exercise.Solved {
		l.Daily.extend(day, o.At.Location(), *card)
	}
	if card.Marked >= today { // later, if the zone has moved west
		return solved
	}
	if o.InTrain {
		l.adjustLevel(*card, solved, o.At)
	}
	if p, ok := puzzle.ByID(card.Position.String()); ok {
		l.weighTheme(p.Traits().Theme, solved)
	}
	card.schedule(solved, today)
	return solved
}

func (l *Learner) adjustLevel(card Card, solved bool, now time.Time) {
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
	if DayOf(l.Trained.In(now.Location())) != DayOf(now) || card.Began.After(l.Trained) {
		return 0
	}
	return l.Run
}

func (l *Learner) weighTheme(theme puzzle.Theme, solved bool) {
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
