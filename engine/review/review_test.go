package review

import (
	"context"
	"slices"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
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
	labels, patterns := map[Label]bool{}, map[Pattern]bool{}
	for _, game := range lateGames(t, 40) {
		moves := reviewed(t, game, late).Moves()
		require.Len(t, moves, game.Len()-late)
		for i, m := range moves {
			require.Equal(t, late+i, m.Index)
			require.Equal(t, game.Prefix(m.Index).Board(), m.Board)
			require.Equal(t, game.Move(m.Index), m.Column)
			require.Equal(t, engine.Seat(m.Index%2), m.Seat)
			checkMove(t, m)
			labels[m.Label] = true
		}
	}
	// These players never miss a win or a block, so every column of some boards is tried as well.
	for _, game := range lateGames(t, 40) {
		for n := max(late, game.Len()-4); n < game.Len(); n++ {
			for cell := range game.Prefix(n).Board().Playable().All() {
				variation, err := game.Prefix(n).Drop(cell.Column)
				require.NoError(t, err)
				m := reviewed(t, variation, n).Moves()[0]
				checkMove(t, m)
				patterns[m.Pattern] = true
			}
		}
	}
	assert.Len(t, labels, 3)
	assert.Len(t, patterns, 6, "none, and all but the opening's")
}

func checkMove(t *testing.T, m Move) {
	t.Helper()
	byColumn, best := scores(t, m.Board)
	require.Equal(t, best, m.Before)
	require.Equal(t, byColumn[m.Column], m.After)
	require.Equal(t, best, byColumn[m.BestColumn])
	require.Equal(t, m.After == best, m.Label == Best)
	require.Equal(t, m.After.Outcome() < best.Outcome(), m.Label == Mistake)

	var better []engine.Column
	for column, score := range byColumn {
		if m.Label == Fine && score == best || m.Label == Mistake && score.Outcome() == best.Outcome() {
			better = append(better, column)
		}
	}
	slices.Sort(better)
	require.Equal(t, better, m.Better)

	switch m.Pattern {
	case MissedWin:
		require.Equal(t, "wins in 1", Verdict(m.Board, m.Before))
	case MissedBlock, UnderThreat:
		require.Equal(t, "loses in 1", Verdict(m.Board, m.After))
	case OpenThree, DoubleThreat:
		require.Equal(t, "loses in 2", Verdict(m.Board, m.After))
	default:
		require.Zero(t, m.Cells)
		require.Regexp(t, `^Column \d (completes four|`+Verdict(m.Board, m.After)+`)`, m.Sentence)
	}
}

func TestChartAndTurningPoint(t *testing.T) {
	results, turned := map[engine.Result]bool{}, map[bool]bool{}
	for _, game := range lateGames(t, 40) {
		r := reviewed(t, game, late)
		chart, result := r.Chart(), game.Board().Result()
		require.Len(t, chart, game.Len()-late+1)
		settled := late // the discs on the board when the outcome last changed
		for i, point := range chart {
			assert.Equal(t, late+i, point.Discs)
			assert.Equal(t, point.Result == engine.FirstWins, point.Score > 0)
			assert.Equal(t, point.Result == engine.SecondWins, point.Score < 0)
			if point.Result != result {
				settled = point.Discs + 1
			}
		}
		end, beforeEnd := chart[len(chart)-1], chart[len(chart)-2]
		assert.Equal(t, result, end.Result)
		assert.Zero(t, end.Distance)
		assert.Equal(t, result != engine.Draw, beforeEnd.Distance == 1)

		point, ok := r.TurningPoint()
		if assert.Equal(t, settled > late, ok); ok {
			assert.Equal(t, settled-1, point.Index)
		}
		results[result], turned[ok] = true, true
	}
	assert.Len(t, results, 3)
	assert.Len(t, turned, 2)
}

// rationed is a context that ends after it has been consulted a number of times.
type rationed struct {
	context.Context
	left *int
}

func (c rationed) Err() error {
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
		err := r.Advance(rationed{t.Context(), new(12)}, cold)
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
	<-r.notes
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

func TestTryAndKeepingAgreeWithTheSolver(t *testing.T) {
	for _, game := range lateGames(t, 15) {
		b := game.Prefix(late + 2).Board()
		byColumn, best := scores(t, b)
		var drawing []engine.Column
		for column := engine.Column(1); column.Valid(); column++ {
			trial, err := Try(t.Context(), exact, b, column)
			score, open := byColumn[column]
			if !open {
				require.ErrorIs(t, err, engine.ErrColumnFull)
				continue
			}
			require.NoError(t, err)
			assert.Equal(t, score, trial.Score)
			assert.Equal(t, labelOf(best, score), trial.Label)
			assert.NotRegexp(t, `column \d`, trial.Sentence, "it gives away another column")
			if score >= 0 {
				drawing = append(drawing, column)
			}
		}
		keeping, err := Keeping(t.Context(), exact, b, solver.Draw)
		require.NoError(t, err)
		assert.Equal(t, drawing, keeping)

		_, err = Try(t.Context(), exact, b, 8)
		require.ErrorIs(t, err, engine.ErrNoSuchColumn)
		_, err = Try(t.Context(), exact, game.Board(), 1)
		require.ErrorIs(t, err, engine.ErrGameOver)
		_, err = Keeping(t.Context(), exact, game.Board(), solver.Draw)
		require.ErrorIs(t, err, engine.ErrGameOver)
	}
}

func TestAWholeGameNamesLeavingTheCentre(t *testing.T) {
	for moves, want := range map[string]Pattern{"3": LeftCentre, "1": LeftCentre, "4": NoPattern} {
		game, err := engine.Parse(moves + "444")
		require.NoError(t, err)
		r := New(game, 0)
		require.NoError(t, r.Advance(t.Context(), solver.New(solver.Options{TableBytes: 1 << 20})))
		assert.Equal(t, want, r.Moves()[0].Pattern, moves)
	}
}
