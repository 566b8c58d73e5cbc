package engine

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheLaddersStoredValuesAndNames(t *testing.T) {
	assert.Equal(t, []Opponent{4, 5, 0, 6, 7, 8, 1, 9, 10, 2, 11, 3}, Ladder())
	assert.Equal(t, "[rung-1 rung-2 easy rung-4 rung-5 rung-6 normal rung-8 rung-9 hard rung-11 perfect]", fmt.Sprintf("%v", Ladder()))
	for i, want := range Ladder() {
		assert.Equal(t, i+1, want.Rung())
		assert.Equal(t, want, OnRung(i+1))
		for _, name := range []string{want.String(), fmt.Sprint("rung-", i+1)} {
			got, err := ParseOpponent(name)
			require.NoError(t, err)
			assert.Equal(t, want, got, name)
		}
	}
	assert.Equal(t, 1, OnRung(-1).Rung())
	assert.Equal(t, 12, OnRung(14).Rung())
	assert.Zero(t, Opponent(200).Rung())
}

func TestFourOpponentsAreTheLevels(t *testing.T) {
	assert.Equal(t, Levels(), slices.DeleteFunc(Ladder(), func(o Opponent) bool { return !o.IsLevel() }))
	medium, err := ParseOpponent("medium")
	require.NoError(t, err)
	assert.Equal(t, Normal, medium)
}

func TestAnUnknownRungIsRefused(t *testing.T) {
	for _, name := range []string{"", "rung-0", "rung-13", "rung-", "rung--1", "rung-+4", "rung-260", "5", "expert"} {
		_, err := ParseOpponent(name)
		require.ErrorContains(t, err, "rung-1 to rung-12", name)
	}
}
