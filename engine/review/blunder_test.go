package review

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/fact"
)

func TestABlunderIsShownWithItsDanger(t *testing.T) {
	for name, c := range map[string]struct {
		column  engine.Column
		want    fact.Idea
		drawing string
	}{
		"a missed win comes before a missed block": {4, fact.MissedWin, `
			*......
			x.....O
			x.....O
			x.....O`},
		"a missed block in a column": {4, fact.MissedBlock, `
			*......
			x......
			x.....O
			x.....O`},
		"a missed block in a gap": {7, fact.MissedBlock, `
			OO.....
			xx*x...`},
		"under a threat in a row": {4, fact.PlayedUnder, `
			ooo*...
			XOX.X.X`},
		"an open three from a gap": {7, fact.AllowedOpenThree, `
			..O....
			.*x*x*.`},
		"a double threat in a row and a column": {7, fact.AllowedTwoThreats, `
			*......
			*xx*...
			xOOX...
			xOXO..O`},
		"a block that is made": {1, "", `
			X......
			X.....O
			X.....O`},
		"a pair that is shut at one end": {2, "", `
			...O...
			..XX...`},
		"a pair against the wall": {7, "", `
			O......
			XX.....`},
	} {
		t.Run(name, func(t *testing.T) {
			game, marked := drawn(t, c.drawing)
			reason, is, err := Blunder(t.Context(), exact, game.Board(), c.column)
			require.NoError(t, err)
			assert.Equal(t, c.want != "", is)
			assert.Equal(t, c.want, reason.Idea)
			assert.Equal(t, cellsOf(marked), cellsOf(reason.Cells))
		})
	}
}

func TestBlunderAgreesWithTheGrade(t *testing.T) {
	blunders := 0
	for _, game := range lateGames(t, 12) {
		for discs := late; discs < game.Len(); discs++ {
			b := game.Prefix(discs).Board()
			byColumn, best := scores(t, b)
			for column, score := range byColumn {
				reason, is, err := Blunder(t.Context(), exact, b, column)
				require.NoError(t, err)
				require.Equal(t, gradeOf(b, best, score) == fact.Blunder, is, "%s, column %d", game.Prefix(discs), column)
				if is {
					blunders++
					require.True(t, reason.Idea.IsFault())
					require.True(t, reason.Visible() || best > 0, "%s: %+v", game.Prefix(discs), reason)
				}
			}
		}
	}
	assert.Greater(t, blunders, 100)
}
