package solver

import (
	"context"
	"math/rand/v2"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/solver/book"
)

func board(t testing.TB, moves string) engine.Board {
	t.Helper()
	game, err := engine.Parse(moves)
	require.NoError(t, err)
	return game.Board()
}

func bookless() *Solver { return New(Options{TableBytes: 8 << 20, NoBook: true}) }

// randomGames is unfinished games of that many discs, in which no move but the last lets the other side win at once.
func randomGames(count, discs int) []engine.Game {
	random := rand.New(rand.NewPCG(uint64(discs), 7))
	var games []engine.Game
	for len(games) < count {
		var game engine.Game
		for tries := 0; game.Len() < discs && tries < 200; tries++ {
			next, err := game.Drop(engine.Column(1 + random.IntN(engine.Columns)))
			b := next.Board()
			if err == nil && !b.Over() && (next.Len() == discs || b.Threats(b.Turn())&b.Playable() == 0) {
				game = next
			}
		}
		if game.Len() == discs {
			games = append(games, game)
		}
	}
	return games
}

// bruteForce scores a board, finished or not, by the rules alone.
type bruteForce map[engine.Board]Score

func (known bruteForce) score(b engine.Board) Score {
	if b.Winning() != 0 {
		return Score(b.Discs(b.Turn().Other()).Len() - 22)
	}
	score, ok := known[b]
	if ok || b.Over() {
		return score
	}
	score = -engine.Cells
	for cell := range b.Playable().All() {
		next, _ := b.Drop(cell.Column)
		score = max(score, -known.score(next))
	}
	known[b] = score
	return score
}

func TestLatePositionsMatchBruteForce(t *testing.T) {
	s, ctx := bookless(), t.Context()
	for discs := 26; discs < engine.Cells; discs++ {
		for _, game := range randomGames(min(40, 3*(discs-25)), discs) {
			b, brute := game.Board(), bruteForce{}
			want := brute.score(b)

			outcome, err := s.Outcome(ctx, b)
			require.NoError(t, err)
			require.Equal(t, want.Outcome(), outcome, game)
			score, err := s.Score(ctx, b)
			require.NoError(t, err)
			require.Equal(t, want, score, game)
			for target := want - 2; target <= want+2; target++ {
				reached, err := s.AtLeast(ctx, b, target)
				require.NoError(t, err)
				require.Equal(t, want >= target, reached, "%v at least %d", game, target)
			}

			columns, err := s.Columns(ctx, b)
			require.NoError(t, err)
			for i, column := range columns {
				wanted := ColumnScore{Column: engine.Column(i + 1), Full: true}
				if next, err := b.Drop(wanted.Column); err == nil {
					wanted.Full, wanted.Score = false, -brute.score(next)
				}
				require.Equal(t, wanted, column, game)
			}
			best, err := s.Best(ctx, b, uint64(discs))
			require.NoError(t, err)
			require.Equal(t, ColumnScore{Column: best, Score: want}, columns[best-1], game)
		}
	}
}

// A mirror image is searched in another order, and each position from a different depth than its columns.
func TestMiddleGamesAgreeWithTheirMirrorsAndColumns(t *testing.T) {
	plain, mirrored := bookless(), New(Options{TableBytes: 1, NoBook: true})
	for _, game := range slices.Concat(randomGames(15, 14), randomGames(40, 17), randomGames(80, 20)) {
		score, err := plain.Score(t.Context(), game.Board())
		require.NoError(t, err)
		columns, err := mirrored.Columns(t.Context(), game.Board().Mirror())
		require.NoError(t, err)
		best := Score(-engine.Cells)
		for _, column := range columns {
			if !column.Full {
				best = max(best, column.Score)
			}
		}
		require.Equal(t, best, score, game)
	}
}

func TestSearchesCanShareATable(t *testing.T) {
	games, alone := randomGames(30, 18), bookless()
	want := make([]Score, len(games))
	for i, game := range games {
		var err error
		want[i], err = alone.Score(t.Context(), game.Board())
		require.NoError(t, err)
	}
	shared := New(Options{TableBytes: 1, NoBook: true})
	var searches sync.WaitGroup
	for offset := range 4 {
		searches.Go(func() {
			for i := range games {
				i = (i + offset) % len(games)
				score, err := shared.Score(t.Context(), games[i].Board())
				if assert.NoError(t, err) {
					assert.Equal(t, want[i], score, games[i])
				}
			}
		})
	}
	searches.Wait()
}

func TestHelpersChangeNoScore(t *testing.T) {
	alone, helped := bookless(), New(Options{TableBytes: 8 << 20, NoBook: true, Threads: 3})
	for _, game := range randomGames(20, 13) {
		want, err := alone.Score(t.Context(), game.Board())
		require.NoError(t, err)
		_, _ = helped.Score(&impatient{t.Context(), 6}, game.Board()) // a stop must leave nothing false
		score, err := helped.Score(t.Context(), game.Board())
		require.NoError(t, err)
		require.Equal(t, want, score, game)
	}
}

