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
	solver                            *solver.Solver
	replies, perfectReplies, coaching *allowance
}

func newSearches(shared *services, options Options) *searches {
	cores := cmp.Or(options.Cores, runtime.GOMAXPROCS(0))
	all := newProcessors(cores)
	return &searches{
		services: shared, solver: solver.New(solver.Options{TableBytes: options.TableBytes}),
		replies: &allowance{all, cores, false}, perfectReplies: &allowance{all, cores, true}, coaching: &allowance{all, cores, true},
	}
}

// idle reports whether no request is searching, or waiting to.
func (s *searches) idle() bool { return s.coaching.wanted.Load() == 0 }

// coach does one slice of a page's work. What the solver learns stays in its table for the next.
// Here and in coachNow, search is called again if it had to give way to another.
func (s *searches) coach(r *request, search func(context.Context) error) (views.Work, error) {
	if err := s.limits.searches.take(r.RealIP(), s.now()); err != nil {
		return views.Busy, err
	}
	patience, slice, refused := firstSlice, firstSlice, views.Working
	if r.form.Has("wait") {
		patience, slice, refused = coachPatience, laterSlice, views.Busy
	}
	switch err := s.coaching.run(r.ctx(), claim{clientOf(r.RealIP()), true, patience, slice}, search); {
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
	err := s.coaching.run(r.ctx(), claim{clientOf(r.RealIP()), false, coachPatience, wholeSearch}, search)
	if errors.Is(err, solver.ErrUnknown) {
		return cmp.Or(r.ctx().Err(), errBusy)
	}
	return err
}
