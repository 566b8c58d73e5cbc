package puzzle

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
)

func parsed(t *testing.T, moves string) engine.Game {
	t.Helper()
	game, err := engine.Parse(moves)
	require.NoError(t, err)
	return game
}

func TestGradeNames(t *testing.T) {
	require.Len(t, Grades(), 7)
	for _, grade := range Grades() {
		again, err := ParseGrade(grade.String())
		require.NoError(t, err)
		assert.Equal(t, grade, again)
	}
}

func TestFromPosition(t *testing.T) {
	for name, c := range map[string]struct {
		moves string
		want  Grade
	}{
		"one column wins":             {"5655462364676653233", 2},
		"one column draws":            {"462625135313337661", Save},
		"a block that holds the draw": {"444432564233122564656665", Save},
	} {
		p, err := FromPosition(t.Context(), exact, parsed(t, c.moves))
		require.NoError(t, err, name)
		assert.Equal(t, Puzzle{parsed(t, c.moves), c.want}, p, name)
	}
	for name, moves := range map[string]string{
		"a finished game":          "1212121",
		"a win at once":            "121212",
		"a lost game":              "2553413237725315347",
		"a long win beside a draw": "255341323772531534",
		"two columns that draw":    "4444325642331225646566655",
	} {
		_, err := FromPosition(t.Context(), exact, parsed(t, moves))
		require.ErrorIs(t, err, ErrNoPuzzle, name)
	}
}
