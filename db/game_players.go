package db

import (
	"context"
	"errors"
	"math/rand/v2"

	"fourinarow/engine/player"
)

const playerColumns = `revision, resumes, began, mode, level, side, seed,
	line, cursor, preset, start, dropped, practice, paused, first_game, first_practice,
	hint_column, hint_reason, hint_cells, active, ticked,
	next_mode, next_level, next_side, yellow_first, theme, sound, no_shortcuts,
	stars, win_1, win_2, stats, sitting_first, sitting_second, sitting_draws, sitting_played,
	match_me, next_match_me,
	match_reached, match_direction, match_turned, match_practice_win, step_why, step_from, step_to,
	run_opponent, run_wins, run_losses, origin, stats_resets, stars_resets,
	hint_fact, last_action, language, warn, warning, sound_offered`

func playerFields(p *player.Player) []any {
	a, set, sitting, me, step := &p.Attempt, &p.Settings, &p.Sitting.Tally, &p.MatchMe, &p.LastStep
	return []any{
		&p.Revision, &p.Resumes, micros{&p.Began}, &a.Matchup.Mode, &a.Matchup.Level, &a.Matchup.Side, bits{&a.Seed},
		moves{&a.Line}, &a.Cursor, &a.Preset, &a.Start, &a.Dropped, &a.Practice, &a.Paused, moves{&a.First.Game}, &a.First.Practice,
		&a.Hint.Column, &a.Hint.Sentence, &a.Hint.Cells, &a.Active, micros{&a.Ticked},
		&p.Choice.Mode, &p.Choice.Level, &p.Choice.Side, &set.YellowFirst, &set.Theme, &set.Sound, &set.NoShortcuts,
		&p.Stars, &p.Wins[0], &p.Wins[1], counters{&p.Stats}, &sitting.First, &sitting.Second, &sitting.Draws, micros{&p.Sitting.Played},
		&a.Matchup.MatchMe, &p.Choice.MatchMe,
		&me.Reached, &me.Direction, &me.Turned, &me.PracticeWin, &step.Why, &step.From, &step.To,
		&p.Run.Opponent, &p.Run.Wins, &p.Run.Losses, bits{&p.Slate.Origin}, &p.Slate.Stats, &p.Slate.Stars,
		reason{&a.Hint.Fact}, bits{&p.LastAction}, &set.Language, &set.Warn, reason{&a.Warning}, &p.SoundOffered,
	}
}

const (
	selectPlayer = `SELECT ` + playerColumns + ` FROM players`
	// updateMove is all that most moves change. Each column costs time to bind.
	updateMove = `UPDATE players SET (revision, last_action, line, cursor, active, ticked, sitting_played) = (?, ?, ?, ?, ?, ?, ?) WHERE id = ?`
)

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
	err := s.writer.do(ctx, func(tx *transaction) error {
		before, stored, err := tx.player(id)
		if err != nil {
			return err
		}
		p = before
		if err := change(&p, stored); err != nil || stored && p == before {
			return err
		}
		if stored && p.Attempt.Dropped && !p.Began.Equal(before.Began) {
			if p.Began, err = tx.freeDate(id, p.Began); err != nil {
				return err
			}
		}
		if err := tx.savePlayer(id, before, p, stored); err != nil {
			return err
		}
		if disc, ok := player.TakenBackBy(before, p); ok {
			if err := tx.keepTakenBack(id, disc); err != nil {
				return err
			}
		}
		return tx.archive(id, player.Archive(before, p))
	})
	return p, err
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

func (tx *transaction) savePlayer(id string, before, p player.Player, stored bool) error {
	switch a := p.Attempt; {
	case !stored:
		if err := tx.checkNotRevoked(id); err != nil { // a request may outlast the deletion of its player
			return err
		}
		return tx.saveWhole(insertPlayer, id, p)
	case onlyMoved(before, p):
		return tx.exec(updateMove, int64(p.Revision), int64(p.LastAction), a.Line.String(), int64(a.Cursor), int64(a.Active), toMicros(a.Ticked), toMicros(p.Sitting.Played), id)
	default:
		return tx.saveWhole(updatePlayer, id, p)
	}
}

func (tx *transaction) saveWhole(statement, id string, p player.Player) error {
	return tx.exec(statement, append(playerFields(&p), id)...)
}

// onlyMoved reports whether the two differ in nothing but the columns of updateMove.
func onlyMoved(before, after player.Player) bool {
	was, is := &before.Attempt, after.Attempt
	was.Line, was.Cursor, was.Active, was.Ticked = is.Line, is.Cursor, is.Active, is.Ticked
	before.Revision, before.LastAction, before.Sitting.Played = after.Revision, after.LastAction, after.Sitting.Played
	return before == after
}

// ensurePlayer stores a newcomer, so that other rows can refer to it.
func (tx *transaction) ensurePlayer(id string) error {
	p, stored, err := tx.player(id)
	if stored || err != nil {
		return err
	}
	return tx.savePlayer(id, p, p, false)
}
