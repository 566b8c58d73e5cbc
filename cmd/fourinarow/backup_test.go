package main_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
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
	assertFails(t, program(t, "restore", "--db", database, copied), 1, "cannot restore "+database, "a server is using it")
	server.Kill()

	got = finish(t, program(t, "restore", "--db", database, copied))
	assert.Equal(t, outcome{0, got.stdout, ""}, got)
	before, kept, _ := strings.Cut(strings.TrimSpace(got.stdout), " is kept for 14 days as ")
	assert.Equal(t, "Restored "+database+" from "+copied+"\nThe database from before the restore", before)
	assert.Equal(t, "445377", storedGame(t, start(t, serving(t, kept)), v.Cookie).String())
	server = start(t, serving(t, database))
	v = newVisitor(t, server, v.Cookie)
	assert.Equal(t, "1", stat(page(t, v, "/stats"), "local-first"))
	require.NoError(t, v.Post("/resume", ""))
	assert.Equal(t, "4453", v.Board.Game.String())
	drop(t, v, "1")
	assert.Equal(t, "44531", storedGame(t, server, v.Cookie).String())
}

func TestABackupCopiedOverACrashedDatabaseIsServedWhole(t *testing.T) {
	t.Parallel()
	database, copied := newDatabase(t), newDatabase(t)
	server := start(t, serving(t, database))
	v := play(t, newVisitor(t, server, ""), "4453")
	require.Zero(t, finish(t, program(t, "backup", "--db", database, copied)).status)
	play(t, v, "1212121")
	server.Kill()

	copyFile(t, copied, database)
	server = start(t, serving(t, database))
	assert.Equal(t, "4453", storedGame(t, server, v.Cookie).String())
	assert.Regexp(t, `level=WARN msg="the write-ahead log was written for another .*game\.db\.foreign-log-`, server.Output())
}

func TestADashIsAStreamAndNoFile(t *testing.T) {
	t.Parallel()
	database, moved := newDatabase(t), newDatabase(t)
	v := play(t, newVisitor(t, start(t, serving(t, database)), ""), "4453")
	cmd := program(t, "backup", "--db", database, "-")
	got := finish(t, cmd)
	require.Equal(t, outcome{0, got.stdout, ""}, got)
	assert.NoFileExists(t, filepath.Join(cmd.Dir, "-"))
	partial, err := filepath.Glob(database + ".*")
	require.NoError(t, err)
	assert.Empty(t, partial)

	cmd = program(t, "restore", "--db", moved, "-")
	cmd.Stdin = strings.NewReader(got.stdout[:len(got.stdout)-4096])
	assertFails(t, cmd, 1, "the backup cannot be used")
	assert.NoFileExists(t, moved)
	cmd = program(t, "restore", "--db", moved, "-")
	cmd.Stdin = strings.NewReader(got.stdout)
	assert.Equal(t, outcome{0, "Restored " + moved + " from standard input\n", ""}, finish(t, cmd))
	assert.Equal(t, "4453", storedGame(t, start(t, serving(t, moved)), v.Cookie).String())
}

func TestASecondServerIsRefusedUntilTheFirstHasEnded(t *testing.T) {
	t.Parallel()
	database := newDatabase(t)
	first := start(t, serving(t, database))
	assertFails(t, serving(t, database), 1, "cannot use the database "+database, "a server is using it")
	v := play(t, newVisitor(t, first, ""), "4453")
	first.Kill()
	assert.Equal(t, "4453", storedGame(t, start(t, serving(t, database)), v.Cookie).String())
}

func TestAnUpgradeSaysWhereTheOldDatabaseIs(t *testing.T) {
	t.Parallel()
	const released = "testdata/release1/fourinarow.db"
	database := newDatabase(t)
	copyFile(t, released, database)
	server := start(t, serving(t, database))
	require.NoError(t, server.Stop())
	_, kept, _ := strings.Cut(server.Output(), "The database from before the upgrade is kept for 14 days as ")
	want, err := os.ReadFile(released)
	require.NoError(t, err)
	got, err := os.ReadFile(strings.TrimSpace(kept))
	require.NoError(t, err)
	assert.True(t, bytes.Equal(want, got))

	require.Zero(t, finish(t, program(t, "restore", "--db", database, strings.TrimSpace(kept))).status)
	var version int
	require.NoError(t, otherProgram(t, database).QueryRow(`SELECT max(version_id) FROM goose_db_version`).Scan(&version))
	assert.Equal(t, 1, version, "which is the way back to the earlier version")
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
