package db

import (
	"context"
	"time"

	"fourinarow/engine/match"
)

// DueMatch says when time alone will next change a match.
type DueMatch struct {
	Link string
	Due  time.Time
}

// DueMatches lists up to limit of the matches that time will change, the earliest first.
// It reads only an index, so a damaged match does not hide the others.
func (s *Store) DueMatches(limit int) ([]DueMatch, error) {
	return list(s.reads, func(m *DueMatch) []any { return []any{&m.Link, micros{&m.Due}} },
		`SELECT link, due FROM matches WHERE due > 0 ORDER BY due LIMIT ?`, limit)
}

// TimedMatches lists the links of the matches whose timer is running.
func (s *Store) TimedMatches() ([]string, error) {
	return list(s.reads, func(link *string) []any { return []any{link} },
		`SELECT link FROM matches INDEXED BY running_timers WHERE deadline > 0`)
}

// AdvanceMatch brings a match up to that time, after which it is no longer due.
func (s *Store) AdvanceMatch(ctx context.Context, link string, now time.Time) error {
	return s.writer.do(ctx, func(tx *transaction) error {
		m, err := tx.match(link)
		if err != nil {
			return err
		}
		if due := m.Due(); due.IsZero() || due.After(now) { // an earlier release may have stored another time
			return tx.exec(`UPDATE matches SET due = ? WHERE link = ?`, toMicros(due), link)
		}
		return tx.changeMatch(m, func(m *match.Match) error {
			m.Advance(now)
			return nil
		})
	})
}
