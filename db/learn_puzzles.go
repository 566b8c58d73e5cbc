package db

import (
	"context"

	"fourinarow/engine/lesson"
)

const (
	selectSolved   = `SELECT puzzle FROM solved_puzzles`
	selectFinished = `SELECT lesson FROM finished_lessons`
	insertSolved   = `INSERT OR IGNORE INTO solved_puzzles VALUES (?, ?)`
)

// SolvedPuzzles is the set of ids of the puzzles that a player has solved.
func (s *Store) SolvedPuzzles(id string) (map[string]bool, error) {
	return setOf[string](s.reads, selectSolved, id)
}

// SolvePuzzle records that a player has solved a puzzle, and nothing else: [Store.RecordOutcome] applies the rules of training too.
func (s *Store) SolvePuzzle(ctx context.Context, id, puzzle string) error {
	return s.mark(ctx, insertSolved, id, puzzle)
}

// FinishedLessons is the set of the lessons that a player has finished.
func (s *Store) FinishedLessons(id string) (map[lesson.Name]bool, error) {
	return setOf[lesson.Name](s.reads, selectFinished, id)
}

// FinishLesson records that a player has finished a lesson.
func (s *Store) FinishLesson(ctx context.Context, id string, name lesson.Name) error {
	return s.mark(ctx, `INSERT OR IGNORE INTO finished_lessons VALUES (?, ?)`, id, string(name))
}

func setOf[T ~string](q *queries, query, id string) (map[T]bool, error) {
	members, err := list(q, func(member *T) []any { return []any{member} }, query+` WHERE player = ?`, id)
	set := make(map[T]bool, len(members))
	for _, member := range members {
		set[member] = true
	}
	return set, err
}

func (s *Store) mark(ctx context.Context, insert, id, member string) error {
	return s.writer.do(ctx, func(tx *transaction) error {
		if err := tx.ensurePlayer(id); err != nil {
			return err
		}
		return tx.exec(insert, id, member)
	})
}

// SolveExercise records that a player has solved a lesson's position.
func (s *Store) SolveExercise(ctx context.Context, id string, name lesson.Name, position string) error {
	return s.writer.do(ctx, func(tx *transaction) error {
		if err := tx.ensurePlayer(id); err != nil {
			return err
		}
		return tx.exec(`INSERT OR IGNORE INTO solved_exercises VALUES (?, ?, ?)`, id, string(name), position)
	})
}
