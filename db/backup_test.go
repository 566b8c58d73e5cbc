package db

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine/player"
)

func TestABackupDuringWritesIsConsistentAndPrivate(t *testing.T) {
	path := newPath(t)
	s := open(t, path)
	playRound(t, s, "ann", "1212121", noon)

	ctx, stop := context.WithCancel(t.Context())
	var group sync.WaitGroup
	defer group.Wait()
	defer stop()
	group.Go(func() { // a result a commit, which goes into two tables
		for ctx.Err() == nil {
			_, err := s.UpdatePlayer(context.WithoutCancel(ctx), "ann", func(p *player.Player, _ bool) error { return winAgain(p) })
			assert.NoError(t, err)
		}
	})
	for i := range 5 {
		target := filepath.Join(filepath.Dir(path), fmt.Sprint("copy", i))
		answered := stored(t, s, "ann").Stats.Local.First
		require.NoError(t, Backup(t.Context(), path, target))
		assertMode(t, 0o600, target)
		assert.Equal(t, "ok", answer[string](t, target, `PRAGMA integrity_check`))

		restored := open(t, target)
		wins := stored(t, restored, "ann").Stats.Local.First
		assert.GreaterOrEqual(t, wins, answered)
		assert.Equal(t, wins, answer[int](t, target, `SELECT count(*) FROM history`))
		assert.Equal(t, s.CookieKey(), restored.CookieKey())
	}
}

func TestAFailedBackupLeavesNoFileAndReplacesNone(t *testing.T) {
	t.Chdir(t.TempDir())
	open(t, "game.db")
	require.NoError(t, os.WriteFile("notes", []byte("my shopping list\n"), 0o600))
	require.NoError(t, os.WriteFile("empty", nil, 0o600))
	before, err := filepath.Glob("*")
	require.NoError(t, err)

	for _, c := range []struct{ source, target, want string }{
		{"game.db", "notes", "in the way"},
		{"game.db", "game.db", "in the way"},
		{"game.db", filepath.Join("nowhere", "copy"), "nowhere"},
		{"missing.db", "copy", "missing.db"},
		{"notes", "copy", "not a database"},
		{"empty", "copy", "empty"},
	} {
		require.ErrorContains(t, Backup(t.Context(), c.source, c.target), c.want)
	}
	after, err := filepath.Glob("*")
	require.NoError(t, err)
	assert.Equal(t, before, after)
	assert.Equal(t, "my shopping list\n", string(contents(t, "notes")))
}
