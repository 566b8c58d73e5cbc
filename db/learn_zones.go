package db

import (
	"context"
	"errors"
)

// TimeZone is the name of a player's zone, or empty if they have none.
func (s *Store) TimeZone(id string) (zone string, err error) {
	err = s.reads.row([]any{&zone}, `SELECT zone FROM time_zones WHERE player = ?`, id)
	return zone, orAbsent(err)
}

// SetTimeZone saves a player's zone. It writes nothing if that is unchanged, or if the player is not stored.
func (s *Store) SetTimeZone(ctx context.Context, id, zone string) error {
	err := s.reads.row([]any{new(int)}, `SELECT 1 FROM players LEFT JOIN time_zones ON player = id WHERE id = ? AND zone IS NOT ?`, id, zone)
	if errors.Is(err, ErrNotFound) {
		return nil
	} else if err != nil {
		return err
	}
	return s.writer.do(ctx, func(tx *transaction) error {
		return tx.exec(`REPLACE INTO time_zones SELECT id, ? FROM players WHERE id = ?`, zone, id)
	})
}
