package handlers

import (
	"fmt"
	"net/http"
	"net/netip"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/handlers/internal/limit"
	"fourinarow/views"
)

// usualRateLimit is the program's default.
const usualRateLimit = 100

// untilLimited repeats a request until it is refused, and counts those that were not.
func untilLimited(t *testing.T, request func() *browser) (allowed int, refused *browser) {
	t.Helper()
	for ; ; allowed++ {
		require.Less(t, allowed, 30, "it is never refused")
		if b := request(); b.last.status == http.StatusTooManyRequests {
			return allowed, b
		}
	}
}

func TestEachLimitAnswers429UntilRetryAfter(t *testing.T) {
	for _, c := range []struct {
		name    string
		burst   int
		request func(visitor, newcomer *browser) *browser
	}{
		{"writes", 10, func(b, _ *browser) *browser { return b.open("/").press("New round") }},
		{"new players", 2, func(_, b *browser) *browser { return b.open("/").press("New round") }},
		{"new players who invite", 2, func(_, b *browser) *browser { return b.open("/").press("Invite") }},
		{"solver work", 5, func(b, _ *browser) *browser { return b.open("/analysis?moves=" + lateGame) }},
	} {
		t.Run(c.name, func(t *testing.T) {
			onSite(t, Options{RateLimit: 1}, func(t *testing.T, s *site) {
				visitor := s.browser(false)
				request := func() *browser { return c.request(visitor, s.browser(false)) }
				allowed, refused := untilLimited(t, request)
				assert.Equal(t, c.burst, allowed)
				wait := refused.number(refused.expectProblem(http.StatusTooManyRequests).last.header.Get("Retry-After"))
				assert.False(t, s.writes(func() { request() }))

				elsewhere := s.browserAt("192.0.2.2")
				assert.Equal(t, http.StatusOK, c.request(elsewhere, elsewhere).last.status)
				time.Sleep(time.Duration(wait) * time.Second)
				assert.Equal(t, http.StatusOK, request().last.status)
			})
		})
	}
}

func TestJoiningCountsAsANewPlayerOnce(t *testing.T) {
	onSite(t, Options{RateLimit: 1}, func(t *testing.T, s *site) {
		link := s.browserAt("192.0.2.2").open("/").press("Invite").url.Path
		guest := s.browser(false).open(link)
		join := guest.form("Join")
		for range 4 {
			assert.Equal(t, http.StatusOK, guest.send(join).last.status)
		}
	})
}

func TestHtmxIsRefusedWithASentenceThatLeavesTheBoard(t *testing.T) {
	onSite(t, Options{RateLimit: 1}, func(t *testing.T, s *site) {
		b := s.browser(true).open("/")
		untilLimited(t, func() *browser { return b.press("New round") })
		assert.Contains(t, b.last.header.Get("Content-Type"), "text/plain")
		assert.Contains(t, b.last.body, "try again in 1 s")
	})
}

func TestPerfectIsHeldUpByTheLimitOnSolverWork(t *testing.T) {
	onSite(t, Options{RateLimit: 1}, func(t *testing.T, s *site) {
		b := s.browser(true).playFromLateGame("level=perfect")
		untilLimited(t, func() *browser { return b.tab("/analysis?moves=" + lateGame) })
		b.drop("6").expect(lateGame+"6", "thinking").expectNotice(views.ReplyHeldUp)
		time.Sleep(2 * time.Second)
		assert.Len(t, b.press("Continue").game("moves"), len(lateGame)+2)
	})
}

func TestForwardingHeadersAreBelievedOnlyFromATrustedProxy(t *testing.T) {
	options := Options{RateLimit: 1, TrustedProxies: []netip.Prefix{netip.MustParsePrefix("10.0.0.1/32")}}
	onSite(t, options, func(t *testing.T, s *site) {
		for _, c := range []struct {
			peer, forwarded string
			limited         bool
		}{
			{"10.0.0.1", "198.51.100.%d", false},
			{"10.0.0.1", "198.51.100.%d, 203.0.113.1", true}, // the proxy vouches only for the last
			{"10.0.0.1", "2001:db8::%d", true},               // one household
			{"10.0.0.1", "2001:db8:%d::1", false},
			{"10.0.0.1", "198.51.101.%d:4711", false},
			{"10.0.0.1", "198.51.101.9:471%d", true},
			{"10.0.0.1", "[2001:db8:1%d::1]:4711", false},
			{"10.0.0.2", "203.0.113.1%d", true},
			{"127.0.0.1", "203.0.113.2%d", true},
		} {
			var b *browser
			for i := range 3 {
				b = s.browserAt(c.peer)
				b.header.Set("X-Forwarded-For", fmt.Sprintf(c.forwarded, i+1))
				b.open("/").press("New round")
			}
			assert.Equal(t, c.limited, b.last.status == http.StatusTooManyRequests, c)
		}
		assert.Equal(t, 1, strings.Count(s.logged.String(), "--trusted-proxy"))
		assert.Contains(t, s.logged.String(), "--trusted-proxy 10.0.0.2")
	})
}

func TestAClassOf40BehindOneAddressIsNeverLimited(t *testing.T) {
	onSite(t, Options{RateLimit: usualRateLimit}, func(t *testing.T, s *site) {
		for range 20 { // all in the same instant
			host, guest := pair(s.browser(true).playFromLateGame("level=perfect"), s.browser(true).open("/"))
			for _, pupil := range []*browser{host, guest} {
				require.Equal(t, http.StatusOK, pupil.listen().status)
			}
			host.drop("4").expect("4", "playing")
		}

		// For ten minutes, each drops a disc against Perfect every second: two writes and a search.
		// Each also takes a hint every five seconds.
		now := time.Now()
		for second := range 600 {
			for range 40 {
				for _, l := range []*limit.Limiter{s.Limits.Writes, s.Limits.Writes, s.Limits.Searches} {
					require.NoError(t, l.Take("192.0.2.1", now))
				}
				if second%5 == 0 {
					require.NoError(t, s.Limits.Writes.Take("192.0.2.1", now))
					require.NoError(t, s.Limits.Searches.Take("192.0.2.1", now))
				}
			}
			now = now.Add(time.Second)
		}
	})
}
