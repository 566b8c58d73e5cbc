package solver

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/solver/book"
)

func TestTheEmptyBoardsColumns(t *testing.T) {
	columns, err := New(Options{}).Columns(t.Context(), engine.Board{})
	require.NoError(t, err)
	for i, want := range []Score{-2, -1, 0, 1, 0, -1, -2} {
		assert.Equal(t, want, columns[i].Score, "column %d", i+1)
	}
}

func TestTheBookAnswersUpToEightDiscsAndAgreesWithItself(t *testing.T) {
	s, ctx := New(Options{}), t.Context()
	s.table = nil // any search would panic
	scores := map[book.Key]Score{}
	var visit func(engine.Board) Score
	visit = func(b engine.Board) Score {
		if b.Over() {
			return bruteForce{}.score(b)
		}
		if score, seen := scores[book.KeyOf(b)]; seen {
			return score
		}
		score, err := s.Score(ctx, b)
		require.NoError(t, err)
		if b.Count() < 8 {
			best := Score(-engine.Cells)
			for cell := range b.Playable().All() {
				next, _ := b.Drop(cell.Column)
				best = max(best, -visit(next))
			}
			require.Equal(t, best, score)
		}
		scores[book.KeyOf(b)] = score
		return score
	}
	assert.Equal(t, Score(1), visit(engine.Board{}))
}

func TestSampledBookEntriesMatchTheSearch(t *testing.T) {
	if testing.Short() {
		t.Skip("searches openings, which is slow under the race detector")
	}
	s, checked := New(Options{NoBook: true}), map[[2]any]int{}
	for discs := 8; discs <= 11; discs++ {
		for _, game := range randomGames(4000, discs) {
			entry, ok := book.Embedded().Find(game.Board())
			kind := [2]any{discs, entry.OrMore}
			if !ok || checked[kind] == 8 {
				continue
			}
			checked[kind]++
			reached, err := s.AtLeast(t.Context(), game.Board(), Score(entry.Score))
			require.NoError(t, err)
			assert.True(t, reached, game)
			if !entry.OrMore {
				passed, err := s.AtLeast(t.Context(), game.Board(), Score(entry.Score+1))
				require.NoError(t, err)
				assert.False(t, passed, game)
			}
		}
	}
	assert.Len(t, checked, 7, "scores at each depth, and bounds beyond 8 discs")
}
