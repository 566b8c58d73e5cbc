package handlers

import (
	"fourinarow/engine/puzzle"
	"fourinarow/views"
)

// learningArea serves a player's past games, and the puzzles.
type learningArea struct {
	*searches
	reviews reviews
	matches *matchArea
}

func newLearningArea(searches *searches, reviews reviews, matches *matchArea) *learningArea {
	return &learningArea{searches, reviews, matches}
}

func (a *learningArea) route(r router) {
	r.get("/history", a.showHistory)
	r.get("/puzzles", a.showPuzzles)
	r.get("/puzzles/mine", a.showMistakes)
	r.get("/puzzles/:puzzle", a.showPuzzle)
	r.post("/puzzles/:puzzle", a.tryPuzzle)
}

var learningRefusals = []refusal{{puzzle.ErrNotAnAttempt, views.NotUnderstood}}
