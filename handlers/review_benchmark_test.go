package handlers

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// BenchmarkReviewPage times the review of an even game that the server has not seen, from the first request until the story is shown.
func BenchmarkReviewPage(b *testing.B) {
	p := startProgram(b)
	var samples []time.Duration
	for b.Loop() {
		start := time.Now()
		require.NoError(b, p.study(b.Context(), uint64(len(samples)), true))
		samples = append(samples, time.Since(start))
	}
	reportLatency(b, samples)
}
