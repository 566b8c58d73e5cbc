package db

import (
	"database/sql"
	"os"
	"path/filepath"
	"reflect"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"fourinarow/db/internal/sqlite"
	"fourinarow/engine"
	"fourinarow/engine/attempt"
	"fourinarow/engine/fact"
	"fourinarow/engine/player"
)

var noon = time.UnixMicro(1_800_000_000_000_000)

func newPath(t *testing.T) string { return filepath.Join(t.TempDir(), "game.db") }

// Migrated is dbtest.New, which only an external test file can import.
var Migrated func(testing.TB) string

// open starts from a migrated copy where newPath's file does not exist yet. A path in a new folder has Open do it all.
func open(t *testing.T, path string) *Store {
	t.Helper()
	if _, err := os.Lstat(path); err != nil && filepath.Base(path) == "game.db" {
		_ = os.Rename(Migrated(t), path) // fails if there is no such folder
	}
	s, err := Open(t.Context(), path)
	require.NoError(t, err)
	t.Cleanup(func() {
		assertNoScans(t, s)
		require.NoError(t, s.Close())
	})
	return s
}

// meddle is a connection of some other program.
func meddle(t *testing.T, path string) *sql.DB {
	t.Helper()
	pool, err := sqlite.Connect(path, "")
	require.NoError(t, err)
	t.Cleanup(func() { pool.Close() })
	return pool
}

func execute(t *testing.T, path, script string) {
	t.Helper()
	pool := meddle(t, path)
	_, err := pool.Exec(script)
	require.NoError(t, err)
	require.NoError(t, pool.Close())
}

func answer[T any](t *testing.T, path, query string) (value T) {
	t.Helper()
	require.NoError(t, meddle(t, path).QueryRow(query).Scan(&value))
	return value
}

func game(t *testing.T, columns string) engine.Game {
	t.Helper()
	g, err := engine.Parse(columns)
	require.NoError(t, err)
	return g
}

func update(t *testing.T, s *Store, id string, change func(*player.Player) error) player.Player {
	t.Helper()
	p, err := s.UpdatePlayer(t.Context(), id, func(p *player.Player, _ bool) error { return change(p) })
	require.NoError(t, err)
	return p
}

func stored(t *testing.T, s *Store, id string) player.Player {
	t.Helper()
	p, found, err := s.Player(id)
	require.NoError(t, err)
	require.True(t, found, "%s is not stored", id)
	return p
}

func isStored(t *testing.T, s *Store, id string) bool {
	t.Helper()
	_, found, err := s.Player(id)
	require.NoError(t, err)
	return found
}

func bump(p *player.Player, _ bool) error {
	p.Revision++
	return nil
}

// playRound starts a round for two players, and drops each disc in an update of its own.
func playRound(t *testing.T, s *Store, id, columns string, now time.Time) {
	t.Helper()
	update(t, s, id, func(p *player.Player) error {
		return p.NewRound(p.Seen(), attempt.Matchup{Mode: attempt.Local}, 1, now)
	})
	for _, column := range columns {
		update(t, s, id, func(p *player.Player) error { return p.Drop(p.Seen(), engine.Column(column-'0'), now) })
	}
}

// winAgain has two players start another round and finish it.
func winAgain(p *player.Player) error {
	err := p.PlayAgain(p.Seen(), 1, noon)
	for i := 0; i < 7 && err == nil; i++ {
		err = p.Drop(p.Seen(), engine.Column(1+i%2), noon)
	}
	return err
}

func history(t *testing.T, s *Store, id string) []player.Entry {
	t.Helper()
	entries, err := s.History(id, HistoryQuery{Limit: 100})
	require.NoError(t, err)
	return entries
}

var openThree = fact.Reason{
	Idea: fact.OpenThree, Seat: engine.Second, Column: 3, Spot: engine.Cell{Column: 2, Row: 1}, Count: 2,
	Cells: 1 << 14, Threats: 1 << 7, Line: "326", Result: engine.SecondWins,
}

// eachField calls check once for every field of T, however deep, with a value in which
// only that field is set. A field that is added to T is thus tested with no change here.
func eachField[T any](t *testing.T, check func(t *testing.T, name string, value T)) {
	var (
		value T
		walk  func(string, reflect.Value)
	)
	walk = func(name string, field reflect.Value) {
		switch kind := field.Kind(); {
		case field.Type() == reflect.TypeFor[time.Time]():
			field.Set(reflect.ValueOf(noon.Add(time.Microsecond)))
		case field.Type() == reflect.TypeFor[engine.Game]():
			field.Set(reflect.ValueOf(game(t, "4453")))
		case field.Type() == reflect.TypeFor[fact.Reason](): // it is stored whole, and decides the rest of its hint
			hint := &any(&value).(*player.Player).Attempt.Hint
			*hint = attempt.HintOf(openThree)
			defer func() { *hint = attempt.Hint{} }()
		case kind == reflect.Struct:
			for member, inner := range field.Fields() {
				walk(name+"."+member.Name, inner)
			}
			return
		case kind == reflect.Array:
			for i := range field.Len() {
				walk(name+"."+string(rune('0'+i)), field.Index(i))
			}
			return
		case kind == reflect.Bool:
			field.SetBool(true)
		case kind == reflect.String:
			field.SetString("it’s \"text\"")
		case field.CanInt():
			field.SetInt(1<<(field.Type().Bits()-1) - 1)
		case field.Type() == reflect.TypeFor[engine.CellSet]():
			field.SetUint(uint64(engine.Cell{Column: engine.Columns, Row: engine.Rows}.Set()))
		default:
			field.SetUint(1<<field.Type().Bits() - 1)
		}
		t.Run(name[1:], func(t *testing.T) { check(t, name[1:], value) })
		field.SetZero()
	}
	walk("", reflect.ValueOf(&value).Elem())
}

// hurry spares a test of thousands of commits the wait for the disk. No job may be running.
func (w *writer) hurry(t *testing.T) { require.NoError(t, w.tx.exec(`PRAGMA synchronous = OFF`)) }
