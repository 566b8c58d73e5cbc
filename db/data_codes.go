package db

import (
	"context"
	"errors"
	"time"
)

const (
	// codeLife is how long a code can be used.
	codeLife = 10 * time.Minute
	// maxCodes is how many of a player's codes can still say how they ended.
	maxCodes = 5
)

// The reasons for which a code or a recovery key changes nothing.
var (
	ErrCodeWrong     = errors.New("there is no such code")
	ErrCodeUsed      = errors.New("the code has been used")
	ErrCodeCancelled = errors.New("the code was cancelled")
	ErrCodeExpired   = errors.New("the code has expired")
	ErrCodeOwn       = errors.New("the code is this player's own")
	ErrCodeDone      = errors.New("the code has been used, and leads to this player")
)

// Code lets one more browser sign in as a player. The zero value has expired.
type Code struct {
	Digits string
	Player string
	Made   time.Time // names it among the player's codes
	Link   string    // of the match to which it leads, if any

	Cancelled bool
	Used      time.Time
}

// CodeState is where a code stands.
type CodeState string

// A code is live, and then ends in one of three ways.
const (
	CodeLive      CodeState = "live"
	CodeUsed      CodeState = "used"
	CodeCancelled CodeState = "cancelled"
	CodeExpired   CodeState = "expired"
)

// State is where the code stands at that moment.
func (c Code) State(now time.Time) CodeState {
	switch {
	case !c.Used.IsZero():
		return CodeUsed
	case c.Cancelled:
		return CodeCancelled
	case c.Left(now) == 0:
		return CodeExpired
	default:
		return CodeLive
	}
}

// Left is the time until the code expires.
func (c Code) Left(now time.Time) time.Duration {
	return min(max(c.Made.Add(codeLife).Sub(now), 0), codeLife)
}

// Check is nil if a browser of that player can use the code now, and else the reason why not.
func (c Code) Check(id string, now time.Time) error {
	switch state, own := c.State(now), id == c.Player; {
	case state == CodeCancelled:
		return ErrCodeCancelled
	case state == CodeExpired:
		return ErrCodeExpired
	case state == CodeUsed && own:
		return ErrCodeDone
	case state == CodeUsed:
		return ErrCodeUsed
	case own:
		return ErrCodeOwn
	default:
		return nil
	}
}

const (
	codeColumns = `digits, player, made, link, cancelled, used`
	selectCode  = `SELECT ` + codeColumns + ` FROM codes`
)

func codeFields(c *Code) []any {
	return []any{&c.Digits, &c.Player, micros{&c.Made}, &c.Link, &c.Cancelled, micros{&c.Used}}
}

// Code is the code with those digits, or fails with [ErrCodeWrong].
func (s *Store) Code(digits string) (Code, error) { return s.reads.code(digits) }

// LatestCode is the only one of a player's codes that can be live. It is the zero value if there is none.
func (s *Store) LatestCode(id string) (Code, error) { return s.reads.latestCode(id) }

// MakeCode gives a stored device's player a code in place of any other. If the digits are taken, as they are
// when a request comes again, it does nothing.
func (s *Store) MakeCode(ctx context.Context, deviceID, digits, link string, now time.Time) error {
	return s.asDevice(ctx, deviceID, func(tx *transaction, own Device) error {
		if _, err := tx.code(digits); !errors.Is(err, ErrCodeWrong) {
			return err
		}
		last, err := tx.latestCode(own.Player)
		if err == nil {
			err = tx.cancelCode(last, now)
		}
		if err == nil {
			err = tx.saveCode(Code{Digits: digits, Player: own.Player, Link: link, Made: laterThan(last.Made, now)})
		}
		if err != nil {
			return err
		}
		return tx.exec(`DELETE FROM codes WHERE player = ?1 AND made <=
			(SELECT made FROM codes WHERE player = ?1 ORDER BY made DESC LIMIT 1 OFFSET ?2)`, own.Player, maxCodes)
	})
}

// laterThan is now, or just after the last time if the clock has not passed that.
func laterThan(last, now time.Time) time.Time {
	return time.UnixMicro(max(now.UnixMicro(), toMicros(last)+1))
}

// CancelCode ends the player's code that was made then, if it is live.
func (s *Store) CancelCode(ctx context.Context, id string, made, now time.Time) error {
	return s.writer.do(ctx, func(tx *transaction) error {
		last, err := tx.latestCode(id)
		if err != nil || !last.Made.Equal(made) {
			return err
		}
		return tx.cancelCode(last, now)
	})
}

// UseCode spends a code to sign a stored device in as the code's player. See [SignIn] for what becomes of the device's own.
func (s *Store) UseCode(ctx context.Context, digits string, in SignIn) (done SignedIn, err error) {
	err = s.asDevice(ctx, in.Device, func(tx *transaction, own Device) error {
		c, err := tx.code(digits)
		if err == nil {
			err = c.Check(own.Player, in.Now)
		}
		if err == nil {
			done, err = tx.signIn(own, c.Player, in)
		}
		if err != nil {
			return err
		}
		c.Player, c.Used = done.Player, in.Now
		return tx.saveCode(c)
	})
	return done, err
}

func (q *queries) code(digits string) (c Code, err error) {
	err = q.row(codeFields(&c), selectCode+` WHERE digits = ?`, digits)
	if errors.Is(err, ErrNotFound) {
		err = ErrCodeWrong
	}
	return c, err
}

func (q *queries) latestCode(id string) (c Code, err error) {
	err = q.row(codeFields(&c), selectCode+` WHERE player = ? ORDER BY made DESC LIMIT 1`, id)
	return c, orAbsent(err)
}

func (tx *transaction) cancelLiveCode(id string, now time.Time) error {
	last, err := tx.latestCode(id)
	if err != nil {
		return err
	}
	return tx.cancelCode(last, now)
}

func (tx *transaction) cancelCode(c Code, now time.Time) error {
	if c.State(now) != CodeLive {
		return nil
	}
	c.Cancelled = true
	return tx.saveCode(c)
}

func (tx *transaction) saveCode(c Code) error {
	return tx.exec(`REPLACE INTO codes (`+codeColumns+`) VALUES (`+slots(codeColumns)+`)`, codeFields(&c)...)
}
