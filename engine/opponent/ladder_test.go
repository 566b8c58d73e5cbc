package opponent_test

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/opponent"
	"fourinarow/engine/opponent/arena"
)

func rung(n int) arena.Player { return arena.Opponent(exact, engine.OnRung(n)) }

// Release 1's own arena.Play wrote the file: the two levels, the seed and the game.
func TestTheLevelsPlayAsInReleaseOne(t *testing.T) {
	recorded, err := os.ReadFile("testdata/release1.txt")
	require.NoError(t, err)
	rungs := map[string]int{"easy": 3, "normal": 7, "hard": 10, "perfect": 12}
	for line := range strings.Lines(string(recorded)) {
		var (
			first, second, want string
			seed                uint64
		)
		_, err := fmt.Sscan(line, &first, &second, &seed, &want)
		require.NoError(t, err)
		game, err := arena.Play(t.Context(), rung(rungs[first]), rung(rungs[second]), seed)
		require.NoError(t, err)
		assert.Equal(t, want, game.String(), line)
	}
}

// These are the first of the games that cmd/arena plays: all 400 where they are quick.
func TestEachRungBeatsTheOneBelow(t *testing.T) {
	for n := 2; n <= len(engine.Ladder()); n++ {
		if n <= 8 {
			assert.InDelta(t, 0.7, match(t, rung(n), rung(n-1), 400).Score(), 0.12, "rung %d", n)
		} else {
			assert.Greater(t, match(t, rung(n), rung(n-1), 16).Score(), 0.55, "rung %d", n)
		}
	}
}

// threatened is positions from loose games in which the mover can win or must block.
func threatened(t *testing.T, games uint64) (boards []engine.Board) {
	t.Helper()
	for seed := range games {
		game, err := arena.Play(t.Context(), arena.Random, arena.Random, seed)
		require.NoError(t, err)
		for n := range game.Len() {
			if b := game.Prefix(n).Board(); (b.Threats(engine.First)|b.Threats(engine.Second))&b.Playable() != 0 {
				boards = append(boards, b)
			}
		}
	}
	return boards
}

func landing(t *testing.T, player arena.Player, b engine.Board, seed uint64) engine.Cell {
	t.Helper()
	column, err := player(t.Context(), b, seed)
	require.NoError(t, err)
	cell, err := b.Landing(column)
	require.NoError(t, err)
	return cell
}

func TestEveryRungWinsAndFromEasyUpBlocks(t *testing.T) {
	for i, b := range threatened(t, 100) {
		wins, blocks := b.Threats(b.Turn())&b.Playable(), b.Threats(b.Turn().Other())
		for n := 1; n <= len(engine.Ladder()); n++ {
			if cell := landing(t, rung(n), b, uint64(i)); wins != 0 {
				assert.True(t, wins.Has(cell), "rung %d misses a win", n)
			} else if n >= 3 {
				assert.True(t, blocks.Has(cell), "rung %d misses a block", n)
			}
		}
	}
}

func TestTheLowestRungsOverlookDiagonalsMost(t *testing.T) {
	missed := func(n int, moves string, block engine.Column) (count int) {
		for seed := range uint64(400) {
			if landing(t, rung(n), board(t, moves), seed).Column != block {
				count++
			}
		}
		return count
	}
	for n := 1; n <= 2; n++ {
		upright, level, diagonal := missed(n, "17161", 1), missed(n, "11224", 3), missed(n, "122343344", 4)
		assert.IsIncreasing(t, []int{0, upright, level, diagonal, 400}, "rung %d", n)
	}
}

func TestEveryRungRepeatsItselfWithinARoundAndVariesBetweenThem(t *testing.T) {
	for _, o := range engine.Ladder() {
		player, games := rung(o.Rung()), map[engine.Game]bool{}
		for seed := range uint64(4) {
			steady := func(ctx context.Context, b engine.Board, _ uint64) (engine.Column, error) { return normal(ctx, b, 0) }
			game, err := arena.Play(t.Context(), steady, player, seed)
			require.NoError(t, err)
			games[game] = true
			for n := 1; n < game.Len() && seed == 0; n += 2 {
				assert.Equal(t, game.Move(n), landing(t, player, game.Prefix(n).Board(), seed).Column, o)
			}
		}
		assert.Greater(t, len(games), 1, o)
	}
}

func TestEveryRungCanBeCancelledAndOnlyTheTopTwoAskTheSolver(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for _, o := range engine.Ladder() {
		_, err := opponent.Reply(cancelled, exact, o, board(t, "44"), 1)
		require.ErrorIs(t, err, context.Canceled)
		if assert.Equal(t, o.Rung() >= 11, opponent.AsksSolver(o), o); !opponent.AsksSolver(o) {
			_, err = arena.Play(t.Context(), arena.Opponent(nil, o), easy, 1)
			require.NoError(t, err)
		}
	}
	_, err := opponent.Reply(t.Context(), exact, 200, board(t, "44"), 1)
	require.ErrorContains(t, err, "no opponent")
}

// BenchmarkReply times each rung's replies in games against Normal. One operation is a game from each side.
func BenchmarkReply(b *testing.B) {
	for _, o := range engine.Ladder() {
		b.Run(o.String(), func(b *testing.B) {
			var times []time.Duration
			timed := func(ctx context.Context, board engine.Board, seed uint64) (engine.Column, error) {
				defer func(start time.Time) { times = append(times, time.Since(start)) }(time.Now())
				return opponent.Reply(ctx, exact, o, board, seed)
			}
			for seed := uint64(0); b.Loop(); seed++ {
				_, err := arena.Match(b.Context(), timed, normal, 2, seed)
				require.NoError(b, err)
			}
			slices.Sort(times)
			b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
			b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
		})
	}
}
