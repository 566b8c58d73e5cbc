package review

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/solver"
)

var exact = solver.New(solver.Options{TableBytes: 16 << 20})

// drawn reads the lowest rows of a board: X is the first seat and O the second.
// Marked cells are in lower case, or * if empty.
func drawn(t *testing.T, drawing string) (game engine.Game, marked engine.CellSet) {
	t.Helper()
	rows := strings.Fields(drawing)
	slices.Reverse(rows)
	var discs [2]engine.CellSet
	for r, row := range rows {
		require.Len(t, row, engine.Columns)
		for c, mark := range row {
			cell := engine.Cell{Column: engine.Column(c + 1), Row: r + 1}.Set()
			if i := strings.IndexRune("XOxo", mark); i >= 0 {
				discs[i%2] |= cell
			}
			if strings.ContainsRune("xo*", mark) {
				marked |= cell
			}
		}
	}
	game, ok := playInto(engine.Game{}, discs, map[engine.Board]bool{})
	require.True(t, ok, "no game reaches this board:%s", drawing)
	return game, marked
}

// playInto continues the game until the seats have exactly these discs.
func playInto(game engine.Game, discs [2]engine.CellSet, tried map[engine.Board]bool) (engine.Game, bool) {
	b := game.Board()
	if tried[b] || b.Occupied() == discs[0]|discs[1] {
		return game, !tried[b]
	}
	tried[b] = true
	for cell := range (b.Playable() & discs[b.Turn()]).All() {
		next, _ := game.Drop(cell.Column)
		if whole, ok := playInto(next, discs, tried); ok {
			return whole, true
		}
	}
	return game, false
}

func cellsOf(set engine.CellSet) []engine.Cell { return slices.Collect(set.All()) }
