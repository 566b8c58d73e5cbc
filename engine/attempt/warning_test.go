package attempt_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine/attempt"
	"fourinarow/engine/fact"
)

var danger = fact.Reason{Idea: fact.MissedBlock, Column: 7}

func warned(t *testing.T) attempt.Attempt {
	t.Helper()
	a := play(t, attempt.New(first, 0), "1213127")
	require.NoError(t, a.Warn(danger))
	return a
}

func TestAWarningHoldsTheReplyUntilThePlayerPlaysOn(t *testing.T) {
	a := warned(t)
	assert.True(t, a.Practice)
	require.ErrorIs(t, a.Reply(2, noon), attempt.ErrNoReplyPending)
	require.ErrorIs(t, a.Drop(2, noon), attempt.ErrWarned)

	require.NoError(t, a.Pause(noon))
	require.NoError(t, a.PlayOn(noon))
	assert.True(t, a.Thinking())
	assert.ErrorIs(t, a.PlayOn(noon), attempt.ErrNoWarning)
}

func TestAWarningSurvivesResumeAndRedo(t *testing.T) {
	a := warned(t)
	a.Hold()
	a.Resume(noon)
	assert.True(t, a.Warned())

	for range 2 {
		require.NoError(t, a.Undo(noon))
		assert.False(t, a.Warned())
	}
	require.NoError(t, a.Redo(noon))
	assert.False(t, a.Warned(), "it is not this turn's")
	require.NoError(t, a.Redo(noon))
	assert.True(t, a.Warned())
}

func TestAWarningGoesWithItsDisc(t *testing.T) {
	replaced, restarted := warned(t), warned(t)
	require.NoError(t, replaced.Undo(noon))
	assert.True(t, play(t, replaced, "4").Thinking())
	require.NoError(t, restarted.Restart(noon))
	assert.NoError(t, restarted.Ready())
}

func TestOnlyAPlayersDiscAgainstTheComputerIsWarnedOf(t *testing.T) {
	for name, a := range map[string]attempt.Attempt{
		"two players":        play(t, attempt.New(local, 0), "1"),
		"the computer opens": attempt.New(second, 0),
		"after the reply":    play(t, attempt.New(first, 0), "12"),
	} {
		require.ErrorIs(t, a.Warn(danger), attempt.ErrNoReplyPending, name)
		assert.False(t, a.Practice, name)
	}
}
