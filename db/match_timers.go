package db

import (
	"context"
	"time"

	"fourinarow/engine/match"
)

// NextDue is when time alone will next change some match, or zero if it never will.
func (s *Store) NextDue() (due time.Time, err error) {
	err = s.reads.row([]any{micros{&due}}, `SELECT ifnull(min(due), 0) FROM matches WHERE due > 0`)
	return due, err
}

// AdvanceMatches brings a few of the matches that are due up to that time, the
// longest due first, and returns their links. [Store.NextDue] tells of any more.
func (s *Store) AdvanceMatches(ctx context.Context, now time.Time) (links []string, err error) {
	return s.changeMatches(ctx, func(m *match.Match) { m.Advance(now) },
		selectMatch+` WHERE due > 0 AND due <= ? ORDER BY due LIMIT ?`, now.UnixMicro(), smallBatch)
}

// ResumeTimers gives a whole turn from now in every match whose timer is running, and returns their links.
func (s *Store) ResumeTimers(ctx context.Context, now time.Time) (links []string, err error) {
	for last := ""; ; last = links[len(links)-1] {
		some, err := s.changeMatches(ctx, func(m *match.Match) { m.Resume(now) },
			selectMatch+` INDEXED BY running_timers WHERE deadline > 0 AND link > ? ORDER BY link LIMIT ?`, last, smallBatch)
		if links = append(links, some...); err != nil || len(some) < smallBatch {
			return links, err
		}
	}
}

// changeMatches applies a change to the matches that a query finds, in one transaction.
func (s *Store) changeMatches(ctx context.Context, change func(*match.Match), query string, args ...any) (links []string, err error) {
	err = s.writer.do(ctx, func(tx *transaction) (err error) {
		links, err = tx.changeMatches(change, query, args...)
		return err
	})
	return links, err
}

func (tx *transaction) changeMatches(change func(*match.Match), query string, args ...any) (links []string, err error) {
	matches, err := list(tx.queries, matchFields, query, args...)
	for i := 0; i < len(matches) && err == nil; i++ {
		links = append(links, matches[i].Link)
		err = tx.changeMatch(matches[i], func(m *match.Match) error {
			change(m)
			return nil
		})
	}
	return links, err
}
