package db

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"modernc.org/sqlite"

	"fourinarow/engine"
	"fourinarow/engine/match"
)

const (
	veteran     = "VETERANSSECRETIDENTIFIER22"
	veteranName = "Zenobia the Bold"
)

// storeVeteran gives one player, among others, more of everything than a step deletes.
func storeVeteran(t *testing.T, s *Store) (matches int) {
	t.Helper()
	s.writer.hurry(t)
	matches = 2*smallBatch + 1
	for i := range matches {
		link, friend := fmt.Sprint("link", i), fmt.Sprint("friend", i)
		require.NoError(t, s.Invite(t.Context(), Match{link, match.Invite(veteran, engine.First, match.Terms{}, noon)}))
		if i%2 == 0 {
			require.NoError(t, s.UpdateMatch(t.Context(), link, func(m *match.Match) error { return m.Do(friend, match.Command{Action: match.Join}, noon) }))
		}
	}
	require.NoError(t, s.SetNickname(t.Context(), veteran, veteranName))
	playRound(t, s, veteran, "", noon)
	playRound(t, s, "bob", "", noon)
	for range 2*deleteBatch + 1 {
		update(t, s, veteran, winAgain)
		update(t, s, "bob", winAgain)
	}
	require.NoError(t, s.writer.tx.exec(`
		INSERT INTO judged_games SELECT player, began, 0, '[]' FROM history;
		INSERT INTO solved_puzzles SELECT player, began FROM history;
		INSERT INTO cards (player, position, played, began, rank, due, successes, marked, shown) SELECT player, began, 0, 0, 0, 1, 0, 0, 0 FROM history;
		INSERT INTO rivals (player, rival, played) SELECT player, began, 0 FROM history UNION SELECT began, player, 0 FROM history`))
	return matches
}

func TestADeletionTakesSmallStepsAndOutlastsItsRequest(t *testing.T) {
	path := newPath(t)
	s := open(t, path)
	matches := storeVeteran(t, s)
	ctx, leave := context.WithCancel(t.Context())
	defer leave()
	var rows, mostRows int // of one commit
	require.NoError(t, s.writer.Conn.Raw(func(conn any) error {
		hooks := conn.(sqlite.HookRegisterer)
		hooks.RegisterPreUpdateHook(func(sqlite.SQLitePreUpdateData) { rows++ })
		hooks.RegisterCommitHook(func() int32 {
			rows, mostRows = 0, max(mostRows, rows)
			leave()
			return 0
		})
		return nil
	}))

	links, err := s.DeletePlayer(ctx, veteran, noon)
	require.NoError(t, err)
	assert.Len(t, links, matches)
	assert.False(t, isStored(t, s, veteran))
	assert.GreaterOrEqual(t, mostRows, deleteBatch)
	assert.Less(t, mostRows, 3*deleteBatch, "an entry of the history takes its findings with it")
	assert.Equal(t, 2*deleteBatch+1, answer[int](t, path, `SELECT count(*) FROM history WHERE player = 'bob'`))
}

func TestADeletedPlayerSoonLeavesNoTraceInTheFiles(t *testing.T) {
	traces := func(t *testing.T, path string) int {
		files := append(contents(t, path), contents(t, path+"-wal")...)
		return bytes.Count(files, []byte(veteran)) + bytes.Count(files, []byte(veteranName))
	}
	synctest.Test(t, func(t *testing.T) {
		path, crashed := newPath(t), newPath(t)
		s := open(t, path)
		storeVeteran(t, s)
		_, err := s.DeletePlayer(t.Context(), veteran, noon)
		require.NoError(t, err)
		for _, suffix := range []string{"", "-wal"} {
			require.NoError(t, os.WriteFile(crashed+suffix, contents(t, path+suffix), 0o600))
		}
		require.NotZero(t, traces(t, crashed))
		open(t, crashed)

		time.Sleep(2 * time.Second)
		assert.Zero(t, traces(t, path))
		assert.Zero(t, traces(t, crashed))
	})
}
