package player

import (
	"errors"
	"time"

	"fourinarow/engine"
	"fourinarow/engine/attempt"
)

// ErrBoardChanged refuses a command that was meant for the board which the choice sent with it has replaced.
var ErrBoardChanged = errors.New("the new match-up has changed the board")

// Action is all that a page sends together with a command.
type Action struct {
	ID   uint64 // the same for a request that is sent again, and not 0
	Seen Seen

	// Choice and Settings are the player's, with what was changed on the page.
	Choice   attempt.Matchup
	Settings Settings

	Counted bool          // the page has a clock of its own,
	Active  time.Duration // which showed this
}

// Act saves what was changed on the page, and then runs the command on what the page shows.
// An action that made the latest decision does nothing when it comes again, and does not fail.
//
// Unlike the other methods, it keeps the changes even if the command is refused.
func (p *Player) Act(action Action, now time.Time, command func(Seen) error) error {
	if action.ID == p.LastAction {
		return nil
	}
	before := *p
	err := p.act(action, now, command)
	decided := p.Revision != before.Revision
	if decided {
		p.LastAction = action.ID
	}
	if p.Settings.Sound != before.Settings.Sound || decided && before.OffersSound() {
		p.SoundOffered = true
	}
	return err
}

func (p *Player) act(action Action, now time.Time, command func(Seen) error) error {
	p.Settings = action.Settings
	if action.Counted && action.Seen.Revision == p.Revision {
		p.Attempt.Count(action.Active, now)
	}
	if action.Choice == p.Choice {
		return command(action.Seen)
	}
	shown := p.Attempt.Game()
	if err := p.Choose(action.Seen, action.Choice, now); err != nil {
		return err
	}
	if p.Revision == action.Seen.Revision {
		return command(action.Seen) // the choice waits for the next round
	}
	seen := p.Seen()
	if p.Attempt.Game() != shown || p.Attempt.Pending() {
		seen.Discs = -1 // the page showed another board
	}
	err := command(seen)
	if errors.Is(err, ErrStale) {
		return ErrBoardChanged
	}
	return err
}

// FromPage goes on with the round that a page shows, for a player who cannot be found. It is never stored.
func FromPage(seen Seen, matchup attempt.Matchup, game engine.Game, seed uint64, now time.Time) Player {
	p := New(seed)
	p.Revision, p.Resumes, p.Choice, p.Unsaved = seen.Revision, seen.Resumes, matchup, true
	a := &p.Attempt
	a.Matchup, a.Line, a.Cursor, a.Ticked = matchup, game, game.Len(), now
	a.Dropped = a.CanUndo()
	if game.Board().Over() {
		a.First.Game = game
	}
	return p
}
