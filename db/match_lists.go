package db

import (
	"time"

	"fourinarow/engine/match"
)

// ListCursor is where a match stands in a person's list: by its group, and in that the latest first.
// The table of lists is named shelves, and the group's column shelf.
type ListCursor struct {
	Group match.ListGroup
	Moved time.Time
	Link  string
}

// ListStart is the cursor above every match.
func ListStart() ListCursor { return ListCursor{Group: match.YourTurn + 1} }

// selectListedMatches reads only the rows that it returns, however many the person has.
const selectListedMatches = selectNamedMatch + ` JOIN (
		SELECT link, shelf FROM shelves
		WHERE player = ?1 AND (shelf, moved, link) < (?2, ?3, ?4) AND shelf >= ?5
		ORDER BY shelf DESC, moved DESC, link DESC LIMIT ?6
	) USING (link) ORDER BY shelf DESC, moved DESC, link DESC`

// Matches lists up to limit of a person's matches below the cursor, down to the lowest group.
func (s *Store) Matches(id string, below ListCursor, lowest match.ListGroup, limit int) ([]NamedMatch, error) {
	return list(s.reads, namedMatchFields, selectListedMatches, id, below.Group, toMicros(below.Moved), below.Link, lowest, limit)
}

// CountMatches counts a person's matches in that group and above, but stops at limit.
func (s *Store) CountMatches(id string, lowest match.ListGroup, limit int) (int, error) {
	return s.reads.countMatches(id, lowest, match.YourTurn, limit)
}

func (q *queries) countMatches(id string, lowest, highest match.ListGroup, limit int) (n int, err error) {
	err = q.row([]any{&n}, `SELECT count(*) FROM (SELECT 1 FROM shelves WHERE player = ? AND shelf BETWEEN ? AND ? LIMIT ?)`,
		id, lowest, highest, limit)
	return n, err
}

// listMatch puts a match where it now belongs in each of its people's lists.
func (tx *transaction) listMatch(m Match) error {
	for _, id := range m.People() {
		err := tx.exec(`INSERT INTO shelves VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET shelf = excluded.shelf, moved = excluded.moved`,
			m.Link, id, m.ListGroup(id), toMicros(m.Moved))
		if err != nil {
			return err
		}
	}
	return nil
}
