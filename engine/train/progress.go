package train

import (
	"slices"

	"fourinarow/engine/lesson"
	"fourinarow/engine/player"
)

// Window is how many of a player's latest games are judged and charted. It bounds
// the work for one player, and older games say little about how they play now.
const Window = 100

// MaxDue is where the count of due cards stops, so that it costs no more for any player.
const MaxDue = 100

// Game is a game against the computer or by link, and what has been found in it.
type Game struct {
	player.Entry
	Judged bool
	Findings
}

// Games is a player's games within the [Window], newest first.
type Games []Game

// Judged counts those that have been examined.
func (games Games) Judged() (n int) {
	for _, g := range games {
		if g.Judged {
			n++
		}
	}
	return n
}

// Rungs is the rung of each Match me round, oldest first.
func (games Games) Rungs() (rungs []int) {
	for _, g := range slices.Backward(games) {
		if g.Matched() {
			rungs = append(rungs, g.Matchup.Opponent().Rung())
		}
	}
	return rungs
}

// Bucket is a run of games, and the blunders in them.
type Bucket struct{ Games, Blunders int }

// PerGame is the average.
func (s Bucket) PerGame() float64 { return float64(s.Blunders) / float64(s.Games) }

// Buckets divides the games that are judged into at most that many runs, oldest first.
// All are of one length, but the oldest may be shorter.
func (games Games) Buckets(limit int) (buckets []Bucket) {
	judged := slices.DeleteFunc(slices.Clone(games), func(g Game) bool { return !g.Judged })
	for run := range slices.Chunk(judged, max(1, (len(judged)+limit-1)/limit)) {
		bucket := Bucket{Games: len(run)}
		for _, g := range run {
			bucket.Blunders += g.Blunders
		}
		buckets = append(buckets, bucket)
	}
	slices.Reverse(buckets)
	return buckets
}

// Fault is how often a player made the fault that a lesson is about.
type Fault struct {
	Lesson lesson.Name
	Times  int
}

// Faults lists the commonest first. Of two that tie, the one that was made more lately comes first.
func (games Games) Faults() (faults []Fault) {
	for _, g := range games {
		for _, name := range g.Lessons {
			i := slices.IndexFunc(faults, func(f Fault) bool { return f.Lesson == name })
			if i < 0 {
				i, faults = len(faults), append(faults, Fault{Lesson: name})
			}
			faults[i].Times++
		}
	}
	slices.SortStableFunc(faults, func(a, b Fault) int { return b.Times - a.Times })
	return faults
}
