package db

import (
	"context"

	"fourinarow/engine/lesson"
)

const (
	selectSolved   = `SELECT puzzle FROM solved_puzzles`
	selectFinished = `SELECT lesson FROM finished_lessons`
	insertFinished = `INSERT OR IGNORE INTO finished_lessons VALUES (?, ?)`
	insertSolved   = `INSERT OR IGNORE INTO solved_puzzles VALUES (?, ?)`
)

// SolvedPuzzles is the set of ids of the puzzles that a player has solved.
func (s *Store) SolvedPuzzles(id string) (map[string]bool, error) {
	return setOf[string](s.reads, selectSolved, id)
}

// LessonProgress is what a player has done of the lessons.
func (s *Store) LessonProgress(id string) (lesson.Progress, error) { return s.reads.lessonProgress(id) }

// FinishedLessons is the set of the lessons that are recorded as finished.
func (s *Store) FinishedLessons(id string) (map[lesson.Name]bool, error) {
	return setOf[lesson.Name](s.reads, selectFinished, id)
}

// SolveExercise records that a player has solved a lesson's position, and the lesson as finished if that was its last.
func (s *Store) SolveExercise(ctx context.Context, id string, name lesson.Name, position string) error {
	return s.writer.do(ctx, func(tx *transaction) error {
		if err := tx.ensurePlayer(id); err != nil {
			return err
		}
		if err := tx.exec(`INSERT OR IGNORE INTO solved_exercises VALUES (?, ?, ?)`, id, string(name), position); err != nil {
			return err
		}
		progress, err := tx.lessonProgress(id)
		if err != nil || !progress.Finished(name) {
			return err
		}
		return tx.exec(insertFinished, id, string(name))
	})
}

func (q *queries) lessonProgress(id string) (p lesson.Progress, err error) {
	if p.Credited, err = setOf[lesson.Name](q, selectFinished, id); err != nil {
		return p, err
	}
	rows, err := list(q, func(s *lesson.Solved) []any { return []any{&s.Lesson, &s.Position} },
		`SELECT lesson, position FROM solved_exercises WHERE player = ?`, id)
	p.Solved = make(map[lesson.Solved]bool, len(rows))
	for _, solved := range rows {
		p.Solved[solved] = true
	}
	return p, err
}

func setOf[T ~string](q *queries, query, id string) (map[T]bool, error) {
	members, err := list(q, func(member *T) []any { return []any{member} }, query+` WHERE player = ?`, id)
	set := make(map[T]bool, len(members))
	for _, member := range members {
		set[member] = true
	}
	return set, err
}
