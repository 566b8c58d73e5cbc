package db

import (
	"context"
	"errors"
	"time"

	"fourinarow/engine/match"
)

const (
	// invitationRetention is how long a link that nobody joined can still say what became of it.
	invitationRetention = 5 * match.InvitationTTL
	// smallBatch is the most matches that one step of housekeeping touches, so that no move waits for long.
	smallBatch = 16
	// clearedPerInvite is how many old invitations a new one clears away: more than it adds, but each costs about as much to write.
	clearedPerInvite = 2
)

// Invite stores a new match, and clears away a few invitations that expired long ago. If the link
// is taken it does nothing, so a request that comes again succeeds. It refuses with
// [match.ErrTooManyInvitations], or with [ErrForgotten] for a challenge that is not wanted.
func (s *Store) Invite(ctx context.Context, m Match) error {
	return s.writer.do(ctx, func(tx *transaction) error {
		if _, err := tx.match(m.Link); !errors.Is(err, ErrNotFound) {
			return err
		}
		host := m.Players[m.Host()].ID
		if err := tx.checkNotForgotten(host, m.Terms.Challenged); err != nil {
			return err
		}
		sent, err := tx.countMatches(host, match.Sent, match.Sent, match.MaxInvitations)
		if err != nil {
			return err
		}
		if sent >= match.MaxInvitations {
			return match.ErrTooManyInvitations
		}
		if err := tx.ensurePlayer(host); err != nil {
			return err
		}
		if err := tx.clearInvitations(m.Created); err != nil {
			return err
		}
		return tx.createMatch(m)
	})
}

func (tx *transaction) createMatch(m Match) error {
	if err := tx.exec(insertMatch, matchValues(&m)...); err != nil {
		return err
	}
	if err := tx.listMatch(m); err != nil {
		return err
	}
	return tx.queueNotifications(m, match.Match{})
}

func (tx *transaction) clearInvitations(now time.Time) error {
	return tx.exec(`DELETE FROM matches WHERE link IN (SELECT link FROM matches WHERE joined = 0 AND created <= ? LIMIT ?)`,
		now.Add(-invitationRetention).UnixMicro(), clearedPerInvite)
}
