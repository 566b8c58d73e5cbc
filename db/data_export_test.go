package db

import (
	"bytes"
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"modernc.org/sqlite"
)

var rewrite = flag.Bool("rewrite", false, "write testdata/download.json anew")

func TestTheDownloadKeepsItsFormatAndHoldsNoSecret(t *testing.T) {
	path := newPath(t)
	s := open(t, path)
	storeEverything(t, s)
	execute(t, path, `UPDATE players SET origin = 7; UPDATE solved_puzzles SET puzzle = '4455'; UPDATE cards SET position = '4455' WHERE played = 0;
		UPDATE learners SET misses = '{"zugzwang":2}'`) // these vary with chance, and with the puzzles
	var file strings.Builder
	require.NoError(t, s.Export(t.Context(), &file, everybody, noon))
	if *rewrite {
		require.NoError(t, os.WriteFile("testdata/download.json", []byte(file.String()), 0o600))
	}
	assert.Equal(t, string(contents(t, "testdata/download.json")), file.String(), "if fields were only added, run this test with -rewrite")
	assert.True(t, json.Valid([]byte(file.String())))
	for _, secret := range []string{everybody, friend, "secret", "111222333444", "555666777888"} {
		assert.NotContains(t, file.String(), secret)
	}
}

func TestAVisitorWhoIsNotStoredDownloadsEmptyLists(t *testing.T) {
	var file strings.Builder
	require.NoError(t, open(t, newPath(t)).Export(t.Context(), &file, "nobody", noon))
	assert.JSONEq(t, `{"format": 1, "downloaded": "2027-01-15T08:00:00Z",
		"puzzles_solved": [], "cards": [], "rivals": [], "matches": [], "history": []}`, file.String())
}

// storeGames gives a player so many games, of which the nth lasted n seconds.
func storeGames(t testing.TB, s *Store, id string, games int) {
	require.NoError(t, s.writer.do(t.Context(), func(tx *transaction) error {
		if err := tx.ensurePlayer(id); err != nil {
			return err
		}
		return tx.exec(`WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?2)
			INSERT INTO history (player, began, mode, level, side, linked, game, preset, start, result, practice, assisted, active)
			SELECT ?1, ?3 + i * 1000000, 0, 1, 0, 0, '4224764474437772223275655666', 0, 0, 0, 0, 0, i * 1000000000 FROM n`, id, games, noon.UnixMicro())
	}))
}

// watchedWriter runs a function before each write, which it numbers from 1.
type watchedWriter struct {
	bytes.Buffer
	writes, largest int
	before          func(n int)
}

func (w *watchedWriter) Write(p []byte) (int, error) {
	w.writes, w.largest = w.writes+1, max(w.largest, len(p))
	w.before(w.writes)
	return w.Buffer.Write(p)
}

func (w *watchedWriter) WriteString(text string) (int, error) { return w.Write([]byte(text)) }

func TestTenThousandGamesStreamAndHoldNothingWhileTheReaderWaits(t *testing.T) {
	const games = 10_000
	path := newPath(t)
	s := open(t, path)
	storeGames(t, s, "ann", games)
	other := meddle(t, path)
	file := &watchedWriter{before: func(n int) {
		require.Zero(t, s.readPool.Stats().InUse)
		if n == games/2 {
			storeGames(t, s, "bob", 1)
			_, err := other.Exec(`UPDATE history SET game = '4453' WHERE began = (SELECT max(began) FROM history)`)
			require.NoError(t, err)
			var pinned bool
			require.NoError(t, other.QueryRow(`PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&pinned, new(int), new(int)))
			require.False(t, pinned)
		}
	}}
	require.NoError(t, s.Export(t.Context(), file, "ann", noon))

	var read struct {
		History []struct {
			Moves   string
			Seconds int
		}
	}
	require.NoError(t, json.Unmarshal(file.Bytes(), &read))
	require.Len(t, read.History, games)
	for i, entry := range read.History {
		require.Equal(t, i+1, entry.Seconds)
	}
	assert.Equal(t, "4453", read.History[games-1].Moves, "the last game is read only once the first are written")
	assert.Less(t, file.largest, 1000)
}

func TestPositionsAreListedOnceAcrossPages(t *testing.T) {
	path := newPath(t)
	s := open(t, path)
	storeGames(t, s, "ann", 1)
	want := []string{""}
	for i := 0; len(want) < 2*exportPageSize; i++ {
		for column := 1; column <= 7; column++ {
			want = append(want, fmt.Sprint(want[i], column))
		}
	}
	rows := "('ann', '" + strings.Join(want, "'), ('ann', '") + "')"
	execute(t, path, `INSERT INTO solved_puzzles VALUES `+rows+`; INSERT INTO cards (player, position, played, began, rank, due, successes, marked, shown) SELECT *, 0, 0, 0, 0, 0, 0, 0 FROM solved_puzzles`)

	var file bytes.Buffer
	require.NoError(t, s.Export(t.Context(), &file, "ann", noon))
	var read struct {
		Solved []string `json:"puzzles_solved"`
		Cards  []struct{ Position string }
	}
	require.NoError(t, json.Unmarshal(file.Bytes(), &read))
	assert.ElementsMatch(t, want, read.Solved)
	assert.Len(t, read.Cards, len(want))
}

func TestADownloadThatFailsMidwayIsNoWholeFile(t *testing.T) {
	for want, fail := range map[error]func(s *Store, path string, cancel func()){
		context.Canceled: func(_ *Store, _ string, cancel func()) { cancel() },
		ErrUnavailable:   func(_ *Store, path string, _ func()) { execute(t, path, `UPDATE history SET game = 'x'`) },
		ErrDeleted: func(s *Store, _ string, _ func()) {
			_, err := s.DeletePlayer(t.Context(), "ann", noon)
			require.NoError(t, err)
		},
	} {
		path := newPath(t)
		s := open(t, path)
		storeGames(t, s, "ann", exportPageSize+1)
		ctx, cancel := context.WithCancel(t.Context())
		file := &watchedWriter{before: func(n int) {
			if n == exportPageSize/2 {
				fail(s, path, cancel)
			}
		}}
		require.ErrorIs(t, s.Export(ctx, file, "ann", noon), want)
		assert.False(t, json.Valid(file.Bytes()), want)
		cancel()
	}
}

func TestADownloadThatEndsAmidADeletionFails(t *testing.T) {
	s := open(t, newPath(t))
	storeGames(t, s, "ann", 2*deleteBatch)
	var amid []error
	require.NoError(t, s.writer.Conn.Raw(func(conn any) error {
		conn.(sqlite.HookRegisterer).RegisterCommitHook(func() int32 {
			amid = append(amid, s.Export(t.Context(), io.Discard, "ann", noon))
			return 0
		})
		return nil
	}))
	_, err := s.DeletePlayer(t.Context(), "ann", noon)
	require.NoError(t, err)
	assert.Equal(t, []error{ErrDeleted, ErrDeleted, ErrDeleted}, amid)
	assert.NoError(t, s.Export(t.Context(), io.Discard, "ann", noon))
}

func BenchmarkExportOfTenThousandGames(b *testing.B) {
	s, err := Open(b.Context(), b.TempDir()+"/game.db")
	require.NoError(b, err)
	defer s.Close()
	storeGames(b, s, "ann", 10_000)
	for b.Loop() {
		require.NoError(b, s.Export(b.Context(), io.Discard, "ann", noon))
	}
}
