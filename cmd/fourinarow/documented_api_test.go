package main_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/notation"
	"fourinarow/engine/solver"
)

// This uses each Go name that docs/api.md offers, as a program outside the module would.
func TestDocumentedGoNames(t *testing.T) {
	t.Parallel()
	game, err := engine.Parse("4455")
	require.NoError(t, err)
	read, err := notation.Read("d d e e")
	require.NoError(t, err)
	assert.Equal(t, game, read.Game)
	assert.Zero(t, read.Start)

	s := solver.New(solver.Options{TableBytes: 1 << 20, NoBook: true, Threads: 2})
	score, err := s.Score(t.Context(), game.Board())
	require.NoError(t, err)
	assert.Equal(t, solver.Score(18), score)
	outcome, err := s.Outcome(t.Context(), game.Board())
	require.NoError(t, err)
	assert.Equal(t, solver.Win, outcome)
	reached, err := s.AtLeast(t.Context(), game.Board(), 18)
	require.NoError(t, err)
	assert.True(t, reached)
	best, err := s.Best(t.Context(), game.Board(), 1)
	require.NoError(t, err)
	assert.Contains(t, []engine.Column{3, 6}, best)
	columns, err := solver.New(solver.Options{TableBytes: 1 << 20}).Columns(t.Context(), game.Board())
	require.NoError(t, err)
	assert.Equal(t, score, columns[best-1].Score)

	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	_, err = s.Score(cancelled, engine.Board{})
	assert.ErrorIs(t, err, solver.ErrUnknown)
}
