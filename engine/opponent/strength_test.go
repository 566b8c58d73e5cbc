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
	easy   = arena.Opponent(nil, engine.Easy)
	normal = arena.Opponent(nil, engine.Normal)
	hard   = arena.Opponent(nil, engine.Hard)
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

// These are the first 40 of the 400 games that cmd/arena plays.
func TestHardBeatsNormal(t *testing.T) {
	assert.GreaterOrEqual(t, match(t, hard, normal, 40).Score(), 0.8)
}

func TestHardHoldsMostOfColumnFour(t *testing.T) {
	var discs [2]int // Hard's, then Normal's
	for seed := range uint64(10) {
		game, err := arena.Play(t.Context(), normal, hard, seed)
		require.NoError(t, err)
		for i := range game.Len() {
			if game.Move(i) == engine.Centre {
				discs[1-i%2]++
			}
		}
	}
	assert.Greater(t, discs[0], discs[1], "even as the second seat")
}

func TestHardCanBeBeatenFromEitherSideButNotByRote(t *testing.T) {
	// Perfect takes over once its searches are short.
	strong := func(ctx context.Context, b engine.Board, seed uint64) (engine.Column, error) {
		if b.Count() < 14 {
			return hard(ctx, b, seed)
		}
		return exact.Best(ctx, b, seed)
	}
	for _, seat := range []engine.Seat{engine.First, engine.Second} {
		players := [2]arena.Player{hard, hard}
		players[seat] = strong
		var game engine.Game
		for seed := uint64(0); game.Board().Result() != engine.Win(seat); seed++ {
			require.Less(t, seed, uint64(20), "no win as %v", seat)
			var err error
			game, err = arena.Play(t.Context(), players[engine.First], players[engine.Second], seed)
			require.NoError(t, err)
		}
		repeats := 0
		for seed := range uint64(10) {
			if repliesAsIn(t, game, seat.Other(), 100+seed) {
				repeats++
			}
		}
		assert.LessOrEqual(t, repeats, 5, "%q wins again in most rounds", game)
	}
}

// repliesAsIn reports whether Hard, under the seed, makes all of the seat's moves in the game.
func repliesAsIn(t *testing.T, game engine.Game, seat engine.Seat, seed uint64) bool {
	t.Helper()
	for i := int(seat); i < game.Len(); i += 2 {
		column, err := hard(t.Context(), game.Prefix(i).Board(), seed)
		require.NoError(t, err)
		if column != game.Move(i) {
			return false
		}
	}
	return true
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
		assert.GreaterOrEqual(t, match(t, arena.Opponent(nil, level), byRote, 20).Distinct, 8, level)
	}
}
