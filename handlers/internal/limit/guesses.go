package limit

import (
	"errors"
	"net/netip"
	"sync"
	"time"
)

// ErrCrowded comes with the [Error] for a guess that only the limit which all networks share has refused.
var ErrCrowded = errors.New("too many wrong guesses from all networks")

// Guesses limits the wrong guesses at a short secret, from one network and from all. The limits do
// not grow with the others, since the odds of a hit rest on them. A nil Guesses allows everything.
type Guesses struct {
	mu           sync.Mutex // held while a guess is tried, so that no two share the last token
	network, all *Limiter
}

// newGuesses allows one network that many at once, and then one in ten seconds.
func newGuesses(burst int) *Guesses {
	return &Guesses{network: newLimiter(0.1, burst), all: newLimiter(10, 1000)}
}

// Try runs a quick look-up, and counts it only if it was wrong. Past a limit it fails with an [Error] and runs nothing.
func (g *Guesses) Try(ip string, now time.Time, lookUp func() (wrong bool)) error {
	if g == nil {
		lookUp()
		return nil
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	switch network := networkOf(ip); {
	case g.network.Tokens(network, now) < 1:
		return g.network.Take(network, now)
	case g.all.Tokens("", now) < 1:
		return errors.Join(ErrCrowded, g.all.Take("", now))
	case lookUp():
		_, _ = g.network.Take(network, now), g.all.Take("", now) // each has a token
	}
	return nil
}

// networkOf takes an IPv6 address for its whole /48, since one person can have that many for the asking.
func networkOf(ip string) string {
	if addr := Client(ip); addr.Is6() {
		return netip.PrefixFrom(addr, 48).Masked().Addr().String()
	}
	return ip
}
