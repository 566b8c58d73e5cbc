package arena_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/opponent/arena"
)

func always(column engine.Column) arena.Player {
	return func(context.Context, engine.Board, uint64) (engine.Column, error) { return column, nil }
}

func TestMatchAlternatesTheOpener(t *testing.T) {
	record, err := arena.Match(t.Context(), always(1), always(2), 5, 1)
	require.NoError(t, err)
	assert.Equal(t, arena.Record{BySeat: [2]arena.Tally{{Wins: 3}, {Losses: 2}}, Distinct: 2}, record)
}

func TestADrawIsHalfAPoint(t *testing.T) {
	assert.InDelta(t, 0.5, arena.Record{BySeat: [2]arena.Tally{{Wins: 1, Draws: 2}, {Losses: 1}}}.Score(), 1e-9)
}

func TestPlayReportsAnIllegalMove(t *testing.T) {
	_, err := arena.Play(t.Context(), always(1), always(1), 1)
	require.ErrorIs(t, err, engine.ErrColumnFull)
}

func TestRandomWinsElseBlocks(t *testing.T) {
	for moves, want := range map[string]engine.Column{"171717": 1, "1717273": 7, "17161": 1} {
		game, err := engine.Parse(moves)
		require.NoError(t, err)
		column, err := arena.Random(t.Context(), game.Board(), 1)
		require.NoError(t, err)
		assert.Equal(t, want, column, moves)
	}
}
