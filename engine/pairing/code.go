// Package pairing is the rules of the code that makes a second browser the same player as the first.
package pairing

import (
	"errors"
	"time"
)

// Life is how long a code can be used.
const Life = 10 * time.Minute

// The reasons for which a code changes nothing.
var (
	ErrMalformed = errors.New("a code is twelve digits")
	ErrWrong     = errors.New("there is no such code")
	ErrUsed      = errors.New("the code has been used")
	ErrCancelled = errors.New("the code was cancelled")
	ErrExpired   = errors.New("the code has expired")
	ErrOwn       = errors.New("the code is this player's own")
	ErrDone      = errors.New("the code has been used, and leads to this player")
)

// Code is a player's offer to another browser. The zero value has expired.
type Code struct {
	Digits Digits
	Player string
	Made   time.Time // names it among the player's codes

	Cancelled bool
	Used      time.Time
	Browser   string // that used it
}

// State is where a code stands.
type State string

// A code is live, and then ends in one of three ways.
const (
	Live      State = "live"
	Used      State = "used"
	Cancelled State = "cancelled"
	Expired   State = "expired"
)

// State is where the code stands at that moment.
func (c Code) State(now time.Time) State {
	switch {
	case !c.Used.IsZero():
		return Used
	case c.Cancelled:
		return Cancelled
	case c.Left(now) == 0:
		return Expired
	default:
		return Live
	}
}

// Left is the time until the code expires.
func (c Code) Left(now time.Time) time.Duration { return min(max(c.Made.Add(Life).Sub(now), 0), Life) }

// Taker is who enters a code.
type Taker struct {
	Player string // who the browser is now
	// Browser differs between browsers, and changes once this one has become another player.
	Browser string
}

// Use spends the code. The browser that spent it may do so again, since it never had the answer.
// With an error nothing has changed.
func (c *Code) Use(by Taker, now time.Time) error {
	switch state, own := c.State(now), by.Player == c.Player; {
	case state == Cancelled:
		return ErrCancelled
	case state == Expired:
		return ErrExpired
	case state == Live && own:
		return ErrOwn
	case state == Live:
		c.Used, c.Browser = now, by.Browser
		return nil
	case own:
		return ErrDone
	case by.Browser != c.Browser:
		return ErrUsed
	default:
		return nil
	}
}

// Progress is what a browser would leave behind, or gain, by a code. Settings are none.
type Progress struct {
	Games, Stars int // finished, and earned
	Any          bool
	Nickname     string
}
