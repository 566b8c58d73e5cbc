package main_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"fourinarow/cmd/internal/process"
	"fourinarow/db"
)

// limitFiles makes the server's writes fail beyond that size, which any user may do, until lift is called.
func limitFiles(t *testing.T, server *process.Server, size int64) (lift func()) {
	t.Helper()
	var usual unix.Rlimit
	require.NoError(t, unix.Prlimit(server.PID(), unix.RLIMIT_FSIZE, nil, &usual))
	require.NoError(t, unix.Prlimit(server.PID(), unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: uint64(size), Max: usual.Max}, nil))
	return func() { require.NoError(t, unix.Prlimit(server.PID(), unix.RLIMIT_FSIZE, &usual, nil)) }
}

func TestPlayOutlastsADiskThatTakesNoWrites(t *testing.T) {
	t.Parallel()
	for name, limit := range map[string]func(logSize int64) int64{
		"full, in mid-write": func(logSize int64) int64 { return logSize + 1000 },
		"read-only":          func(int64) int64 { return 0 },
	} {
		t.Run(name, func(t *testing.T) {
			const message = "database is not writable, so this round is not saved"
			database := newDatabase(t)
			server := start(t, serving(t, database))
			v := play(t, play(t, newVisitor(t, server, ""), "1212121"), "343")
			log, err := os.Stat(database + "-wal")
			require.NoError(t, err)

			lift := limitFiles(t, server, limit(log.Size()))
			for _, column := range "4343" { // to the end of the game
				drop(t, v, string(column))
				assert.False(t, v.Board.Saved)
				assert.Contains(t, v.Body.String(), message)
			}
			assert.Equal(t, "won", v.Board.State)
			tab := newVisitor(t, server, v.Cookie)
			require.ErrorContains(t, tab.Get("/healthz"), "503")
			assert.Equal(t, "343", storedGame(t, server, v.Cookie).String())

			newcomer := play(t, newVisitor(t, server, ""), "44")
			assert.Contains(t, newcomer.Body.String(), message)
			require.NoError(t, v.NewRound())
			assert.False(t, v.Board.Saved, "the disk is no better")

			lift()
			drop(t, v, "7")
			assert.False(t, v.Board.Saved, "an unsaved round is never merged back")
			require.NoError(t, v.NewRound())
			assert.True(t, v.Board.Saved)
			drop(t, v, "56")
			assert.NotContains(t, v.Body.String(), message)
			require.NoError(t, tab.Get("/healthz"))
			assert.Equal(t, "1", stat(page(t, tab, "/stats"), "local-first"), "the unsaved win does not count")

			server.Kill()
			assert.Equal(t, 1, strings.Count(server.Output(), `level=ERROR msg="the database failed"`))
			require.NoError(t, db.Verify(t.Context(), database))
			assert.Equal(t, "56", storedGame(t, start(t, serving(t, database)), v.Cookie).String())
		})
	}
}
