package fact

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
)

func endingOf(t *testing.T, moves string, start int) (Ending, bool) {
	t.Helper()
	game, err := engine.Parse(moves)
	require.NoError(t, err)
	return EndingOf(game, start)
}

func TestAnEndingNeedsAWinnerAndAMoveOfTheLosers(t *testing.T) {
	for moves, start := range map[string]int{"": 0, "121212": 0, "1212121": 6} {
		_, won := endingOf(t, moves, start)
		assert.False(t, won, moves)
	}
}

func TestTheStoredFormNeverChanges(t *testing.T) {
	const stored = "open-three 1 3251 2 2,1 0 810204080 800000080"
	var r Reason
	require.NoError(t, r.UnmarshalText([]byte(stored)))
	assert.Equal(t, Reason{
		Idea: OpenThree, Seat: engine.Second, Column: 3, Spot: engine.Cell{Column: 2, Row: 1},
		Cells: 0x810204080, Threats: 0x800000080, Line: "3251", Result: engine.SecondWins,
	}, r)
	text, err := r.MarshalText()
	require.NoError(t, err)
	assert.Equal(t, stored, string(text))

	for _, damaged := range []string{"open-three", "nonsense 1 3 2 2,1 0 0 0", "open-three 2 3 2 2,1 0 0 0", "open-three 1 38 2 2,1 0 0 0"} {
		require.Error(t, r.UnmarshalText([]byte(damaged)), damaged)
	}
	require.NoError(t, r.UnmarshalText(nil))
	assert.Zero(t, r)
}
