package review

import (
	"flag"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/opponent/arena"
	"fourinarow/engine/solver"
)

var benchmarkStart = flag.Int("start", 0, "index of the first move that BenchmarkWholeGame reviews")

// BenchmarkWholeGame reviews arena games between Easy, Normal and Hard in every
// pairing, each with a new solver. One operation is a game: use -benchtime 200x.
func BenchmarkWholeGame(b *testing.B) {
	var times []time.Duration
	for seed := uint64(0); b.Loop(); seed++ {
		b.StopTimer()
		first, second := arena.Computer(nil, engine.Level(seed%3)), arena.Computer(nil, engine.Level(seed/3%3))
		game, err := arena.Play(b.Context(), first, second, seed)
		require.NoError(b, err)
		runtime.GC() // frees the previous table
		b.StartTimer()

		began := time.Now()
		require.NoError(b, New(game, *benchmarkStart).Advance(b.Context(), solver.New(solver.Options{})))
		times = append(times, time.Since(began))
	}
	slices.Sort(times)
	for unit, percent := range map[string]int{"median-s": 50, "p99-s": 99, "slowest-s": 100} {
		b.ReportMetric(times[(len(times)-1)*percent/100].Seconds(), unit)
	}
}
