package puzzle

import (
	"context"
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/solver"
)

func TestEveryRevealedAnswerSolvesItsPuzzle(t *testing.T) {
	for _, p := range All() {
		answer, err := p.Reveal(t.Context(), exact, p.Start)
		require.NoError(t, err, p)
		assert.Equal(t, answer.Game.Move(p.Start.Len()), answer.Column)

		j := Judgement{Game: p.Start}
		for left := max(int(p.Grade), 1); left > 0; left-- {
			require.Equal(t, Right, j.Status, p)
			require.Equal(t, left, p.MovesLeft(j.Game), p)
			j, err = p.Judge(t.Context(), exact, j.Game, answer.Game.Move(j.Game.Len()))
			require.NoError(t, err, p)
		}
		require.Equal(t, Solved, j.Status, p)
		assert.Equal(t, answer.Game, j.Game)
		assert.Zero(t, p.MovesLeft(j.Game))
		if p.Grade != Save {
			assert.Equal(t, engine.Win(p.Start.Board().Turn()), j.Game.Board().Result(), p)
		}
	}
}

func TestEveryColumnIsJudgedByItsScore(t *testing.T) {
	met := map[string]bool{}
	for _, grade := range Grades() {
		for _, p := range ByGrade(grade)[:10] {
			for attempt, more := p.Start, true; more; {
				attempt, more = judgeEveryColumn(t, p, attempt, met)
			}
		}
	}
	assert.Equal(t, map[string]bool{
		"several right moves": true, "loses at once": true, "loses in": true, "only draws": true, "too slow": true,
	}, met)
}

// judgeEveryColumn notes the cases that it meets, and returns the attempt after a right move.
func judgeEveryColumn(t *testing.T, p Puzzle, attempt engine.Game, met map[string]bool) (next engine.Game, more bool) {
	t.Helper()
	b := attempt.Board()
	columns, err := exact.Columns(t.Context(), b)
	require.NoError(t, err)
	for _, c := range columns {
		j, err := p.Judge(t.Context(), exact, attempt, c.Column)
		if c.Full {
			require.ErrorIs(t, err, engine.ErrColumnFull)
			continue
		}
		require.NoError(t, err)
		works := c.Score > 0 && c.Score.Distance(b) <= p.MovesLeft(attempt) || p.Grade == Save && c.Score >= 0
		require.Equal(t, works, j.Status != Wrong, "%v: %q", p, j.Game)
		if j.Status == Solved {
			require.Zero(t, j.Reply)
			continue
		}

		require.Equal(t, fmt.Sprintf("%v%d%d", attempt, c.Column, j.Reply), j.Game.String())
		replies, err := exact.Columns(t.Context(), j.Game.Prefix(attempt.Len()+1).Board())
		require.NoError(t, err)
		require.Equal(t, -c.Score, replies[j.Reply-1].Score, "the reply is a best one")
		require.Contains(t, j.Sentence, fmt.Sprint("in column ", j.Reply))
		if works {
			met["several right moves"] = met["several right moves"] || more
			next, more = j.Game, true
			continue
		}
		fault := faultOf(b, c.Score)
		require.Contains(t, j.Sentence, fault)
		met[fault] = true
	}
	return next, more
}

func faultOf(b engine.Board, score solver.Score) string {
	switch {
	case score > 0:
		return "too slow"
	case score == 0:
		return "only draws"
	case score.Distance(b) == 1:
		return "loses at once"
	default:
		return "loses in"
	}
}

func TestOnlyRightMovesAndTheirDefencesAreAnAttempt(t *testing.T) {
	p := ByGrade(4)[0]
	answer, err := p.Reveal(t.Context(), exact, p.Start)
	require.NoError(t, err)
	halfway := answer.Game.Prefix(p.Start.Len() + 4)
	rest, err := p.Reveal(t.Context(), exact, halfway)
	require.NoError(t, err)
	assert.Equal(t, answer.Game, rest.Game)
	assert.Equal(t, fmt.Sprintf("Column %d wins in 2.", rest.Column), rest.Sentence)

	undefended := halfway.Prefix(halfway.Len() - 1)
	strays := []engine.Game{{}, p.Start.Prefix(p.Start.Len() - 1), ByGrade(4)[1].Start, undefended, answer.Game}
	for column := engine.Column(1); column.Valid(); column++ {
		if otherDefence, err := undefended.Drop(column); err == nil && otherDefence != halfway {
			strays = append(strays, otherDefence)
		}
		if j, err := p.Judge(t.Context(), exact, p.Start, column); err == nil && j.Status == Wrong {
			strays = append(strays, j.Game)
		}
	}
	for _, stray := range strays {
		_, err := p.Judge(t.Context(), exact, stray, 4)
		require.ErrorIs(t, err, ErrNotAnAttempt, stray)
		_, err = p.Reveal(t.Context(), exact, stray)
		require.ErrorIs(t, err, ErrNotAnAttempt, stray)
	}
}

func TestJudgeRefuses(t *testing.T) {
	p := ByGrade(7)[0]
	_, err := p.Judge(t.Context(), exact, p.Start, 0)
	require.ErrorIs(t, err, engine.ErrNoSuchColumn)

	answer, err := p.Reveal(t.Context(), exact, p.Start)
	require.NoError(t, err)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err = p.Judge(ctx, exact, p.Start, answer.Column)
	require.ErrorIs(t, err, solver.ErrUnknown)
}

// BenchmarkJudge judges every first move of every shipped puzzle, each on a small cold table.
func BenchmarkJudge(b *testing.B) {
	var spent, slowest time.Duration
	moves := 0
	for b.Loop() {
		for _, p := range All() {
			for cell := range p.Start.Board().Playable().All() {
				began := time.Now()
				_, err := p.Judge(b.Context(), solver.New(solver.Options{TableBytes: 1 << 20}), p.Start, cell.Column)
				require.NoError(b, err)
				took := time.Since(began)
				spent, slowest, moves = spent+took, max(slowest, took), moves+1
			}
		}
	}
	b.ReportMetric(spent.Seconds()*1000/float64(moves), "mean-ms")
	b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
}
