//go:build long

package main_test

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/cmd/internal/process"
	"fourinarow/db"
	"fourinarow/engine/match"
	"fourinarow/handlers/webtest"
)

// startTimer has two players drop discs until their 15 seconds are running.
func startTimer(t *testing.T, server *process.Server) (host *webtest.Client, path string) {
	t.Helper()
	players := []*webtest.Client{newVisitor(t, server, ""), newVisitor(t, server, "")}
	require.NoError(t, players[0].Get("/"))
	require.NoError(t, players[0].Post("/invite", "timer=15s"))
	path = players[0].Header.Get("HX-Redirect")
	join(t, players[1], path)
	for turn := 0; page(t, players[turn%2], path).Find("#countdown").Length() == 0; turn++ {
		require.NoError(t, players[turn%2].Post(path, "column="+strconv.Itoa(1+turn%7))) // refused if it is the other's turn
	}
	return players[0], path
}

func TestATimerGivesAWholeTurnAfterAKillAndThenRunsOutUnwatched(t *testing.T) {
	t.Parallel()
	database := newDatabase(t)
	server := start(t, serving(t, database))
	_, path := startTimer(t, server)
	server.Kill()

	restarted := time.Now()
	server = start(t, serving(t, database))
	other := otherProgram(t, database) // a request would be somebody watching
	require.Eventually(t, func() bool {
		var over bool
		return other.QueryRow(`SELECT result != 0 FROM matches`).Scan(&over) == nil && over
	}, 15*time.Second+hangTimeout, 100*time.Millisecond)
	server.Kill()
	store, err := db.Open(t.Context(), database)
	require.NoError(t, err)
	defer store.Close()
	m, err := store.Match(strings.TrimPrefix(path, "/m/"))
	require.NoError(t, err)
	assert.Equal(t, match.Timeout, m.Ending())
	assert.GreaterOrEqual(t, m.Moved.Sub(restarted), 15*time.Second)
}
