package review_test

import (
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"fourinarow/engine/review"
	"fourinarow/engine/solver"
)

// BenchmarkReview finds all that the review of an even loss opens with: the grades, the chart and the loser's
// story. One operation is a game, with a new solver: use -benchtime 100x or more.
func BenchmarkReview(b *testing.B) {
	losses := evenLosses(b, 200, 1_000_000)
	var times []time.Duration
	for b.Loop() {
		b.StopTimer()
		l := losses[len(times)%len(losses)]
		runtime.GC() // frees the previous table
		b.StartTimer()

		began := time.Now()
		require.NoError(b, review.New(l.game, 0).FindStory(b.Context(), solver.New(solver.Options{}), l.loser))
		times = append(times, time.Since(began))
	}
	slices.Sort(times)
	for unit, percent := range map[string]int{"median-s": 50, "p99-s": 99, "slowest-s": 100} {
		b.ReportMetric(times[(len(times)-1)*percent/100].Seconds(), unit)
	}
}
