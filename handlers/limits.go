package handlers

import (
	"math"
	"net/netip"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"
)

// trackedAddresses bounds each limiter's memory. The address seen least lately is forgotten first.
const trackedAddresses = 10_000

// refusalDelay keeps a client that asks again at once from filling the cores with its refusals.
const refusalDelay = 250 * time.Millisecond

// limits is the rate limits on one address. At 100 writes a second they leave room
// for several classrooms behind it.
type limits struct {
	writes, newcomers, searches, exports *limiter
	// Codes that are typed, from one network and from all. These do not grow
	// with the other limits, since the odds in docs/data.md rest on them.
	guesses, allGuesses *limiter
}

func newLimits(writes int) limits {
	if writes == 0 {
		return limits{}
	}
	return limits{
		writes:    newLimiter(rate.Limit(writes), 10*writes),
		newcomers: newLimiter(rate.Limit(writes)/100, 2*writes),
		searches:  newLimiter(rate.Limit(writes)/2, 5*writes),
		exports:   newLimiter(rate.Limit(writes)/500, max(writes/2, 1)),

		guesses:    newLimiter(0.1, 30),
		allGuesses: newLimiter(10, 1000),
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

// seconds is the wait as Retry-After has it.
func (e limitError) seconds() int { return max(1, int(math.Ceil(e.wait.Seconds()))) }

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
