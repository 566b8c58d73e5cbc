package train

import (
	"slices"

	"fourinarow/engine"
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

// Buckets divides the finished games that are judged into at most that many runs of equal length, oldest
// first. The oldest few games are left out if they do not fill a run.
func (games Games) Buckets(most int) (buckets []Bucket) {
	counted := slices.DeleteFunc(slices.Clone(games), func(g Game) bool { return !g.Judged || g.Result == engine.Unfinished })
	length := max(1, (len(counted)+most-1)/most)
	for run := range slices.Chunk(counted[:len(counted)/length*length], length) {
		bucket := Bucket{Games: length}
		for _, g := range run {
			bucket.Blunders += g.Blunders
		}
		buckets = append(buckets, bucket)
	}
	slices.Reverse(buckets)
	return buckets
}

// Commonest is the lesson that fits most faults, and how many. Of two that tie it is the one with the later fault.
func (games Games) Commonest() (name lesson.Name, faults int) {
	counts := map[lesson.Name]int{}
	for _, g := range slices.Backward(games) {
		for _, fits := range g.Lessons {
			if counts[fits]++; counts[fits] >= faults {
				name, faults = fits, counts[fits]
			}
		}
	}
	return name, faults
}

// Advice is what a player should do next.
type Advice struct {
	Kind   AdviceKind
	Lesson lesson.Name // if the step is one
}

// AdviceKind is a kind of advice.
type AdviceKind uint8

// The steps, from the most pressing.
const (
	MendFault  AdviceKind = iota // take the lesson that fits the commonest fault
	Repeat                       // positions are due in Train, or a new game may hold some
	NextLesson                   // go on with the course
	SolveDaily
	PlayOn
)

// Standing is all that advice rests on.
type Standing struct {
	Learner
	Games    Games
	Finished map[lesson.Name]bool
	Due      int // cards, up to MaxDue
}

// Advise gives the most pressing step that is open.
func (s Standing) Advise(today Day) Advice {
	commonest, faults := s.Games.Commonest()
	next, unfinished := lesson.Next("", s.Finished)
	switch {
	case faults > 0 && !s.Finished[commonest]:
		return Advice{MendFault, commonest}
	case s.Due > 0 || len(s.Games) > 0 && !s.Games[0].Judged:
		return Advice{Kind: Repeat}
	case unfinished:
		return Advice{NextLesson, next.Name}
	case s.Daily.Last != today:
		return Advice{Kind: SolveDaily}
	default:
		return Advice{Kind: PlayOn}
	}
}
