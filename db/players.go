package db

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"fourinarow/engine/player"
)

const playerColumns = `revision, resumes, began, mode, level, side, seed,
	line, cursor, preset, start, dropped, practice, paused, first_game, first_practice,
	hint_column, hint_reason, hint_cells, active, ticked,
	next_mode, next_level, next_side, yellow_first, theme, sound, no_shortcuts,
	stars, win_1, win_2, stats, sitting_first, sitting_second, sitting_draws, sitting_played`

func playerFields(p *player.Player) []any {
	a, set, sitting := &p.Attempt, &p.Settings, &p.Sitting.Tally
	return []any{
		&p.Revision, &p.Resumes, micros{&p.Began}, &a.Matchup.Mode, &a.Matchup.Level, &a.Matchup.Side, bits{&a.Seed},
		moves{&a.Line}, &a.Cursor, &a.Preset, &a.Start, &a.Dropped, &a.Practice, &a.Paused, moves{&a.First.Game}, &a.First.Practice,
		&a.Hint.Column, &a.Hint.Reason, &a.Hint.Cells, &a.Active, micros{&a.Ticked},
		&p.Choice.Mode, &p.Choice.Level, &p.Choice.Side, &set.YellowFirst, &set.Theme, &set.Sound, &set.NoShortcuts,
		&p.Stars, &p.Wins[0], &p.Wins[1], counters{&p.Stats}, &sitting.First, &sitting.Second, &sitting.Draws, micros{&p.Sitting.Played},
	}
}

const selectPlayer = `SELECT ` + playerColumns + ` FROM players`

var (
	insertPlayer = `INSERT INTO players (` + playerColumns + `, id) VALUES (` + slots(playerColumns) + `, ?)`
	updatePlayer = `UPDATE players SET (` + playerColumns + `) = (` + slots(playerColumns) + `) WHERE id = ?`
)

// Player is the player with that id, or a newcomer if none is stored.
func (s *Store) Player(id string) (p player.Player, stored bool, err error) {
	return s.reads.player(id)
}

// UpdatePlayer applies a change to a player, who is a newcomer if not yet stored, and
// keeps the history in step. It returns the player as the change left it, also with the
// change's own error.
func (s *Store) UpdatePlayer(ctx context.Context, id string, change func(p *player.Player, stored bool) error) (player.Player, error) {
	var p player.Player
	err := s.writer.do(ctx, func(q *queries) error {
		before, stored, err := q.player(id)
		if err != nil {
			return err
		}
		p = before
		if err := change(&p, stored); err != nil || stored && p == before {
			return err
		}
		save := updatePlayer
		if !stored {
			save = insertPlayer
		} else if p.Attempt.Dropped && !p.Began.Equal(before.Began) {
			if p.Began, err = q.freeDate(id, p.Began); err != nil {
				return err
			}
		}
		if err := q.exec(save, append(playerFields(&p), id)...); err != nil {
			return err
		}
		return q.archive(id, before, p)
	})
	return p, err
}

// DeletePlayer removes all that is stored of a player, who leaves every match.
// It returns the links of those matches.
func (s *Store) DeletePlayer(ctx context.Context, id string, now time.Time) (links []string, err error) {
	err = s.writer.do(ctx, func(q *queries) (err error) {
		if links, err = q.leaveMatches(id, now); err != nil {
			return err
		}
		return q.exec(`DELETE FROM players WHERE id = ?`, id)
	})
	return links, err
}

func (q *queries) player(id string) (p player.Player, stored bool, err error) {
	err = q.row(playerFields(&p), selectPlayer+` WHERE id = ?`, id)
	if err == nil {
		return p, true, nil
	}
	if errors.Is(err, ErrNotFound) {
		err = nil
	}
	return player.New(rand.Uint64()), false, err
}

// enrol stores a newcomer, so that other rows can refer to it.
func (q *queries) enrol(id string) error {
	p, stored, err := q.player(id)
	if stored || err != nil {
		return err
	}
	return q.exec(insertPlayer, append(playerFields(&p), id)...)
}
