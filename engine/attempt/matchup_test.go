package attempt_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/attempt"
)

func withLevels(t *testing.T, names ...string) (m attempt.Matchup) {
	t.Helper()
	for _, name := range names {
		var err error
		m, err = m.WithLevel(name)
		require.NoError(t, err)
	}
	return m
}

func TestALevelIsOneMatchupUnderEitherName(t *testing.T) {
	for name, level := range map[string]engine.Opponent{
		"rung-3": engine.Easy, "rung-7": engine.Normal, "medium": engine.Normal, "rung-10": engine.Hard, "rung-12": engine.Perfect,
	} {
		m := withLevels(t, "rung-5", "match", name)
		assert.Equal(t, attempt.Matchup{Level: level}, m)
		assert.Equal(t, level.String(), m.LevelName())
	}
}

func TestTheOtherRungsAndMatchMeKeepTheirNames(t *testing.T) {
	for _, name := range []string{"rung-1", "rung-8", "rung-11", "match"} {
		m := withLevels(t, "hard", name)
		assert.Equal(t, name, m.LevelName())

		unchanged, err := m.WithLevel("rung-13")
		require.ErrorContains(t, err, `"rung-13"`)
		assert.Equal(t, m, unchanged)
	}
}

func TestMatchMeIsOneKindOfRound(t *testing.T) {
	matched := withLevels(t, "rung-4", "match")
	second := matched
	second.Side = engine.Second
	assert.True(t, matched.Same(withLevels(t, "hard", "match")))
	assert.False(t, matched.Same(second))
	assert.False(t, matched.Same(withLevels(t, "rung-4")))
	assert.False(t, withLevels(t, "rung-4").Same(withLevels(t, "rung-5")))
}
