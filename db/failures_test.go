package db

import (
	"bytes"
	"log/slog"
	"os"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// hold has another program open a transaction with that statement, and keep it open.
func hold(t *testing.T, path, statement string) (release func()) {
	t.Helper()
	other, err := meddle(t, path).Begin()
	require.NoError(t, err)
	_, err = other.Exec(statement)
	require.NoError(t, err)
	return func() { require.NoError(t, other.Rollback()) }
}

func TestALockedDatabaseIsBusyUntilTheLockIsGone(t *testing.T) {
	path := newPath(t)
	s := open(t, path)
	playRound(t, s, "ann", "4", noon)
	want := stored(t, s, "ann")
	require.NoError(t, waitForLocks(s.writer.tx.queries, time.Millisecond))
	release := hold(t, path, `DELETE FROM players`)

	_, err := s.UpdatePlayer(t.Context(), "ann", bump)
	require.ErrorIs(t, err, ErrBusy)
	require.ErrorIs(t, err, ErrUnavailable)
	require.ErrorIs(t, s.Check(t.Context()), ErrBusy)
	assert.Equal(t, want, stored(t, s, "ann"))

	first, late := &job{done: make(chan struct{})}, &job{done: make(chan struct{})}
	byHand := writer{tx: s.writer.tx, jobs: make(chan *job, 1)}
	byHand.jobs <- late
	byHand.answer([]*job{first})
	require.ErrorIs(t, late.err, ErrBusy, "a job that came meanwhile does not wait as long again")

	release()
	require.NoError(t, s.Check(t.Context()))
	after, err := s.UpdatePlayer(t.Context(), "ann", bump)
	require.NoError(t, err)
	assert.Equal(t, want.Revision+1, after.Revision)
}

func TestDamageThatHasBeenMetFailsEveryCheck(t *testing.T) {
	for table, meet := range map[string]func(*Store) error{
		"players": func(s *Store) error { return s.Check(t.Context()) },
		"history": func(s *Store) error {
			_, err := s.History("ann", time.Time{}, 1)
			return err
		},
		"solved_puzzles": func(s *Store) error { return s.SolvePuzzle(t.Context(), "ann", "44") },
	} {
		t.Run(table, func(t *testing.T) {
			path := newPath(t)
			s := open(t, path)
			playRound(t, s, "ann", "1212121", noon)
			require.NoError(t, s.Close())
			const pageSize = 4096
			page, file := answer[int](t, path, `SELECT rootpage FROM sqlite_schema WHERE name = '`+table+`'`), contents(t, path)
			copy(file[(page-1)*pageSize:], bytes.Repeat([]byte{0xAA}, pageSize))
			require.NoError(t, os.WriteFile(path, file, 0o600))

			s = open(t, path)
			require.ErrorIs(t, meet(s), ErrDamaged)
			for range 2 {
				require.ErrorIs(t, s.Check(t.Context()), ErrDamaged)
			}
		})
	}
}

func TestALogThatAReaderPinsIsReportedAndThenEmptied(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path := newPath(t)
		s := open(t, path)
		s.writer.hurry(t)
		var logged bytes.Buffer
		s.LogTo(slog.New(slog.NewTextHandler(&logged, nil)))
		release := hold(t, path, `SELECT * FROM secrets`)
		require.NoError(t, s.writer.do(t.Context(), func(tx *transaction) error {
			return tx.exec(`INSERT INTO secrets VALUES ('ballast', zeroblob(?))`, largestWAL)
		}))

		time.Sleep(2 * pinnedAfter * walInterval)
		playRound(t, s, "ann", "4", noon)
		assert.Equal(t, 1, strings.Count(logged.String(), "another program keeps a transaction open"))
		assert.Greater(t, s.writer.wal.size(), int64(largestWAL))

		release()
		time.Sleep(2 * walInterval)
		assert.Zero(t, s.writer.wal.size())

		var patience int64
		require.NoError(t, s.writer.tx.row([]any{&patience}, `PRAGMA busy_timeout`))
		assert.Equal(t, lockPatience.Milliseconds(), patience, "moves wait for a lock as long as before")
	})
}
