package db

import (
	"crypto/rand"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/attempt"
	"fourinarow/engine/player"
)

// BenchmarkDrop is the store's share of a move, with about 32 players at once.
func BenchmarkDrop(b *testing.B) {
	s, err := Open(b.Context(), filepath.Join(b.TempDir(), "game.db"))
	require.NoError(b, err)
	defer s.Close()
	const columns = "775756346113665765344" // the last disc wins
	b.SetParallelism(max(1, 32/runtime.GOMAXPROCS(0)))
	b.ResetTimer()
	b.RunParallel(func(pb *testing.PB) {
		for id := rand.Text(); pb.Next(); {
			_, err := s.UpdatePlayer(b.Context(), id, func(p *player.Player, stored bool) error {
				if !stored || p.Attempt.Board().Over() {
					return p.NewRound(p.Seen(), attempt.Matchup{Mode: attempt.Local}, 1, noon)
				}
				return p.Drop(p.Seen(), engine.Column(columns[p.Attempt.Cursor]-'0'), noon)
			})
			if err != nil {
				b.Error(err)
			}
		}
	})
}
