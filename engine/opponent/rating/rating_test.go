package rating

import (
	"context"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/fact"
	"fourinarow/engine/solver"
)

func TestTheIntervalHoldsTheTrueStrength(t *testing.T) {
	random, held := rand.New(rand.NewPCG(1, 1)), 0
	const trials = 100
	for range trials {
		strength := 2 + 9*random.Float64()
		var p posterior
		mean, low, high := p.estimate()
		for range 100 {
			rung, score := math.Round(mean), 0.0
			if random.Float64() < 1/(1+math.Exp(rung-strength)) {
				score = 1
			}
			p.add(int(rung), score)
			mean, low, high = p.estimate()
		}
		assert.Less(t, high-low, 1.1)
		if low <= strength && strength <= high {
			held++
		}
	}
	assert.GreaterOrEqual(t, held, trials*9/10)
}

func TestABotThatFillsColumnsFromTheLeftIsRatedLow(t *testing.T) {
	leftmost := func(_ context.Context, game engine.Game) (engine.Column, error) {
		return fact.Leftmost(game.Board().Playable()).Column, nil
	}
	reports := 0
	r, err := Rate(t.Context(), solver.New(solver.Options{TableBytes: 4 << 20}), leftmost, 6, 1, func(Rating) { reports++ })
	require.NoError(t, err)
	assert.Equal(t, 6, reports)
	assert.Less(t, r.Rung, 3.0)
	assert.Equal(t, []int{3, 3}, []int{r.BySeat[0].Games(), r.BySeat[1].Games()})
	assert.Less(t, r.BestMoves, r.Moves/2)
	require.Len(t, r.Blunders, MaxBlunders)
	for _, b := range r.Blunders {
		assert.Equal(t, fact.Blunder, b.Move.Grade)
		assert.Equal(t, b.Move.Board, b.Game.Prefix(b.Move.Board.Count()).Board())
	}
}
