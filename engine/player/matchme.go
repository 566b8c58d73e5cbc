package player

import (
	"cmp"
	"time"

	"fourinarow/engine"
	"fourinarow/engine/attempt"
)

const (
	firstRung = 4
	// givingUpDiscs is how many discs make an abandoned round count as given up.
	givingUpDiscs = 10
)

// Outcome is how a computer round went for the player. The values are stored, so they never change.
type Outcome uint8

// Won is an unassisted win. The zero value is no outcome.
const (
	Won Outcome = 1 + iota
	WonInPractice
	Drew
	Lost
	GaveUp
)

func outcomeOf(first attempt.FirstResult, side engine.Seat) Outcome {
	switch result := first.Result(); {
	case result == engine.Draw:
		return Drew
	case result != engine.Win(side):
		return Lost
	case first.Practice:
		return WonInPractice
	default:
		return Won
	}
}

// MatchMe chooses the rung from a player's results. The zero value is a newcomer's.
type MatchMe struct {
	Reached     engine.Opponent // once Direction is not 0
	Direction   int             // of the last step: 1 for up, -1 for down
	Turned      bool            // the direction has changed, so steps are of one rung and no longer of two
	PracticeWin bool            // the last round was the first of two practice wins
}

// Opponent is who the next Match me round is against.
func (m MatchMe) Opponent() engine.Opponent {
	if m.Direction == 0 {
		return engine.OnRung(firstRung)
	}
	return m.Reached
}

// After is Match me after a round with that outcome.
func (m MatchMe) After(outcome Outcome) MatchMe {
	direction := 0
	switch {
	case outcome == Won, outcome == WonInPractice && m.PracticeWin:
		direction = 1
	case outcome == Lost, outcome == GaveUp:
		direction = -1
	default:
		m.PracticeWin = outcome == WonInPractice
		return m
	}
	turned, stride := m.Turned || direction == -m.Direction, 2
	if turned {
		stride = 1
	}
	return MatchMe{Reached: engine.OnRung(m.Opponent().Rung() + stride*direction), Direction: direction, Turned: turned}
}

// RungChange is what one round did to Match me. From and To are the same after a draw or
// a first practice win, and at the ends of the ladder.
type RungChange struct {
	Why      Outcome
	From, To engine.Opponent
}

// Direction is 1 for a step up, -1 for a step down, and else 0.
func (s RungChange) Direction() int { return cmp.Compare(s.To.Rung(), s.From.Rung()) }

// MatchMeNews is the step that a page should tell of: from the result that caused it, and
// if the rung changed, on until the player's first disc of the next round.
func (p Player) MatchMeNews() (step RungChange, ok bool) {
	return p.LastStep, p.LastStep.Why == GaveUp || p.LastStep.Why != 0 && p.matched()
}

// WouldGiveUp reports whether leaving the current round would move Match me down.
func (p Player) WouldGiveUp() bool {
	a := p.Attempt
	return p.matched() && a.First.Result() == engine.Unfinished && a.Cursor >= givingUpDiscs
}

// Resolve is the match-up that a choice would give now: with Match me, it names the opponent.
func (p Player) Resolve(choice attempt.Matchup) attempt.Matchup {
	if choice.MatchMe {
		choice = choice.Against(p.MatchMe.Opponent())
		choice.MatchMe = true
	}
	return choice
}

// ChooseMatchMe makes Match me the choice. On a finished board it starts that round too.
func (p *Player) ChooseMatchMe(seen Seen, seed uint64, now time.Time) error {
	choice := p.Choice
	choice.Mode, choice.MatchMe = attempt.Computer, true
	return p.chooseOrStart(seen, choice, seed, now)
}

// ChooseTwoPlayers does the same for two players.
func (p *Player) ChooseTwoPlayers(seen Seen, seed uint64, now time.Time) error {
	choice := p.Choice
	choice.Mode = attempt.Local
	return p.chooseOrStart(seen, choice, seed, now)
}

func (p *Player) chooseOrStart(seen Seen, choice attempt.Matchup, seed uint64, now time.Time) error {
	if p.Attempt.Board().Over() {
		return p.NewRound(seen, choice, seed, now)
	}
	return p.Choose(seen, choice, now)
}

// matched reports whether the current attempt is one that moves Match me.
func (p Player) matched() bool {
	m := p.Attempt.Matchup
	return m.Mode == attempt.Computer && m.MatchMe && p.counts()
}

func (p *Player) step(why Outcome) {
	from := p.MatchMe.Opponent()
	p.MatchMe = p.MatchMe.After(why)
	p.LastStep = RungChange{why, from, p.MatchMe.Opponent()}
}

// leave settles what the end of the current attempt means for Match me.
func (p *Player) leave() {
	if p.WouldGiveUp() {
		p.step(GaveUp)
	}
	if p.LastStep.Direction() == 0 {
		p.LastStep = RungChange{}
	}
}

// Run is the latest results in a row against one opponent that the player chose.
// As in a streak, a practice win neither adds to the wins nor ends them.
type Run struct {
	Opponent     engine.Opponent
	Wins, Losses int
}

func (r Run) after(opponent engine.Opponent, outcome Outcome) Run {
	if r.Opponent != opponent {
		r = Run{}
	}
	next := Run{Opponent: opponent}
	switch outcome {
	case Won:
		next.Wins = r.Wins + 1
	case WonInPractice:
		next.Wins = r.Wins
	case Lost:
		next.Losses = r.Losses + 1
	}
	return next
}
