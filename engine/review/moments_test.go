package review

import (
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/fact"
	"fourinarow/engine/solver"
)

func parsed(t *testing.T, moves string) engine.Game {
	t.Helper()
	game, err := engine.Parse(moves)
	require.NoError(t, err)
	return game
}

func TestHowFiveGamesWereLost(t *testing.T) {
	for moves, want := range map[string]struct {
		ending   fact.EndingKind
		blunder  int
		idea     fact.Idea
		mistakes []int
	}{
		"4444443552512121173":          {fact.ByStacked, 16, fact.AllowedStacked, nil},
		"44444435251":                  {fact.ByMissedBlock, 10, fact.MissedBlock, nil},
		"4626351":                      {fact.ByDouble, 4, fact.AllowedOpenThree, nil},
		"44443554216515741575":         {fact.ByMissedBlock, 19, fact.MissedBlock, []int{5, 11}},
		"4453444347553335575773227722": {fact.ByZugzwang, 23, fact.AllowedZugzwang, []int{3}},
	} {
		t.Run(moves, func(t *testing.T) {
			game := parsed(t, moves)
			ending, won := fact.EndingOf(game, 0)
			require.True(t, won)
			assert.Equal(t, want.ending, ending.Kind)

			loser := ending.Winner.Other()
			r := reviewed(t, game, 0)
			for _, moment := range r.KeyMoments(loser) {
				require.NoError(t, r.Explain(t.Context(), exact, moment.Index))
			}
			moments := r.KeyMoments(loser)
			require.NotEmpty(t, moments)
			assert.Equal(t, want.blunder, moments[0].Index+1)
			assert.Equal(t, fact.Blunder, moments[0].Grade)
			assert.Equal(t, want.idea, moments[0].Reason.Idea)
			for i, number := range want.mistakes {
				require.Len(t, moments, 1+len(want.mistakes))
				assert.Equal(t, number, moments[1+i].Index+1)
				assert.Equal(t, fact.Mistake, moments[1+i].Grade)
			}
		})
	}
}

func TestASlicedExplanationKeepsItsWorkAndSaysTheSame(t *testing.T) {
	for _, game := range lateGames(t, 4) {
		r := reviewed(t, game, late)
		for slicesUsed := 0; ; slicesUsed++ {
			require.Less(t, slicesUsed, 500, "the explanation makes no progress")
			err := r.Explain(countdownContext{t.Context(), new(40)}, solver.New(solver.Options{TableBytes: 1}), late)
			if err == nil {
				break
			}
			require.ErrorIs(t, err, solver.ErrUnknown)
			require.Zero(t, r.Moves()[0].Reason)
		}
		whole, err := Judge(t.Context(), exact, game.Prefix(late).Board(), game.Move(late))
		require.NoError(t, err)
		assert.Equal(t, whole, r.Moves()[0])

		require.NoError(t, r.Explain(t.Context(), exact, late-1), "a move of the set position has nothing to explain")
	}
}

func TestOverlappingRequestsExplainTheirOwnMoves(t *testing.T) {
	game := lateGames(t, 1)[0]
	r := reviewed(t, game, late)
	var requests sync.WaitGroup
	for index := late; index < game.Len(); index++ {
		requests.Go(func() {
			if assert.NoError(t, r.Explain(t.Context(), exact, index)) {
				assert.Equal(t, game.Move(index), r.Moves()[index-late].Reason.Column)
			}
		})
	}
	requests.Wait()
}

func TestAdviseRefusesAFinishedBoard(t *testing.T) {
	_, err := Advise(t.Context(), exact, parsed(t, "1212121").Board())
	require.ErrorIs(t, err, engine.ErrGameOver)
}
