package match_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/match"
	"fourinarow/engine/solver"
)

// starts is the position from which each of so many games of a match with even starts begins.
func starts(t *testing.T, created time.Time, games int) (boards []engine.Board) {
	t.Helper()
	m := match.Invite("host", engine.First, match.Terms{EvenStart: true}, created)
	do(t, &m, "guest", match.Join)
	for round := range games {
		require.Equal(t, []string{"host", "guest"}[round%2], m.Players[engine.First].ID)
		boards = append(boards, m.Game.Board())
		play(t, &m, "4")
		do(t, &m, "host", match.Resign)
		do(t, &m, "host", match.Rematch)
		do(t, &m, "guest", match.Rematch)
	}
	return boards
}

func TestTheSolverConfirmsTheEvenStarts(t *testing.T) {
	oracle, even := solver.New(solver.Options{TableBytes: 1 << 20}), map[engine.Board]bool{}
	var visit func(engine.Board)
	visit = func(board engine.Board) {
		drawing, winning := 0, 0
		for column := engine.Column(1); column <= engine.Columns; column++ {
			next, err := board.Drop(column)
			require.NoError(t, err)
			if board.Count() < match.EvenStartDiscs {
				visit(next)
				continue
			}
			score, err := oracle.Score(t.Context(), next)
			require.NoError(t, err)
			if score == 0 {
				drawing++
			} else if score < 0 {
				winning++
			}
		}
		if winning == 0 && drawing >= 3 {
			even[board] = true
		}
	}
	visit(engine.Board{})

	dealt := map[engine.Board]bool{}
	for _, board := range starts(t, noon, 2*23) {
		dealt[board], dealt[board.Mirror()] = true, true
	}
	assert.Equal(t, even, dealt)
}

func TestARematchPlaysTheSameStartAndTheNextDrawsAnother(t *testing.T) {
	boards := starts(t, noon, 100)
	for round := 1; round < len(boards); round++ {
		assert.Equal(t, round%2 == 1, boards[round] == boards[round-1], "game %d", round+1)
	}
	first := map[engine.Board]bool{}
	for i := range 100 {
		first[starts(t, noon.Add(time.Duration(i)*time.Second), 1)[0]] = true
	}
	assert.Greater(t, len(first), 23, "matches differ, and mirror images come too")
}

func TestTheDiscsOfAnEvenStartAreNobodysMoves(t *testing.T) {
	m := match.Invite("host", engine.First, match.Terms{EvenStart: true, Timer: match.FifteenSeconds}, noon)
	do(t, &m, "guest", match.Join)
	require.ErrorIs(t, m.Do("host", dropIn(match.Seen{}, m.Game.Move(0)), noon), match.ErrStale)

	ended := m
	do(t, &ended, "guest", match.End)
	assert.False(t, ended.Concludes(m), "there is nothing for History")

	play(t, &m, "4")
	assert.Equal(t, match.Opening, m.State())
	assert.False(t, m.Timed())
	play(t, &m, "4")
	assert.Equal(t, match.Playing, m.State())
	assert.True(t, m.Timed())
	assert.Equal(t, time.Second, m.Active())
}
