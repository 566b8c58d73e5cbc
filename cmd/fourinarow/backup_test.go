package main_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/db"
)

func TestRestoringABackupKeepsPlayersSignedIn(t *testing.T) {
	t.Parallel()
	database, copied := newDatabase(t), filepath.Join(t.TempDir(), "monday.db")
	server := start(t, serving(t, database))
	v := play(t, play(t, newVisitor(t, server, ""), "1212121"), "4453")

	got := finish(t, program(t, "backup", copied, "--db", database))
	assert.Equal(t, outcome{0, "Copied " + database + " to " + copied + "\n", ""}, got)
	assertOwnerOnly(t, copied)
	assertFails(t, program(t, "backup", "--db", database, copied), 1, "in the way")
	drop(t, v, "77")
	server.Kill()

	for _, suffix := range []string{"-wal", "-shm"} { // the steps in docs/hosting.md
		require.NoError(t, os.Remove(database+suffix))
	}
	copyFile(t, copied, database)
	server = start(t, serving(t, database))
	v = newVisitor(t, server, v.Cookie)
	assert.Equal(t, "1", stat(page(t, v, "/stats"), "local-first"))
	require.NoError(t, v.Post("/resume", ""))
	assert.Equal(t, "4453", v.Board.Game.String())
	drop(t, v, "1")
	assert.Equal(t, "44531", storedGame(t, server, v.Cookie).String())
}

func TestAMissingOrDamagedDatabaseIsNotBackedUp(t *testing.T) {
	t.Parallel()
	database, copied := newDatabase(t), filepath.Join(t.TempDir(), "copy.db")
	assertFails(t, program(t, "backup", "--db", database, copied), 1, "cannot back up "+database)
	assert.NoFileExists(t, database)

	store, err := db.Open(t.Context(), database)
	require.NoError(t, err)
	require.NoError(t, store.Close())
	data, err := os.ReadFile(database)
	require.NoError(t, err)
	clear(data[len(data)-4096:])
	require.NoError(t, os.WriteFile(database, data, 0o600))
	assertFails(t, program(t, "backup", "--db", database, copied), 1, "it is damaged")
	assert.NoFileExists(t, copied)
}
