package handlers

import (
	"context"
	"errors"
	"net/http"

	"fourinarow/engine"
	"fourinarow/engine/exercise"
	"fourinarow/handlers/internal/compute"
	"fourinarow/views"
)

// exercisePage is a position to solve at an address: such as a lesson's, a puzzle, or one of Train's.
type exercisePage struct {
	task exercise.Task
	path string
	// save stores the end of an attempt, or a skip, whose status is Open. Saving it again must change nothing.
	save func(exercise.Attempt) error
	// skipTo is where Skip leads, if it is a button.
	skipTo string
	page   func(views.ExerciseState) (views.Page, error)
}

// showExercise judges the step in its address, so that the address holds the place.
func (s *searches) showExercise(find func(*request) (exercisePage, error)) handler {
	return func(r *request) error {
		e, err := find(r)
		if err != nil {
			return err
		}
		state := views.ExerciseState{Path: e.path, Settings: s.Viewer(r.ID).Settings}
		if state.Attempt, state.Notice, err = s.play(r, e.task); err != nil {
			return err
		}
		if state.Notice == "" {
			state.Notice = r.notice()
		}
		page, err := e.page(state)
		if err != nil {
			return err
		}
		return r.SendPage(http.StatusOK, page, state.Settings)
	}
}

// tryExercise saves what a step comes to, and leads to the address that shows it.
func (s *searches) tryExercise(find func(*request) (exercisePage, error)) handler {
	return func(r *request) error {
		e, err := find(r)
		if err != nil {
			return err
		}
		if r.Form.Has("skip") && e.skipTo != "" {
			notice, err := s.noticeFor(e.save(e.task.Begin()), "")
			if err != nil {
				return err
			}
			return r.SeeOther(e.skipTo, map[string]string{"notice": string(notice)})
		}
		keepClosed(r)
		attempt, notice, err := s.play(r, e.task)
		switch {
		case errors.Is(err, compute.ErrBusy) && r.Form.Get("moves") == e.task.Start.String():
			attempt, notice, err = e.task.Begin(), views.CoachBusy, nil // later on, that would lose the moves found so far
		case err == nil && attempt.Status != exercise.Open:
			notice, err = s.noticeFor(e.save(attempt), "")
		}
		if err != nil {
			return err
		}
		return r.SeeOther(views.AttemptPath(e.path, attempt), map[string]string{"notice": string(notice)})
	}
}

// keepClosed makes a tap on a board that shows the end of an attempt, and Save again, repeat the step that led there.
func keepClosed(r *request) {
	if !r.Form.Has("closed") || !r.Form.Has("column") && !r.Form.Has("save") {
		return
	}
	r.Form.Del("column")
	if solvedBy := r.Form.Get("solved"); solvedBy != "" {
		r.Form.Set("column", solvedBy)
	} else if r.Form.Has("shown") {
		r.Form.Set("reveal", "1")
	}
}

// play takes the form's step. One that is refused leaves the last good state, with a notice.
func (s *searches) play(r *request, task exercise.Task) (attempt exercise.Attempt, notice views.Notice, err error) {
	attempt = task.Begin()
	step := exercise.Step{Game: task.Start, Reveal: r.Form.Has("reveal")}
	if r.Form.Has("moves") {
		if step.Game, err = engine.Parse(r.Form.Get("moves")); err != nil {
			return attempt, views.NotUnderstood, nil //nolint:nilerr // the notice says it
		}
	}
	if r.Form.Has("column") && !step.Reveal {
		_, refused := step.Game.Drop(r.column())
		if notice, err = s.noticeFor(refused, ""); err != nil {
			return attempt, "", err
		} else if refused == nil {
			step.Column = r.column()
		}
	}
	if step == attempt.Step {
		return attempt, notice, nil
	}
	err = s.coachNow(r, func(ctx context.Context) (err error) {
		attempt, err = task.Play(ctx, s.solver, step)
		return err
	})
	if errors.Is(err, exercise.ErrNotAnAttempt) {
		attempt = task.Begin()
		notice, err = s.noticeFor(err, "")
	}
	return attempt, notice, err
}
