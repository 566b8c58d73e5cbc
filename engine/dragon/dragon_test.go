package dragon

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/exercise"
	"fourinarow/engine/solver"
)

var exact = solver.New(solver.Options{})

// winningColumns asks the solver about every column.
func winningColumns(t testing.TB, s *solver.Solver, b engine.Board) (winning, others []engine.Column) {
	columns, err := s.Columns(t.Context(), b)
	require.NoError(t, err)
	for _, c := range columns {
		if !c.Full && c.Score > 0 {
			winning = append(winning, c.Column)
		} else if !c.Full {
			others = append(others, c.Column)
		}
	}
	return winning, others
}

func TestTheSolverConfirmsEveryStartAndItsIdea(t *testing.T) {
	for stage := Stage(1); stage.Valid(); stage++ {
		starts := startsByDiscs()[stage.Discs()]
		require.True(t, len(starts) >= WinsToPass || stage == Stages && len(starts) == 1, "stage %d", stage)
		for _, start := range starts {
			b, cell := start.Game.Board(), start.Cell
			winning, others := winningColumns(t, exact, b)
			require.NotEmpty(t, winning, start)
			require.NotEmpty(t, others, start)
			switch stage.Idea() {
			case KeepThreat, AvoidThreat:
				owner := map[Idea]engine.Seat{KeepThreat: engine.First, AvoidThreat: engine.Second}[stage.Idea()]
				assert.True(t, b.Threats(owner).Has(cell), start)
				assert.Equal(t, cell.Row-2, b.Height(cell.Column), start)
				assert.Equal(t, []engine.Column{cell.Column}, others, start)
			case MakeThreat:
				for _, column := range slices.Concat(winning, others) {
					next, _ := b.Drop(column)
					assert.Equal(t, slices.Contains(winning, column), next.Threats(engine.First).Has(cell), "%v, column %d", start, column)
				}
			case AnswerOnTop, OnlyColumn:
				assert.Equal(t, []engine.Column{cell.Column}, winning, start)
				assert.True(t, stage.Idea() == OnlyColumn || start.Game.Move(start.Game.Len()-1) == cell.Column, start)
			}
			again, ok, err := stage.StartAt(t.Context(), exact, start.Game)
			require.NoError(t, err)
			assert.True(t, ok, start)
			assert.Equal(t, start, again)
		}
	}
}

func TestEveryMoveThatKeepsTheWinIsRightAndTheDefenceIsPerfect(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for stage := Stage(1); stage.Valid(); stage++ {
		a := Game{stage, 2}.Task().Begin()
		for a.Status == exercise.Open {
			from := a.From
			winning, others := winningColumns(t, exact, from.Board())
			if len(others) > 0 {
				slip, err := a.Play(t.Context(), exact, exercise.Step{Game: from, Column: others[0]})
				require.NoError(t, err)
				require.Equal(t, exercise.Wrong, slip.Status, slip.Game)
				require.Equal(t, from, slip.From)
			}
			var err error
			a, err = a.Play(t.Context(), exact, exercise.Step{Game: from, Column: winning[random.IntN(len(winning))]})
			require.NoError(t, err)
			if a.Status == exercise.Open && a.Game.Len() >= 8 {
				before, beforeErr := exact.Score(t.Context(), a.Game.Prefix(from.Len()+1).Board())
				after, afterErr := exact.Score(t.Context(), a.Game.Board())
				require.NoError(t, beforeErr)
				require.NoError(t, afterErr)
				require.Equal(t, -before, after, a.Game)
			}
		}
		require.Equal(t, exercise.Solved, a.Status, a.Game)
		assert.Equal(t, engine.FirstWins, a.Game.Board().Result())
	}
}

func TestSeedsTryEveryEarlyReply(t *testing.T) {
	for _, moves := range []string{"4", "444", "44444"} {
		game, err := engine.Parse(moves)
		require.NoError(t, err)
		replies := map[engine.Column]bool{}
		for seed := uint64(7); seed < 7+engine.Columns; seed++ {
			next, err := exercise.Defend(t.Context(), exact, game, seed)
			require.NoError(t, err)
			replies[next.Move(game.Len())] = true
		}
		assert.Len(t, replies, engine.Columns, moves)
	}
	game, err := engine.Parse("445")
	require.NoError(t, err)
	for seed := uint64(1); seed < 30; seed++ {
		next, err := exercise.Defend(t.Context(), exact, game, seed)
		require.NoError(t, err)
		assert.Contains(t, []string{"4453", "4456"}, next.String(), "no defence allows the open three")
	}
}

func TestThreeWinsWithNoSlipPassAStage(t *testing.T) {
	r := Record{{1, 1}: true, {1, 2}: false, {1, 3}: true, {2, 1}: true}
	assert.Equal(t, 2, r.Wins(1))
	assert.True(t, r.Slipped(Game{1, 2}))
	assert.Equal(t, Game{1, 4}, r.Next(1, 0))
	assert.Equal(t, Game{2, 2}, r.Next(2, MaxSeed))
	stage, _ := r.Current()
	assert.Equal(t, Stage(1), stage)

	r[Game{1, 9}] = true
	stage, _ = r.Current()
	assert.Equal(t, Stage(2), stage)
}

// BenchmarkReply plays 20 games of each stage with random winning moves, each game on a solver with an empty table.
func BenchmarkReply(b *testing.B) {
	var times []time.Duration
	random := rand.New(rand.NewPCG(1, 1))
	for b.Loop() {
		for i := range 20 * int(Stages) {
			cold := solver.New(solver.Options{TableBytes: 16 << 20})
			for a := (Game{Stage(i%int(Stages) + 1), i/int(Stages) + 1}).Task().Begin(); a.Status == exercise.Open; {
				winning, _ := winningColumns(b, exact, a.From.Board())
				began := time.Now()
				var err error
				a, err = a.Play(b.Context(), cold, exercise.Step{Game: a.From, Column: winning[random.IntN(len(winning))]})
				require.NoError(b, err)
				times = append(times, time.Since(began))
			}
		}
	}
	slices.Sort(times)
	for _, percentile := range []int{50, 99} {
		b.ReportMetric(times[len(times)*percentile/100].Seconds()*1000, fmt.Sprintf("p%d-ms", percentile))
	}
}
