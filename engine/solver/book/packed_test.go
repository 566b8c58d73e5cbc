package book

import (
	"maps"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
)

func position(b engine.Board) Position {
	return PositionOf(b.Discs(engine.First), b.Discs(engine.Second))
}

// randomBoards is every unfinished board of that many random games, as far as a book goes.
func randomBoards(games int) []engine.Board {
	random := rand.New(rand.NewPCG(1, 2))
	var boards []engine.Board
	for range games {
		for b := (engine.Board{}); b.Count() <= Deepest && !b.Over(); {
			boards = append(boards, b)
			b, _ = b.Drop(engine.Column(1 + random.IntN(engine.Columns)))
		}
	}
	return boards
}

// randomBounds gives the boards bounds of every kind.
func randomBounds(boards []engine.Board) map[Position]Bounds {
	random := rand.New(rand.NewPCG(3, 4))
	known := map[Position]Bounds{}
	for _, b := range boards {
		score := random.IntN(37) - 18
		known[position(b)] = [...]Bounds{{score, score}, {score, unbounded}, {-unbounded, score}, {score, score + 2}}[random.IntN(4)]
	}
	return known
}

func TestAPositionLeadsBackToItsBoard(t *testing.T) {
	for _, b := range randomBoards(500) {
		p := position(b)
		require.Equal(t, p, position(b.Mirror()))
		require.Equal(t, b.Count(), p.Count())
		game, ok := p.Game()
		require.True(t, ok)
		require.Contains(t, []engine.Board{b, b.Mirror()}, game.Board())
	}
	secondBelowFirst := board(t, "11")
	_, ok := PositionOf(secondBelowFirst.Discs(engine.Second), secondBelowFirst.Discs(engine.First)).Game()
	assert.False(t, ok)
}

func TestPackedFileFormat(t *testing.T) {
	file := Pack(map[Position]Bounds{
		position(board(t, "1")): {2, 2},
		position(board(t, "2")): {1, unbounded},
		position(board(t, "3")): {-unbounded, 0},
		position(board(t, "4")): {-1, 3},
	}, 259)
	assert.Equal(t, []byte{
		'4', 'R', 'B', '2', 0, 0, 0, 4, 0, 0, 1, 3,
		0, 0, 0, 0b1_000, 0, 0, 0, 0b1_0, 0, 0, 0, 9,
		0, 34, 2, 64 + 33, 4, 128 + 32, 8, 192 + 31, 35,
	}, file)
}

func TestBoundsReadsWhatWasPacked(t *testing.T) {
	boards := randomBoards(600)
	known := randomBounds(boards[100 : len(boards)/2])
	delete(known, position(engine.Board{})) // so that one lies before the first block
	b, err := Parse(Pack(known, 77))
	require.NoError(t, err)
	assert.Equal(t, 77, b.Progress())
	assert.Equal(t, len(known), b.Len())
	assert.Equal(t, known, maps.Collect(b.All()))

	for _, board := range boards {
		want, ok := known[position(board)]
		if !ok {
			want = Unknown()
		}
		require.Equal(t, want, b.Bounds(position(board)))
	}
}

func TestAnEmptyBookKnowsNothing(t *testing.T) {
	b, err := Parse(Pack(nil, 0))
	require.NoError(t, err)
	assert.Equal(t, Unknown(), b.Bounds(position(board(t, "4"))))
}

func TestParseRefusesAPackedFileOfTheWrongLength(t *testing.T) {
	file := Pack(randomBounds(randomBoards(30)), 0)
	for length := range file {
		_, err := Parse(file[:length])
		require.Error(t, err, "%d bytes", length)
	}
	_, err := Parse(append(file, 0))
	assert.Error(t, err)
}

func TestAChangedByteIsRefusedOrLeavesAUsableBook(t *testing.T) {
	file, refused := Pack(randomBounds(randomBoards(14)), 0), 0
	for i := range file {
		for _, flip := range []byte{1, 0x80} {
			file[i] ^= flip
			b, err := Parse(file)
			file[i] ^= flip
			if err != nil {
				refused++
			}
			for p, bounds := range b.All() {
				if b.Bounds(p) != bounds {
					t.Fatalf("byte %d: %#x is listed but not found", i, p)
				}
			}
		}
	}
	assert.Greater(t, refused, len(file))
}
