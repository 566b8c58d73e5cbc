package handlers

import (
	"fourinarow/engine/exercise"
	"fourinarow/views"
)

// learningArea serves a player's past games, and the ways to learn from them.
type learningArea struct {
	*searches
}

var learningRefusals = []refusal{{exercise.ErrNotAnAttempt, views.NotUnderstood}}
