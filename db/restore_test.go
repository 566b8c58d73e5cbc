package db

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// crash gives the files that a kill would leave now.
func crash(t *testing.T, s *Store) (path string) {
	t.Helper()
	path = newPath(t)
	for _, suffix := range []string{"", "-wal", "-shm"} {
		require.NoError(t, os.WriteFile(path+suffix, contents(t, s.file.Path+suffix), 0o600))
	}
	return path
}

func checkpoint(t *testing.T, s *Store) {
	t.Helper()
	require.Equal(t, 0, func() (busy int) {
		require.NoError(t, meddle(t, s.file.Path).QueryRow(`PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&busy, new(int), new(int)))
		return busy
	}())
}

func backupOf(t *testing.T, path string) (backup string) {
	t.Helper()
	backup = newPath(t)
	require.NoError(t, Backup(t.Context(), path, backup))
	return backup
}

func TestALogIsNeverAppliedToAnotherFile(t *testing.T) {
	s := open(t, newPath(t))
	playRound(t, s, "ann", "4453", noon)
	served := backupOf(t, s.file.Path)
	annsGame(t, served)
	checkpoint(t, s)
	copies := map[string][]byte{
		"a backup":                      contents(t, backupOf(t, s.file.Path)),
		"a backup that has been served": contents(t, served),
		"an earlier copy of the file":   contents(t, s.file.Path),
		"another database":              contents(t, usedDatabase(t, "4453")),
	}
	playRound(t, s, "bob", "1", noon)
	checkpoint(t, s)
	playRound(t, s, "ann", "1212121", noon)

	for name, copied := range copies {
		t.Run(name, func(t *testing.T) {
			path := crash(t, s)
			log := contents(t, path+"-wal")
			require.NoError(t, os.WriteFile(path, copied, 0o600))
			assert.Equal(t, "4453", annsGame(t, backupOf(t, path)))
			assert.Equal(t, "4453", annsGame(t, path))
			require.NoError(t, Verify(t.Context(), path))

			aside, err := filepath.Glob(path + ".foreign-log-*")
			require.NoError(t, err)
			require.Len(t, aside, 1)
			assert.True(t, bytes.Equal(log, contents(t, aside[0])))
		})
	}
	t.Run("no file", func(t *testing.T) {
		path := crash(t, s)
		require.NoError(t, os.Remove(path))
		assert.False(t, isStored(t, open(t, path), "ann"))
		assert.Contains(t, strings.Join(filesBeside(t, path), " "), "foreign-log")
	})
	t.Run("its own file", func(t *testing.T) { assert.Equal(t, "1212121", annsGame(t, crash(t, s))) })
}

func TestAnotherProgramsLogIsLeftAlone(t *testing.T) {
	s := open(t, newPath(t))
	playRound(t, s, "ann", "4", noon)
	path, recipes := crash(t, s), newPath(t)
	execute(t, recipes, `CREATE TABLE recipes (name)`)
	require.NoError(t, os.WriteFile(path, contents(t, recipes), 0o600))
	before := filesBeside(t, path)
	_, err := Open(t.Context(), path)
	require.ErrorIs(t, err, errNotOurs)
	assert.Equal(t, before, filesBeside(t, path))
}

func TestARestoreKeepsWhatItReplaces(t *testing.T) {
	s := open(t, newPath(t))
	playRound(t, s, "ann", "44", noon)
	backup := backupOf(t, s.file.Path)
	playRound(t, s, "ann", "4453", noon)
	path, copied := crash(t, s), contents(t, backup)
	require.NoError(t, os.Chmod(path, 0o640))

	kept, err := Restore(t.Context(), path, backup)
	require.NoError(t, err)
	assert.Equal(t, []string{"game.db", filepath.Base(kept)}, filesBeside(t, path))
	assertMode(t, 0o640, path)
	assertMode(t, 0o600, kept)
	assert.Equal(t, "44", annsGame(t, path))
	assert.True(t, bytes.Equal(copied, contents(t, backup)))

	again, err := Restore(t.Context(), path, kept)
	require.NoError(t, err)
	assert.NotEqual(t, kept, again)
	assert.Equal(t, "4453", annsGame(t, path), "with the moves that were in the log")
}

func TestARestoreReplacesAnyDamage(t *testing.T) {
	backup := backupOf(t, usedDatabase(t, "44"))
	s := open(t, newPath(t))
	playRound(t, s, "ann", "4453", noon)
	for name, damage := range map[string]func(path string) error{
		"missing":      os.Remove,
		"no folder":    func(path string) error { return os.RemoveAll(filepath.Dir(path)) },
		"cut short":    func(path string) error { return os.Truncate(path, 5000) },
		"no header":    func(path string) error { return os.WriteFile(path, make([]byte, 4096), 0o600) },
		"overwritten":  func(path string) error { return os.WriteFile(path, contents(t, backup), 0o600) },
		"a broken log": func(path string) error { return os.WriteFile(path+"-wal", []byte("nonsense"), 0o600) },
	} {
		t.Run(name, func(t *testing.T) {
			path := crash(t, s)
			require.NoError(t, damage(path))
			_, err := RestoreFrom(t.Context(), path, bytes.NewReader(contents(t, backup)))
			require.NoError(t, err)
			assert.NoFileExists(t, path+"-wal")
			assert.Equal(t, "44", annsGame(t, path))
			assert.NotContains(t, strings.Join(filesBeside(t, path), " "), "partial")
		})
	}
}

func TestARefusedRestoreChangesNothing(t *testing.T) {
	path := usedDatabase(t, "4453")
	good, before := backupOf(t, path), contents(t, path)
	altered := func(script string) string {
		backup := backupOf(t, path)
		execute(t, backup, script)
		return backup
	}
	damaged, empty, recipes := backupOf(t, path), newPath(t), newPath(t)
	overwriteRootPage(t, damaged, "players")
	require.NoError(t, os.WriteFile(empty, nil, 0o600))
	execute(t, recipes, `CREATE TABLE recipes (name)`)

	refuse := func(database, backup, want string) {
		t.Helper()
		_, err := Restore(t.Context(), database, backup)
		require.ErrorContains(t, err, want)
	}
	refuse(path, damaged, "it is damaged")
	refuse(path, empty, "it is empty")
	refuse(path, recipes, "not a Four in a Row database")
	refuse(recipes, good, "not a Four in a Row database")
	refuse(path, path+".missing", "game.db.missing")
	refuse(path, path, "the database itself")
	refuse(path, altered(`DROP TABLE rivals`), "table rivals is missing")
	refuse(path, altered(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, 1)`), "newer version")

	other := meddle(t, path)
	_, err := other.Exec(`SELECT * FROM secrets`)
	require.NoError(t, err)
	refuse(path, good, "has it open")
	require.NoError(t, other.Close())
	assert.True(t, bytes.Equal(before, contents(t, path)))
	assert.Equal(t, []string{"game.db"}, filesBeside(t, path))

	open(t, path)
	refuse(path, good, "a server is using it")
}
