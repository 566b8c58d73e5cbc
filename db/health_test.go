package db

import (
	"bytes"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestCheckFollowsTheDatabaseOutOfServiceAndBack(t *testing.T) {
	s := open(t, newPath(t))
	playRound(t, s, "ann", "44", noon)
	want := stored(t, s, "ann")
	require.NoError(t, s.Check(t.Context()))

	require.NoError(t, s.writer.tx.exec(`PRAGMA query_only = 1`))
	_, err := s.UpdatePlayer(t.Context(), "ann", bump)
	require.ErrorIs(t, err, ErrUnavailable)
	for range 2 {
		require.ErrorIs(t, s.Check(t.Context()), ErrUnavailable)
	}
	assert.Equal(t, want, stored(t, s, "ann"), "it can still be read")

	require.NoError(t, s.writer.tx.exec(`PRAGMA query_only = 0`))
	require.NoError(t, s.Check(t.Context()))
	after, err := s.UpdatePlayer(t.Context(), "ann", bump)
	require.NoError(t, err)
	assert.Equal(t, want.Revision+1, after.Revision)

	require.NoError(t, s.Close())
	require.ErrorIs(t, s.Check(t.Context()), ErrUnavailable)
}

func TestAHealthyCheckWritesNothing(t *testing.T) {
	path := newPath(t)
	require.NoError(t, open(t, path).Check(t.Context()))
	assert.Zero(t, answer[int](t, path, `SELECT count(*) FROM secrets WHERE name = 'probe'`))
}

func overwriteRootPage(t *testing.T, path, table string) {
	t.Helper()
	const pageSize = 4096
	var page int
	pool := meddle(t, path)
	require.NoError(t, pool.QueryRow(`SELECT rootpage FROM sqlite_schema WHERE name = ?`, table).Scan(&page))
	require.NoError(t, pool.Close())
	file := contents(t, path)
	copy(file[(page-1)*pageSize:], bytes.Repeat([]byte{0xAA}, pageSize))
	require.NoError(t, os.WriteFile(path, file, 0o600))
}

func TestDamageThatHasBeenMetFailsEveryCheck(t *testing.T) {
	for table, meet := range map[string]func(*Store) error{
		"players": func(s *Store) error { return s.Check(t.Context()) },
		"history": func(s *Store) error {
			_, err := s.History("ann", HistoryQuery{Limit: 1})
			return err
		},
		"solved_puzzles": func(s *Store) error { return s.SolvePuzzle(t.Context(), "ann", "44") },
	} {
		t.Run(table, func(t *testing.T) {
			path := newPath(t)
			s := open(t, path)
			playRound(t, s, "ann", "1212121", noon)
			require.NoError(t, s.Close())
			overwriteRootPage(t, path, table)

			s = open(t, path)
			require.ErrorIs(t, meet(s), ErrDamaged)
			for range 2 {
				require.ErrorIs(t, s.Check(t.Context()), ErrDamaged)
			}
		})
	}
}
