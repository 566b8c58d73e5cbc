package db

import (
	"context"
	"errors"
	"time"

	"fourinarow/engine/match"
	"fourinarow/engine/pairing"
)

// keptCodes is how many of a player's codes can still say how they ended.
const keptCodes = 5

const selectCode = `SELECT digits, player, made, cancelled, used, browser FROM codes`

func codeFields(c *pairing.Code) []any {
	return []any{&c.Digits, &c.Player, micros{&c.Made}, &c.Cancelled, micros{&c.Used}, &c.Browser}
}

// Code is the code with those digits, or fails with [pairing.ErrWrong].
func (s *Store) Code(digits pairing.Digits) (pairing.Code, error) { return s.reads.code(digits) }

// LatestCode is the only one of a player's codes that can be live. It is the zero value if there is none.
func (s *Store) LatestCode(id string) (pairing.Code, error) { return s.reads.latestCode(id) }

// MakeCode gives a player a code in place of any other. If the digits are taken, as they are
// when a request comes again, it does nothing.
func (s *Store) MakeCode(ctx context.Context, id string, digits pairing.Digits, now time.Time) error {
	return s.writer.do(ctx, func(tx *transaction) error {
		if _, err := tx.code(digits); !errors.Is(err, pairing.ErrWrong) {
			return err
		}
		last, err := tx.latestCode(id)
		if err == nil {
			err = tx.cancelCode(last, now)
		}
		if err == nil {
			err = tx.ensurePlayer(id)
		}
		if err == nil {
			err = tx.saveCode(pairing.Code{Digits: digits, Player: id, Made: time.UnixMicro(max(now.UnixMicro(), toMicros(last.Made)+1))})
		}
		if err != nil {
			return err
		}
		return tx.exec(`DELETE FROM codes WHERE player = ?1 AND made <=
			(SELECT made FROM codes WHERE player = ?1 ORDER BY made DESC LIMIT 1 OFFSET ?2)`, id, keptCodes)
	})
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

// UseCode applies [pairing.Code.Use], and returns the id of the player whom the browser is to become.
func (s *Store) UseCode(ctx context.Context, digits pairing.Digits, by pairing.Taker, now time.Time) (id string, err error) {
	var c pairing.Code
	err = s.writer.do(ctx, func(tx *transaction) (err error) {
		if c, err = tx.code(digits); err != nil {
			return err
		}
		if err := c.Use(by, now); err != nil {
			return err
		}
		return tx.saveCode(c)
	})
	if err != nil {
		return "", err
	}
	return c.Player, nil
}

// Progress sums up what a player has.
func (s *Store) Progress(id string) (sum pairing.Progress, err error) {
	p, _, err := s.Player(id)
	if err != nil {
		return sum, err
	}
	err = s.reads.row([]any{&sum.Games, &sum.Any}, `SELECT
		(SELECT count(*) FROM history WHERE player = ?1 AND result != 0),
		EXISTS (
			SELECT 1 FROM history WHERE player = ?1
			UNION ALL SELECT 1 FROM shelves WHERE player = ?1 AND shelf > ?2
			UNION ALL SELECT 1 FROM solved_puzzles WHERE player = ?1
			UNION ALL SELECT 1 FROM finished_lessons WHERE player = ?1
			UNION ALL SELECT 1 FROM cards WHERE player = ?1
		)`, id, match.Unlisted)
	if err != nil {
		return sum, err
	}
	sum.Stars = len(p.Stars.Names())
	sum.Any = sum.Any || sum.Stars > 0 || p.Attempt.Dropped
	sum.Nickname, err = s.Nickname(id)
	return sum, err
}

func (q *queries) code(digits pairing.Digits) (c pairing.Code, err error) {
	err = q.row(codeFields(&c), selectCode+` WHERE digits = ?`, digits)
	if errors.Is(err, ErrNotFound) {
		err = pairing.ErrWrong
	}
	return c, err
}

func (q *queries) latestCode(id string) (c pairing.Code, err error) {
	err = q.row(codeFields(&c), selectCode+` WHERE player = ? ORDER BY made DESC LIMIT 1`, id)
	return c, orAbsent(err)
}

func (tx *transaction) cancelCode(c pairing.Code, now time.Time) error {
	if c.State(now) != pairing.Live {
		return nil
	}
	c.Cancelled = true
	return tx.saveCode(c)
}

func (tx *transaction) saveCode(c pairing.Code) error {
	return tx.exec(`REPLACE INTO codes (digits, player, made, cancelled, used, browser) VALUES (?, ?, ?, ?, ?, ?)`, codeFields(&c)...)
}

func (tx *transaction) cancelLiveCode(id string, now time.Time) error {
	last, err := tx.latestCode(id)
	if err != nil {
		return err
	}
	return tx.cancelCode(last, now)
}
