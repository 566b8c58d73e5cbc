package notation

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
)

func TestAnUnreachableBoardGetsItsReason(t *testing.T) {
	for text, want := range map[string]UnreachableError{
		rows("..O....", "...X..."):                       {Obstacle: Floating, Cell: engine.Cell{Column: 3, Row: 2}},
		rows("OO.O.X."):                                  {Obstacle: Uneven},
		rows("OOOO...", "XXXX..."):                       {Obstacle: BothWon},
		rows("OOO....", "XXXX..O"):                       {Obstacle: PlayedOn, Side: X, Swappable: true},
		rows("OOXO...", "XXXX..O"):                       {Obstacle: PlayedOn, Side: X},
		rows("...X...", "...O..."):                       {Obstacle: NoFirstDisc, Side: X, Swappable: true},
		rows("O......", "O......", "X......", "X......"): {Obstacle: NoOrder},
		hardestBoard:                                     {Obstacle: NoOrder, Swappable: true},
	} {
		_, err := Read(text)
		var got *UnreachableError
		require.ErrorAs(t, err, &got, text)
		want.Diagram = got.Diagram
		assert.Equal(t, want, *got, text)
	}
}

func TestEveryPlayedBoardIsReached(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	var full, won int
	for i := range 3000 {
		board := randomGame(random, min(1+i%60, engine.Cells)).Board()
		got, err := DiagramOf(board, X).Position()
		require.NoError(t, err)
		require.Equal(t, board, got.Game.Board())
		if board.Count() == engine.Cells {
			full++
		}
		if board.Winning() != 0 {
			won++
		}
	}
	assert.Greater(t, full, 20)
	assert.Greater(t, won, 300)
}

// reachable is the slow way: it plays forwards, by the engine's own rules, every game that stays within the diagram.
func reachable(d Diagram, board engine.Board, seen map[engine.Board]bool) bool {
	if DiagramOf(board, d.First) == d {
		return true
	}
	if seen[board] {
		return false
	}
	seen[board] = true
	for cell := range (board.Playable() & d.Discs[board.Turn()]).All() {
		if next, _ := board.Drop(cell.Column); reachable(d, next, seen) {
			return true
		}
	}
	return false
}

// shuffled has the right counts and no floating disc, but takes no turns.
func shuffled(random *rand.Rand, discs int) Diagram {
	d := Diagram{First: X}
	for _, n := range random.Perm(discs) {
		for placed := false; !placed; {
			var err error
			d, err = d.Drop(X.pair()[n%2], engine.Column(1+random.IntN(engine.Columns)))
			placed = err == nil
		}
	}
	return d
}

func TestTheSearchAgreesWithPlayingEveryGame(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	met := map[Obstacle]int{}
	for i := range 2000 {
		d := shuffled(random, 1+i%24)
		game, unreachable := d.reach()
		require.Equal(t, reachable(d, engine.Board{}, map[engine.Board]bool{}), unreachable == nil, d.String())
		if unreachable == nil {
			require.Equal(t, d, DiagramOf(game.Board(), X))
		} else {
			met[unreachable.Obstacle]++
		}
	}
	for _, obstacle := range []Obstacle{BothWon, PlayedOn, NoFirstDisc, NoOrder} {
		assert.Positive(t, met[obstacle], "obstacle %d", obstacle)
	}
}

// hardestBoard took the most states of any that a hill climb found.
const hardestBoard = "xxooxxo/ooxxoxx/xxxoxox/ooxxxox/xxoooxo/oooxooo"

func BenchmarkRefuseTheHardestBoard(b *testing.B) {
	for b.Loop() {
		_, err := Read(hardestBoard)
		require.Error(b, err)
	}
}
