//go:build long && unix

package main_test

import (
	"strconv"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/handlers/webtest"
)

func TestAServerThatIsStoppedForAWholeTurnCostsNobodyTheGame(t *testing.T) {
	t.Parallel()
	server := start(t, serving(t, newDatabase(t)))
	players := []*webtest.Client{newVisitor(t, server, ""), newVisitor(t, server, "")}
	require.NoError(t, players[0].Get("/"))
	require.NoError(t, players[0].Post("/invite", "timer=15s"))
	path := players[0].Header.Get("HX-Redirect")
	join(t, players[1], path)
	for turn := 0; page(t, players[turn%2], path).Find("#countdown").Length() == 0; turn++ {
		require.NoError(t, players[turn%2].Post(path, "column="+strconv.Itoa(1+turn%7))) // refused if it is the other's turn
	}

	require.NoError(t, syscall.Kill(server.PID(), syscall.SIGSTOP))
	time.Sleep(16 * time.Second)
	require.NoError(t, syscall.Kill(server.PID(), syscall.SIGCONT))
	require.NoError(t, players[0].Post(path, "column=9")) // any command brings the match up to the present
	game := page(t, players[0], path)
	assert.Empty(t, game.Find("#game").AttrOr("data-end", "none"))
	assert.NotEqual(t, "0", game.Find("#countdown").AttrOr("data-left", "0"))
}
