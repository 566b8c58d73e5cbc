package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/solver"
)

func TestLookAheadSeesAsFarAsItSays(t *testing.T) {
	game, err := engine.Parse("443") // unless column 2 or 5 is taken, the fourth disc from now wins
	require.NoError(t, err)
	for discs, sees := range map[int]bool{2: false, 4: true, 6: true} {
		always := true
		for seed := range uint64(20) {
			column, err := lookAhead(discs, false)(t.Context(), game.Board(), seed)
			require.NoError(t, err)
			always = always && (column == 2 || column == 5)
		}
		assert.Equal(t, sees, always, "%d discs", discs)
	}
}

func TestMatchMeGivesTheQuickStandInsAnEvenGame(t *testing.T) {
	for _, s := range standIns()[:6] {
		c, err := playMatchMe(t.Context(), solver.New(solver.Options{TableBytes: 1 << 20}), s.play, 400, 1)
		require.NoError(t, err)
		assert.Equal(t, 400, c.total.Games())
		assert.InDelta(t, 0.5, c.total.Score(), 0.1, s.name)
		assert.InDelta(t, 0.5, c.byRung[c.home()].Score(), 0.25, s.name)
	}
}
