package handlers

import (
	"context"
	"math"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// longestSleep bounds the lateness of a change that the timekeeper was not told to expect.
	longestSleep = time.Hour
	longestRetry = time.Minute
)

// timekeeper makes the changes that time brings to matches, with one goroutine
// for them all. It sleeps until the earliest is due.
type timekeeper struct {
	*services
	streams *hub

	planned atomic.Int64 // when it will wake, in microseconds
	earlier chan struct{}

	// suspended means that no move could be made for a while, so no timer may run out before it has been resumed.
	suspended atomic.Bool
	resuming  sync.Mutex
}

// startTimekeeper has given every running timer a whole turn when it returns, if the database lets it.
func startTimekeeper(shared *services, streams *hub) *timekeeper {
	k := &timekeeper{services: shared, streams: streams, earlier: make(chan struct{}, 1)}
	k.suspend()
	if err := k.resume(shared.background.Context()); err != nil {
		k.LogStorage(err)
	}
	shared.background.Go(k.run)
	return k
}

// expect tells of a change that is due then, if it is not the zero time.
func (k *timekeeper) expect(due time.Time) {
	if !due.IsZero() && due.UnixMicro() < k.planned.Load() {
		signal(k.earlier)
	}
}

func (k *timekeeper) suspend() { k.suspended.Store(true) }

// resume gives a whole turn to every player on a timer, if they were suspended.
func (k *timekeeper) resume(ctx context.Context) error {
	if !k.suspended.Load() {
		return nil
	}
	k.resuming.Lock()
	defer k.resuming.Unlock()
	if !k.suspended.Load() {
		return nil
	}
	links, err := k.Store.ResumeTimers(ctx, k.Now())
	k.streams.wake(links...)
	k.suspended.Store(err != nil)
	return err
}

func (k *timekeeper) run(ctx context.Context) {
	for retry := time.Duration(0); ctx.Err() == nil; {
		k.planned.Store(math.MaxInt64) // whatever is stored from here on wakes it again
		sleep, err := k.advance(ctx)
		if err != nil && ctx.Err() == nil {
			k.LogStorage(err)
			k.suspend()
			retry = min(max(2*retry, time.Second), longestRetry)
			sleep = retry
		} else {
			retry = 0
		}
		k.planned.Store(k.Now().Add(sleep).UnixMicro())
		select {
		case <-time.After(sleep):
		case <-k.earlier:
		case <-ctx.Done():
		}
	}
}

// advance changes a small batch of the matches that are due, and says how long it is until the next.
func (k *timekeeper) advance(ctx context.Context) (time.Duration, error) {
	if err := k.resume(ctx); err != nil {
		return 0, err
	}
	due, err := k.Store.NextDue()
	if err != nil || due.IsZero() {
		return longestSleep, err
	}
	now := k.Now()
	if due.After(now) {
		return min(due.Sub(now), longestSleep), nil
	}
	links, err := k.Store.AdvanceMatches(ctx, now)
	k.streams.wake(links...)
	return 0, err
}
