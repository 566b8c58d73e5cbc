package review

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/solver"
)

func TestVerdictCountsTheWinnersOwnMoves(t *testing.T) {
	game, _ := drawn(t, `
		...O...
		..XX...`)
	for score, want := range map[solver.Score]string{18: "wins in 3", 1: "wins in 20", 0: "draws", -18: "loses in 2"} {
		assert.Equal(t, want, Verdict(game.Board(), score))
	}
}

func TestSentencesOfTheLastMove(t *testing.T) {
	for moves, want := range map[string]struct {
		label         Label
		review, trial string
	}{
		"2553413237725315347146357771466": {Best,
			"Column 6 completes four in a row.",
			"Column 6 completes four in a row."},
		"25534132377253153477": {Best,
			"Column 7 loses in 10, and no column holds out longer.",
			"Column 7 loses in 10, and no column holds out longer."},
		"25534132377253153471": {Fine,
			"Column 1 loses in 8; column 7 loses in 10.",
			"Column 1 loses in 8, though another column holds out longer."},
		"2553413237725315345": {Mistake,
			"Column 5 draws; column 2 wins in 11.",
			"Column 5 draws, but another column wins in 11."},
		"2553413237725315347146357771464": {Fine,
			"Column 4 wins in 2, but column 6 completes four in a row at once.",
			"Column 4 wins in 2, though another column wins sooner."},
		"4444325642331225646566651": {Mistake,
			"Column 1 lets the opponent complete four in column 5; the block there draws.",
			"Column 1 loses in 1, but another column draws."},
		"462625135313337661542": {Mistake,
			"Column 2 lets the opponent win in the cell directly above; column 4 draws.",
			"Column 2 loses in 1, but another column draws."},
		"4444443256555676665212213233351": {Mistake,
			"Column 1 lets the opponent make an open three in column 3; column 6 draws.",
			"Column 1 loses in 2, but another column draws."},
		"2553413237725315344": {Mistake,
			"Column 4 lets the opponent make a double threat in column 2; column 2 wins in 11.",
			"Column 4 loses in 2, but another column wins in 11."},
	} {
		game, err := engine.Parse(moves)
		require.NoError(t, err)
		m := reviewed(t, game, game.Len()-1).Moves()[0]
		assert.Equal(t, want.label, m.Label, moves)
		assert.Equal(t, want.review, m.Sentence, moves)
		trial, err := Try(t.Context(), exact, m.Board, m.Column)
		require.NoError(t, err)
		assert.Equal(t, Trial{want.label, m.After, want.trial}, trial, moves)
	}
}

func TestTheSentenceForLeavingTheCentre(t *testing.T) {
	m := Move{Column: 3, Before: 1, After: 0, Label: Mistake, BestColumn: engine.Centre, Pattern: LeftCentre}
	assert.Equal(t, "Column 3 leaves the centre and draws; column 4 keeps the win.", explain(m))
}
