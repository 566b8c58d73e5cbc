package handlers

import (
	"net/http"

	"fourinarow/engine/exercise"
	"fourinarow/engine/lesson"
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

// findLesson is the lesson's position that the field "at" counts from 1. Solving the last finishes the lesson.
func (a *learningArea) findLesson(r *request) (exercisePage, error) {
	l, ok := lesson.ByName(lesson.Name(r.Param("lesson")))
	if !ok {
		return exercisePage{}, web.ErrNoPage
	}
	at := min(max(r.Number("at", 1), 1), len(l.Exercises))
	return exercisePage{
		task: l.Exercises[at-1].Task,
		path: views.ExercisePath(l.Name, at),
		save: func(attempt exercise.Attempt) error {
			if attempt.Status != exercise.Solved || at < len(l.Exercises) {
				return nil
			}
			if err := r.EnsurePlayer(); err != nil {
				return err
			}
			return a.Store.FinishLesson(r.Ctx(), r.ID, l.Name)
		},
		page: func(state views.ExerciseState) (views.Page, error) {
			finished, err := a.Store.FinishedLessons(r.ID)
			return views.Lesson(state, l, at, finished), err
		},
	}, nil
}
