package db

import (
	"context"
	"fmt"
	"time"

	"fourinarow/engine/match"
	"fourinarow/engine/room"
)

// deleteBatch is the most rows that one step deletes from a table, so that no move waits for long.
const deleteBatch = 128

// DeletePlayer removes all that is stored of a player, who leaves every match and room, and signs out their browsers.
// It returns the links of those, also of those left before an error.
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
			rooms, err := tx.changeRoomsOf(id, now, func(r *room.Room) { r.Leave(id) })
			if left = append(left, rooms...); err != nil {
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

// deleteSome deletes some of the player's rows from each table that can hold many. Unless there
// may be more, it deletes the player too, whose other rows go with that one.
func (tx *transaction) deleteSome(id string) (more bool, err error) {
	trims := []string{`DELETE FROM rivals WHERE number IN (SELECT number FROM rivals WHERE player = ?1 OR rival = ?1 LIMIT ?2)`}
	for _, table := range playerTables {
		if table.key != "" {
			trims = append(trims, fmt.Sprintf(`DELETE FROM %s WHERE player = ?1 AND %s IN (SELECT %[2]s FROM %[1]s WHERE player = ?1 LIMIT ?2)`, table.name, table.key))
		}
	}
	for _, trim := range trims {
		if deleted, err := tx.change(trim, id, deleteBatch); err != nil || deleted == deleteBatch {
			return true, err
		}
	}
	if err := tx.signOutWhere(id, func(Device) bool { return true }); err != nil {
		return false, err
	}
	if err := tx.revoke(id, true); err != nil {
		return false, err
	}
	return false, tx.exec(`DELETE FROM players WHERE id = ?`, id)
}

// WasDeleted reports whether the player with that [Fingerprint] has been deleted.
func (s *Store) WasDeleted(fingerprint string) (deleted bool, err error) {
	err = s.reads.row([]any{&deleted}, `SELECT deleted FROM signed_out WHERE fingerprint = ?`, fingerprint)
	return deleted, orAbsent(err)
}
