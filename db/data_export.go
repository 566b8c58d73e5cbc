package db

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"iter"
	"maps"
	"math"
	"slices"
	"time"

	"fourinarow/db/internal/download"
	"fourinarow/engine/train"
)

// exportPageSize is how many rows one read of an export takes.
const exportPageSize = 256

// ErrDeleted ends the export of a player whose data was deleted meanwhile.
var ErrDeleted = errors.New("the player was deleted during the export")

// Export writes all that is stored of a player as JSON, in the format of package download. After an error, what
// it has written is not valid JSON.
//
// It reads a page at a time and holds nothing open while it writes, so a slow reader keeps neither
// a connection nor the write-ahead log. What was stored throughout appears exactly once.
func (s *Store) Export(ctx context.Context, w io.Writer, id string, now time.Time) error {
	p, stored, err := s.Player(id)
	if err != nil {
		return err
	}
	file := download.Begin(ctx, w, now)
	if stored {
		file.Player(p)
		if err := s.exportSmallTables(file, id, now); err != nil {
			return err
		}
	}
	download.List(file, "puzzles_solved", paged(s.reads, id, func(puzzle *string) []any { return []any{puzzle} },
		selectSolved+` WHERE player = ? AND puzzle >= ? ORDER BY puzzle LIMIT ?`, "", nextKey))
	download.List(file, "cards", mapRows(download.CardOf, paged(s.reads, id, cardFields,
		selectCard+` WHERE player = ? AND position >= ? ORDER BY position LIMIT ?`, "", func(c train.Card) string { return nextKey(c.Position.String()) })))
	download.List(file, "rivals", mapRows(download.RivalOf, byKeys[int64](s.reads, id, exportedRivalFields,
		`SELECT number FROM rivals WHERE player = ? ORDER BY number`,
		`SELECT ifnull(name, ''), wins, losses, draws, played, forgotten
			FROM rivals LEFT JOIN nicknames ON nicknames.player = rival WHERE number = ?`)))
	download.List(file, "matches", mapRows(
		func(m NamedMatch) download.Match { return download.MatchOf(m.Link, m.Match.Match, m.Names, id) },
		byKeys[string](s.reads, id, namedMatchFields, `SELECT link FROM shelves WHERE player = ? ORDER BY moved`, selectNamedMatch+` WHERE link = ?`)))
	download.List(file, "history", mapRows(download.GameOf, paged(s.reads, id, exportedGameFields, selectExportedGames,
		math.MinInt64, func(g download.StoredGame) int64 { return toMicros(g.Began) + 1 })))

	_, deleting := s.deleting.Load(id) // asked first: once a deletion has ended, the player is gone
	if after, still, err := s.Player(id); err != nil {
		return err
	} else if deleting || stored && (!still || !after.Slate.SamePlayer(p.Slate)) {
		return ErrDeleted
	}
	return file.End()
}

func (s *Store) exportSmallTables(file *download.File, id string, now time.Time) error {
	nickname, nicknameErr := s.Nickname(id)
	lessons, lessonsErr := s.FinishedLessons(id)
	learner, learnerErr := s.Learner(id)
	codes, codesErr := list(s.reads, codeFields, selectCode+` WHERE player = ? ORDER BY made`, id)
	file.Field("nickname", nickname)
	download.List(file, "lessons_finished", rowsOf(slices.Sorted(maps.Keys(lessons))))
	file.Field("training", download.TrainingOf(learner))
	download.List(file, "codes", mapRows(func(c Code) download.Code { return download.CodeOf(c.Made, c.Used, string(c.State(now))) }, rowsOf(codes)))
	err := errors.Join(nicknameErr, lessonsErr, learnerErr, codesErr)
	for _, table := range playerTables {
		if err == nil && table.download != "" {
			var rows []string
			rows, err = list(s.reads, func(row *string) []any { return []any{row} }, table.download, id)
			download.List(file, table.field, mapRows(func(row string) json.RawMessage { return json.RawMessage(row) }, rowsOf(rows)))
		}
	}
	return err
}

const selectExportedGames = `SELECT ` + entryColumns + `, blunders IS NOT NULL, ifnull(blunders, 0), ifnull(lessons, 'null'),
		ifnull(link, ''), ifnull(ending, 0)
	FROM history LEFT JOIN judged_games USING (player, began) LEFT JOIN linked_games USING (player, began)
	WHERE player = ? AND began >= ? ORDER BY began LIMIT ?`

func exportedGameFields(g *download.StoredGame) []any {
	return append(gameFields(&g.Game), &g.Link, &g.Ending)
}

func exportedRivalFields(r *download.StoredRival) []any {
	return []any{&r.Name, &r.Wins, &r.Losses, &r.Draws, micros{&r.Played}, &r.Forgotten}
}

// nextKey sorts before every later game.
func nextKey(game string) string { return game + " " }

// paged is a player's rows in the order of a key that never changes. The query takes the
// player, the least key and a limit. Next gives the least key that can follow a row.
func paged[K, T any](q *queries, id string, fields func(*T) []any, query string, first K, next func(T) K) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		for least := first; ; {
			page, err := list(q, fields, query, id, least, exportPageSize)
			if err != nil {
				yield(*new(T), err)
				return
			}
			for _, row := range page {
				if !yield(row, nil) {
					return
				}
			}
			if len(page) < exportPageSize {
				return
			}
			least = next(page[exportPageSize-1])
		}
	}
}

// byKeys is for rows that are indexed only in an order that play changes: it lists
// a player's keys first, and then reads each row that is still there.
func byKeys[K, T any](q *queries, id string, fields func(*T) []any, selectKeys, selectRow string) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		keys, err := list(q, func(key *K) []any { return []any{key} }, selectKeys, id)
		if err != nil {
			yield(*new(T), err)
			return
		}
		for _, key := range keys {
			var row T
			if err := q.row(fields(&row), selectRow, key); !errors.Is(err, ErrNotFound) && !yield(row, err) {
				return
			}
		}
	}
}

func rowsOf[T any](rows []T) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		for _, row := range rows {
			if !yield(row, nil) {
				return
			}
		}
	}
}

func mapRows[T, U any](shape func(T) U, rows iter.Seq2[T, error]) iter.Seq2[U, error] {
	return func(yield func(U, error) bool) {
		for row, err := range rows {
			if !yield(shape(row), err) {
				return
			}
		}
	}
}
