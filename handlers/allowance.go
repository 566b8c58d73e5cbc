package handlers

import (
	"cmp"
	"context"
	"errors"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"
)

var errBusy = errors.New("there is no room for another search")

// allowance is how many searches of one kind may run at once.
type allowance struct {
	slots  *semaphore.Weighted
	wanted *atomic.Int64 // the searches that run or wait
}

func newAllowance(slots int) allowance {
	return allowance{semaphore.NewWeighted(int64(slots)), new(atomic.Int64)}
}

// run waits its turn for at most patience, or fails with errBusy, and then searches for at most limit.
func (a allowance) run(ctx context.Context, patience, limit time.Duration, search func(context.Context) error) error {
	a.wanted.Add(1)
	defer a.wanted.Add(-1)
	if !a.slots.TryAcquire(1) {
		waiting, stop := context.WithTimeout(ctx, patience)
		defer stop()
		if a.slots.Acquire(waiting, 1) != nil {
			return cmp.Or(ctx.Err(), errBusy)
		}
	}
	defer a.slots.Release(1)
	ctx, stop := context.WithTimeout(ctx, limit)
	defer stop()
	return search(ctx)
}
