// Package player is the rules for what one browser owns: its current attempt,
// settings, stars and stats, and which of its pages are out of date.
//
// A method that returns an error has changed nothing.
package player

import (
	"time"

	"fourinarow/engine"
	"fourinarow/engine/attempt"
)

// Player is a comparable value.
type Player struct {
	Revision   int // counts decisions: not replies, pauses, ticks or settings
	Resumes    int
	LastAction uint64 // the ID of the one that made the latest decision

	Attempt attempt.Attempt
	Began   time.Time // orders and names the player's attempts: no two share a microsecond
	Unsaved bool      // the attempt is not being stored, so it earns nothing

	Choice   attempt.Matchup // for the next round
	Settings Settings
	Stars    Stars
	Wins     [2]string // the moves of unassisted wins, until there is a third
	Stats    Stats
	Sitting  Sitting
	Slate    Slate

	SoundOffered bool // sound has been offered, or on

	MatchMe  MatchMe
	LastStep RungChange // of Match me, while it is news
	Run      Run
}

// Settings is how the player wants the game shown. The zero value is the default.
type Settings struct {
	YellowFirst bool // Yellow then Red, in place of Red then Gold
	Theme       Theme
	Sound       bool
	Warn        bool // the reply to a blunder waits
	NoShortcuts bool // letter and digit keys do nothing
	// Language is a tag such as "de", or empty if the browser chooses.
	Language string
}

// Theme is a colour scheme. The values are stored, so they never change.
type Theme uint8

// System follows the device.
const (
	System Theme = iota
	Light
	Dark
)

// String is "system", "light" or "dark".
func (t Theme) String() string { return [...]string{"system", "light", "dark"}[t] }

// New is a newcomer: playing first against Match me, with nothing earned.
func New(seed uint64) Player {
	p := Player{Slate: Slate{Origin: seed}}
	p.Choice = p.Resolve(attempt.Matchup{Mode: attempt.Computer, MatchMe: true, Side: engine.First})
	p.Attempt = attempt.New(p.Choice, seed)
	return p
}

// NewRound saves the choice and starts a fresh attempt with it.
func (p *Player) NewRound(seen Seen, choice attempt.Matchup, seed uint64, now time.Time) error {
	if seen.Revision != p.Revision {
		return ErrStale
	}
	p.Choice = choice
	p.begin(attempt.New(choice, seed), now)
	return nil
}

// PlayAgain starts a fresh attempt with the last one's match-up. Match me chooses its opponent anew.
func (p *Player) PlayAgain(seen Seen, seed uint64, now time.Time) error {
	if seen.Revision != p.Revision {
		return ErrStale
	}
	p.begin(attempt.New(p.Attempt.Matchup, seed), now)
	return nil
}

// PlayFrom starts a practice attempt from a set position.
func (p *Player) PlayFrom(position engine.Game, matchup attempt.Matchup, seed uint64, now time.Time) error {
	next, err := attempt.From(position, matchup, seed)
	if err == nil {
		p.begin(next, now)
	}
	return err
}

// Choose saves the choice. Until the player's first disc it also applies to the current
// attempt, unless that came from a set position with a match-up of its own.
func (p *Player) Choose(seen Seen, choice attempt.Matchup, now time.Time) error {
	if seen.Revision != p.Revision {
		return ErrStale
	}
	p.Choice = choice
	if a := p.Attempt; !a.Dropped && !a.Preset && !a.Matchup.Same(choice) {
		a.Matchup, a.Line, a.Cursor = choice, a.Line.Prefix(a.Start), a.Start
		a.Paused, a.First, a.Hint, a.Active = false, attempt.FirstResult{}, attempt.Hint{}, 0
		p.begin(a, now)
	}
	return nil
}

func (p *Player) begin(next attempt.Attempt, now time.Time) {
	p.leave()
	next.Matchup = p.Resolve(next.Matchup)
	p.Attempt = next
	p.Revision++
	p.advanceBegan(now)
}

// advanceBegan moves Began forward, even if the system's clock has gone back.
func (p *Player) advanceBegan(now time.Time) {
	p.Began = time.UnixMicro(max(now.UnixMicro(), p.Began.UnixMicro()+1))
}

// counts reports whether the attempt can earn stars and stats.
func (p Player) counts() bool { return !p.Attempt.Preset && !p.Unsaved }
