package review

import (
	"context"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/solver"
)

func TestHintSaysWhy(t *testing.T) {
	for sentence, drawing := range map[string]string{
		"Column 4 completes four in a row.": `
			OOO....
			xxx*...`,
		"Column 1 blocks the opponent's four.": `
			*......
			x......
			x.....O
			x.....O`,
		"Column 3 blocks one four, but the opponent has another.": `
			....O..
			.X..O..
			.o..X..
			.X*.X..
			*oooXXX
			OXXOoXO`,
		"Column 5 makes an open three, which one disc cannot stop.": `
			...X...
			...X...
			..OO...
			.*xx**.
			OOXXOXO
			XOXXOOO`,
		"Column 2 makes a double threat, which one disc cannot stop.": `
			.*X....
			.*o*o..
			OoXXX.X
			XoXOX.X
			OXOXO.O`,
		"Column 6 stops the opponent from making an open three, and draws.": `
			.**oo*.
			.OXXXO.
			.XOOXX.
			.OXXOO.
			OOXOXO.
			XOXXXOX`,
		"Column 7 wins in 5, and no other column keeps the win.": `
			X.XO.O*
			O.XX.OO
			X.OO.OO
			O.XX.XX
			X.OO.XX
			O.OXOXX`,
		"Column 2 draws, and no other column keeps the draw.": `
			.*.O.X.
			.O.XXO.
			.X.OOX.
			.OOXOX.
			.OXOOX.
			XOXXXO.`,
		"Column 2 wins in 11, and no column wins sooner.": `
			..X....
			.*O.O..
			.OX.X..
			XOXOX.X
			OXOXO.O`,
	} {
		t.Run(sentence, func(t *testing.T) {
			game, marked := drawn(t, drawing)
			// Where several columns are best, some seed gives this one.
			cells := map[string][]engine.Cell{}
			for seed := range uint64(20) {
				advice, err := Hint(t.Context(), exact, game.Board(), seed)
				require.NoError(t, err)
				cells[advice.Sentence] = cellsOf(advice.Cells)
			}
			require.Contains(t, cells, sentence)
			assert.Equal(t, cellsOf(marked), cells[sentence])
		})
	}
}

func TestHintsAreBestAndTheirClaimsHold(t *testing.T) {
	for seed, game := range lateGames(t, 30) {
		for n := late; n < game.Len(); n++ {
			b := game.Prefix(n).Board()
			advice, err := Hint(t.Context(), exact, b, uint64(seed))
			require.NoError(t, err)
			byColumn, best := scores(t, b)
			require.Equal(t, best, byColumn[advice.Column])
			require.NotZero(t, advice.Cells&landing(b, advice.Column))

			says := func(words string) bool { return strings.Contains(advice.Sentence, words) }
			switch verdict := Verdict(b, best); {
			case says("completes"):
				require.Equal(t, "wins in 1", verdict)
			case says("makes"):
				require.Equal(t, "wins in 2", verdict)
			case says("has another"):
				require.Equal(t, "loses in 1", verdict)
			case says("blocks"):
				require.NotZero(t, b.Threats(b.Turn().Other())&landing(b, advice.Column))
			case says("no other column"):
				for column, score := range byColumn {
					require.Equal(t, column == advice.Column, score.Outcome() == best.Outcome())
				}
			default:
				require.Contains(t, advice.Sentence, verdict)
			}
		}
	}
}

func TestHintRefuses(t *testing.T) {
	game := lateGames(t, 1)[0]
	_, err := Hint(t.Context(), exact, game.Board(), 1)
	require.ErrorIs(t, err, engine.ErrGameOver)

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err = Hint(ctx, exact, game.Prefix(late).Board(), 1)
	require.ErrorIs(t, err, solver.ErrUnknown)
}
