package db

import (
	"math"
	"time"

	"fourinarow/engine"
	"fourinarow/engine/player"
)

const entryColumns = `began, mode, level, side, linked, game, preset, start, result, practice, assisted, active`

func entryFields(e *player.Entry) []any {
	return []any{
		micros{&e.Began}, &e.Matchup.Mode, &e.Matchup.Level, &e.Matchup.Side, &e.Linked,
		moves{&e.Game}, &e.Preset, &e.Start, &e.Result, &e.Practice, &e.Assisted, &e.Active,
	}
}

const selectEntry = `SELECT ` + entryColumns + ` FROM history`

// Once an entry is written, only its practice mark can change.
var saveEntry = `INSERT INTO history (` + entryColumns + `, player) VALUES (` + slots(entryColumns) + `, ?)
	ON CONFLICT DO UPDATE SET practice = excluded.practice`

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

// archive lists an attempt when it reaches its first result, or else when it is abandoned.
func (q *queries) archive(id string, before, after player.Player) error {
	was, played := before.Entry()
	is, playing := after.Entry()
	switch {
	case played && was.Result == engine.Unfinished && !was.Began.Equal(is.Began):
		return q.exec(saveEntry, append(entryFields(&was), id)...)
	case playing && is.Result != engine.Unfinished && (is.Result != was.Result || is.Practice != was.Practice):
		return q.exec(saveEntry, append(entryFields(&is), id)...)
	default:
		return nil
	}
}
