package train

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/attempt"
	"fourinarow/engine/dragon"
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

func TestAPlayerWhoMadeOnlyBestMovesIsNotBlamed(t *testing.T) {
	lost, err := exercise.PlayOut(t.Context(), exact, game(t, "44553"))
	require.NoError(t, err)
	found, cards, err := Examine(t.Context(), exact, entry(lost, 5, engine.Second))
	require.NoError(t, err)
	assert.Zero(t, found)
	assert.Empty(t, cards)
}

func TestALossGivesItsFirstKeyMomentFirstIfItsReasonCanBeSeen(t *testing.T) {
	withoutBlunder := 0
	for seed := range uint64(12) {
		played, err := arena.Play(t.Context(), arena.Opponent(nil, engine.Normal), arena.Opponent(nil, engine.Normal), seed)
		require.NoError(t, err)
		winner, won := played.Board().Result().Winner()
		if !won {
			continue
		}
		moment, ok, err := review.KeyMoment(t.Context(), exact, played, 12, winner.Other())
		require.NoError(t, err)
		found, cards, err := Examine(t.Context(), exact, entry(played, 12, winner.Other()))
		require.NoError(t, err)
		if ok && moment.Reason.Visible() {
			require.NotEmpty(t, cards, played)
			assert.Equal(t, NewFault(played.Prefix(moment.Index+1), noon), cards[0], played)
			if found.Blunders == 0 {
				withoutBlunder++
			}
		}
	}
	assert.Positive(t, withoutBlunder)
}

func TestOnlyBlundersThatWereTakenBackGiveCards(t *testing.T) {
	discs := []player.TakenBack{{Game: game(t, "4451"), Began: noon}, {Game: game(t, "4453"), Began: noon}}
	cards, err := ExamineTakenBack(t.Context(), exact, discs)
	require.NoError(t, err)
	assert.Equal(t, []Card{{Position: game(t, "445"), Played: 1, Began: noon, Due: dueAtOnce}}, cards)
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
			if atFault(move) {
				want = append(want, Card{Position: played.Prefix(i), Played: move.Column, Began: noon, Due: dueAtOnce})
			}
		}
		givenUp := entry(played, start, engine.First)
		givenUp.Result = engine.Unfinished // so that no key moment is added
		_, cards, err := Examine(t.Context(), exact, givenUp)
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

func TestBucketsCoverEveryJudgedGame(t *testing.T) {
	abandoned := judged(9)
	abandoned.Result = engine.Unfinished
	games := Games{{}, judged(0), judged(1), abandoned, judged(2), judged(2), judged(5)}
	assert.Equal(t, 6, games.Judged())
	assert.Equal(t, []Bucket{{1, 5}, {1, 2}, {1, 2}, {1, 9}, {1, 1}, {1, 0}}, games.Buckets(10))
	assert.Equal(t, []Bucket{{2, 7}, {2, 11}, {2, 1}}, games.Buckets(3))
	assert.Equal(t, []Bucket{{2, 7}, {3, 12}}, games[2:].Buckets(2))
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
	s := Standing{Lessons: lesson.Progress{Credited: map[lesson.Name]bool{}}, Dragon: dragon.Record{}}
	assert.Equal(t, Advice{Kind: NextLesson, Fault: Fault{Lesson: lesson.FourInARow}}, s.Advise(noon))

	s.Due, s.Games = 1, Games{judged(1, lesson.Seven), judged(2, lesson.Blocking, lesson.Centre), judged(1, lesson.Blocking)}
	assert.Equal(t, []Fault{{lesson.Blocking, 2}, {lesson.Seven, 1}, {lesson.Centre, 1}}, s.Games.Faults())
	assert.Equal(t, Advice{Kind: MendFault, Fault: Fault{lesson.Blocking, 2}}, s.Advise(noon))
	for _, l := range lesson.All() {
		s.Lessons.Credited[l.Name] = true
	}
	assert.Equal(t, Repeat, s.Advise(noon).Kind)
	s.Due = 0
	assert.Equal(t, SolveDaily, s.Advise(noon).Kind)
	s.Daily.Last = DayOf(noon)
	assert.Equal(t, Advice{Kind: NextStage, Stage: 1}, s.Advise(noon))
	for i := range int(dragon.Stages) * dragon.WinsToPass {
		s.Dragon[dragon.Game{Stage: dragon.Stage(i%int(dragon.Stages) + 1), Seed: i + 1}] = true
	}
	assert.Equal(t, PlayOn, s.Advise(noon).Kind)
}
