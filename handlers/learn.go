package handlers

import (
	"fourinarow/engine/exercise"
	"fourinarow/views"
)

// learningArea serves a player's past games, and the ways to learn from them.
type learningArea struct {
	*searches
	judging *judging
}

func newLearningArea(searches *searches) *learningArea {
	return &learningArea{searches, newJudging(searches)}
}

func (a *learningArea) route(r router) {
	r.get("/history", a.showHistory)
	r.get("/lessons", a.showLessons)
	r.get("/puzzles", a.showPuzzles)
	r.get("/puzzles/mine", func(r *request) error { return r.seeOther(views.TrainPath, nil) })
	r.get("/train", a.train)
	r.get("/progress", a.showProgress)
	for path, find := range map[string]func(*request) (exercisePage, error){
		"/lessons/:lesson": a.findLesson, "/puzzles/:puzzle": a.findPuzzle, "/train/:position": a.findTraining,
	} {
		r.get(path, a.showExercise(find))
		r.post(path, a.tryExercise(find))
	}
}

var learningRefusals = []refusal{{exercise.ErrNotAnAttempt, views.NotUnderstood}}
