package db

import (
	"context"
	"time"

	"fourinarow/engine/match"
)

// smallDeletion is the most rows that one step deletes from a table, so that no move waits for long.
const smallDeletion = 128

// trimmings delete some of a player's rows from each table that can hold many. The rest go with the player's own row.
var trimmings = []string{
	`DELETE FROM rivals WHERE number IN (SELECT number FROM rivals WHERE player = ?1 OR rival = ?1 LIMIT ?2)`,
	`DELETE FROM history WHERE player = ?1 AND began IN (SELECT began FROM history WHERE player = ?1 LIMIT ?2)`,
	`DELETE FROM cards WHERE player = ?1 AND position IN (SELECT position FROM cards WHERE player = ?1 LIMIT ?2)`,
	`DELETE FROM solved_puzzles WHERE player = ?1 AND puzzle IN (SELECT puzzle FROM solved_puzzles WHERE player = ?1 LIMIT ?2)`,
}

// DeletePlayer removes all that is stored of a player, who leaves every match.
// It returns the links of those matches, also of those left before an error.
//
// It takes small steps, and once begun does not end with the context. The player's own
// row goes last, so a deletion that a failure has cut short can be asked for again.
func (s *Store) DeletePlayer(ctx context.Context, id string, now time.Time) (links []string, err error) {
	s.deleting.Store(id, true)
	defer s.deleting.Delete(id)
	for more := true; more; ctx = context.WithoutCancel(ctx) {
		var left []string
		err := s.writer.do(ctx, func(tx *transaction) (err error) {
			more = true
			if err := tx.markDeleted(); err != nil {
				return err
			}
			if left, err = tx.leaveSomeMatches(id, now); err != nil || len(left) == smallBatch {
				return err
			}
			more, err = tx.deleteSome(id)
			return err
		})
		if err != nil {
			return links, err
		}
		links = append(links, left...)
	}
	return links, nil
}

// leaveSomeMatches takes a player out of a small batch of matches, and deletes the invitations among them.
func (tx *transaction) leaveSomeMatches(id string, now time.Time) (links []string, err error) {
	matches, err := list(tx.queries, matchFields, selectMatch+` WHERE link IN (SELECT link FROM shelves WHERE player = ? LIMIT ?)`, id, smallBatch)
	for i := 0; i < len(matches) && err == nil; i++ {
		m := matches[i]
		links = append(links, m.Link)
		if _, seated := m.Seat(id); seated && !m.Joined() {
			err = tx.deleteMatch(m.Link)
		} else {
			err = tx.changeMatch(m, func(m *match.Match) error {
				m.Advance(now)
				return m.Leave(id, now)
			})
		}
	}
	return links, err
}

// deleteSome deletes the player too, unless there may be more rows.
func (tx *transaction) deleteSome(id string) (more bool, err error) {
	for _, trim := range trimmings {
		if deleted, err := tx.change(trim, id, smallDeletion); err != nil || deleted == smallDeletion {
			return true, err
		}
	}
	return false, tx.exec(`DELETE FROM players WHERE id = ?`, id)
}
