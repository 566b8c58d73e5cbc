package handlers

import (
	"cmp"
	"context"
	"errors"
	"runtime"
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

// searches shares the solver and the processors out among the areas.
type searches struct {
	*services
	solver *solver.Solver
	// Each kind of search has its own allowance, so that none can starve another.
	replies, perfectReplies, coaching allowance
}

func newSearches(shared *services, options Options) *searches {
	cores := runtime.GOMAXPROCS(0)
	return &searches{
		services: shared, solver: solver.New(solver.Options{TableBytes: options.TableBytes}),
		replies: newAllowance(cores), perfectReplies: newAllowance(cores), coaching: newAllowance(max(1, cores/2)),
	}
}

// idle reports whether no request is searching, or waiting to.
func (s *searches) idle() bool {
	return s.replies.wanted.Load()+s.perfectReplies.wanted.Load()+s.coaching.wanted.Load() == 0
}

// coach does one slice of a page's work. What the solver learns stays in its table for the next.
func (s *searches) coach(r *request, search func(context.Context) error) (views.Work, error) {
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
func (s *searches) coachNow(r *request, search func(context.Context) error) error {
	if err := s.limits.searches.take(r.RealIP(), s.now()); err != nil {
		return err
	}
	err := s.coaching.run(r.ctx(), coachPatience, wholeSearch, search)
	if errors.Is(err, solver.ErrUnknown) {
		return cmp.Or(r.ctx().Err(), errBusy)
	}
	return err
}
