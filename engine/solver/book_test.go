package solver

import (
	"math/rand/v2"
	"slices"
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
	scores := map[book.Position]Score{}
	var visit func(engine.Board) Score
	visit = func(b engine.Board) Score {
		if b.Over() {
			return bruteForce{}.score(b)
		}
		if score, seen := scores[positionOf(b)]; seen {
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
		scores[positionOf(b)] = score
		return score
	}
	assert.Equal(t, Score(1), visit(engine.Board{}))
}

func TestSampledBookEntriesMatchTheSearch(t *testing.T) {
	if testing.Short() {
		t.Skip("searches openings, which is slow under the race detector")
	}
	const perKind = 6
	type kind struct {
		discs int
		exact bool
	}
	random, seen, sample := rand.New(rand.NewPCG(1, 2)), map[kind]int{}, map[kind][]book.Position{}
	for position, bounds := range book.Embedded().All() {
		k := kind{position.Count(), bounds.Exact()}
		if seen[k]++; seen[k] <= perKind {
			sample[k] = append(sample[k], position)
		} else if i := random.IntN(seen[k]); i < perKind {
			sample[k][i] = position
		}
	}
	s, checked := New(Options{NoBook: true}), 0
	for k, positions := range sample {
		if k.discs >= 8 { // the test above derives the others from these
			for _, position := range positions {
				requireWithin(t, s, position, book.Embedded().Bounds(position))
				checked++
			}
		}
	}
	assert.GreaterOrEqual(t, checked, 7*perKind)
}

func requireWithin(t *testing.T, s *Solver, position book.Position, bounds book.Bounds) {
	t.Helper()
	game, ok := position.Game()
	require.True(t, ok)
	reached, err := s.AtLeast(t.Context(), game.Board(), Score(bounds.Low))
	require.NoError(t, err)
	passed, err := s.AtLeast(t.Context(), game.Board(), Score(bounds.High+1))
	require.NoError(t, err)
	require.True(t, reached && !passed, "%v is not within %v", game, bounds)
}

func positionOf(b engine.Board) book.Position {
	return book.PositionOf(b.Discs(engine.First), b.Discs(engine.Second))
}

func withBook(t *testing.T, known map[book.Position]book.Bounds) *Solver {
	t.Helper()
	parsed, err := book.Parse(book.Pack(known, 0))
	require.NoError(t, err)
	return New(Options{TableBytes: 8 << 20, Book: parsed})
}

func TestWatchedBoundsAreTrueAndShortenTheSearchAboveThem(t *testing.T) {
	games, watched, known := randomGames(20, 12), bookless(), map[book.Position]book.Bounds{}
	watched.Watch(100, func(position book.Position, bounds book.Bounds) {
		if old, ok := known[position]; ok {
			bounds = bounds.And(old)
		}
		known[position] = bounds
	})
	want := make([]Score, len(games))
	for i, game := range games {
		var err error
		want[i], err = watched.Score(t.Context(), game.Board())
		require.NoError(t, err)
		delete(known, positionOf(game.Board()))
	}
	require.Greater(t, len(known), 100)
	checker := bookless()
	for position, bounds := range known {
		requireWithin(t, checker, position, bounds)
	}

	s := withBook(t, known)
	for i, game := range games {
		score, err := s.Score(t.Context(), game.Board().Mirror())
		require.NoError(t, err)
		assert.Equal(t, want[i], score, game)
	}
	assert.Less(t, s.Nodes(), watched.Nodes()/4)
}

func TestAScoreInTheBookBoundsEveryPositionAfterIt(t *testing.T) {
	for _, game := range slices.Concat(randomGames(3, 13), randomGames(5, book.Deepest)) {
		b := game.Board()
		score, err := bookless().Score(t.Context(), b)
		require.NoError(t, err)
		s := withBook(t, map[book.Position]book.Bounds{positionOf(b): {Low: int(score), High: int(score)}})
		for cell := range b.Playable().All() {
			if next, _ := b.Drop(cell.Column); !next.Over() {
				reached, err := s.AtLeast(t.Context(), next, -score)
				require.NoError(t, err)
				assert.True(t, reached)
			}
		}
		assert.Zero(t, s.Nodes(), game)

		want, err := bookless().Columns(t.Context(), b)
		require.NoError(t, err)
		columns, err := s.Columns(t.Context(), b)
		require.NoError(t, err)
		assert.Equal(t, want, columns, game)
	}
}

func TestTheBookChangesNoScoreAndNoMove(t *testing.T) {
	if testing.Short() {
		t.Skip("searches openings, which is slow under the race detector")
	}
	with, without := New(Options{TableBytes: 8 << 20}), bookless()
	for discs := 9; discs <= book.Deepest+1; discs++ {
		for seed, game := range randomGames(4, discs) {
			var scores [2]Score
			var moves [2]engine.Column
			for i, s := range []*Solver{with, without} {
				var err error
				scores[i], err = s.Score(t.Context(), game.Board())
				require.NoError(t, err)
				moves[i], err = s.Best(t.Context(), game.Board(), uint64(seed))
				require.NoError(t, err)
			}
			assert.Equal(t, scores[1], scores[0], game)
			assert.Equal(t, moves[1], moves[0], game)
		}
	}
}
