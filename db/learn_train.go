package db

import (
	"context"
	"database/sql/driver"
	"encoding/json"
	"errors"

	"fourinarow/engine"
	"fourinarow/engine/lesson"
	"fourinarow/engine/train"
)

const (
	learnerColumns = `level, misses, run, trained, daily_last, daily_days, daily_best, daily_zone, daily_effort`
	cardColumns    = `position, played, began, rank, due, successes, marked, shown, dragon`

	selectLearner = `SELECT ` + learnerColumns + ` FROM learners`
	selectCard    = `SELECT ` + cardColumns + ` FROM cards`
	dueCards      = ` INDEXED BY cards_to_repeat WHERE player = ?1 AND due != 0 AND due <= ?2`
)

func learnerFields(l *train.Learner) []any {
	return []any{&l.Level, asJSON{&l.Misses}, &l.Run, micros{&l.Trained}, &l.Daily.Last, &l.Daily.Days, &l.Daily.Best, &l.Daily.Zone, &l.Daily.Effort}
}

func cardFields(c *train.Card) []any {
	return []any{moves{&c.Position}, &c.Played, micros{&c.Began}, &c.Rank, &c.Due, &c.Successes, &c.Marked, &c.Shown, &c.Dragon}
}

// No table refers to either, so replacing a row deletes nothing else.
var (
	replaceLearner = `REPLACE INTO learners (` + learnerColumns + `, player) VALUES (` + slots(learnerColumns) + `, ?)`
	replaceCard    = `REPLACE INTO cards (` + cardColumns + `, player) VALUES (` + slots(cardColumns) + `, ?)`
)

// Learner is how a player's training stands: a beginner's if none is stored.
func (s *Store) Learner(id string) (train.Learner, error) { return s.reads.learner(id) }

// Card is a player's card for the position: a blank one if they have not met it.
func (s *Store) Card(id string, position engine.Game) (train.Card, error) {
	return s.reads.card(id, position)
}

// DueCount counts a player's cards that are due on the day, up to [train.MaxDue].
func (s *Store) DueCount(id string, day train.Day) (n int, err error) {
	err = s.reads.row([]any{&n}, `SELECT count(*) FROM (SELECT 1 FROM cards`+dueCards+` LIMIT ?3)`, id, day, train.MaxDue)
	return n, err
}

// Queue is what decides a player's next position in Train on that day.
func (s *Store) Queue(id string, day train.Day) (q train.Queue, err error) {
	if q.Learner, err = s.reads.learner(id); err != nil {
		return q, err
	}
	// The first may be the one just left, if its outcome could not be saved.
	if q.Due, err = list(s.reads, cardFields, selectCard+dueCards+` ORDER BY began DESC, rank, due LIMIT 2`, id, day); err != nil {
		return q, err
	}
	type row struct {
		puzzle string
		day    train.Day
	}
	rows, err := list(s.reads, func(m *row) []any { return []any{&m.puzzle, &m.day} }, `
		SELECT puzzle, 0 FROM solved_puzzles WHERE player = ?1
		UNION ALL SELECT position, marked FROM cards INDEXED BY cards_of_puzzles WHERE player = ?1 AND played = 0`, id)
	q.LastSeen = make(map[string]train.Day, len(rows))
	for _, m := range rows {
		q.LastSeen[m.puzzle] = max(q.LastSeen[m.puzzle], m.day)
	}
	return q, err
}

// RecordOutcome applies [train.Learner.Record] to a position, and marks a puzzle that counts as solved.
func (s *Store) RecordOutcome(ctx context.Context, id string, position engine.Game, outcome train.Event) error {
	return s.writer.do(ctx, func(tx *transaction) error {
		learner, err := tx.learner(id)
		if err != nil {
			return err
		}
		card, err := tx.card(id, position)
		if err == nil {
			err = tx.ensurePlayer(id)
		}
		_, _, opening := lesson.Opening(position)
		if err == nil && learner.Record(&card, outcome) && !opening && (!outcome.InTrain || !card.Own()) {
			err = tx.exec(insertSolved, id, position.String())
		}
		if err == nil {
			err = tx.exec(replaceCard, append(cardFields(&card), id)...)
		}
		if err != nil {
			return err
		}
		return tx.exec(replaceLearner, append(learnerFields(&learner), id)...)
	})
}

func (q *queries) learner(id string) (l train.Learner, err error) {
	err = q.row(learnerFields(&l), selectLearner+` WHERE player = ?`, id)
	return l, orAbsent(err)
}

func (q *queries) card(id string, position engine.Game) (train.Card, error) {
	c := train.Card{Position: position}
	err := q.row(cardFields(&c), selectCard+` WHERE player = ? AND position = ?`, id, position.String())
	return c, orAbsent(err)
}

func orAbsent(err error) error {
	if errors.Is(err, ErrNotFound) {
		return nil
	}
	return err
}

// asJSON stores whatever it points to as JSON.
type asJSON struct{ pointer any }

func (j asJSON) Value() (driver.Value, error) {
	text, err := json.Marshal(j.pointer)
	return string(text), err
}

func (j asJSON) Scan(src any) error {
	text, err := scanned[string](src)
	if err != nil {
		return err
	}
	return json.Unmarshal([]byte(text), j.pointer)
}
