package search

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/solver/book"
)

// endless is a question that no test waits to see answered.
var endless = question{target: 1}

func TestALongSearchTakesTheIdleThreadsAndGivesThemBack(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	p := Prober{Table: NewTable(0), Workers: NewWorkers(3)}
	p.Proved = func(book.Position, book.Bounds) {
		if p.Workers.busy.Load() == 3 {
			cancel()
		}
	}
	_, _, err := p.Probe(ctx, engine.Board{}, endless.target)
	require.ErrorIs(t, err, context.Canceled)
	assert.Zero(t, p.Workers.busy.Load())
}

func TestAHelperMakesWayForANewSearch(t *testing.T) {
	p := Prober{Table: NewTable(0), Workers: NewWorkers(2)}
	p.Workers.busy.Add(1) // its leader
	require.True(t, p.Workers.tryAcquire())
	require.False(t, p.Workers.tryAcquire())
	p.Workers.busy.Add(1) // the new search
	assert.Less(t, p.help(t.Context(), endless), uint64(100_000))
	assert.EqualValues(t, 2, p.Workers.busy.Load())
}

func TestAMoveThatIsPutOffIsStillSearched(t *testing.T) {
	for _, n := range randomNodes(40) {
		if n.discs != 20 {
			continue
		}
		for _, target := range []int{0, 1} {
			q, workers := question{n.own, n.other, n.discs, target}, NewWorkers(1)
			for rest := n.moves; rest != 0; rest &= rest - 1 {
				place, mark := workers.mark(hashOf(n.other, n.own|n.other|rest&-rest), target)
				place.Store(mark)
			}
			var alone, shared searcher
			alone.start(t.Context(), Prober{Table: NewTable(0)})
			shared.start(t.Context(), Prober{Table: NewTable(0), Workers: workers})
			require.Equal(t, alone.answer(q) >= target, shared.answer(q) >= target, "%+v", q)
		}
	}
}
