package main

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
)

func TestAuditCountsOnlyMovesThatGiveSomethingUp(t *testing.T) {
	game, err := engine.Parse("121212") // column 1 wins, and column 3 loses
	require.NoError(t, err)
	for column, mistakes := range map[engine.Column]int{1: 0, 3: 1} {
		var judge auditor
		player := judge.audited(func(context.Context, engine.Board, uint64) (engine.Column, error) { return column, nil })
		played, err := player(t.Context(), game.Board(), 0)
		require.NoError(t, err)
		assert.Equal(t, column, played)
		assert.Equal(t, mistakes, judge.mistakes)
	}
}
