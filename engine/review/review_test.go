package review

import (
	"context"
	"maps"
	"slices"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/fact"
	"fourinarow/engine/opponent/arena"
	"fourinarow/engine/solver"
)

// late is the number of discs from which every search is short.
const late = 18

// lateGames is seeded games that last beyond late, some careless and some careful.
func lateGames(t *testing.T, count int) []engine.Game {
	t.Helper()
	players := []arena.Player{arena.Random, arena.Opponent(nil, engine.Normal)}
	var games []engine.Game
	for seed := uint64(0); len(games) < count; seed++ {
		game, err := arena.Play(t.Context(), players[seed%2], players[seed/2%2], seed)
		require.NoError(t, err)
		if game.Len() > late+2 {
			games = append(games, game)
		}
	}
	return games
}

func reviewed(t *testing.T, game engine.Game, start int) *Review {
	t.Helper()
	r := New(game, start)
	require.NoError(t, r.Advance(t.Context(), exact))
	require.True(t, r.Done())
	return r
}

// scores is the solver's own score of each column that takes a disc, and the highest.
func scores(t *testing.T, b engine.Board) (byColumn map[engine.Column]solver.Score, best solver.Score) {
	t.Helper()
	columns, err := exact.Columns(t.Context(), b)
	require.NoError(t, err)
	byColumn, best = map[engine.Column]solver.Score{}, -engine.Cells
	for _, c := range columns {
		if !c.Full {
			byColumn[c.Column], best = c.Score, max(best, c.Score)
		}
	}
	return byColumn, best
}

func TestReviewAgreesWithTheSolver(t *testing.T) {
	grades := map[fact.Grade]bool{}
	for _, game := range lateGames(t, 20) {
		r := reviewed(t, game, late)
		require.Len(t, r.Moves(), game.Len()-late)
		for index := late; index < game.Len(); index++ {
			require.NoError(t, r.Explain(t.Context(), exact, index))
			m := r.Moves()[index-late]
			require.Equal(t, []any{index, game.Prefix(index).Board(), game.Move(index), engine.Seat(index % 2)}, []any{m.Index, m.Board, m.Column, m.Seat})

			byColumn, best := scores(t, m.Board)
			require.Equal(t, []solver.Score{best, byColumn[m.Column]}, []solver.Score{m.Before, m.After})
			var better []engine.Column
			for column, score := range byColumn {
				if score > m.After && (score == best || column == m.Advice.Column || m.LosesOutcome() && score.Outcome() == best.Outcome()) {
					better = append(better, column)
				}
			}
			slices.Sort(better)
			require.Equal(t, better, m.Better)
			grades[m.Grade] = true
		}
	}
	assert.Len(t, grades, 4)
}

func TestTheChartEndsWithTheResult(t *testing.T) {
	results := map[engine.Result]bool{}
	for _, game := range lateGames(t, 40) {
		r := reviewed(t, game, late)
		chart, result := r.Chart(), game.Board().Result()
		require.Len(t, chart, game.Len()-late+1)
		for i, point := range chart {
			assert.Equal(t, late+i, point.Discs)
			assert.InDelta(t, 1, float64(point.For(engine.First)+point.For(engine.Second)), 1e-9)
		}
		want := map[engine.Result]Chances{engine.FirstWins: 1, engine.Draw: 0.5}[result]
		assert.Equal(t, []Point{{game.Len() - 1, want}, {game.Len(), want}}, chart[len(chart)-2:])
		results[result] = true
	}
	assert.Len(t, results, 3)
}

func TestTheLastToErrIsWhoeverLastChangedTheOutcome(t *testing.T) {
	for moves, want := range map[string]engine.Seat{"44": engine.First, "1": engine.First, "11": engine.Second} {
		assert.Equal(t, want, reviewed(t, parsed(t, moves), 0).LastToErr(), moves)
	}
}

// countdownContext is a context that ends after it has been consulted a number of times.
type countdownContext struct {
	context.Context
	left *int
}

func (c countdownContext) Err() error {
	if *c.left--; *c.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestASlicedReviewKeepsItsWork(t *testing.T) {
	game := lateGames(t, 1)[0]
	start := game.Len() - 8
	r := New(game, start)
	slicesUsed, before := 0, 0
	for !r.Done() {
		slicesUsed++
		require.Less(t, slicesUsed, 200, "the review makes no progress")
		// Each slice has a cold table, so only the review can remember anything.
		cold := solver.New(solver.Options{TableBytes: 1})
		err := r.Advance(countdownContext{t.Context(), new(400)}, cold)
		if !r.Done() {
			require.ErrorIs(t, err, solver.ErrUnknown)
		}
		done, total := r.Progress()
		require.Equal(t, 8, total)
		require.GreaterOrEqual(t, done, before)
		require.Len(t, r.Moves(), done)
		before = done
	}
	assert.Greater(t, slicesUsed, 2)
	assert.Equal(t, reviewed(t, game, start).Moves(), r.Moves())
}

func TestOverlappingRequestsShareAReview(t *testing.T) {
	game := lateGames(t, 1)[0]
	r := New(game, late)
	var requests sync.WaitGroup
	for range 4 {
		requests.Go(func() {
			if assert.NoError(t, r.Advance(t.Context(), exact)) {
				assert.Len(t, r.Chart(), game.Len()-late+1)
			}
		})
	}
	requests.Wait()
	assert.Equal(t, reviewed(t, game, late).Moves(), r.Moves())
}

func TestARequestStopsWaitingForItsTurn(t *testing.T) {
	r := New(lateGames(t, 1)[0], late)
	<-r.caches
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	err := r.Advance(ctx, exact)
	require.ErrorIs(t, err, solver.ErrUnknown)
	require.ErrorIs(t, err, context.Canceled)
}

func TestTheStartIsClampedToTheGame(t *testing.T) {
	game := lateGames(t, 1)[0]
	_, total := New(game, -3).Progress()
	assert.Equal(t, game.Len(), total)

	r := reviewed(t, game, 99)
	assert.Empty(t, r.Moves())
	assert.Empty(t, r.Chart())
}

func TestKeepingAgreesWithTheSolver(t *testing.T) {
	for _, game := range lateGames(t, 15) {
		b := game.Prefix(late + 2).Board()
		byColumn, _ := scores(t, b)
		maps.DeleteFunc(byColumn, func(_ engine.Column, score solver.Score) bool { return score < 0 })
		keeping, err := Keeping(t.Context(), exact, b, solver.Draw)
		require.NoError(t, err)
		assert.Equal(t, slices.Sorted(maps.Keys(byColumn)), keeping)

		_, err = Keeping(t.Context(), exact, game.Board(), solver.Draw)
		require.ErrorIs(t, err, engine.ErrGameOver)
	}
}
