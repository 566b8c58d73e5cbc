package review

import (
	"flag"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/fact"
	"fourinarow/engine/opponent/arena"
	"fourinarow/engine/solver"
)

var benchmarkStart = flag.Int("start", 0, "index of the first move that BenchmarkWholeGame reviews")

// BenchmarkWholeGame reviews arena games between Easy, Normal and Hard in every
// pairing, each with a new solver. One operation is a game: use -benchtime 200x.
func BenchmarkWholeGame(b *testing.B) {
	benchmarkReviews(b, func(*Review, engine.Seat) []Move { return nil })
}

// BenchmarkReasons also explains some moves of those games. The player is the loser, or the first seat in a draw.
func BenchmarkReasons(b *testing.B) {
	b.Run("key-moments", func(b *testing.B) { benchmarkReviews(b, (*Review).KeyMoments) })
	b.Run("all-not-best", func(b *testing.B) {
		benchmarkReviews(b, func(r *Review, player engine.Seat) []Move {
			return slices.DeleteFunc(r.Moves(), func(m Move) bool { return m.Seat != player || m.Grade == fact.Best })
		})
	})
	b.Run("every-move", func(b *testing.B) { benchmarkReviews(b, func(r *Review, _ engine.Seat) []Move { return r.Moves() }) })
}

func benchmarkReviews(b *testing.B, explained func(*Review, engine.Seat) []Move) {
	var times []time.Duration
	for seed := uint64(0); b.Loop(); seed++ {
		b.StopTimer()
		first, second := arena.Opponent(nil, engine.Opponent(seed%3)), arena.Opponent(nil, engine.Opponent(seed/3%3))
		game, err := arena.Play(b.Context(), first, second, seed)
		require.NoError(b, err)
		runtime.GC() // frees the previous table
		b.StartTimer()

		began := time.Now()
		r, s := New(game, *benchmarkStart), solver.New(solver.Options{})
		require.NoError(b, r.Advance(b.Context(), s))
		for _, move := range explained(r, game.Board().Turn()) {
			require.NoError(b, r.Explain(b.Context(), s, move.Index))
		}
		times = append(times, time.Since(began))
	}
	slices.Sort(times)
	for unit, percent := range map[string]int{"median-s": 50, "p99-s": 99, "slowest-s": 100} {
		b.ReportMetric(times[(len(times)-1)*percent/100].Seconds(), unit)
	}
}
