package db

import (
	"context"
	"errors"
	"time"

	"fourinarow/engine/match"
)

const (
	// invitationKept is how long a link that nobody joined can still say what became of it.
	invitationKept = 5 * match.InvitationLife
	// smallBatch is the most matches that one step of housekeeping touches, so that no move waits for long.
	smallBatch = 16
	// clearedEach is how many old invitations a new one clears away: more than it adds, but each costs about as much to write.
	clearedEach = 2
)

// CreateMatch stores a host's match, unless its link is taken, and clears away a few
// invitations that expired long ago. Unlike [Store.Invite] it sets no limits.
func (s *Store) CreateMatch(ctx context.Context, host string, m Match) error {
	return s.writer.do(ctx, func(tx *transaction) error { return tx.createMatch(host, m, func() error { return nil }) })
}

// Invite is [Store.CreateMatch] for a player's request. It refuses with
// [match.ErrTooManyInvitations], or with [ErrForgotten] for a challenge that is not wanted.
func (s *Store) Invite(ctx context.Context, m Match) error {
	host := m.Players[m.Host()].ID
	return s.writer.do(ctx, func(tx *transaction) error {
		return tx.createMatch(host, m, func() error {
			if err := tx.takesChallenges(m.Terms.Challenged, host); err != nil {
				return err
			}
			sent, err := tx.countShelves(host, match.Sent, match.Sent, match.MostInvitations)
			if err == nil && sent >= match.MostInvitations {
				return match.ErrTooManyInvitations
			}
			return err
		})
	})
}

// createMatch asks for permission only if the link is new, so a request that comes again succeeds.
func (tx *transaction) createMatch(host string, m Match, permit func() error) error {
	if _, err := tx.match(m.Link); !errors.Is(err, ErrNotFound) {
		return err
	}
	if err := permit(); err != nil {
		return err
	}
	if err := tx.ensurePlayer(host); err != nil {
		return err
	}
	if err := tx.clearInvitations(m.Created); err != nil {
		return err
	}
	if err := tx.exec(insertMatch, matchValues(&m)...); err != nil {
		return err
	}
	return tx.shelve(m)
}

func (tx *transaction) clearInvitations(now time.Time) error {
	return tx.exec(`DELETE FROM matches WHERE link IN (SELECT link FROM matches WHERE joined = 0 AND created <= ? LIMIT ?)`,
		now.Add(-invitationKept).UnixMicro(), clearedEach)
}
