package handlers

import (
	"context"
	"errors"
	"net/http"

	"fourinarow/engine"
	"fourinarow/engine/exercise"
	"fourinarow/engine/puzzle"
	"fourinarow/engine/train"
	"fourinarow/views"
)

func (a *learningArea) showPuzzles(r *request) (err error) {
	data := views.PuzzlesData{Now: a.now(), Settings: a.viewer(r.id).Settings}
	if data.Solved, err = a.store.SolvedPuzzles(r.id); err != nil {
		return err
	}
	if data.Learner, err = a.store.Learner(r.id); err != nil {
		return err
	}
	return r.sendPage(http.StatusOK, views.Puzzles(data), data.Settings)
}

func (a *learningArea) findPuzzle(r *request) (exercisePage, error) {
	p, err := a.puzzleAt(r)
	if err != nil {
		return exercisePage{}, err
	}
	byTheme := r.form.Has("theme") && p.Traits().Theme != ""
	return exercisePage{
		task: p.Task(),
		path: views.PuzzlePathIn(p, byTheme),
		save: a.outcomeSaver(r, p.Start, false),
		page: func(state views.ExerciseState) (views.Page, error) {
			met, err := a.puzzleState(r, p.Start)
			return views.Puzzle(state, p, byTheme, met), err
		},
	}, nil
}

// puzzleAt takes any position that makes a puzzle, and not only those that are shipped.
func (a *learningArea) puzzleAt(r *request) (p puzzle.Puzzle, err error) {
	if p, ok := puzzle.ByID(r.Param("puzzle")); ok {
		return p, nil
	}
	game, err := engine.Parse(r.Param("puzzle"))
	if err != nil || game.Board().Over() {
		return p, errNoPage
	}
	err = a.coachNow(r, func(ctx context.Context) (err error) {
		p, err = puzzle.FromPosition(ctx, a.solver, game)
		return err
	})
	if errors.Is(err, puzzle.ErrNoPuzzle) {
		err = errNoPage
	}
	return p, err
}

func (a *learningArea) outcomeSaver(r *request, position engine.Game, inTrain bool) func(exercise.Status) error {
	return func(status exercise.Status) error {
		if err := a.admit(r); err != nil {
			return err
		}
		return a.store.RecordOutcome(r.ctx(), r.id, position, train.Event{Status: status, InTrain: inTrain, At: a.now()})
	}
}

// puzzleState is what is stored about the visitor and a position.
func (a *learningArea) puzzleState(r *request, position engine.Game) (m views.PuzzleState, err error) {
	m.Now = a.now()
	if m.Card, err = a.store.Card(r.id, position); err != nil {
		return m, err
	}
	if m.Solved, err = a.store.SolvedPuzzles(r.id); err != nil {
		return m, err
	}
	m.Learner, err = a.store.Learner(r.id)
	return m, err
}
