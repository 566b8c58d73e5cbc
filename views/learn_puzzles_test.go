package views

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/attempt"
	"fourinarow/engine/exercise"
	"fourinarow/engine/lesson"
	"fourinarow/engine/player"
	"fourinarow/engine/puzzle"
	"fourinarow/engine/solver"
	"fourinarow/engine/train"
)

var (
	learningDay  = time.Date(2030, time.March, 5, 12, 0, 0, 0, time.UTC)
	posingSolver = solver.New(solver.Options{TableBytes: 4 << 20})
)

// everyStep is the task at its start, after each column, and with its answer shown.
func everyStep(t *testing.T, task exercise.Task) (all []Posed) {
	steps := []exercise.Step{{Game: task.Start}, {Game: task.Start, Reveal: true}}
	for cell := range task.Start.Board().Playable().All() {
		steps = append(steps, exercise.Step{Game: task.Start, Column: cell.Column})
	}
	for _, step := range steps {
		a, err := task.Play(t.Context(), posingSolver, step)
		require.NoError(t, err)
		all = append(all, Posed{Attempt: a, Path: "/here", Notice: []Notice{"", NotSaved, NeedsCookies, DatabaseBusy}[len(all)%4]})
	}
	return all
}

var _ = exhibit(func(t *testing.T) map[string]Page {
	today, win, save := train.DayOf(learningDay), puzzle.All()[0], puzzle.ByGrade(puzzle.Save)[0]
	shelf := Shelf{Now: learningDay, Learner: train.Learner{Daily: train.Streak{Last: today, Days: 2, Best: 5}}}
	met := Meeting{shelf, train.Card{Played: 7, Marked: today, Shown: today, Due: today + 3}}
	pages := map[string]Page{"puzzles": PuzzleShelf(shelf), "mistakes": Mistakes(Findings{Puzzles: []puzzle.Puzzle{save}, Work: Working})}
	for _, p := range []puzzle.Puzzle{win, save} {
		for i, posed := range everyStep(t, p.Task()) {
			pages[fmt.Sprint("puzzle ", p, i)] = PosedPuzzle(posed, p, i%2 == 0, met)
		}
	}
	l, _ := lesson.ByName(lesson.Seven)
	for _, at := range []int{1, 4} {
		for i, posed := range everyStep(t, l.Exercises[at-1].Task) {
			pages[fmt.Sprint("lesson ", at, i)] = Lesson(posed, l, at, nil)
			pages[fmt.Sprint("training ", at, i)] = Training(posed, met, train.Games{{}})
		}
	}

	matched := player.Entry{Matchup: attempt.Matchup{MatchMe: true}, Result: engine.SecondWins}
	games := train.Games{{Entry: matched, Judged: true, Findings: train.Findings{Blunders: 1, Lessons: []lesson.Name{lesson.Blocking}}}, {}}
	for i, standing := range []train.Standing{{}, {Games: games}, {Games: games[1:], Due: 3, Learner: shelf.Learner, Finished: map[lesson.Name]bool{lesson.Seven: true}}} {
		learning := Learning{Standing: standing, Now: learningDay}
		judged := Judged{standing.Games, Work(i), i == int(Busy)}
		pages[fmt.Sprint("lessons ", i)], pages[fmt.Sprint("progress ", i)] = Lessons(learning), Progress(learning, judged)
		pages[fmt.Sprint("waiting ", i)] = TrainWaiting(judged)
	}
	return pages
})

func TestEveryLessonHasItsFaultNamed(t *testing.T) {
	for _, l := range lesson.All() {
		assert.False(t, faultNames[l.Name].Empty(), l.Name)
	}
}

func TestTheDeprecatedPuzzlePagesStillShowTheirInput(t *testing.T) {
	p := puzzle.All()[0]
	answer, err := p.Reveal(t.Context(), posingSolver, p.Start)
	require.NoError(t, err)
	shown := draw(t, English(), Puzzle(Try{Puzzle: p, Attempt: p.Start, Answer: &answer}))
	assert.Contains(t, shown.Find("[data-puzzle=shown]").Text(), answer.Sentence)

	for cell := range p.Start.Board().Playable().All() {
		j, err := p.Judge(t.Context(), posingSolver, p.Start, cell.Column)
		require.NoError(t, err)
		view := draw(t, English(), Puzzle(Try{Puzzle: p, Attempt: p.Start, Judgement: &j})).Find("#view")
		assert.Equal(t, j.Status == puzzle.Wrong, view.Is("[data-puzzle=wrong]"))
		assert.Equal(t, j.Game.String(), view.AttrOr("data-position", ""))
		assert.Contains(t, view.Text(), j.Sentence)
	}

	shelf := draw(t, English(), Puzzles(p, map[string]bool{p.ID(): true}, player.Settings{}))
	assert.Equal(t, PuzzlePath(p), shelf.Find("#daily").AttrOr("href", ""))
	assert.Equal(t, "Solved", shelf.Find(".daily .chip").Text())
}
