package handlers

import (
	"cmp"
	"context"
	"errors"
	"time"

	"fourinarow/engine/solver"
	"fourinarow/views"
)

// A page's first request searches only briefly, so that the page appears at once. The page
// then asks for slice after slice, and each search ends with its request: closing the page stops the work.
const (
	firstSlice    = 100 * time.Millisecond
	laterSlice    = 700 * time.Millisecond
	wholeSearch   = 8 * time.Second
	coachPatience = 3 * time.Second
)

// coach does one slice of a page's work. What the solver learns stays in its table for the next.
func (s *Server) coach(r *request, search func(context.Context) error) (views.Work, error) {
	if err := s.limits.searches.take(r.RealIP(), s.now()); err != nil {
		return views.Busy, err
	}
	patience, slice, refused := firstSlice, firstSlice, views.Working
	if r.form.Has("wait") {
		patience, slice, refused = coachPatience, laterSlice, views.Busy
	}
	switch err := s.coaching.run(r.ctx(), patience, slice, search); {
	case errors.Is(err, errBusy):
		return refused, nil
	case errors.Is(err, solver.ErrUnknown):
		return views.Working, r.ctx().Err()
	default:
		return views.Ready, err
	}
}

// coachNow does work that a request cannot be answered without, or fails with errBusy.
func (s *Server) coachNow(r *request, search func(context.Context) error) error {
	if err := s.limits.searches.take(r.RealIP(), s.now()); err != nil {
		return err
	}
	err := s.coaching.run(r.ctx(), coachPatience, wholeSearch, search)
	if errors.Is(err, solver.ErrUnknown) {
		return cmp.Or(r.ctx().Err(), errBusy)
	}
	return err
}
