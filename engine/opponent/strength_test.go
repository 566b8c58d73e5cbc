package opponent_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/opponent/arena"
)

var (
	easy   = arena.Computer(nil, engine.Easy)
	normal = arena.Computer(nil, engine.Normal)
	hard   = arena.Computer(nil, engine.Hard)
)

func match(t *testing.T, player, rival arena.Player, games int) arena.Record {
	t.Helper()
	record, err := arena.Match(t.Context(), player, rival, games, 1)
	require.NoError(t, err)
	return record
}

func TestRandomIsEvenWithEasy(t *testing.T) {
	assert.InDelta(t, 0.5, match(t, arena.Random, easy, 400).Score(), 0.1)
}

func TestNormalBeatsEasy(t *testing.T) {
	assert.GreaterOrEqual(t, match(t, normal, easy, 400).Score(), 0.85)
}

// These are the first 60 of the 400 games that cmd/arena plays.
func TestHardBeatsNormal(t *testing.T) {
	assert.GreaterOrEqual(t, match(t, hard, normal, 60).Score(), 0.8)
}

func TestHardCanBeBeatenFromEitherSide(t *testing.T) {
	for seat, tally := range match(t, hard, hard, 16).BySeat {
		assert.Positive(t, tally.Losses, engine.Seat(seat))
	}
}

func TestAFixedLineMeetsDifferentReplies(t *testing.T) {
	byRote := func(_ context.Context, b engine.Board, _ uint64) (engine.Column, error) {
		for _, column := range []engine.Column{4, 3, 5, 2, 6, 1} {
			if b.Height(column) < engine.Rows {
				return column, nil
			}
		}
		return 7, nil
	}
	for _, level := range bounded {
		// A level that never varied would give two games, one from each side.
		assert.GreaterOrEqual(t, match(t, arena.Computer(nil, level), byRote, 20).Distinct, 8, level)
	}
}
