package player

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/attempt"
)

func TestAnActionKeepsItsChoicesEvenIfItsCommandIsRefused(t *testing.T) {
	p, now := New(1), time.Unix(1, 0)
	action := Action{ID: 1, Seen: p.Seen(), Choice: attempt.Matchup{Mode: attempt.Local}, Settings: Settings{Theme: Dark}}
	require.ErrorIs(t, p.Act(action, now, func(seen Seen) error { return p.Undo(seen, now) }), attempt.ErrNothingToUndo)
	assert.Equal(t, action.Choice, p.Attempt.Matchup)
	assert.Equal(t, Dark, p.Settings.Theme)
}

func TestOnlyTheLatestDecisionIsKnownAgain(t *testing.T) {
	p, now := New(1), time.Unix(1, 0)
	drop := func(seen Seen) error { return p.Drop(seen, engine.Centre, now) }
	first := Action{ID: 1, Seen: p.Seen(), Choice: attempt.Matchup{Mode: attempt.Local}}
	require.NoError(t, p.Act(first, now, drop))
	require.NoError(t, p.Act(Action{ID: 2, Seen: p.Seen(), Choice: p.Choice}, now, func(seen Seen) error { return p.Tick(seen, now) }))
	require.NoError(t, p.Act(first, now, drop), "a sign of life decides nothing")
	assert.Equal(t, "4", p.Attempt.Game().String())

	require.NoError(t, p.Act(Action{ID: 3, Seen: p.Seen(), Choice: p.Choice}, now, drop))
	require.ErrorIs(t, p.Act(first, now, drop), ErrStale)
	assert.Equal(t, "44", p.Attempt.Game().String())
}
