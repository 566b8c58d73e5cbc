package handlers

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"time"

	"fourinarow/engine/solver"
	"fourinarow/handlers/internal/compute"
	"fourinarow/handlers/internal/limit"
	"fourinarow/views"
)

// A page's first request searches only briefly, so that the page appears at once. The page
// then asks for slice after slice, and each search ends with its request: closing the page stops the work.
const (
	firstSlice    = 100 * time.Millisecond
	laterSlice    = 700 * time.Millisecond
	searchTimeout = 8 * time.Second
	searchWait    = 3 * time.Second
)

// searches gives the areas the solver, and their turns on the scheduler.
type searches struct {
	*services
	solver                            *solver.Solver
	scheduler                         *compute.Scheduler
	replies, perfectReplies, coaching *compute.Pool
	judge                             *compute.Judge
}

func newSearches(shared *services, options Options) *searches {
	exact := solver.New(solver.Options{TableBytes: options.TableBytes})
	scheduler := compute.NewScheduler(cmp.Or(options.Cores, runtime.GOMAXPROCS(0)))
	return &searches{
		services: shared, solver: exact, scheduler: scheduler,
		replies: scheduler.Pool(), perfectReplies: scheduler.PreemptiblePool(), coaching: scheduler.PreemptiblePool(),
		judge: &compute.Judge{
			Store: shared.Store, Solver: exact, Pool: scheduler.PreemptiblePool(), Background: shared.background, LogStorage: shared.LogStorage,
		},
	}
}

// coach does one slice of a page's work. What the solver learns stays in its table for the next.
// Here and in coachNow, search is called again if it had to give way to another.
func (s *searches) coach(r *request, search func(context.Context) error) (views.Work, error) {
	if err := s.Limits.Searches.Take(r.RealIP(), s.Now()); err != nil {
		return views.Busy, err
	}
	wait, slice, refused := firstSlice, firstSlice, views.Working
	if r.Form.Has("wait") {
		wait, slice, refused = searchWait, laterSlice, views.Busy
	}
	switch err := s.coaching.Run(r.Ctx(), compute.Job{Client: limit.Client(r.RealIP()), Priority: compute.Page, Wait: wait, Timeout: slice}, search); {
	case errors.Is(err, compute.ErrBusy):
		return refused, nil
	case errors.Is(err, solver.ErrUnknown):
		return views.Working, r.Ctx().Err()
	default:
		return views.Ready, err
	}
}

// coachNow does work that a request cannot be answered without, or fails with compute.ErrBusy.
func (s *searches) coachNow(r *request, search func(context.Context) error) error {
	if err := s.Limits.Searches.Take(r.RealIP(), s.Now()); err != nil {
		return err
	}
	err := s.coaching.Run(r.Ctx(), compute.Job{Client: limit.Client(r.RealIP()), Priority: compute.Move, Wait: searchWait, Timeout: searchTimeout}, search)
	if errors.Is(err, solver.ErrUnknown) {
		return cmp.Or(r.Ctx().Err(), compute.ErrBusy)
	}
	return err
}
