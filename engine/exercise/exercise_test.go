package exercise

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/review"
	"fourinarow/engine/solver"
)

var exact = solver.New(solver.Options{TableBytes: 16 << 20})

func game(t *testing.T, moves string) engine.Game {
	t.Helper()
	g, err := engine.Parse(moves)
	require.NoError(t, err)
	return g
}

func play(t *testing.T, task Task, from engine.Game, column engine.Column) Attempt {
	t.Helper()
	a, err := task.Play(t.Context(), exact, Step{Game: from, Column: column})
	require.NoError(t, err)
	return a
}

func TestEachGoalAcceptsItsColumns(t *testing.T) {
	for name, c := range map[string]struct {
		task  Task
		right []engine.Column
	}{
		"either end makes an open three":        {Task{Start: game(t, "4455"), Goal: Win, Moves: 2}, []engine.Column{3, 6}},
		"only the longest defence is best":      {Task{Start: game(t, "3552234342"), Goal: BestMove}, []engine.Column{4}},
		"a loss too deep to see is sound":       {Task{Start: game(t, "3552234342"), Goal: SoundMove}, []engine.Column{4, 5}},
		"a needless loss in 5 is not":           {Task{Start: game(t, "4553462"), Goal: SoundMove}, []engine.Column{3}},
		"nor a lost win, if the rule is strict": {Task{Start: game(t, "3552234342"), Goal: SoundMove, Rule: review.Rule{KeepOutcome: true}}, []engine.Column{4}},
		"any win keeps the win":                 {Task{Start: game(t, "4455"), Goal: KeepWin}, []engine.Column{3, 4, 5, 6}},
	} {
		var right []engine.Column
		for cell := range c.task.Start.Board().Playable().All() {
			if play(t, c.task, c.task.Start, cell.Column).Status != Wrong {
				right = append(right, cell.Column)
			}
		}
		assert.Equal(t, c.right, right, name)
	}
}

func TestAWinIsPlayedOutAndAWrongMoveIsTakenBack(t *testing.T) {
	task := Task{Start: game(t, "5423322433"), Goal: Win, Moves: 3}
	first := play(t, task, task.Start, 4)
	require.Equal(t, Open, first.Status)
	assert.Equal(t, task.Start.Len()+2, first.From.Len(), "the defence follows")
	assert.Equal(t, 2, task.MovesLeft(first.From))

	wrong := play(t, task, first.From, 7)
	require.Equal(t, Wrong, wrong.Status)
	assert.Equal(t, first.From, wrong.From)
	assert.Equal(t, first.From.String()+"7", wrong.Game.String())
	assert.Equal(t, engine.Column(7), wrong.Move.Reason.Line.Column(0))

	a := first
	for a.Status == Open {
		shown, err := task.Play(t.Context(), exact, Step{Game: a.From, Column: 7, Reveal: true})
		require.NoError(t, err)
		require.Equal(t, Shown, shown.Status)
		require.Equal(t, a.From, shown.Game, "the answer is a line, and not discs on the board")
		require.Equal(t, 2*task.MovesLeft(a.From)-1, shown.Answer.Line.Len())
		a = play(t, task, a.From, shown.Answer.Column)
	}
	assert.Equal(t, Solved, a.Status)
	assert.Equal(t, engine.FirstWins, a.Game.Board().Result())
}

func TestLookingChangesNothing(t *testing.T) {
	task := Task{Start: game(t, "4455"), Goal: Win, Moves: 2}
	assert.Equal(t, task.Begin(), play(t, task, task.Start, 0))
}

func TestPlayRefuses(t *testing.T) {
	task := Task{Start: game(t, "4455"), Goal: Win, Moves: 2}
	halfway := play(t, task, task.Start, 3).From
	for _, stray := range []string{"", "445", "4456", "44553", "445511", "445531", halfway.String() + "1"} {
		_, err := task.Play(t.Context(), exact, Step{Game: game(t, stray)})
		require.ErrorIs(t, err, ErrNotAnAttempt, stray)
	}
	_, err := Task{Start: task.Start}.Play(t.Context(), exact, Step{Game: halfway})
	require.ErrorIs(t, err, ErrNotAnAttempt, "a task of one move has no sequel")
	_, err = task.Play(t.Context(), exact, Step{Game: task.Start, Column: 8})
	require.ErrorIs(t, err, engine.ErrNoSuchColumn)

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err = task.Play(ctx, exact, Step{Game: task.Start, Column: 1})
	require.ErrorIs(t, err, solver.ErrUnknown)
}
