package handlers

import (
	"net/http"
	"slices"

	"fourinarow/engine/exercise"
	"fourinarow/engine/lesson"
	"fourinarow/engine/train"
	"fourinarow/handlers/internal/web"
	"fourinarow/views"
)

func (a *learningArea) showLessons(r *request) error {
	games, err := a.Store.Games(r.ID)
	if err != nil {
		return err
	}
	learning, err := a.learning(r, games)
	if err != nil {
		return err
	}
	return r.SendPage(http.StatusOK, views.Lessons(learning), learning.Player.Settings)
}

// findLesson is the lesson's position that the field "at" counts from 1. The bare address leads to the player's place in it.
func (a *learningArea) findLesson(r *request) (exercisePage, error) {
	l, ok := lesson.ByName(lesson.Name(r.Param("lesson")))
	if !ok {
		return exercisePage{}, web.ErrNoPage
	}
	progress, err := a.Store.LessonProgress(r.ID)
	if err != nil {
		return exercisePage{}, err
	}
	place, unsolved := views.LessonPlace{Lesson: l, At: min(max(r.Number("at", 1), 1), len(l.Exercises))}, progress.Unsolved(l.Name)
	if len(r.Form) == 0 && len(unsolved) > 0 {
		place.At = unsolved[0]
	}
	place.Last = r.Form.Has("last") || slices.Equal(unsolved, []int{place.At})
	task := l.Exercises[place.At-1].Task
	return exercisePage{
		task: task,
		path: place.Path(),
		save: func(attempt exercise.Attempt) error {
			if name, _, _ := lesson.Opening(task.Start); name == l.Name {
				if err := a.eventSaver(r, task.Start, train.Event{})(attempt); err != nil {
					return err
				}
			}
			if attempt.Status != exercise.Solved {
				return nil
			}
			if err := r.EnsurePlayer(); err != nil {
				return err
			}
			return a.Store.SolveExercise(r.Ctx(), r.ID, l.Name, task.Start.String())
		},
		page: func(state views.ExerciseState) (views.Page, error) { return views.Lesson(state, place, progress), nil },
	}, nil
}
