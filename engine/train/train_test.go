package train

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/exercise"
	"fourinarow/engine/puzzle"
)

var noon = time.Date(2030, time.March, 5, 12, 0, 0, 0, time.UTC)

func days(n int) time.Time { return noon.AddDate(0, 0, n) }

func game(t *testing.T, moves string) engine.Game {
	t.Helper()
	g, err := engine.Parse(moves)
	require.NoError(t, err)
	return g
}

func ownCard(t *testing.T, moves string) Card {
	return Card{Position: game(t, moves), Played: 7, Began: days(-1), Due: dueAtOnce}
}

func puzzleCard(theme puzzle.Theme, index int) *Card {
	return &Card{Position: puzzle.ByTheme(theme)[index].Start}
}

func inTrain(status exercise.Status, at time.Time) Event {
	return Event{Status: status, InTrain: true, At: at}
}

func TestEachSuccessPutsACardOffUntilItRetires(t *testing.T) {
	var l Learner
	card, day := ownCard(t, "121212"), 0
	for _, gap := range []int{3, 7, 21} {
		require.True(t, card.DueOn(DayOf(days(day))))
		l.Record(&card, inTrain(exercise.Solved, days(day)))
		l.Record(&card, inTrain(exercise.Solved, days(day+1))) // too soon to count
		day += gap
		require.False(t, card.DueOn(DayOf(days(day-1))))
	}
	require.True(t, card.DueOn(DayOf(days(day))))
	l.Record(&card, inTrain(exercise.Solved, days(day)))
	assert.False(t, card.DueOn(DayOf(days(day+1000))))
}

func TestWhatIsFailedShownOrSkippedIsDueTheNextDay(t *testing.T) {
	lastSecond := noon.Add(12*time.Hour - time.Second)
	for _, status := range []exercise.Status{exercise.Wrong, exercise.Shown, exercise.Open} {
		var l Learner
		card := ownCard(t, "121212")
		card.Successes = 2
		l.Record(&card, inTrain(status, noon))
		l.Record(&card, inTrain(exercise.Solved, noon))
		assert.False(t, card.DueOn(DayOf(lastSecond)), status)
		assert.True(t, card.DueOn(DayOf(lastSecond.Add(time.Second))), status)

		l.Record(&card, inTrain(exercise.Solved, days(1)))
		assert.Equal(t, DayOf(days(1+3)), card.Due, "the repeats start again")
	}
}

func TestAShownAnswerCountsAsSolvedOnlyOnALaterDay(t *testing.T) {
	var l Learner
	card := puzzleCard(puzzle.Double, 0)
	assert.False(t, l.Record(card, Event{Status: exercise.Wrong, At: noon}))
	assert.True(t, l.Record(card, Event{Status: exercise.Solved, At: noon}), "a second try counts")

	card = puzzleCard(puzzle.Double, 1)
	l.Record(card, Event{Status: exercise.Shown, At: noon})
	assert.False(t, l.Record(card, Event{Status: exercise.Solved, At: noon}))
	assert.True(t, l.Record(card, Event{Status: exercise.Solved, At: days(1)}))
}

func TestAnOutcomeRecordedTwiceCountsOnce(t *testing.T) {
	for _, status := range []exercise.Status{exercise.Solved, exercise.Wrong, exercise.Shown, exercise.Open} {
		for _, card := range []Card{ownCard(t, "121212"), {Position: DayOf(noon).Puzzle().Start}} {
			l := Learner{Level: 2}
			l.Record(&card, inTrain(status, noon))
			once, cardOnce := l, card
			l.Record(&card, inTrain(status, noon.Add(time.Second)))
			assert.Equal(t, once, l)
			assert.Equal(t, cardOnce, card)
		}
	}
}

func TestAPositionThatTrainCannotPoseIsNeverDue(t *testing.T) {
	card := Card{Position: game(t, "4444")}
	new(Learner).Record(&card, Event{Status: exercise.Wrong, At: noon})
	assert.Equal(t, Never, card.Due)
}

func TestAtMostThreeRepeatsComeInARow(t *testing.T) {
	var q Queue
	for _, moves := range []string{"1", "2", "3", "4", "5", "6", "7"} {
		q.Due = append(q.Due, ownCard(t, moves))
	}
	var order string
	for range 8 {
		card := Card{Position: q.Next(nil, noon, 1)}
		if card.Position == q.Due[0].Position {
			card, q.Due, order = q.Due[0], q.Due[1:], order+card.Position.String()
		} else {
			order += "-"
		}
		q.Record(&card, inTrain(exercise.Solved, noon))
	}
	assert.Equal(t, "123-456-", order)

	q.Run = maxRun
	assert.Equal(t, "7", q.Next(nil, days(1), 1).String(), "a new day starts afresh")
	q.Due[0].Began = noon.Add(time.Minute)
	assert.Equal(t, "7", q.Next(nil, noon.Add(time.Hour), 1).String(), "and so does a new game")
	assert.NotEqual(t, "7", q.Next(&q.Due[0].Position, days(1), 1).String())
}

func traitsOf(t *testing.T, position engine.Game) puzzle.Traits {
	p, ok := puzzle.ByID(position.String())
	require.True(t, ok)
	return p.Traits()
}

func TestNewPuzzlesGetHarderAfterASuccessAndEasierAfterAFailure(t *testing.T) {
	q := Queue{LastSeen: map[string]Day{}}
	var depths []int
	for _, result := range "-++++++--+" {
		card := Card{Position: q.Next(nil, noon, 1)}
		require.NotContains(t, q.LastSeen, card.Position.String())
		depths = append(depths, traitsOf(t, card.Position).Depth)
		q.Record(&card, inTrain(map[rune]exercise.Status{'+': exercise.Solved, '-': exercise.Wrong}[result], noon))
		q.LastSeen[card.Position.String()] = card.Marked
	}
	assert.Equal(t, []int{2, 2, 3, 4, 5, 6, 7, 7, 6, 5}, depths)
}

func TestNewPuzzlesLeanToTheThemesThatAreMissed(t *testing.T) {
	var q Queue
	stacked := func() (n int) {
		for seed := range uint64(200) {
			if traitsOf(t, q.Next(nil, noon, seed)).Theme == puzzle.Stacked {
				n++
			}
		}
		return n
	}
	before := stacked()
	for i := range 3 {
		q.Record(puzzleCard(puzzle.Stacked, i), Event{Status: exercise.Wrong, At: noon})
	}
	assert.Greater(t, stacked(), 2*before)
}

func TestTheQueueNeverEnds(t *testing.T) {
	q, all := Queue{LastSeen: map[string]Day{}}, puzzle.All()
	for _, p := range all {
		q.LastSeen[p.ID()] = DayOf(noon)
	}
	left := q.Next(nil, noon, 1)
	assert.NotEqual(t, left, q.Next(&left, noon, 1))
	q.LastSeen[all[300].ID()] = Never
	assert.Equal(t, all[300].Start, q.Next(&left, noon, 1), "one that was not met today comes first")
}

func TestAnOpeningReturnsEvenIfItWasNeverFailed(t *testing.T) {
	card := Card{Position: game(t, "43")}
	new(Learner).Record(&card, Event{Status: exercise.Solved, At: noon})
	assert.Equal(t, DayOf(days(3)), card.Due)
	task, ok := card.Task()
	require.True(t, ok)
	assert.True(t, task.Rule.KeepOutcome)
}
