package review

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"fourinarow/engine"
)

// Each move is taken to be a mistake, so that only the board decides.
// TestReviewAgreesWithTheSolver checks patterns against real scores.
var tactics = []struct {
	name    string
	column  engine.Column
	want    Pattern
	drawing string
}{
	{"a missed win in a row", 7, MissedWin, `
		OOO....
		xxx*...`},
	{"a missed win comes before a missed block", 4, MissedWin, `
		*......
		x.....O
		x.....O
		x.....O`},
	{"a win that is not yet playable is not missed", 7, NoPattern, `
		XXX....
		OXO.O.O`},
	{"a three with both ends shut is no win", 7, NoPattern, `
		..O....
		OXXXO..`},

	{"a missed block in a column", 4, MissedBlock, `
		*......
		x......
		x.....O
		x.....O`},
	{"a missed block in a gap", 7, MissedBlock, `
		OO.....
		xx*x...`},
	{"a block that is made is not missed", 1, NoPattern, `
		X......
		X.....O
		X.....O`},
	{"a four that is not yet playable needs no block", 7, NoPattern, `
		OOO....
		XOX.X.X`},

	{"under a winning cell in a row", 4, UnderThreat, `
		ooo*...
		XOX.X.X`},
	{"under a winning cell on a diagonal", 4, UnderThreat, `
		...*...
		..o....
		.oXX...
		oXXO.OX`},
	{"two below a winning cell", 4, NoPattern, `
		..O....
		.OX....
		OXXO..X`},
	{"under one's own winning cell", 4, NoPattern, `
		XXX....
		OXO..OO`},

	{"an open three from a pair", 7, OpenThree, `
		...O...
		**xx*..`},
	{"an open three from a gap", 7, OpenThree, `
		..O....
		.*x*x*.`},
	{"an open three on a diagonal", 7, OpenThree, `
		....*..
		...xO..
		..*OX..
		.xXOO..
		*OXXO.X`},
	{"a pair that is shut at one end", 2, NoPattern, `
		...O...
		..XX...`},
	{"a pair against the wall", 7, NoPattern, `
		O......
		XX.....`},
	{"a three with an end that is not yet playable", 7, NoPattern, `
		..XX...
		.OXO...`},
	{"an open three that comes too late", 7, NoPattern, `
		...X..O
		..XX..O`},

	{"a double threat in a row and a column", 7, DoubleThreat, `
		*......
		*xx*...
		xOOX...
		xOXO..O`},
}

func TestTacticalPatterns(t *testing.T) {
	for _, c := range tactics {
		t.Run(c.name, func(t *testing.T) {
			game, marked := drawn(t, c.drawing)
			pattern, cells := patternOf(Move{Board: game.Board(), Column: c.column, Label: Mistake})
			assert.Equal(t, c.want, pattern)
			assert.Equal(t, cellsOf(marked), cellsOf(cells))

			mirrored, _ := patternOf(Move{Board: game.Board().Mirror(), Column: engine.Columns + 1 - c.column, Label: Mistake})
			assert.Equal(t, c.want, mirrored, "in the mirror")

			pattern, cells = patternOf(Move{Board: game.Board(), Column: c.column, Label: Best})
			assert.Equal(t, NoPattern, pattern, "where nothing is better")
			assert.Zero(t, cells)
		})
	}
}

func TestLeavingTheCentre(t *testing.T) {
	for _, c := range []struct {
		name    string
		label   Label
		better  []engine.Column
		want    Pattern
		drawing string
	}{
		{"the first disc", Mistake, []engine.Column{4}, LeftCentre, `
			...*...`},
		{"the eighth disc", Mistake, []engine.Column{3, 4}, LeftCentre, `
			...*...
			...X...
			...O...
			X..X...
			O..O..X`},
		{"the ninth disc is past the opening", Mistake, []engine.Column{4}, NoPattern, `
			...X...
			...O...
			X..X..O
			O..O..X`},
		{"column 4 is no better", Mistake, []engine.Column{6}, NoPattern, `
			...X...
			...O...
			...X...`},
		{"the outcome stays", Fine, []engine.Column{4}, NoPattern, `
			...X...`},
	} {
		t.Run(c.name, func(t *testing.T) {
			game, marked := drawn(t, c.drawing)
			pattern, cells := patternOf(Move{Board: game.Board(), Column: 1, Label: c.label, Better: c.better})
			assert.Equal(t, c.want, pattern)
			assert.Equal(t, cellsOf(marked), cellsOf(cells))
		})
	}
}
