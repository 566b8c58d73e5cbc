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

func storyOf(t *testing.T, game engine.Game, start int, seat engine.Seat) Story {
	t.Helper()
	r := New(game, start)
	require.NoError(t, r.FindStory(t.Context(), exact, seat))
	story, found := r.Story(seat)
	require.True(t, found)
	return story
}

func TestHowSixGamesWereLost(t *testing.T) {
	for moves, want := range map[string]struct {
		ending fact.EndingKind
		move   int
		idea   fact.Idea
	}{
		"4444443552512121173":                      {fact.ByStacked, 16, fact.AllowedStacked},
		"44444435251":                              {fact.ByMissedBlock, 10, fact.MissedBlock},
		"4626351":                                  {fact.ByDouble, 4, fact.AllowedOpenThree},
		"44443554216515741575":                     {fact.ByMissedBlock, 19, fact.MissedBlock},
		"4453444347553335575773227722":             {fact.ByZugzwang, 23, fact.AllowedZugzwang},
		"4444443521332333575555722227676117711166": {fact.ByZugzwang, 29, fact.MissedThreat},
	} {
		t.Run(moves, func(t *testing.T) {
			game := parsed(t, moves)
			ending, won := fact.EndingOf(game, 0)
			require.True(t, won)
			assert.Equal(t, want.ending, ending.Kind)

			moments := storyOf(t, game, 0, ending.Winner.Other()).Moments
			require.NotEmpty(t, moments)
			assert.Equal(t, want.move, moments[0].Index+1)
			assert.Equal(t, want.idea, moments[0].Reason.Idea)

			alone, ok, err := KeyMoment(t.Context(), exact, game, 0, ending.Winner.Other())
			require.NoError(t, err)
			assert.True(t, ok)
			assert.Equal(t, moments[0], alone)
		})
	}
}

func TestASlicedStoryKeepsItsWorkAndSaysTheSame(t *testing.T) {
	game := parsed(t, "4444443521332333575555722227676117711166")
	r := New(game, 24)
	for slicesUsed := 0; ; slicesUsed++ {
		require.Less(t, slicesUsed, 500, "the story makes no progress")
		err := r.FindStory(countdownContext{t.Context(), new(1500)}, solver.New(solver.Options{TableBytes: 1}), engine.First)
		if err == nil {
			require.Greater(t, slicesUsed, 2)
			break
		}
		require.ErrorIs(t, err, solver.ErrUnknown)
	}
	story, _ := r.Story(engine.First)
	assert.Equal(t, storyOf(t, game, 24, engine.First), story)
}

func TestASlicedExplanationKeepsItsWorkAndSaysTheSame(t *testing.T) {
	for _, game := range lateGames(t, 4) {
		r := reviewed(t, game, late)
		for slicesUsed := 0; ; slicesUsed++ {
			require.Less(t, slicesUsed, 500, "the explanation makes no progress")
			err := r.Explain(countdownContext{t.Context(), new(1500)}, solver.New(solver.Options{TableBytes: 1}), late)
			if err == nil {
				break
			}
			require.ErrorIs(t, err, solver.ErrUnknown)
			require.Zero(t, r.Moves()[0].Reason)
		}
		whole := reviewed(t, game, late)
		require.NoError(t, whole.Explain(t.Context(), exact, late))
		assert.Equal(t, whole.Moves()[0], r.Moves()[0])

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
