package db

import (
	"time"

	"fourinarow/engine/match"
)

// Place is where a match stands in a person's list: by its shelf, and on that the latest first.
type Place struct {
	Shelf match.Shelf
	Moved time.Time
	Link  string
}

// Top is the place above every match.
func Top() Place { return Place{Shelf: match.YourTurn + 1} }

// shelvedMatches reads only the rows that it returns, however many the person has.
const shelvedMatches = selectNamedMatch + ` JOIN (
		SELECT link, shelf FROM shelves
		WHERE player = ?1 AND (shelf, moved, link) < (?2, ?3, ?4) AND shelf >= ?5
		ORDER BY shelf DESC, moved DESC, link DESC LIMIT ?6
	) USING (link) ORDER BY shelf DESC, moved DESC, link DESC`

// Matches lists up to limit of a person's matches below that place, down to the lowest shelf.
func (s *Store) Matches(id string, below Place, lowest match.Shelf, limit int) ([]NamedMatch, error) {
	return list(s.reads, namedMatchFields, shelvedMatches, id, below.Shelf, toMicros(below.Moved), below.Link, lowest, limit)
}

// CountMatches counts a person's matches on that shelf and above, but stops at limit.
func (s *Store) CountMatches(id string, lowest match.Shelf, limit int) (int, error) {
	return s.reads.countShelves(id, lowest, match.YourTurn, limit)
}

// OpenMatches lists up to limit of a player's matches that wait for somebody, the latest first.
//
// Deprecated: use [Store.Matches], in which nothing hides a match whose turn it is.
func (s *Store) OpenMatches(id string, now time.Time, limit int) ([]Match, error) {
	return list(s.reads, matchFields, selectMatch+`
		WHERE link IN (SELECT link FROM shelves WHERE player = ?1 AND shelf >= ?2)
		AND (result = 0 OR first_rematch OR second_rematch) AND NOT (first_gone OR second_gone OR closure)
		AND (joined OR created > ?3)
		ORDER BY moved DESC LIMIT ?4`, id, match.Sent, now.Add(-match.InvitationLife).UnixMicro(), limit)
}

func (q *queries) countShelves(id string, lowest, highest match.Shelf, limit int) (n int, err error) {
	err = q.row([]any{&n}, `SELECT count(*) FROM (SELECT 1 FROM shelves WHERE player = ? AND shelf BETWEEN ? AND ? LIMIT ?)`,
		id, lowest, highest, limit)
	return n, err
}

// shelve puts a match where it now belongs in each of its people's lists.
func (tx *transaction) shelve(m Match) error {
	for _, id := range m.People() {
		err := tx.exec(`INSERT INTO shelves VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET shelf = excluded.shelf, moved = excluded.moved`,
			m.Link, id, m.Shelf(id), toMicros(m.Moved))
		if err != nil {
			return err
		}
	}
	return nil
}
