package train

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/attempt"
	"fourinarow/engine/exercise"
	"fourinarow/engine/lesson"
	"fourinarow/engine/opponent/arena"
	"fourinarow/engine/player"
	"fourinarow/engine/review"
	"fourinarow/engine/solver"
)

var exact = solver.New(solver.Options{})

func entry(played engine.Game, start int, side engine.Seat) player.Entry {
	return player.Entry{Began: noon, Game: played, Start: start, Matchup: attempt.Matchup{Side: side}, Result: played.Board().Result()}
}

func TestExamineFindsWhatAPersonCouldHaveSeen(t *testing.T) {
	for name, c := range map[string]struct {
		entry  player.Entry
		first  string // the position of the first card
		lesson lesson.Name
	}{
		"a missed win":   {entry(game(t, "12121272"), 6, engine.First), "121212", lesson.FourInARow},
		"a missed block": {entry(game(t, "44444435251"), 0, engine.Second), "444444352", lesson.Blocking},
		"an open three":  {entry(game(t, "4455637"), 0, engine.Second), "445", lesson.StopOpenThree},
	} {
		found, cards, err := Examine(t.Context(), exact, c.entry)
		require.NoError(t, err, name)
		require.NotEmpty(t, cards, name)
		assert.Equal(t, c.first, cards[0].Position.String(), name)
		assert.True(t, cards[0].DueOn(DayOf(noon)), name)
		assert.Positive(t, found.Blunders, name)
		assert.Contains(t, found.Lessons, c.lesson, name)
	}
}

func TestExamineLeavesOutWhatOnlyASolverCouldSee(t *testing.T) {
	lost := game(t, "44444456555332535637")
	_, cards, err := Examine(t.Context(), exact, entry(lost, 0, engine.First))
	require.NoError(t, err)
	var discs []int
	for _, card := range cards {
		discs = append(discs, card.Position.Len())
	}
	assert.Contains(t, discs, lost.Len()-2, "the missed block")
	assert.NotContains(t, discs, 6, "the move that let the win go, fifteen moves ahead")
}

func TestALossWithNoFaultToSeeCountsForTheLessonOfItsEnding(t *testing.T) {
	lost := game(t, "4453444347553335575773227722")
	found, cards, err := Examine(t.Context(), exact, entry(lost, 24, engine.First))
	require.NoError(t, err)
	assert.Empty(t, cards)
	assert.Equal(t, Findings{Lessons: []lesson.Name{lesson.Zugzwang}}, found)

	found, _, err = Examine(t.Context(), exact, entry(lost, 24, engine.Second))
	require.NoError(t, err)
	assert.Zero(t, found)
}

func TestExamineAgreesWithJudgingEveryMove(t *testing.T) {
	const start = 14 // fuller boards solve quickly
	faults := 0
	for seed := range uint64(25) {
		played, err := arena.Play(t.Context(), arena.Random, arena.Opponent(nil, engine.Easy), seed)
		require.NoError(t, err)
		var want []Card
		for i := start; i < played.Len(); i += 2 {
			move, err := review.Judge(t.Context(), exact, played.Prefix(i).Board(), played.Move(i))
			require.NoError(t, err)
			if exercise.AtFault(move) {
				want = append(want, Card{Position: played.Prefix(i), Played: move.Column, Began: noon, Due: dueAtOnce})
			}
		}
		_, cards, err := Examine(t.Context(), exact, entry(played, start, engine.First))
		require.NoError(t, err)
		require.Len(t, cards, min(len(want), cardsPerGame), played)
		for _, card := range cards {
			card.Rank = 0
			assert.Contains(t, want, card, played)
		}
		faults += len(want)
	}
	assert.Greater(t, faults, 10)
}

func TestExamineStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, _, err := Examine(ctx, exact, entry(game(t, "4455637"), 0, engine.Second))
	require.ErrorIs(t, err, solver.ErrUnknown)
}

func judged(blunders int, lessons ...lesson.Name) Game {
	return Game{player.Entry{Result: engine.FirstWins}, true, Findings{blunders, lessons}}
}

func TestSpellsAverageTheFinishedGamesThatAreJudged(t *testing.T) {
	abandoned := judged(9)
	abandoned.Result = engine.Unfinished
	games := Games{{}, judged(0), judged(1), abandoned, judged(2), judged(2), judged(5)}
	assert.Equal(t, 6, games.Judged())
	assert.Equal(t, []Bucket{{1, 5}, {1, 2}, {1, 2}, {1, 1}, {1, 0}}, games.Buckets(10))
	assert.Equal(t, []Bucket{{2, 4}, {2, 1}}, games.Buckets(3))
	assert.Empty(t, Games{}.Buckets(10))
}

func TestRungsAreThoseOfMatchMeRounds(t *testing.T) {
	against := func(level string) Game {
		matchup, err := attempt.Matchup{}.WithLevel(level)
		require.NoError(t, err)
		return Game{Entry: player.Entry{Matchup: matchup}}
	}
	games := Games{against("rung-6"), against("hard"), against("rung-4")}
	games[0].Matchup.MatchMe, games[2].Matchup.MatchMe = true, true
	assert.Equal(t, []int{4, 6}, games.Rungs())
}

func TestAdviceTakesTheMostPressingStep(t *testing.T) {
	today := DayOf(noon)
	s := Standing{Finished: map[lesson.Name]bool{}}
	assert.Equal(t, Advice{NextLesson, lesson.FourInARow}, s.Advise(today))

	s.Due, s.Games = 1, Games{judged(1, lesson.Seven), judged(2, lesson.Blocking, lesson.Centre), judged(1, lesson.Blocking)}
	_, faults := s.Games.Commonest()
	assert.Equal(t, 2, faults)
	assert.Equal(t, Advice{MendFault, lesson.Blocking}, s.Advise(today))
	for _, l := range lesson.All() {
		s.Finished[l.Name] = true
	}
	assert.Equal(t, Repeat, s.Advise(today).Kind)
	s.Due = 0
	assert.Equal(t, SolveDaily, s.Advise(today).Kind)
	s.Daily.Last = today
	assert.Equal(t, PlayOn, s.Advise(today).Kind)
}
