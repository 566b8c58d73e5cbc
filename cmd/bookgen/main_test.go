package main

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/solver"
	"fourinarow/engine/solver/book"
)

func newSolver() *solver.Solver { return solver.New(solver.Options{TableBytes: 4 << 20, NoBook: true}) }

// smallPlan starts where the first seat wins soon whatever is played, so that it is quick.
func smallPlan(t *testing.T) plan {
	game, err := engine.Parse("414137374")
	require.NoError(t, err)
	return plan{root: game.Board(), completeDiscs: 10, perfectDiscs: 11}
}

func resumed(t *testing.T, checkpoint string) *generator {
	g := &generator{solver: newSolver(), threads: 2, checkpoint: checkpoint, progress: io.Discard}
	require.NoError(t, g.resume())
	return g
}

func TestFrontierHasEachPositionOnceAfterItsChildren(t *testing.T) {
	perDiscs, seen := make([]int, 6), map[book.Key]bool{}
	for _, b := range frontier(engine.Board{}, 5) {
		perDiscs[b.Count()]++
		seen[book.KeyOf(b)] = true
		for _, next := range children(b) {
			require.Equal(t, b.Count() < 5, seen[book.KeyOf(next)])
		}
	}
	assert.Equal(t, []int{1, 4, 25, 121, 568, 2144}, perDiscs)
}

func TestBuildAgreesWithTheSearch(t *testing.T) {
	p, g, s := smallPlan(t), resumed(t, filepath.Join(t.TempDir(), "new", "book.bin")), newSolver()
	var progress strings.Builder
	g.progress = &progress
	require.NoError(t, g.build(t.Context(), p))
	assert.Regexp(t, `up to 10 discs: \d+ of \d+ positions`, progress.String())

	bounds := 0
	for _, b := range frontier(p.root, book.MaxDiscs) {
		entry, ok := g.find(b)
		if b.Count() <= p.completeDiscs {
			require.True(t, ok && !entry.OrMore, "a position with %d discs has no score", b.Count())
		}
		if !ok {
			continue
		}
		score, err := s.Score(t.Context(), b)
		require.NoError(t, err)
		if entry.OrMore {
			bounds++
			assert.GreaterOrEqual(t, int(score), entry.Score)
		} else {
			assert.Equal(t, int(score), entry.Score)
		}
	}
	assert.Positive(t, bounds)
}

func TestAStoppedBuildGoesOnFromItsCheckpoint(t *testing.T) {
	p, checkpoint := smallPlan(t), filepath.Join(t.TempDir(), "book.bin")
	whole := resumed(t, filepath.Join(t.TempDir(), "book.bin"))
	require.NoError(t, whole.build(t.Context(), p))

	first := resumed(t, checkpoint)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	first.progress = cancelOnWrite(cancel)
	require.ErrorContains(t, first.build(ctx, p), "the next run goes on from")

	second := resumed(t, checkpoint)
	assert.NotEmpty(t, second.entries)
	assert.Less(t, len(second.entries), len(whole.entries))
	require.NoError(t, second.build(t.Context(), p))
	assert.Equal(t, whole.entries, second.entries)

	third := resumed(t, checkpoint)
	require.NoError(t, third.build(t.Context(), p))
	assert.Zero(t, third.solver.Nodes(), "finished work was searched again")
}

// cancelOnWrite stops a build at its first report of progress.
type cancelOnWrite context.CancelFunc

func (cancel cancelOnWrite) Write(text []byte) (int, error) {
	cancel()
	return len(text), nil
}

func TestRunRefusesBadInput(t *testing.T) {
	damaged := filepath.Join(t.TempDir(), "book.bin")
	require.NoError(t, os.WriteFile(damaged, []byte("4RB1abc"), 0o600))
	for message, args := range map[string][]string{
		"-threads must":            {"-threads", "0"},
		"-table-mb must":           {"-table-mb", "-5"},
		"unexpected argument":      {"8"},
		"not a whole opening book": {"-checkpoint", damaged},
	} {
		assert.ErrorContains(t, run(t.Context(), args, io.Discard), message)
	}
}
