package handlers

import (
	"context"
	"errors"
	"net/http"
	"time"

	"fourinarow/engine"
	"fourinarow/engine/exercise"
	"fourinarow/engine/puzzle"
	"fourinarow/engine/train"
	"fourinarow/handlers/internal/web"
	"fourinarow/views"
)

func (a *learningArea) showPuzzles(r *request) (err error) {
	data := views.PuzzlesData{Now: a.localNow(r), Origin: r.Origin(), Settings: a.Viewer(r.ID).Settings}
	if data.Solved, err = a.Store.SolvedPuzzles(r.ID); err != nil {
		return err
	}
	if data.Learner, err = a.Store.Learner(r.ID); err != nil {
		return err
	}
	return r.SendPage(http.StatusOK, views.Puzzles(data), data.Settings)
}

// addDaily gives the game's page its days in a row. The round can be played without them.
func (s *services) addDaily(r *request, shown *views.Round) {
	learner, err := s.Store.Learner(r.ID)
	if err != nil {
		s.LogStorage(err)
	} else if learner.Daily.Days > 0 {
		now := s.localNow(r)
		shown.PuzzleStreak, shown.PuzzleSolved = learner.Daily.At(now), learner.Daily.SolvedToday(now)
	}
}

func (a *learningArea) openDaily(r *request) error {
	return r.SeeOther(views.DailyPath(a.localNow(r)), nil)
}

// openNextPuzzle leads to the first unsolved puzzle of the theme or grade in the field "kind", or else of all.
func (a *learningArea) openNextPuzzle(r *request) error {
	solved, err := a.Store.SolvedPuzzles(r.ID)
	if err != nil {
		return err
	}
	return r.SeeOther(views.NextPuzzlePath(r.Form.Get("kind"), solved), nil)
}

// findPuzzle keeps in the address when the puzzle of the day was opened, so that it stays that day's.
func (a *learningArea) findPuzzle(r *request) (exercisePage, error) {
	p, err := a.puzzleAt(r)
	if err != nil {
		return exercisePage{}, err
	}
	now := a.localNow(r)
	place := views.PuzzlePlace{Puzzle: p, ByTheme: r.Form.Has("theme") && p.Traits().Theme != ""}
	opened := time.Unix(int64(r.Number("opened", 0)), 0).In(now.Location())
	if day, daily := train.DailyOf(p.Start, opened, now); daily {
		if place.Opened = opened; train.DayOf(opened) != day {
			place.Opened = now
		}
	}
	return exercisePage{
		task: p.Task(),
		path: place.Path(),
		save: a.eventSaver(r, p.Start, train.Event{Opened: place.Opened}),
		page: func(state views.ExerciseState) (views.Page, error) {
			stored, err := a.puzzleState(r, p.Start)
			return views.Puzzle(state, place, stored), err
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

// eventSaver records the end of an attempt, as the event with its status and time.
func (a *learningArea) eventSaver(r *request, position engine.Game, event train.Event) func(exercise.Attempt) error {
	return func(attempt exercise.Attempt) error {
		if err := r.EnsurePlayer(); err != nil {
			return err
		}
		event.Status, event.At = attempt.Status, a.localNow(r)
		return a.Store.RecordOutcome(r.Ctx(), r.ID, position, event)
	}
}

// puzzleState is what is stored about the visitor and a position.
func (a *learningArea) puzzleState(r *request, position engine.Game) (m views.PuzzleState, err error) {
	m.Now, m.Origin = a.localNow(r), r.Origin()
	if m.Card, err = a.Store.Card(r.ID, position); err != nil {
		return m, err
	}
	if m.Solved, err = a.Store.SolvedPuzzles(r.ID); err != nil {
		return m, err
	}
	m.Learner, err = a.Store.Learner(r.ID)
	return m, err
}
