package handlers

import (
	"context"
	"errors"
	"net/netip"
	"time"
)

var errBusy = errors.New("there is no room for another search")

// allowance is how many of the processors one kind of search may hold.
type allowance struct {
	*processors
	slots int
	// resumable searches keep what they have learnt in the solver's table, so they lose little when interrupted.
	resumable bool
}

// claim is a request's wish to search.
type claim struct {
	client netip.Addr
	// leisurely is work for a page that shows its progress. Otherwise a player is waiting to move.
	leisurely bool
	// It waits at most patience for its first turn, and ends at most limit after that.
	patience, limit time.Duration
}

// run calls search in the claim's turn, and again whenever that was interrupted.
// It fails with errBusy if no turn comes in time.
func (a *allowance) run(ctx context.Context, c claim, search func(context.Context) error) error {
	t := a.join(a, c)
	defer a.leave(t)
	select {
	case <-t.called:
	case <-time.After(c.patience):
		return errBusy
	case <-ctx.Done():
		return ctx.Err()
	}
	ctx, stop := context.WithTimeout(ctx, c.limit)
	defer stop()
	for {
		turn, end := context.WithCancel(ctx)
		a.begin(t, end)
		err := search(turn)
		interrupted := turn.Err() != nil && ctx.Err() == nil
		if end(); err == nil || !interrupted {
			return err
		}
		a.giveWay(t)
		select {
		case <-t.called:
		case <-ctx.Done():
			return err
		}
	}
}
