package db

import (
	"math"
	"slices"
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

// selectListed compares ?4 with a [player.ResultFilter], and ?5 with a [player.OpponentFilter].
const selectListed = selectEntry + ` WHERE player = ?1
	AND (result != 0 OR length(game) > start + (mode = 0 AND NOT linked AND side != start % 2))
	AND (?4 = '' OR ?4 = CASE WHEN result = 3 THEN 'draw' WHEN result = 0 OR mode = 1 THEN ''
		WHEN result = 1 + side THEN 'win' ELSE 'loss' END)
	AND (?5 = '' OR ?5 = CASE WHEN linked THEN 'link' WHEN mode = 1 THEN 'local' WHEN level = ?6 THEN 'computer' END)`

// HistoryQuery is one page of a history: the newest entries, or else those next to a date.
type HistoryQuery struct {
	player.Filter
	Before, After time.Time // at most one is set
	Limit         int
}

// History lists a page of a player's entries, newest first. It leaves out those that have
// neither a result nor a disc of the player's to review.
func (s *Store) History(id string, q HistoryQuery) ([]player.Entry, error) {
	bound, query := int64(math.MaxInt64), selectListed+` AND began < ?2 ORDER BY began DESC LIMIT ?3`
	switch {
	case !q.After.IsZero():
		bound, query = q.After.UnixMicro(), selectListed+` AND began > ?2 ORDER BY began LIMIT ?3`
	case !q.Before.IsZero():
		bound = q.Before.UnixMicro()
	}
	entries, err := list(s.reads, entryFields, query, id, bound, q.Limit, q.Result, q.Against, q.Opponent)
	if !q.After.IsZero() {
		slices.Reverse(entries)
	}
	return entries, err
}

// Entry is the player's own entry that began then.
func (s *Store) Entry(id string, began time.Time) (e player.Entry, err error) {
	err = s.reads.row(entryFields(&e), selectEntry+` WHERE player = ? AND began = ?`, id, toMicros(began))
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
