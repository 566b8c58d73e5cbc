package main_test

import (
	"bytes"
	"database/sql"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// otherProgram is a connection to the database that is not the server's.
func otherProgram(t *testing.T, database string) *sql.DB {
	t.Helper()
	pool, err := sql.Open("sqlite", database+"?_pragma=busy_timeout(60000)")
	require.NoError(t, err)
	t.Cleanup(func() { pool.Close() })
	return pool
}

func TestARoundStaysSavedWhileAnotherProgramHoldsTheLock(t *testing.T) {
	t.Parallel()
	database := newDatabase(t)
	server := start(t, serving(t, database))
	scripted, plain, waiting := play(t, newVisitor(t, server, ""), "4"), play(t, newVisitor(t, server, ""), "4"), newVisitor(t, server, "")
	plain.NoScript, waiting.Opponent = true, "easy"
	require.NoError(t, play(t, waiting, "").Post("/new", "side=second"))
	_, err := otherProgram(t, database).Exec(`UPDATE players SET line = '', cursor = 0 WHERE side = 1`) // the computer's opening disc is pending
	require.NoError(t, err)
	require.NoError(t, waiting.Post("/play", "side=second"))
	require.Equal(t, "thinking", waiting.Board.State)
	lock, err := otherProgram(t, database).Begin()
	require.NoError(t, err)
	_, err = lock.Exec(`DELETE FROM players`)
	require.NoError(t, err)

	answers := [...]chan error{make(chan error), make(chan error), make(chan error)}
	go func() { answers[0] <- scripted.Drop(3) }()
	go func() { answers[1] <- plain.Post("/play", "column=3") }()
	go func() { answers[2] <- waiting.Post("/reply", "side=second") }()
	require.ErrorContains(t, <-answers[0], "503")
	assert.Contains(t, scripted.Body.String(), "database is busy")
	require.NoError(t, <-answers[1])
	assert.Contains(t, plain.Body.String(), "database is busy")
	assert.Equal(t, []any{"4", "playing", true}, []any{plain.Board.Game.String(), plain.Board.State, plain.Board.Saved})
	require.NoError(t, <-answers[2])
	assert.Contains(t, waiting.Body.String(), "reply is held up")
	assert.True(t, waiting.Board.Saved)

	require.NoError(t, lock.Rollback())
	drop(t, scripted, "32")
	drop(t, plain, "32")
	require.NoError(t, waiting.Post("/reply", "side=second"))
	assert.Equal(t, "432", storedGame(t, server, scripted.Cookie).String())
	assert.Equal(t, "432", storedGame(t, server, plain.Cookie).String())
	assert.Equal(t, 1, storedGame(t, server, waiting.Cookie).Len())
	require.NoError(t, scripted.Get("/healthz"))
	require.NoError(t, server.Stop())
	assert.Equal(t, 1, strings.Count(server.Output(), "level="))
	assert.Contains(t, server.Output(), "another program holds the database's lock")
}

func TestDamageIsToldAndABackupMendsIt(t *testing.T) {
	t.Parallel()
	database, backup := newDatabase(t), newDatabase(t)
	server := start(t, serving(t, database))
	v := play(t, play(t, newVisitor(t, server, ""), "1212121"), "44")
	require.Zero(t, finish(t, program(t, "backup", "--db", database, backup)).status)
	require.NoError(t, server.Stop())

	const pageSize = 4096
	var root int
	other := otherProgram(t, database)
	require.NoError(t, other.QueryRow(`SELECT rootpage FROM sqlite_schema WHERE name = 'players'`).Scan(&root))
	require.NoError(t, other.Close())
	file, err := os.ReadFile(database)
	require.NoError(t, err)
	copy(file[(root-1)*pageSize:], bytes.Repeat([]byte{0xAA}, pageSize))
	require.NoError(t, os.WriteFile(database, file, 0o600))

	server = start(t, serving(t, database))
	v.Site = server.URL()
	tab := newVisitor(t, server, v.Cookie)
	require.ErrorContains(t, tab.Get("/healthz"), "503")
	home := page(t, tab, "/")
	assert.Contains(t, home.Text(), "cannot read your saved games")
	assert.Zero(t, home.Find("[data-star]").Length())
	for _, path := range []string{"/stats", "/ladder"} {
		require.ErrorContains(t, tab.Get(path), "503")
		assert.Contains(t, tab.Body.String(), "database is damaged")
	}
	drop(t, v, "55") // the page that was open plays on
	assert.False(t, v.Board.Saved)
	require.NoError(t, server.Stop())
	assert.Regexp(t, `level=ERROR msg="the database is damaged" error=".*malformed.*" remedy="stop the server.*fourinarow restore`, server.Output())
	assert.Equal(t, 1, strings.Count(server.Output(), "level="))

	require.Zero(t, finish(t, program(t, "restore", "--db", database, backup)).status)
	server = start(t, serving(t, database))
	tab.Site = server.URL()
	require.NoError(t, tab.Get("/healthz"))
	assert.Equal(t, "44", storedGame(t, server, v.Cookie).String())
	assert.Equal(t, "1", stat(page(t, tab, "/stats"), "local-first"))
}
