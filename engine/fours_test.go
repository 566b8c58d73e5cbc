package engine

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestFoursAreTheDifferentSetsThatWin(t *testing.T) {
	all := Fours()
	for _, four := range all {
		assert.Equal(t, 4, four.Len())
		assert.Equal(t, four, Board{discs: [2]CellSet{Second: four}}.Winning())
	}
	slices.Sort(all)
	assert.Len(t, slices.Compact(all), 69)
}
