// Package limit keeps one client from taking more than its share: rate limits, and caps on connections.
package limit

import (
	"context"
	"math"
	"net/netip"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"
)

// maxClients bounds each limiter's memory. The least recently seen client is forgotten first.
const maxClients = 10_000

// Rates is the rate limits on one client. At 100 writes a second they leave room
// for several classrooms behind one address.
type Rates struct {
	Writes, NewPlayers, Searches, Exports *Limiter
	// API is apart from Searches, so that a program cannot use up the hints of players on its address.
	API *Limiter
	// Guesses is for the codes that sign a browser in.
	Guesses *Guesses
	// RoomGuesses is for the codes of rooms, and has room for the slips of a whole class.
	RoomGuesses *Guesses
}

// NewRates derives every limit from the writes allowed in a second. With 0 there are none.
func NewRates(writes int) Rates {
	if writes == 0 {
		return Rates{}
	}
	return Rates{
		Writes:      newLimiter(rate.Limit(writes), 10*writes),
		NewPlayers:  newLimiter(rate.Limit(writes)/100, 2*writes),
		Searches:    newLimiter(rate.Limit(writes)/2, 5*writes),
		API:         newLimiter(rate.Limit(writes)/2, 5*writes),
		Exports:     newLimiter(rate.Limit(writes)/500, max(writes/2, 1)),
		Guesses:     newGuesses(30),
		RoomGuesses: newGuesses(100),
	}
}

// Limiter is a token bucket for each client. A nil Limiter allows everything.
type Limiter struct {
	rate    rate.Limit
	burst   int
	buckets *lru.Cache[netip.Addr, *rate.Limiter]
}

func newLimiter(perSecond rate.Limit, burst int) *Limiter {
	buckets, _ := lru.New[netip.Addr, *rate.Limiter](maxClients) // the size is positive
	return &Limiter{perSecond, burst, buckets}
}

// Error refuses a request that comes too soon.
type Error struct {
	wait time.Duration
}

func (Error) Error() string { return "too many requests" }

// Seconds is the wait as Retry-After has it.
func (e Error) Seconds() int { return max(1, int(math.Ceil(e.wait.Seconds()))) }

// Delay holds a refusal back for a moment, so that a client which asks again at once does not fill the cores.
func Delay(ctx context.Context) {
	select {
	case <-time.After(250 * time.Millisecond):
	case <-ctx.Done():
	}
}

// Take spends one of the address's tokens, or fails with an [Error].
func (l *Limiter) Take(ip string, now time.Time) error {
	if l == nil {
		return nil
	}
	client := Client(ip)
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
	return Error{time.Duration((1 - bucket.TokensAt(now)) / float64(l.rate) * float64(time.Second))}
}

// Tokens is how many the address has left.
func (l *Limiter) Tokens(ip string, now time.Time) float64 {
	if l == nil {
		return math.Inf(1)
	}
	if bucket, ok := l.buckets.Peek(Client(ip)); ok {
		return bucket.TokensAt(now)
	}
	return float64(l.burst)
}

// Client takes an IPv6 address for its whole /64, since one household has that many.
func Client(ip string) netip.Addr {
	addr, _ := netip.ParseAddr(ip) // all that cannot be read share the zero address
	if addr = addr.Unmap(); addr.Is6() {
		return netip.PrefixFrom(addr, 64).Masked().Addr()
	}
	return addr
}
