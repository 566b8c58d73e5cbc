//go:build long

package review_test

import (
	"flag"
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"fourinarow/engine"
)

var lostGames = flag.Int("losses", 20, "how many seeded lost games to check the coach's claims on")

// Give -losses 500 -v for the full check.
func TestTheCoachsClaimsHoldInSampledGames(t *testing.T) {
	t.Parallel()
	c := newChecker(t)
	for _, l := range slices.Concat(losses(t, c.solver, *lostGames/2), evenLosses(t, *lostGames/2, 100)) {
		c.loss(l)
	}
	c.report()
	if *lostGames >= 500 { // fewer games say too little about a share
		assert.LessOrEqual(t, 100*c.seen["hints that are deep"], 15*c.seen["hints"])
	}
}

func TestTheCoachsClaimsHoldForEveryColumnAfterUpToFourDiscs(t *testing.T) {
	t.Parallel()
	c := newChecker(t)
	boards := map[engine.Board]bool{{}: true}
	for range 5 {
		next := map[engine.Board]bool{}
		for b := range boards {
			for cell := range b.Playable().All() {
				c.judge(b, cell.Column)
				after, _ := b.Drop(cell.Column)
				next[after] = true
			}
		}
		boards = next
	}
	c.report()
}

func (c checker) report() {
	for _, name := range slices.Sorted(maps.Keys(c.seen)) {
		c.t.Log(name, c.seen[name])
	}
}
