package db

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/db/internal/sqlite"
)

// withMigrations makes this program a later version, until undo is called.
func withMigrations(t *testing.T, scripts ...string) (undo func()) {
	t.Helper()
	released, later := migrationFiles, fstest.MapFS{}
	names, err := fs.Glob(released, "*.sql")
	require.NoError(t, err)
	for _, name := range names {
		data, err := fs.ReadFile(released, name)
		require.NoError(t, err)
		later[name] = &fstest.MapFile{Data: data}
	}
	for i, script := range scripts {
		later[fmt.Sprintf("%d_later.sql", 900+i)] = &fstest.MapFile{Data: []byte("-- +goose Up\n" + script + ";\n")}
	}
	migrationFiles = later
	undo = func() { migrationFiles = released }
	t.Cleanup(undo)
	return undo
}

// usedDatabase is closed, and has a round of ann's.
func usedDatabase(t *testing.T, columns string) (path string) {
	t.Helper()
	path = newPath(t)
	s := open(t, path)
	playRound(t, s, "ann", columns, noon)
	require.NoError(t, s.Close())
	return path
}

func annsGame(t *testing.T, path string) string {
	t.Helper()
	s := open(t, path)
	defer s.Close()
	return stored(t, s, "ann").Attempt.Line.String()
}

func filesBeside(t *testing.T, path string) (names []string) {
	t.Helper()
	entries, err := os.ReadDir(filepath.Dir(path))
	require.NoError(t, err)
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

func TestAnUpgradeKeepsTheOldDatabaseForTwoWeeks(t *testing.T) {
	path := usedDatabase(t, "4453")
	before := contents(t, path)
	withMigrations(t, `CREATE TABLE later (x)`)

	s := open(t, path)
	kept := s.BeforeUpgrade()
	assert.Regexp(t, `game\.db\.before-upgrade-\d{8}T\d{6}Z$`, kept)
	assertMode(t, 0o600, kept)
	playRound(t, s, "bob", "1", noon)
	assert.True(t, bytes.Equal(before, contents(t, kept)))
	assert.Equal(t, "4453", stored(t, s, "ann").Attempt.Line.String())
	assert.Zero(t, answer[int](t, path, `SELECT count(*) FROM later`))

	others := []string{path + ".before-upgrade", path + ".copy-20000101T000000Z", path + "2.before-upgrade-20000101T000000Z", path + ".mine.partial-1"}
	for _, other := range append(others, path+".partial-1") {
		require.NoError(t, os.WriteFile(other, nil, 0o600))
	}
	require.NoError(t, s.Maintain(t.Context(), time.Now().Add(KeepFor-time.Hour)))
	assert.FileExists(t, kept)
	assert.NoFileExists(t, path+".partial-1")
	require.NoError(t, s.Maintain(t.Context(), time.Now().Add(KeepFor)))
	assert.NoFileExists(t, kept)
	for _, other := range append(others, path) {
		assert.FileExists(t, other)
	}
}

func TestAStartRemovesWhatHasExpiredAndKeepsNothingNew(t *testing.T) {
	path := usedDatabase(t, "4")
	require.NoError(t, os.WriteFile(path+".before-upgrade-20000101T000000Z", nil, 0o600))
	s := open(t, path)
	assert.Empty(t, s.BeforeUpgrade())
	require.NoError(t, s.Close())
	assert.Equal(t, []string{"game.db"}, filesBeside(t, path))
}

func TestAFailedUpgradeLeavesTheDatabaseToTheEarlierVersion(t *testing.T) {
	path := usedDatabase(t, "4453")
	before := contents(t, path)
	undo := withMigrations(t, `DROP TABLE history`, `INSERT INTO nowhere VALUES (1)`)
	_, err := Open(t.Context(), path)
	require.ErrorContains(t, err, "the earlier version can still use it")
	require.ErrorContains(t, err, "nowhere")

	undo()
	assert.True(t, bytes.Equal(before, contents(t, path)))
	assert.Equal(t, "4453", annsGame(t, path))
	assert.Equal(t, []string{"game.db"}, filesBeside(t, path))
}

func TestADamagedDatabaseIsNotUpgraded(t *testing.T) {
	path := usedDatabase(t, "1212121")
	overwriteRootPage(t, path, "history")
	before := contents(t, path)
	withMigrations(t, `CREATE TABLE later (x)`)
	_, err := Open(t.Context(), path)
	require.ErrorContains(t, err, "it is damaged")
	assert.True(t, bytes.Equal(before, contents(t, path)))
}

// An earlier version takes no lock of ours, and would go on writing to the old file.
func TestADatabaseThatIsStillOpenIsNotUpgraded(t *testing.T) {
	path := usedDatabase(t, "4")
	earlier := meddle(t, path)
	_, err := earlier.Exec(`UPDATE players SET line = '44', cursor = 2`)
	require.NoError(t, err)
	withMigrations(t, `CREATE TABLE later (x)`)
	_, err = Open(t.Context(), path)
	require.ErrorContains(t, err, "has it open")

	require.NoError(t, earlier.Close())
	assert.Equal(t, "44", annsGame(t, path))
}

func TestAnUpgradeAfterACrashKeepsWhatWasInTheLog(t *testing.T) {
	s := open(t, newPath(t))
	playRound(t, s, "ann", "4453", noon)
	crashed := crash(t, s)
	undo := withMigrations(t, `CREATE TABLE later (x)`)
	upgraded := open(t, crashed)
	assert.Equal(t, "4453", stored(t, upgraded, "ann").Attempt.Line.String())
	undo()
	assert.Equal(t, "4453", annsGame(t, upgraded.BeforeUpgrade()))
}

func TestEveryMissingTableAndIndexIsNamed(t *testing.T) {
	pool, err := sqlite.ConnectPartial(usedDatabase(t, "4"))
	require.NoError(t, err)
	defer pool.Close()
	pool.SetMaxOpenConns(1)
	parts, err := list(&queries{sqlite.NewStatements(pool)}, func(part *string) []any { return []any{part} },
		`SELECT type || ' ' || name FROM sqlite_schema WHERE name NOT LIKE 'sqlite%'`)
	require.NoError(t, err)
	require.Subset(t, parts, []string{"table rivals", "table codes", "index codes_in_order"})
	for _, part := range parts {
		_, err := pool.Exec(`BEGIN; DROP ` + part)
		require.NoError(t, err)
		require.EqualError(t, checkSchema(t.Context(), pool, latestVersion()), "its schema is damaged: the "+part+" is missing")
		_, err = pool.Exec(`ROLLBACK`)
		require.NoError(t, err)
	}
	_, err = pool.Exec(`CREATE INDEX the_hosts_own ON history (result)`)
	require.NoError(t, err)
	assert.NoError(t, checkSchema(t.Context(), pool, latestVersion()))
}

func BenchmarkOpen(b *testing.B) {
	path := filepath.Join(b.TempDir(), "game.db")
	for b.Loop() {
		expectedSchemas.Clear()
		s, err := Open(b.Context(), path)
		require.NoError(b, err)
		require.NoError(b, s.Close())
	}
}
