package player

import (
	"time"

	"fourinarow/engine"
	"fourinarow/engine/attempt"
)

// offerLosses is how many losses in a row against one chosen opponent lead to an offer of Match me.
const offerLosses = 2

// shownOutcome is how a computer round went, if the board shows its first result.
func (p Player) shownOutcome() Outcome {
	a := p.Attempt
	if a.Matchup.Mode != attempt.Computer || !a.Board().Over() || a.First.Game != a.Game() {
		return 0
	}
	return outcomeOf(a.First, a.Matchup.Side)
}

// FirstWin reports whether the board shows the player's first unassisted win against this opponent.
func (p Player) FirstWin() bool {
	return p.shownOutcome() == Won && p.counts() && p.Stats.Computer[p.Attempt.Matchup.Opponent()].Wins == 1
}

// ChoiceChanged reports whether New round would start another kind of round than Play again.
func (p Player) ChoiceChanged() bool { return !p.Choice.Same(p.Attempt.Matchup) }

// NextUp is the opponent that the win on the board leads on to. There is none
// where Match me decides, or the player has chosen the next round already.
func (p Player) NextUp() (next engine.Opponent, ok bool) {
	outcome, rung := p.shownOutcome(), p.Attempt.Matchup.Opponent().Rung()
	won := outcome == Won || outcome == WonInPractice
	if !won || rung == engine.Rungs || p.Attempt.Preset || p.matched() || p.ChoiceChanged() {
		return 0, false
	}
	return engine.OnRung(rung + 1), true
}

// PlayNextUp chooses that opponent and starts a round. It is refused as stale if there is none.
func (p *Player) PlayNextUp(seen Seen, seed uint64, now time.Time) error {
	next, ok := p.NextUp()
	if !ok {
		return ErrStale
	}
	return p.NewRound(seen, p.Choice.Against(next), seed, now)
}

// OffersMatchMe reports whether the board shows a loss that should offer Match me. [Player.Run] counts the losses.
func (p Player) OffersMatchMe() bool {
	return p.shownOutcome() == Lost && p.counts() && !p.ChoiceChanged() && p.Run.Losses >= offerLosses
}

// OffersSound reports whether the page should offer sound. It does on the first finished
// board of a player who has never had it on, until they go on from there.
func (p Player) OffersSound() bool {
	return !p.SoundOffered && !p.Settings.Sound && p.Attempt.Board().Over()
}

// ScoreAtStake is the two players' running score if the player's next disc would end it, and else zero.
func (p Player) ScoreAtStake(now time.Time) Tally {
	if p.Attempt.Matchup.Mode != attempt.Computer || p.Attempt.Dropped {
		return Tally{}
	}
	return p.Sitting.Score(now)
}
