package db

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func assertMode(t *testing.T, want fs.FileMode, path string) {
	t.Helper()
	info, err := os.Stat(path)
	require.NoError(t, err)
	if runtime.GOOS != "windows" { // where the folder's own rules apply
		assert.Equal(t, want, info.Mode().Perm(), path)
	}
}

func contents(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return data
}

func TestOnlyTheOwnerCanReadANewDatabase(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", "folder", "game.db")
	playRound(t, open(t, path), "ann", "4", noon)
	assertMode(t, 0o700, filepath.Dir(path))
	for _, suffix := range []string{"", "-wal", "-shm"} {
		assertMode(t, 0o600, path+suffix)
	}
}

func TestADatabaseThatOthersCouldReadBecomesPrivate(t *testing.T) {
	s := open(t, newPath(t))
	playRound(t, s, "ann", "4", noon)
	path, suffixes := crash(t, s), []string{"", "-wal", "-shm"}
	for _, suffix := range suffixes {
		require.NoError(t, os.Chmod(path+suffix, 0o664))
	}
	open(t, path)
	for _, suffix := range suffixes {
		assertMode(t, 0o600, path+suffix)
	}
}

func TestADatabaseHasOneStoreByAnyName(t *testing.T) {
	path, link, folder := newPath(t), newPath(t), newPath(t)
	if errors.Join(os.Symlink(path, link), os.Symlink(filepath.Dir(path), folder)) != nil {
		t.Skip("this user cannot make symbolic links")
	}
	s := open(t, link)
	playRound(t, s, "ann", "4", noon)
	for _, name := range []string{path, link, filepath.Join(folder, "game.db")} {
		_, err := Open(t.Context(), name)
		require.ErrorContains(t, err, "a server is using it")
		assert.Equal(t, "4", annsGame(t, backupOf(t, name)))
	}
	require.NoError(t, s.Close())
	assert.Equal(t, "4", annsGame(t, path), "the link is still a link")
}

func TestAPathIsNeverReadAsAnAddress(t *testing.T) {
	names := []string{"my games.db", "spiel-ü.db", "100%41.db", "a#b&c=d.db"}
	if runtime.GOOS != "windows" {
		names = append(names, "what?mode=memory", ":memory:", "file:other.db")
	}
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			s := open(t, name)
			playRound(t, s, "ann", "4", noon)
			require.NoError(t, Backup(t.Context(), name, name+".copy"))
			require.NoError(t, s.Close())

			files, err := filepath.Glob("*")
			require.NoError(t, err)
			assert.Equal(t, []string{name, name + ".copy"}, files)
			assert.True(t, isStored(t, open(t, name+".copy"), "ann"))
		})
	}
}

func TestAnUnusableDatabaseIsRefusedUntouched(t *testing.T) {
	rewrite := func(change func([]byte) []byte) func(*testing.T, string) {
		return func(t *testing.T, path string) {
			require.NoError(t, os.WriteFile(path, change(contents(t, path)), 0o600))
		}
	}
	alter := func(script string) func(*testing.T, string) {
		return func(t *testing.T, path string) { execute(t, path, script) }
	}
	replace := func(script string) func(*testing.T, string) {
		return func(t *testing.T, path string) {
			require.NoError(t, os.Remove(path))
			execute(t, path, script)
		}
	}
	for name, damage := range map[string]struct {
		do   func(*testing.T, string)
		want string
	}{
		"text":             {rewrite(func([]byte) []byte { return []byte("my shopping list\n") }), "not a database"},
		"one byte":         {rewrite(func([]byte) []byte { return []byte("x") }), "not a database"},
		"wiped header":     {rewrite(func(b []byte) []byte { return append(make([]byte, 100), b[100:]...) }), "not a database"},
		"cut short":        {rewrite(func(b []byte) []byte { return b[:len(b)/2] }), "malformed"},
		"garbled schema":   {rewrite(func(b []byte) []byte { return bytes.ReplaceAll(b, []byte("TABLE history"), []byte("TABEL history")) }), "malformed"},
		"lost table":       {alter(`DROP TABLE history`), "schema is damaged"},
		"lost later table": {alter(`DROP TABLE codes`), "the table codes is missing"},
		"lost column":      {alter(`ALTER TABLE players DROP COLUMN stars`), "schema is damaged"},
		"lost key table":   {alter(`PRAGMA journal_mode = DELETE; DROP TABLE secrets`), "schema is damaged"},
		"lost version":     {alter(`DELETE FROM goose_db_version`), "schema is damaged"},
		"newer":            {alter(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, 1)`), "newer version"},
		"newer backup":     {alter(`PRAGMA journal_mode = DELETE; INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, 1)`), "newer version"},
		"foreign":          {replace(`CREATE TABLE recipes (name)`), "not a Four in a Row database"},
		"foreign, goose":   {replace(`CREATE TABLE players (name); CREATE TABLE goose_db_version (version_id)`), "not a Four in a Row database"},
	} {
		t.Run(name, func(t *testing.T) {
			path := newPath(t)
			s := open(t, path)
			playRound(t, s, "ann", "4", noon)
			require.NoError(t, s.Close())
			damage.do(t, path)
			before := contents(t, path)

			s, err := Open(t.Context(), path)
			if err == nil {
				s.Close()
			}
			require.ErrorContains(t, err, damage.want)
			assert.True(t, bytes.Equal(before, contents(t, path)), "the file was changed")
		})
	}
}

func TestAFirstStartThatWasCutShortIsFinished(t *testing.T) {
	for name, script := range map[string]string{
		"empty file":    `SELECT 1`,
		"header only":   `PRAGMA journal_mode = WAL`,
		"version table": `CREATE TABLE goose_db_version (id INTEGER PRIMARY KEY AUTOINCREMENT, version_id, is_applied, tstamp TIMESTAMP); INSERT INTO goose_db_version VALUES (1, 0, 1, datetime())`,
	} {
		t.Run(name, func(t *testing.T) {
			path := newPath(t)
			execute(t, path, script)
			s := open(t, path)
			playRound(t, s, "ann", "4", noon)
			assert.Equal(t, "4", stored(t, s, "ann").Attempt.Line.String())
		})
	}
}
