package puzzle

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/exercise"
)

func TestBestPlaySolvesEveryPuzzleInItsMoves(t *testing.T) {
	for _, p := range All() {
		a := p.Task().Begin()
		for left := max(int(p.Grade), 1); left > 0; left-- {
			require.Equal(t, exercise.Open, a.Status, p)
			require.Equal(t, left, a.MovesLeft(a.From), p)
			best, err := exercise.Continue(t.Context(), exact, a.From)
			require.NoError(t, err)
			a, err = a.Play(t.Context(), exact, exercise.Step{Game: a.From, Column: best.Move(a.From.Len())})
			require.NoError(t, err, p)
		}
		require.Equal(t, exercise.Solved, a.Status, p)
		if p.Grade != Save {
			assert.Equal(t, engine.Win(p.Start.Board().Turn()), a.Game.Board().Result(), p)
		}
	}
}

func TestEveryColumnIsJudgedByItsScore(t *testing.T) {
	for _, grade := range Grades() {
		for _, p := range ByGrade(grade)[:10] {
			for game, more := p.Start, true; more; {
				game, more = judgeEveryColumn(t, p, game)
			}
		}
	}
}

// judgeEveryColumn returns the game after a right move and its defence, unless that move solves the puzzle.
func judgeEveryColumn(t *testing.T, p Puzzle, game engine.Game) (next engine.Game, more bool) {
	t.Helper()
	b := game.Board()
	columns, err := exact.Columns(t.Context(), b)
	require.NoError(t, err)
	for _, c := range columns {
		a, err := p.Task().Play(t.Context(), exact, exercise.Step{Game: game, Column: c.Column})
		if c.Full {
			require.ErrorIs(t, err, engine.ErrColumnFull)
			continue
		}
		require.NoError(t, err)
		works := c.Score > 0 && c.Score.Distance(b) <= a.MovesLeft(game) || p.Grade == Save && c.Score >= 0
		require.Equal(t, works, a.Status != exercise.Wrong, "%v: %q", p, a.Game)
		if a.Status == exercise.Open {
			replies, err := exact.Columns(t.Context(), a.Game.Prefix(game.Len()+1).Board())
			require.NoError(t, err)
			require.Equal(t, -c.Score, replies[a.Game.Move(game.Len()+1)-1].Score, "the defence is a best one")
			next, more = a.Game, true
		}
	}
	return next, more
}
