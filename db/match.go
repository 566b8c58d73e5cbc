package db

import (
	"context"
	"database/sql/driver"
	"errors"
	"fmt"
	"slices"
	"time"

	"fourinarow/engine"
	"fourinarow/engine/match"
)

// Match is a match and the secret part of the address that leads to it.
type Match struct {
	Link string
	match.Match
}

// NamedMatch is a match with its people's nicknames, by seat. Somebody who
// is challenged has the free one. In a room's game they are the room's names.
type NamedMatch struct {
	Match
	Names [2]string
}

const matchColumns = `version, created,
	first_player, first_gone, first_wins, first_rematch, first_last, first_unread, first_offer, first_archived,
	second_player, second_gone, second_wins, second_rematch, second_last, second_unread, second_offer, second_archived,
	draws, timer, even_start, yellow_first, challenged, room, guest_opened, closure,
	round, game, result, ending, offers, began, moved, deadline, lapses, overdue`

// matchFields is the link, and then [matchColumns].
func matchFields(m *Match) []any {
	fields := append(make([]any, 0, 40), &m.Link, &m.Version, micros{&m.Created})
	for seat := range m.Players {
		p, notes := &m.Players[seat], &m.Notes[seat]
		fields = append(fields, &p.ID, &p.Gone, &p.Wins, &p.Rematch,
			command{&notes.Last}, micros{&notes.Unread}, &notes.Offer, &notes.Archived)
	}
	return append(fields,
		&m.Draws, &m.Terms.Timer, &m.Terms.EvenStart, &m.Terms.YellowFirst, &m.Terms.Challenged, &m.Terms.Room, &m.GuestOpened, &m.Closure,
		&m.Round, moves{&m.Game}, &m.Result, &m.End, &m.Offers, micros{&m.Began}, micros{&m.Moved}, micros{&m.Deadline}, micros{&m.Lapses}, &m.Overdue)
}

func namedMatchFields(m *NamedMatch) []any {
	return append(matchFields(&m.Match), &m.Names[engine.First], &m.Names[engine.Second])
}

const (
	selectMatch      = `SELECT link, ` + matchColumns + ` FROM matches`
	selectNamedMatch = `SELECT link, ` + matchColumns + `,
		ifnull(iif(room = '', (SELECT name FROM nicknames WHERE player = iif(joined OR first_player != '', first_player, challenged)),
			(SELECT name FROM room_members m WHERE m.player = first_player AND m.room = matches.room)), ''),
		ifnull(iif(room = '', (SELECT name FROM nicknames WHERE player = iif(joined OR second_player != '', second_player, challenged)),
			(SELECT name FROM room_members m WHERE m.player = second_player AND m.room = matches.room)), '')
		FROM matches`
)

// An update in place, since a REPLACE would delete the rows that refer to the match.
var (
	insertMatch = `INSERT INTO matches (link, ` + matchColumns + `, joined, due) VALUES (?, ` + slots(matchColumns) + `, ?, ?)`
	updateMatch = `UPDATE matches SET (` + matchColumns + `, joined, due) = (` + slots(matchColumns) + `, ?, ?) WHERE link = ?`
)

// matchValues is the arguments of insertMatch.
func matchValues(m *Match) []any { return append(matchFields(m), m.Joined(), toMicros(m.Due())) }

// command stores a command as its numbers.
type command struct{ *match.Command }

func (c command) Value() (driver.Value, error) {
	return fmt.Sprintf("%d %d %d %d %d", c.Action, c.Seen.Round, c.Seen.Discs, c.Seen.Offers, c.Column), nil
}

func (c command) Scan(src any) error {
	text, err := scanned[string](src)
	if err == nil {
		_, err = fmt.Sscan(text, &c.Action, &c.Seen.Round, &c.Seen.Discs, &c.Seen.Offers, &c.Column)
	}
	return err
}

// Match is the match with that link.
func (s *Store) Match(link string) (Match, error) { return s.reads.match(link) }

// NamedMatch is the match with that link, and its nicknames.
func (s *Store) NamedMatch(link string) (m NamedMatch, err error) {
	err = s.reads.row(namedMatchFields(&m), selectNamedMatch+` WHERE link = ?`, link)
	return m, err
}

// UpdateMatch applies a change to a match, and keeps the lists, the rivals and both players' history in step.
func (s *Store) UpdateMatch(ctx context.Context, link string, change func(*match.Match) error) error {
	return s.writer.do(ctx, func(tx *transaction) error {
		m, err := tx.match(link)
		if err != nil {
			return err
		}
		return tx.changeMatch(m, change)
	})
}

// Act carries out a person's command as [match.Match.Do] does, and returns the match as that
// left it. What the clock has changed is stored even if the command is refused.
// A rematch offer to somebody who has forgotten the player is refused with [ErrForgotten].
func (s *Store) Act(ctx context.Context, link, id string, c match.Command, now time.Time) (after match.Match, err error) {
	var refusal error
	err = s.writer.do(ctx, func(tx *transaction) error {
		stored, err := tx.match(link)
		if err != nil {
			return err
		}
		return tx.changeMatch(stored, func(m *match.Match) error {
			m.Advance(now)
			after = *m
			if refusal = after.Do(id, c, now); after.Can(id, match.Withdraw) && !m.Can(id, match.Withdraw) {
				refusal = tx.checkNotForgotten(id, m.Friend(id))
			}
			if refusal != nil {
				after = *m
			}
			if *m = after; errors.Is(refusal, ErrUnavailable) {
				return refusal
			}
			return nil
		})
	})
	if err != nil {
		return match.Match{}, err
	}
	return after, refusal
}

func (q *queries) match(link string) (m Match, err error) {
	err = q.row(matchFields(&m), selectMatch+` WHERE link = ?`, link)
	return m, err
}

func (tx *transaction) changeMatch(before Match, change func(*match.Match) error) error {
	m := before
	if err := change(&m.Match); err != nil || m == before {
		return err
	}
	if m.Players[engine.First].Gone && m.Players[engine.Second].Gone {
		return tx.deleteMatch(m.Link)
	}
	if m.InRoom() && before.Ending() == match.NotEnded && m.Ending() != match.NotEnded {
		if err := tx.scoreInRoom(&m); err != nil {
			return err
		}
	}
	if !m.InRoom() && playsOn(m.Match, before.Match) {
		if err := tx.addRivals(m.Match); err != nil {
			return err
		}
	}
	if m.Concludes(before.Match) {
		if err := tx.recordGame(m); err != nil {
			return err
		}
	}
	if err := tx.exec(updateMatch, append(matchValues(&m)[1:], m.Link)...); err != nil {
		return err
	}
	for _, id := range before.People() {
		if slices.Contains(m.People(), id) {
			continue
		}
		if err := tx.exec(`DELETE FROM shelves WHERE link = ? AND player = ?`, m.Link, id); err != nil {
			return err
		}
	}
	if err := tx.listMatch(m); err != nil {
		return err
	}
	return tx.queueNotifications(m, before.Match)
}

func (tx *transaction) deleteMatch(link string) error {
	return tx.exec(`DELETE FROM matches WHERE link = ?`, link)
}

// changeMatches applies a change to the matches that a query finds, and returns their links.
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
