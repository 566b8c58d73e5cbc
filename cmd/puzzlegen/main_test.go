package main

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine/dragon"
	"fourinarow/engine/puzzle"
)

func TestOneSeedGivesOneSet(t *testing.T) {
	var out strings.Builder
	require.NoError(t, run(t.Context(), []string{"-each", "1"}, &out))
	assert.Regexp(t, `^(win-[2-7] [1-7]+\n){6}save [1-7]+\n$`, out.String())

	path := filepath.Join(t.TempDir(), "puzzles.txt")
	require.NoError(t, run(t.Context(), []string{"-each", "1", "-o", path}, io.Discard))
	written, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Equal(t, out.String(), string(written))
}

func TestThemesKeepTheShippedSetAndAddWhatItLacks(t *testing.T) {
	shipped, err := os.ReadFile("../../engine/puzzle/puzzles.txt")
	require.NoError(t, err)
	fewest := len(puzzle.All())
	for _, theme := range puzzle.Themes() {
		fewest = min(fewest, len(puzzle.ByTheme(theme)))
	}
	var out strings.Builder
	require.NoError(t, run(t.Context(), []string{"-themes", strconv.Itoa(fewest + 1), "-seed", "2"}, &out))
	before, after := slices.Collect(strings.Lines(string(shipped))), slices.Collect(strings.Lines(out.String()))
	assert.Subset(t, after, before)
	assert.Greater(t, len(after), len(before))
}

func TestTheShippedPuzzlesMeetTheGeneratorsRules(t *testing.T) {
	for _, p := range puzzle.All() {
		assert.GreaterOrEqual(t, p.Start.Len(), fewestDiscs, p)
		assert.GreaterOrEqual(t, choices(p.Start.Board()), choicesNeeded(p.Traits().Theme), p)
	}
}

func TestAnInterruptedRunWritesNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	path := filepath.Join(t.TempDir(), "puzzles.txt")
	require.ErrorIs(t, run(ctx, []string{"-o", path}, io.Discard), context.Canceled)
	assert.NoFileExists(t, path)
}

func TestRunRefusesBadArguments(t *testing.T) {
	require.ErrorContains(t, run(t.Context(), []string{"-each", "0"}, io.Discard), "at least 1")
	require.ErrorContains(t, run(t.Context(), []string{"puzzles.txt"}, io.Discard), "with -o")
	require.ErrorContains(t, run(t.Context(), []string{"-themes", "-1"}, io.Discard), "negative")
}

func TestDragonStartsAreFoundForEveryStage(t *testing.T) {
	var out strings.Builder
	require.NoError(t, run(t.Context(), []string{"-dragon", "1"}, &out))
	lines := strings.Split(strings.TrimSpace(out.String()), "\n")
	require.Len(t, lines, int(dragon.Stages))
	assert.Equal(t, dragon.Game{Stage: 1, Seed: 1}.Start().String(), lines[0])
	assert.Equal(t, "- 4 1", lines[len(lines)-1])
}
