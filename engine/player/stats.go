package player

import (
	"time"

	"fourinarow/engine"
	"fourinarow/engine/attempt"
)

// SittingGap is how long two players can stay away and still be in the same sitting.
const SittingGap = 6 * time.Hour

// Stats counts first results.
type Stats struct {
	Computer [engine.Rungs]Record // by [engine.Opponent]
	Local    Tally
}

// Record is the results against one opponent. Wins are the unassisted ones.
type Record struct {
	Wins, Losses, Draws, PracticeWins int
	Streak, BestStreak                int
}

// Played counts results of every kind.
func (r Record) Played() int { return r.Wins + r.Losses + r.Draws + r.PracticeWins }

// Beaten reports whether there is an unassisted win among them.
func (r Record) Beaten() bool { return r.Wins > 0 }

func (r *Record) add(outcome Outcome) {
	switch outcome {
	case Drew:
		r.Draws++
		r.Streak = 0
	case Lost:
		r.Losses++
		r.Streak = 0
	case WonInPractice:
		r.PracticeWins++
	case Won:
		r.Wins++
		r.Streak++
		r.BestStreak = max(r.BestStreak, r.Streak)
	}
}

// Tally is the results between two players, by the seat that won.
type Tally struct {
	First, Second, Draws int
}

func (t *Tally) add(result engine.Result) {
	switch result {
	case engine.FirstWins:
		t.First++
	case engine.SecondWins:
		t.Second++
	case engine.Draw:
		t.Draws++
	}
}

// Sitting is two players' running score. The zero value is a new sitting.
type Sitting struct {
	Tally  Tally
	Played time.Time // when a disc was last dropped
}

// Score is the running score at that moment.
func (s Sitting) Score(now time.Time) Tally {
	if now.Sub(s.Played) >= SittingGap {
		return Tally{}
	}
	return s.Tally
}

// inSitting reports whether the attempt adds to the running score. An unsaved one does too.
func (p Player) inSitting() bool { return p.Attempt.Matchup.Mode == attempt.Local && !p.Attempt.Preset }

// EndSitting sets the running score back to nothing.
func (p *Player) EndSitting(seen Seen) error {
	if seen.Revision != p.Revision {
		return ErrStale
	}
	p.Sitting = Sitting{}
	return nil
}
