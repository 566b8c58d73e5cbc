package db

import (
	"context"
	"time"

	"fourinarow/engine"
	"fourinarow/engine/attempt"
	"fourinarow/engine/match"
	"fourinarow/engine/player"
)

// Match is a match and the secret part of the address that leads to it.
type Match struct {
	Link string
	match.Match
}

const matchColumns = `link, version, created,
	first_player, first_gone, first_wins, first_rematch,
	second_player, second_gone, second_wins, second_rematch,
	draws, round, game, result, began, moved`

func matchFields(m *Match) []any {
	first, second := &m.Players[engine.First], &m.Players[engine.Second]
	return []any{
		&m.Link, &m.Version, micros{&m.Created},
		&first.ID, &first.Gone, &first.Wins, &first.Rematch,
		&second.ID, &second.Gone, &second.Wins, &second.Rematch,
		&m.Draws, &m.Round, moves{&m.Game}, &m.Result, micros{&m.Began}, micros{&m.Moved},
	}
}

const (
	selectMatch   = `SELECT ` + matchColumns + ` FROM matches`
	selectMatches = selectMatch + ` WHERE (first_player = ?1 OR second_player = ?1)`
)

var (
	insertMatch  = `INSERT OR IGNORE INTO matches (` + matchColumns + `) VALUES (` + slots(matchColumns) + `)`
	replaceMatch = `REPLACE INTO matches (` + matchColumns + `) VALUES (` + slots(matchColumns) + `)`
)

// Match is the match with that link.
func (s *Store) Match(link string) (Match, error) { return s.reads.match(link) }

// OpenMatches lists up to limit of a player's matches that wait for somebody, the latest first.
func (s *Store) OpenMatches(id string, now time.Time, limit int) ([]Match, error) {
	return list(s.reads, matchFields, selectMatches+`
		AND (result = 0 OR first_rematch OR second_rematch) AND NOT (first_gone OR second_gone)
		AND (version > 0 OR created > ?2)
		ORDER BY moved DESC LIMIT ?3`, id, expiry(now), limit)
}

// CreateMatch stores a host's invitation, unless its link is taken, and clears away expired ones.
func (s *Store) CreateMatch(ctx context.Context, host string, m Match) error {
	return s.writer.do(ctx, func(tx *transaction) error {
		if err := tx.enrol(host); err != nil {
			return err
		}
		if err := tx.exec(`DELETE FROM matches WHERE version = 0 AND created <= ?`, expiry(m.Created)); err != nil {
			return err
		}
		return tx.exec(insertMatch, matchFields(&m)...)
	})
}

// UpdateMatch applies a change to a match, and puts a game that it ends in both players' history.
func (s *Store) UpdateMatch(ctx context.Context, link string, change func(*match.Match) error) error {
	return s.writer.do(ctx, func(tx *transaction) error {
		before, err := tx.match(link)
		if err != nil {
			return err
		}
		m := before
		if err := change(&m.Match); err != nil || m == before {
			return err
		}
		return tx.saveMatch(before, m)
	})
}

func (q *queries) match(link string) (m Match, err error) {
	err = q.row(matchFields(&m), selectMatch+` WHERE link = ?`, link)
	return m, err
}

func (tx *transaction) saveMatch(before, m Match) error {
	if m.Players[engine.First].Gone && m.Players[engine.Second].Gone {
		return tx.exec(`DELETE FROM matches WHERE link = ?`, m.Link)
	}
	if m.Over() && !before.Over() {
		for seat, p := range m.Players {
			if err := tx.archiveGame(p, engine.Seat(seat), m.Match); err != nil {
				return err
			}
		}
	}
	return tx.exec(replaceMatch, matchFields(&m)...)
}

func (tx *transaction) archiveGame(p match.Player, seat engine.Seat, m match.Match) error {
	if p.Gone {
		return nil
	}
	if err := tx.enrol(p.ID); err != nil {
		return err
	}
	ended, err := tx.freeDate(p.ID, m.Moved)
	if err != nil {
		return err
	}
	return tx.saveEntry(p.ID, player.Entry{
		Began: ended, Matchup: attempt.Matchup{Side: seat}, Linked: true,
		Game: m.Game, Result: m.Result, Active: m.Active(),
	})
}

// leaveMatches takes a player out of every match, and withdraws the invitations.
func (tx *transaction) leaveMatches(id string, now time.Time) (links []string, err error) {
	matches, err := list(tx.queries, matchFields, selectMatches, id)
	for i := 0; i < len(matches) && err == nil; i++ {
		m := matches[i]
		links = append(links, m.Link)
		if m.Leave(id, now) == nil {
			err = tx.saveMatch(matches[i], m)
		} else {
			err = tx.exec(`DELETE FROM matches WHERE link = ?`, m.Link)
		}
	}
	return links, err
}

// expiry is the time up to which an invitation that is still open was made too long ago.
func expiry(now time.Time) int64 { return now.Add(-match.InvitationLife).UnixMicro() }
