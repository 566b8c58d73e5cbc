//go:build long && unix

package main_test

import (
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAServerThatIsStoppedForAWholeTurnCostsNobodyTheGame(t *testing.T) {
	t.Parallel()
	server := start(t, serving(t, newDatabase(t)))
	host, path := startTimer(t, server)

	require.NoError(t, syscall.Kill(server.PID(), syscall.SIGSTOP))
	time.Sleep(16 * time.Second)
	require.NoError(t, syscall.Kill(server.PID(), syscall.SIGCONT))
	require.NoError(t, host.Post(path, "column=9")) // any command brings the match up to the present
	game := page(t, host, path)
	assert.Empty(t, game.Find("#game").AttrOr("data-end", "none"))
	assert.NotEqual(t, "0", game.Find("#countdown").AttrOr("data-left", "0"))
}
