package db

import (
	"bytes"
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// leaveStrayCopy deletes a player whose nickname stays in a page's unused space, as it does by chance when SQLite rebalances pages.
func leaveStrayCopy(t *testing.T, s *Store) (traces func() int) {
	t.Helper()
	const name = "Zenobia the Bold"
	playRound(t, s, "ann", "4453", noon)
	for _, id := range []string{"zenobia", "bob"} {
		playRound(t, s, id, "", noon)
	}
	execute(t, s.file.Path, fmt.Sprintf(`PRAGMA secure_delete = OFF;
		INSERT INTO nicknames (player, name) VALUES ('zenobia', '%s'), ('bob', 'Bob'); DELETE FROM nicknames WHERE player = 'zenobia'`, name))
	_, err := s.DeletePlayer(t.Context(), "zenobia", noon)
	require.NoError(t, err)
	traces = func() int {
		return bytes.Count(append(contents(t, s.file.Path), contents(t, s.file.Path+"-wal")...), []byte(name))
	}
	checkpoint(t, s)
	require.NotZero(t, traces())
	return traces
}

func TestAStartAfterADeletionCompactsTheFile(t *testing.T) {
	path := newPath(t)
	s := open(t, path)
	traces := leaveStrayCopy(t, s)
	require.NoError(t, s.Close())
	s = open(t, path)
	assert.Zero(t, traces())
	assert.Equal(t, "4453", stored(t, s, "ann").Attempt.Line.String())
}

func TestARunningServerCompactsWhenIdle(t *testing.T) {
	s := open(t, newPath(t))
	traces := leaveStrayCopy(t, s)
	require.NoError(t, s.Maintain(t.Context(), time.Now()))
	assert.NotZero(t, traces(), "somebody has just played")
	require.NoError(t, s.Maintain(t.Context(), time.Now().Add(compactWhenIdleFor)))
	assert.Zero(t, traces())

	require.NoError(t, s.Maintain(t.Context(), time.Now().Add(48*time.Hour)))
	assert.Empty(t, contents(t, s.file.Path+"-wal"))
	assert.Zero(t, answer[int](t, s.file.Path, `SELECT count(*) FROM secrets WHERE name = 'deleted'`), "once is enough")
	playRound(t, s, "ann", "12", noon)
	assert.Equal(t, "12", annsGame(t, crash(t, s)))
}

func TestAServerThatIsNeverIdleCompactsWithinADay(t *testing.T) {
	s := open(t, newPath(t))
	traces := leaveStrayCopy(t, s)
	execute(t, s.file.Path, fmt.Sprintf(`UPDATE secrets SET value = CAST(%d AS BLOB) WHERE name = 'deleted'`, time.Now().Add(-compactAtTheLatest).Unix()))
	_, err := s.DeletePlayer(t.Context(), "bob", noon) // a later deletion does not put it off
	require.NoError(t, err)
	require.NoError(t, s.Maintain(t.Context(), time.Now()))
	assert.Zero(t, traces())
}

// BenchmarkCompact shows how long moves wait for a compaction, as the speed over the file's size.
func BenchmarkCompact(b *testing.B) {
	s, err := Open(b.Context(), b.TempDir()+"/game.db")
	require.NoError(b, err)
	defer s.Close()
	storeGames(b, s, "ann", 200_000)
	const nothing = `DELETE FROM secrets WHERE name = 'deleted'`
	require.NoError(b, s.writer.Vacuum(b.Context(), nothing))
	b.SetBytes(s.Size())
	for b.Loop() {
		require.NoError(b, s.writer.Vacuum(b.Context(), nothing))
	}
}
