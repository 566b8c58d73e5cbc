package opponent_test

import (
	"context"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/opponent"
	"fourinarow/engine/opponent/arena"
	"fourinarow/engine/solver"
)

var (
	bounded = []engine.Opponent{engine.Easy, engine.Normal, engine.Hard}
	exact   = solver.New(solver.Options{})
)

func board(t *testing.T, moves string) engine.Board {
	t.Helper()
	game, err := engine.Parse(moves)
	require.NoError(t, err)
	return game.Board()
}

// replies is the columns that the level plays on the board under 20 seeds, in order.
func replies(t *testing.T, level engine.Opponent, b engine.Board) []engine.Column {
	t.Helper()
	var columns []engine.Column
	for seed := range uint64(20) {
		column, err := opponent.Reply(t.Context(), exact, level, b, seed)
		require.NoError(t, err)
		columns = append(columns, column)
	}
	slices.Sort(columns)
	return slices.Compact(columns)
}

func TestEveryLevelWinsElseBlocks(t *testing.T) {
	for name, c := range map[string]struct {
		moves string
		want  []engine.Column
	}{
		"wins in a column":        {"171615", []engine.Column{1}},
		"wins rather than blocks": {"171717", []engine.Column{1}},
		"wins as second":          {"1717273", []engine.Column{7}},
		"blocks a column":         {"17161", []engine.Column{1}},
		"blocks a gap in a row":   {"11224", []engine.Column{3}},
		"blocks one end of two":   {"33445", []engine.Column{2, 6}},
	} {
		t.Run(name, func(t *testing.T) {
			for _, level := range engine.Levels() {
				assert.Equal(t, c.want, replies(t, level, board(t, c.moves)), level)
			}
		})
	}
}

func TestSearchingLevelsStopAnOpenThree(t *testing.T) {
	for _, level := range []engine.Opponent{engine.Normal, engine.Hard} {
		assert.Subset(t, []engine.Column{2, 5}, replies(t, level, board(t, "443")), level)
	}
}

func TestHardMakesAnOpenThree(t *testing.T) {
	assert.Subset(t, []engine.Column{2, 5}, replies(t, engine.Hard, board(t, "4433")))
}

func TestHardTakesColumnFourAtTheStart(t *testing.T) {
	for _, moves := range []string{"", "1", "2", "3", "4", "5", "6", "7", "44", "444"} {
		assert.Equal(t, []engine.Column{engine.Centre}, replies(t, engine.Hard, board(t, moves)), "after %q", moves)
	}
}

func TestMovesAreLegalRepeatableAndSafe(t *testing.T) {
	for seed := range uint64(20) {
		game, err := arena.Play(t.Context(), arena.Random, arena.Random, seed)
		require.NoError(t, err)
		for n := range game.Len() {
			b := game.Prefix(n).Board()
			for _, level := range bounded {
				column, err := opponent.Reply(t.Context(), nil, level, b, seed)
				require.NoError(t, err)
				cell, err := b.Landing(column)
				require.NoError(t, err)
				if n%4 == 0 {
					again, err := opponent.Reply(t.Context(), nil, level, b, seed)
					require.NoError(t, err)
					assert.Equal(t, column, again)
				}
				dangers := b.Threats(b.Turn().Other())
				calm := (dangers|b.Threats(b.Turn()))&b.Playable() == 0
				if safe := b.Playable() &^ (dangers >> 1); level != engine.Easy && calm && safe != 0 {
					assert.True(t, safe.Has(cell), "%v plays under a threat after %q", level, game.Prefix(n))
				}
			}
		}
	}
}

func TestPerfectPlaysABestColumn(t *testing.T) {
	for seed := range uint64(10) {
		game, err := arena.Play(t.Context(), arena.Opponent(nil, engine.Normal), arena.Opponent(nil, engine.Normal), seed)
		require.NoError(t, err)
		for n := 20; n < game.Len()-1; n++ {
			b := game.Prefix(n).Board()
			column, err := opponent.Reply(t.Context(), exact, engine.Perfect, b, seed)
			require.NoError(t, err)
			after, err := b.Drop(column)
			require.NoError(t, err)
			if after.Over() {
				continue
			}
			had, err := exact.Score(t.Context(), b)
			require.NoError(t, err)
			left, err := exact.Score(t.Context(), after)
			require.NoError(t, err)
			assert.Equal(t, had, -left, "after %q", game.Prefix(n))
		}
	}
}

func TestReplyRefuses(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for _, level := range engine.Levels() {
		_, err := opponent.Reply(t.Context(), exact, level, board(t, "1212121"), 1)
		require.ErrorIs(t, err, engine.ErrGameOver)
		_, err = opponent.Reply(cancelled, exact, level, board(t, "44"), 1)
		require.ErrorIs(t, err, context.Canceled)
	}
	_, err := opponent.Reply(t.Context(), exact, engine.Opponent(engine.Rungs), board(t, "44"), 1)
	require.ErrorContains(t, err, "no opponent")
}

func TestHardYieldsAsItSearchesAndPlaysTheSameMoves(t *testing.T) {
	var game engine.Game
	for seed := range uint64(6) {
		yields := 0
		column, err := opponent.ReplyYielding(t.Context(), nil, engine.Hard, game.Board(), seed, func() { yields++ })
		require.NoError(t, err)
		want, err := opponent.Reply(t.Context(), nil, engine.Hard, game.Board(), seed)
		require.NoError(t, err)
		assert.Equal(t, want, column)
		assert.Positive(t, yields)
		game, err = game.Drop(column)
		require.NoError(t, err)
	}
}
