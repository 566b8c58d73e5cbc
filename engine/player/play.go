package player

import (
	"time"

	"fourinarow/engine"
	"fourinarow/engine/attempt"
)

// Drop plays the player's disc, and awards what it earns.
func (p *Player) Drop(seen Seen, column engine.Column, now time.Time) error {
	if seen.Discs != p.Attempt.Cursor {
		return ErrStale
	}
	before := p.Attempt
	if err := p.decide(seen, func(a *attempt.Attempt) error { return a.Drop(column, now) }); err != nil {
		return err
	}
	if !before.Dropped {
		p.advanceBegan(now)
		p.LastStep = RungChange{}
	}
	switch {
	case p.inSitting():
		p.Sitting = Sitting{p.Sitting.Score(now), now}
	case before.Matchup.Mode == attempt.Computer && !before.Dropped:
		p.Sitting = Sitting{}
	}
	if p.counts() {
		p.awardDisc(before.Board(), column)
	}
	p.recordResult(before)
	return nil
}

// Reply plays the computer's disc, if the position that was searched still waits for it.
func (p *Player) Reply(searched Seen, column engine.Column, now time.Time) error {
	if searched != p.Seen() {
		return attempt.ErrNoReplyPending
	}
	before := p.Attempt
	if err := p.Attempt.Reply(column, now); err != nil {
		return err
	}
	p.recordResult(before)
	return nil
}

// PlayOn lets a disc stand that the coach has warned against.
func (p *Player) PlayOn(seen Seen, now time.Time) error {
	return p.decide(seen, func(a *attempt.Attempt) error { return a.PlayOn(now) })
}

// Undo takes back a turn, whether or not the page has seen the reply to it.
func (p *Player) Undo(seen Seen, now time.Time) error {
	return p.decide(seen, func(a *attempt.Attempt) error { return a.Undo(now) })
}

// Redo restores the turn that was undone last.
func (p *Player) Redo(seen Seen, now time.Time) error {
	return p.decide(seen, func(a *attempt.Attempt) error { return a.Redo(now) })
}

// Restart clears the board within the same attempt.
func (p *Player) Restart(seen Seen, now time.Time) error {
	return p.decide(seen, func(a *attempt.Attempt) error { return a.Restart(now) })
}

// Advise gives a hint for the position that the page showed.
func (p *Player) Advise(seen Seen, hint attempt.Hint, now time.Time) error {
	if seen.Discs != p.Attempt.Cursor {
		return ErrStale
	}
	return p.decide(seen, func(a *attempt.Attempt) error { return a.Advise(hint, now) })
}

// Analyse is for taking the position to the analysis board.
func (p *Player) Analyse(seen Seen, now time.Time) error {
	return p.decide(seen, func(a *attempt.Attempt) error {
		a.Analyse(now)
		return nil
	})
}

// Pause is refused if it is older than the last Resume: a page that is being
// reloaded sends its pause late.
func (p *Player) Pause(seen Seen, now time.Time) error {
	if seen.Resumes != p.Resumes {
		return ErrStale
	}
	return p.apply(seen, func(a *attempt.Attempt) error { return a.Pause(now) })
}

// Resume ends a pause, from any page.
func (p *Player) Resume(now time.Time) {
	p.Attempt.Resume(now)
	p.Resumes++
}

// Tick records that the player is still watching the board.
func (p *Player) Tick(seen Seen, now time.Time) error {
	return p.apply(seen, func(a *attempt.Attempt) error { return a.Tick(now) })
}

// apply runs a command on the attempt as an up-to-date page shows it.
func (p *Player) apply(seen Seen, command func(*attempt.Attempt) error) error {
	if seen.Revision != p.Revision {
		return ErrStale
	}
	a := p.AsSeen(seen).Attempt
	if err := command(&a); err != nil {
		return err
	}
	p.Attempt = a
	return nil
}

// decide is apply for a command that puts every other page out of date.
func (p *Player) decide(seen Seen, command func(*attempt.Attempt) error) error {
	err := p.apply(seen, command)
	if err == nil {
		p.Revision++
	}
	return err
}

// recordResult counts the first result if the last move reached it.
func (p *Player) recordResult(before attempt.Attempt) {
	first, matchup := p.Attempt.First, p.Attempt.Matchup
	if first == before.First {
		return
	}
	if p.inSitting() {
		p.Sitting.Tally.add(first.Result())
	}
	if !p.counts() {
		return
	}
	if matchup.Mode == attempt.Local {
		p.Stats.Local.add(first.Result())
		return
	}
	opponent, outcome := matchup.Opponent(), outcomeOf(first, matchup.Side)
	p.Stats.Computer[opponent].add(outcome)
	if outcome == Won || outcome == WonInPractice {
		p.awardWin(first, opponent)
	}
	if matchup.MatchMe {
		p.step(outcome)
		p.Run = Run{}
	} else {
		p.Run = p.Run.after(opponent, outcome)
	}
}
