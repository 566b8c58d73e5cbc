package player

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"fourinarow/engine"
)

func TestAbsorbSumsCountsAndKeepsTheBetterStreak(t *testing.T) {
	own, other := New(1), New(2)
	own.Stars, own.Wins, own.Revision = FirstDisc, [2]string{"a", "b"}, 3
	other.Stars, other.Wins, other.Revision, other.Settings.Sound = Block, [2]string{"b", "c"}, 3, true
	own.Stats.Computer[engine.Hard] = Record{Wins: 1, Losses: 2, Draws: 3, PracticeWins: 4, Streak: 1, BestStreak: 9}
	other.Stats.Computer[engine.Hard] = Record{Wins: 10, Losses: 20, Draws: 30, PracticeWins: 40, Streak: 2, BestStreak: 5}
	own.Stats.Local, other.Stats.Local = Tally{1, 2, 3}, Tally{10, 20, 30}

	want := own
	want.Stars, want.Revision, want.Stats.Local = FirstDisc|Block|ThreeWins, 4, Tally{11, 22, 33}
	want.Stats.Computer[engine.Hard] = Record{Wins: 11, Losses: 22, Draws: 33, PracticeWins: 44, Streak: 2, BestStreak: 9}
	own.Absorb(other)
	assert.Equal(t, want, own)
}
