package db

import (
	"math"
	"time"

	"fourinarow/engine/player"
)

const entryColumns = `began, mode, level, side, linked, game, preset, start, result, practice, assisted, active, match_me, latest`

func entryFields(e *player.Entry) []any {
	return []any{
		micros{&e.Began}, &e.Matchup.Mode, &e.Matchup.Level, &e.Matchup.Side, &e.Linked,
		moves{&e.Game}, &e.Preset, &e.Start, &e.Result, &e.Practice, &e.Assisted, &e.Active,
		&e.Matchup.MatchMe, moves{&e.Latest},
	}
}

const selectEntry = `SELECT ` + entryColumns + ` FROM history`

// Once an entry is written, only its practice mark and its latest finish can change.
var upsertEntry = `INSERT INTO history (` + entryColumns + `, player) VALUES (` + slots(entryColumns) + `, ?)
	ON CONFLICT DO UPDATE SET practice = excluded.practice, latest = iif(excluded.latest = '', latest, excluded.latest)`

// History lists up to limit of a player's entries, newest first.
// Unless before is zero, they are those that began before it.
func (s *Store) History(id string, before time.Time, limit int) ([]player.Entry, error) {
	bound := int64(math.MaxInt64)
	if !before.IsZero() {
		bound = before.UnixMicro()
	}
	return list(s.reads, entryFields, selectEntry+` WHERE player = ? AND began < ? ORDER BY began DESC LIMIT ?`, id, bound, limit)
}

// Entry is the player's own entry that began then.
func (s *Store) Entry(id string, began time.Time) (e player.Entry, err error) {
	err = s.reads.row(entryFields(&e), selectEntry+` WHERE player = ? AND began = ?`, id, began.UnixMicro())
	return e, err
}

func (tx *transaction) archive(id string, entries []player.Entry) error {
	for _, e := range entries {
		if err := tx.saveEntry(id, e); err != nil {
			return err
		}
	}
	return nil
}

// freeDate is the earliest time, from that one on, that is later than a stored player's
// attempt and entries. An entry with that date takes the place of no other.
func (tx *transaction) freeDate(id string, from time.Time) (date time.Time, err error) {
	err = tx.row([]any{micros{&date}}, `
		SELECT max(?2, began + 1, ifnull((SELECT max(began) + 1 FROM history WHERE player = ?1), 0))
		FROM players WHERE id = ?1`, id, toMicros(from))
	return date, err
}

func (tx *transaction) saveEntry(id string, e player.Entry) error {
	return tx.exec(upsertEntry, append(entryFields(&e), id)...)
}
