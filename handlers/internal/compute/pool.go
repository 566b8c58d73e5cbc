// Package compute shares the CPU among searches: the computer's replies, the coach, the API and the
// judging of past games all take their turns from one [Scheduler].
package compute

import (
	"context"
	"errors"
	"net/netip"
	"time"
)

// ErrBusy means that a job got no turn in time.
var ErrBusy = errors.New("there is no room for another search")

// Priority says who waits for a job.
type Priority int

// The priorities, highest first. All but Move together hold at most half of the cores.
const (
	Move   Priority = iota // a player, who cannot go on without it
	Page                   // a page that shows its progress
	Script                 // a program
	Idle                   // nobody
)

// penalties are added to the time that a job has used. Page's lets a move go first unless its client has lately
// kept most of a core busy. The others are more than any job of a higher priority uses.
var penalties = [...]time.Duration{Page: time.Second, Script: 30 * time.Second, Idle: 5 * time.Minute}

// Job describes one search.
type Job struct {
	Client   netip.Addr
	Priority Priority
	// It waits at most Wait for its first turn, and ends at most Timeout after that.
	Wait, Timeout time.Duration
}

// Pool runs one kind of search on a scheduler's cores.
type Pool struct {
	scheduler *Scheduler
	slots     int
	// preemptible searches keep what they have learnt in the solver's table, so they lose little when interrupted.
	preemptible bool
}

// Pool is for searches that run to their end once they have begun.
func (s *Scheduler) Pool() *Pool { return &Pool{s, s.cores, false} }

// PreemptiblePool is for searches that can be interrupted and called again.
func (s *Scheduler) PreemptiblePool() *Pool { return &Pool{s, s.cores, true} }

// Suspend starts none of the pool's jobs until resume is called.
func (p *Pool) Suspend() (resume func()) {
	p.scheduler.update(func() { p.slots = 0 })
	return func() { p.scheduler.update(func() { p.slots = p.scheduler.cores }) }
}

// Run calls search in the job's turn, and again whenever that was interrupted.
// It fails with [ErrBusy] if no turn comes in time.
func (p *Pool) Run(ctx context.Context, job Job, search func(context.Context) error) error {
	s := p.scheduler
	t := s.enqueue(p, job)
	defer s.remove(t)
	select {
	case <-t.ready:
	case <-time.After(job.Wait):
		return ErrBusy
	case <-ctx.Done():
		return ctx.Err()
	}
	ctx, stop := context.WithTimeout(ctx, job.Timeout)
	defer stop()
	for {
		turn, end := context.WithCancel(ctx)
		s.begin(t, end)
		err := search(turn)
		interrupted := turn.Err() != nil && ctx.Err() == nil
		if end(); err == nil || !interrupted {
			return err
		}
		s.requeue(t)
		select {
		case <-t.ready:
		case <-ctx.Done():
			return err
		}
	}
}
