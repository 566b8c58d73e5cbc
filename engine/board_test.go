package engine

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func mustParse(t *testing.T, text string) Game {
	t.Helper()
	game, err := Parse(text)
	require.NoError(t, err)
	return game
}

// fours lists every line of four by counting, with no bit tricks.
func fours() (lines [][4]Cell) {
	for column := Column(1); column <= Columns; column++ {
		for row := 1; row <= Rows; row++ {
			for _, step := range []Cell{{0, 1}, {1, 0}, {1, 1}, {1, -1}} {
				var line [4]Cell
				for i := range line {
					line[i] = Cell{column + Column(i)*step.Column, row + i*step.Row}
				}
				if end := line[3]; end.Column <= Columns && end.Row >= 1 && end.Row <= Rows {
					lines = append(lines, line)
				}
			}
		}
	}
	return lines
}

func TestEveryLineWinsForEitherSeat(t *testing.T) {
	require.Len(t, fours(), 69)
	for _, line := range fours() {
		for _, seat := range []Seat{First, Second} {
			var board Board
			for _, cell := range line {
				board.discs[seat] |= cell.Set()
			}
			if seat == First { // an odd count makes it the seat that has just moved
				for cell := range (^board.Occupied()).All() {
					board.discs[Second] = cell.Set()
					break
				}
			}
			assert.Equal(t, Win(seat), board.Result(), line)
			assert.Equal(t, board.discs[seat], board.Winning(), line)
			assert.Equal(t, []Line{{line[0], line[3]}}, board.Lines())
		}
	}
}

func TestPositionCounts(t *testing.T) {
	boards := map[Board]bool{{}: true}
	for discs, want := range []int{7, 49, 238, 1120, 4263, 16422, 54859, 184275, 558186} {
		next := make(map[Board]bool, want)
		for board := range boards {
			for column := Column(1); column <= Columns; column++ {
				if child, err := board.Drop(column); err == nil {
					next[child] = true
				}
			}
		}
		require.Equal(t, want, len(next), "after %d discs", discs+1) //nolint:testifylint // Len would print every board
		boards = next
	}
}

// grid is the board done naively.
type grid map[Cell]Seat

func (g grid) linesOf(seat Seat) (lit, threats CellSet) {
	for _, line := range fours() {
		var own, empty CellSet
		for _, cell := range line {
			if owner, filled := g[cell]; !filled {
				empty |= cell.Set()
			} else if owner == seat {
				own |= cell.Set()
			}
		}
		switch own.Len() {
		case 4:
			lit |= own
		case 3:
			threats |= empty
		}
	}
	return lit, threats
}

func TestBitboardAgreesWithAGrid(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var (
			game    Game
			naive   = grid{}
			heights [Columns + 1]int
		)
		for _, n := range rapid.SliceOfN(rapid.IntRange(1, Columns), 60, 60).Draw(t, "columns") {
			column, seat := Column(n), Seat(len(naive)%2)
			next, err := game.Drop(column)
			if heights[column] == Rows {
				require.ErrorIs(t, err, ErrColumnFull)
				require.Equal(t, game, next)
				continue
			}
			require.NoError(t, err)
			require.Equal(t, game, next.Prefix(game.Len()))
			heights[column]++
			naive[Cell{column, heights[column]}] = seat
			game = next

			board := game.Board()
			last, _ := game.Last()
			require.Equal(t, Cell{column, heights[column]}, last)
			require.Equal(t, board, board.Mirror().Mirror())
			require.True(t, board.Mirror().Discs(seat).Has(Cell{8 - column, last.Row}))
			lit, threats := naive.linesOf(seat)
			require.Equal(t, lit, board.Winning())
			require.Equal(t, threats, board.Threats(seat))
			require.Equal(t, lit != 0 || len(naive) == Cells, board.Over())
			if board.Over() {
				return
			}
		}
	})
}

func TestResults(t *testing.T) {
	for moves, want := range map[string]struct {
		result Result
		lit    int
	}{
		"4343434":       {FirstWins, 4},
		"7171717":       {FirstWins, 4},
		"76654554144":   {FirstWins, 4},
		"112244553":     {FirstWins, 5},
		"1122335566774": {FirstWins, 7},
		"211131416572345677654327654322345677654321": {SecondWins, 4}, // the 42nd disc wins
		"257771314744647214154617633623313656555222": {Draw, 0},
		"6172271":     {Unfinished, 0}, // these three would be lines if the board wrapped around
		"1166762":     {Unfinished, 0},
		"13112321121": {Unfinished, 0},
	} {
		board := mustParse(t, moves).Board()
		assert.Equal(t, want.result, board.Result(), moves)
		assert.Equal(t, want.lit, board.Winning().Len(), moves)
		if want.result != Unfinished {
			_, err := board.Drop(6)
			require.ErrorIs(t, err, ErrGameOver, moves)
			assert.Zero(t, board.Playable(), moves)
		}
	}
}

func TestALongLineIsOneLine(t *testing.T) {
	assert.Equal(t, []Line{{Cell{1, 1}, Cell{7, 1}}}, mustParse(t, "1122335566774").Board().Lines())
}

func TestAFullColumnKeepsTheTurn(t *testing.T) {
	board := mustParse(t, "444444").Board()
	after, err := board.Drop(4)
	require.ErrorIs(t, err, ErrColumnFull)
	assert.Equal(t, board, after)
}
