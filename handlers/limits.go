package handlers

import (
	"cmp"
	"context"
	"errors"
	"net/netip"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"
)

// trackedAddresses bounds each limiter's memory. The address seen least lately is forgotten first.
const trackedAddresses = 10_000

// limits is the rate limits on one address. At 100 writes a second they leave room
// for several classrooms behind it.
type limits struct {
	writes, newcomers, searches *limiter
}

func newLimits(writes int) limits {
	if writes == 0 {
		return limits{}
	}
	return limits{
		writes:    newLimiter(rate.Limit(writes), 10*writes),
		newcomers: newLimiter(rate.Limit(writes)/100, 2*writes),
		searches:  newLimiter(rate.Limit(writes)/2, 5*writes),
	}
}

// limiter is a token bucket for each address. A nil limiter allows everything.
type limiter struct {
	rate    rate.Limit
	burst   int
	buckets *lru.Cache[netip.Addr, *rate.Limiter]
}

func newLimiter(perSecond rate.Limit, burst int) *limiter {
	buckets, _ := lru.New[netip.Addr, *rate.Limiter](trackedAddresses) // the size is positive
	return &limiter{perSecond, burst, buckets}
}

// limitError refuses a request that comes too soon.
type limitError struct {
	wait time.Duration
}

func (limitError) Error() string { return "too many requests" }

func (l *limiter) take(ip string, now time.Time) error {
	if l == nil {
		return nil
	}
	client := clientOf(ip)
	bucket, ok := l.buckets.Get(client)
	if !ok {
		bucket = rate.NewLimiter(l.rate, l.burst)
		if earlier, raced, _ := l.buckets.PeekOrAdd(client, bucket); raced {
			bucket = earlier
		}
	}
	if bucket.AllowN(now, 1) {
		return nil
	}
	return limitError{time.Duration((1 - bucket.TokensAt(now)) / float64(l.rate) * float64(time.Second))}
}

// clientOf takes an IPv6 address for its whole /64, since one household has that many.
func clientOf(ip string) netip.Addr {
	addr, _ := netip.ParseAddr(ip) // all that cannot be read share the zero address
	if addr = addr.Unmap(); addr.Is6() {
		return netip.PrefixFrom(addr, 64).Masked().Addr()
	}
	return addr
}

// admit lets a visitor be stored, and counts one who is not yet as a new player.
func (s *Server) admit(r *request) error {
	if r.cookieless {
		return errNeedsCookies
	}
	if _, stored, err := s.store.Player(r.id); stored || err != nil {
		return err
	}
	return s.limits.newcomers.take(r.RealIP(), s.now())
}

var errBusy = errors.New("there is no room for another search")

// allowance is how many searches of one kind may run at once.
type allowance struct {
	slots *semaphore.Weighted
}

func newAllowance(slots int) allowance { return allowance{semaphore.NewWeighted(int64(slots))} }

// run waits its turn for at most patience, or fails with errBusy, and then searches for at most limit.
func (a allowance) run(ctx context.Context, patience, limit time.Duration, search func(context.Context) error) error {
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
