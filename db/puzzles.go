package db

import "context"

const selectSolved = `SELECT puzzle FROM solved_puzzles`

// SolvedPuzzles is the set of ids of the puzzles that a player has solved.
func (s *Store) SolvedPuzzles(id string) (map[string]bool, error) {
	puzzles, err := list(s.reads, func(puzzle *string) []any { return []any{puzzle} }, selectSolved+` WHERE player = ?`, id)
	solved := make(map[string]bool, len(puzzles))
	for _, puzzle := range puzzles {
		solved[puzzle] = true
	}
	return solved, err
}

// SolvePuzzle records that a player has solved a puzzle.
func (s *Store) SolvePuzzle(ctx context.Context, id, puzzle string) error {
	return s.writer.do(ctx, func(tx *transaction) error {
		if err := tx.enrol(id); err != nil {
			return err
		}
		return tx.exec(`INSERT OR IGNORE INTO solved_puzzles VALUES (?, ?)`, id, puzzle)
	})
}
