package handlers

import (
	"context"
	"errors"
	"net/http"

	"fourinarow/engine"
	"fourinarow/engine/exercise"
	"fourinarow/engine/puzzle"
	"fourinarow/engine/train"
	"fourinarow/handlers/internal/web"
	"fourinarow/views"
)

func (a *learningArea) showPuzzles(r *request) (err error) {
	data := views.PuzzlesData{Now: a.Now(), Settings: a.Viewer(r.ID).Settings}
	if data.Solved, err = a.Store.SolvedPuzzles(r.ID); err != nil {
		return err
	}
	if data.Learner, err = a.Store.Learner(r.ID); err != nil {
		return err
	}
	return r.SendPage(http.StatusOK, views.Puzzles(data), data.Settings)
}

func (a *learningArea) findPuzzle(r *request) (exercisePage, error) {
	p, err := a.puzzleAt(r)
	if err != nil {
		return exercisePage{}, err
	}
	byTheme := r.Form.Has("theme") && p.Traits().Theme != ""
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
		return p, web.ErrNoPage
	}
	err = a.coachNow(r, func(ctx context.Context) (err error) {
		p, err = puzzle.FromPosition(ctx, a.solver, game)
		return err
	})
	if errors.Is(err, puzzle.ErrNoPuzzle) {
		err = web.ErrNoPage
	}
	return p, err
}

func (a *learningArea) outcomeSaver(r *request, position engine.Game, inTrain bool) func(exercise.Status) error {
	return func(status exercise.Status) error {
		if err := r.EnsurePlayer(); err != nil {
			return err
		}
		return a.Store.RecordOutcome(r.Ctx(), r.ID, position, train.Event{Status: status, InTrain: inTrain, At: a.Now()})
	}
}

// puzzleState is what is stored about the visitor and a position.
func (a *learningArea) puzzleState(r *request, position engine.Game) (m views.PuzzleState, err error) {
	m.Now = a.Now()
	if m.Card, err = a.Store.Card(r.ID, position); err != nil {
		return m, err
	}
	if m.Solved, err = a.Store.SolvedPuzzles(r.ID); err != nil {
		return m, err
	}
	m.Learner, err = a.Store.Learner(r.ID)
	return m, err
}
