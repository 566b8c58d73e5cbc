package puzzle

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEachThemeHasSixtyPuzzlesAndOpensWithEasyOnes(t *testing.T) {
	for _, theme := range Themes() {
		puzzles := ByTheme(theme)
		require.GreaterOrEqual(t, len(puzzles), 60, theme)
		assert.LessOrEqual(t, puzzles[14].Traits().Depth, EasyDepth, theme)
	}
}

func TestTheSolverConfirmsEveryPuzzlesTraits(t *testing.T) {
	for _, p := range All() {
		traits, err := p.FindTraits(t.Context(), exact)
		require.NoError(t, err)
		assert.Equal(t, traits, p.Traits(), p)
		assert.True(t, MinDepth <= traits.Depth && traits.Depth <= MaxDepth, p)
	}
}

func TestThemesAreFoundFromTheAnswer(t *testing.T) {
	for want, p := range map[Traits]Puzzle{
		{2, Double}:   {parsed(t, "4455"), 2},
		{2, Stacked}:  {parsed(t, "55444556"), 2},
		{4, Forcing}:  {parsed(t, "3355342"), 4},
		{3, Zugzwang}: {parsed(t, "446663646644455335575577233732277"), 3},
	} {
		traits, err := p.FindTraits(t.Context(), exact)
		require.NoError(t, err)
		assert.Equal(t, want, traits)
	}
}

// The first 90 of each grade are those of release 1, whose addresses and solved marks must stay valid.
func TestTheFirstPuzzlesAreNeverDropped(t *testing.T) {
	var lines strings.Builder
	for _, grade := range Grades() {
		for _, p := range ByGrade(grade)[:90] {
			fmt.Fprintln(&lines, p)
		}
	}
	assert.Equal(t, "acc06c13684c700da67ea1d225d9bfc3c3955cb20b774c520928bf0ea240fce3", fmt.Sprintf("%x", sha256.Sum256([]byte(lines.String()))))
}
