package views

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/attempt"
	"fourinarow/engine/dragon"
	"fourinarow/engine/exercise"
	"fourinarow/engine/lesson"
	"fourinarow/engine/player"
	"fourinarow/engine/puzzle"
	"fourinarow/engine/solver"
	"fourinarow/engine/train"
	"fourinarow/views/i18n"
)

var (
	learningDay    = time.Date(2030, time.March, 5, 12, 0, 0, 0, time.UTC)
	exerciseSolver = solver.New(solver.Options{TableBytes: 4 << 20})
)

// everyStep is the task at its start, after each column, and with its answer shown.
func everyStep(t *testing.T, task exercise.Task) (all []ExerciseState) {
	steps := []exercise.Step{{Game: task.Start}, {Game: task.Start, Reveal: true}}
	for cell := range task.Start.Board().Playable().All() {
		steps = append(steps, exercise.Step{Game: task.Start, Column: cell.Column})
	}
	for _, step := range steps {
		a, err := task.Play(t.Context(), exerciseSolver, step)
		require.NoError(t, err)
		all = append(all, ExerciseState{Attempt: a, Path: "/here", Notice: []Notice{"", NotSaved, NeedsCookies, DatabaseBusy}[len(all)%4]})
	}
	return all
}

var _ = exhibit(func(t *testing.T) map[string]Page {
	today, win, save := train.DayOf(learningDay), puzzle.All()[0], puzzle.ByGrade(puzzle.Save)[0]
	data := PuzzlesData{Now: learningDay, Learner: train.Learner{Daily: train.Streak{Last: today, Days: 2, Best: 5}}}
	met := PuzzleState{data, train.Card{Played: 7, Marked: today, Shown: today, Due: today + 3}}
	pages := map[string]Page{"puzzles": Puzzles(data)}
	for _, p := range []puzzle.Puzzle{win, save} {
		for i, state := range everyStep(t, p.Task()) {
			pages[fmt.Sprint("puzzle ", p, i)] = Puzzle(state, PuzzlePlace{p, i%2 == 0, []time.Time{{}, learningDay}[i%3%2]}, met)
		}
	}
	l, _ := lesson.ByName(lesson.Seven)
	for _, at := range []int{1, 4} {
		for i, state := range everyStep(t, l.Exercises[at-1].Task) {
			pages[fmt.Sprint("lesson ", at, i)] = Lesson(state, LessonPlace{Lesson: l, At: at}, lesson.Progress{Credited: map[lesson.Name]bool{l.Name: i%2 == 0}})
			pages[fmt.Sprint("training ", at, i)] = Training(state, met, train.Games{{}})
		}
	}
	game := dragon.Game{Stage: 1, Seed: 1}
	for i, state := range everyStep(t, game.Task()) {
		pages[fmt.Sprint("dragon ", i)] = DragonGame(state, game, dragon.Record{game: i%2 == 0})
	}
	pages["dragon"] = Dragon(dragon.Record{game: true}, player.Player{})

	matched := player.Entry{Matchup: attempt.Matchup{MatchMe: true}, Result: engine.SecondWins}
	games := train.Games{{Entry: matched, Judged: true, Findings: train.Findings{Blunders: 1, Lessons: []lesson.Name{lesson.Blocking}}}, {}}
	for i, standing := range []train.Standing{{}, {Games: games}, {Games: games[1:], Due: 3, Learner: data.Learner, Lessons: lesson.Progress{Credited: map[lesson.Name]bool{lesson.Seven: true}}}} {
		learning := Learning{Standing: standing, Now: learningDay}
		judged := Judged{standing.Games, Work(i), i == int(Busy)}
		pages[fmt.Sprint("lessons ", i)], pages[fmt.Sprint("progress ", i)] = Lessons(learning), Progress(learning, judged)
		pages[fmt.Sprint("waiting ", i)] = TrainWaiting(judged)
	}
	return pages
})

func TestEveryLessonHasItsFaultNamed(t *testing.T) {
	for _, l := range lesson.All() {
		if l.Name != lesson.Openings && l.Name != lesson.SecondSeat { // which no fault leads to
			assert.False(t, faultNames[l.Name].Empty(), l.Name)
		}
	}
}

func TestEveryLessonHasShortWordsForEachPosition(t *testing.T) {
	for _, l := range lesson.All() {
		assert.Len(t, lessonTexts[l.Name].exercises, len(l.Exercises), l.Name)
		assert.Less(t, len(i18n.English().Text(lessonTexts[l.Name].idea)), 250, l.Name)
	}
}

func TestPraiseNamesTheThreatThatWins(t *testing.T) {
	l, _ := lesson.ByName(lesson.OddAndEven)
	for i, e := range l.Exercises {
		game, err := exercise.PlayOut(t.Context(), exerciseSolver, e.Start)
		require.NoError(t, err)
		last, _ := game.Last()
		assert.Contains(t, i18n.English().Text(lessonTexts[l.Name].exercises[i].praise), fmt.Sprintf("column %d, row %d", last.Column, last.Row))
	}
}