// questions is every way to ask the solver, reduced to its error.
func questions(ctx context.Context, s *Solver, b engine.Board) []error {
	errs := make([]error, 5)
	_, errs[0] = s.Score(ctx, b)
	_, errs[1] = s.Outcome(ctx, b)
	_, errs[2] = s.Columns(ctx, b)
	_, errs[3] = s.AtLeast(ctx, b, 1)
	_, errs[4] = s.Best(ctx, b, 0)
	return errs
}

func TestOutOfTimeIsUnknown(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	for _, err := range questions(ctx, bookless(), engine.Board{}) {
		require.ErrorIs(t, err, ErrUnknown)
		require.ErrorIs(t, err, context.DeadlineExceeded)
	}
}

// impatient is a context that ends once it has been asked so many times.
type impatient struct {
	context.Context
	polls int
}

func (c *impatient) Err() error {
	if c.polls--; c.polls < 0 {
		return context.Canceled
	}
	return nil
}

func TestStoppedSearchesLeaveNothingFalseInTheTable(t *testing.T) {
	whole, interrupted, stops := bookless(), bookless(), 0
	for _, game := range randomGames(30, 13) {
		want, err := whole.Score(t.Context(), game.Board())
		require.NoError(t, err)
		for polls := 0; ; polls++ {
			score, err := interrupted.Score(&impatient{t.Context(), polls}, game.Board())
			if err == nil {
				require.Equal(t, want, score, game)
				break
			}
			stops++
		}
	}
	assert.Greater(t, stops, 100)
}

func TestAFinishedGameHasNoScore(t *testing.T) {
	full := randomGames(1, engine.Cells-1)[0].Board()
	for cell := range full.Playable().All() {
		full, _ = full.Drop(cell.Column)
	}
	for _, b := range []engine.Board{board(t, "1212121"), full} {
		for _, err := range questions(t.Context(), bookless(), b) {
			require.ErrorIs(t, err, engine.ErrGameOver)
		}
	}
}

func TestBestVariesAmongEqualMovesBySeedAlone(t *testing.T) {
	b, used := board(t, "4455"), bookless() // 3 and 6 both make an open three
	chosen := map[engine.Column]bool{}
	for seed := range uint64(12) {
		column, err := used.Best(t.Context(), b, seed)
		require.NoError(t, err)
		again, err := New(Options{TableBytes: 1}).Best(t.Context(), b, seed)
		require.NoError(t, err)
		assert.Equal(t, column, again)
		chosen[column] = true
	}
	assert.Equal(t, map[engine.Column]bool{3: true, 6: true}, chosen)
}

func TestBestBlocksEvenWhenLost(t *testing.T) {
	for seed := range uint64(12) {
		column, err := bookless().Best(t.Context(), board(t, "44553"), seed)
		require.NoError(t, err)
		assert.Contains(t, []engine.Column{2, 6}, column)
	}
}

func TestDistanceCountsTheWinnersDiscs(t *testing.T) {
	assert.Equal(t, 2, Score(18).Distance(board(t, "4455")))
	assert.Equal(t, 1, Score(-18).Distance(board(t, "44553")))
	assert.Zero(t, Score(0).Distance(board(t, "3")))
}

// BenchmarkScore solves the same 100 random positions of 12 discs with an empty table.
func BenchmarkScore(b *testing.B) {
	games := randomGames(100, 12)
	var s *Solver
	for b.Loop() {
		s = New(Options{NoBook: true})
		for _, game := range games {
			_, err := s.Score(b.Context(), game.Board())
			require.NoError(b, err)
		}
	}
	b.ReportMetric(float64(s.Nodes()), "nodes/op")
}

// BenchmarkThreads solves one hard position with an empty table.
func BenchmarkThreads(b *testing.B) {
	for _, threads := range []int{1, 2} {
		b.Run(strconv.Itoa(threads), func(b *testing.B) {
			var s *Solver
			for b.Loop() {
				s = New(Options{NoBook: true, Threads: threads})
				_, err := s.Score(b.Context(), board(b, "66177322"))
				require.NoError(b, err)
			}
			b.ReportMetric(float64(s.Nodes()), "nodes/op")
		})
	}
}

func TestAPartialBookIsUsedAsFarAsItGoes(t *testing.T) {
	bounded, absent := board(t, "4455"), board(t, "3355")
	partial, err := book.Parse(book.Pack(map[book.Position]book.Bounds{
		positionOf(board(t, "4")): {Low: -1, High: -1},
		positionOf(bounded):       {Low: 5, High: book.Unknown().High},
	}, 0))
	require.NoError(t, err)
	s := bookless()
	s.book = partial

	score, err := s.Score(t.Context(), board(t, "4"))
	require.NoError(t, err)
	assert.Equal(t, Score(-1), score)
	reached, err := s.AtLeast(t.Context(), bounded, 5)
	require.NoError(t, err)
	assert.True(t, reached)
	assert.Zero(t, s.Nodes())

	for _, b := range []engine.Board{bounded, absent} {
		score, err := s.Score(t.Context(), b)
		require.NoError(t, err)
		assert.Equal(t, Score(18), score)
	}
}
