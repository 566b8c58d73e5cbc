package limit

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func right() bool { return false }
func wrong() bool { return true }

// The odds in package devicecode's comment rest on these.
func TestTheWrongGuessesThatFitInTenMinutes(t *testing.T) {
	for want, format := range map[int]string{90: "2001:db8:1:%x::1", 7000: "2001:db8:%x::1"} {
		g, start, guesses := NewRates(1_000_000).Guesses, time.Now(), 0
		for elapsed := time.Duration(0); elapsed <= 10*time.Minute; elapsed += time.Second {
			for g.Try(fmt.Sprintf(format, guesses), start.Add(elapsed), wrong) == nil {
				guesses++
			}
		}
		assert.InDelta(t, want, guesses, 1)
	}
}

func TestOnlyWrongGuessesCountAndARefusedOneIsNotTried(t *testing.T) {
	g, now := NewRates(1).Guesses, time.Now()
	for range 2000 {
		require.NoError(t, g.Try("192.0.2.1", now, right))
	}
	for range 30 {
		require.NoError(t, g.Try("192.0.2.1", now, wrong))
	}
	err := g.Try("192.0.2.1", now, func() bool { panic("tried") })
	require.ErrorAs(t, err, new(Error))
	require.NotErrorIs(t, err, ErrCrowded)
	assert.InDelta(t, 970, g.all.Tokens("", now), 0, "what its own limit refuses costs the others nothing")
}
