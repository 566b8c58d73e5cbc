package puzzle

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/solver"
)

var exact = solver.New(solver.Options{TableBytes: 16 << 20})

func TestTheSolverConfirmsEveryPuzzle(t *testing.T) {
	for _, p := range All() {
		b := p.Start.Board()
		columns, err := exact.Columns(t.Context(), b)
		require.NoError(t, err, p)
		var answers []solver.ColumnScore
		for _, c := range columns {
			if !c.Full && (c.Score > 0 || c.Score == 0 && p.Grade == Save) {
				answers = append(answers, c)
			}
		}
		require.Len(t, answers, 1, p)
		if p.Grade != Save {
			assert.Equal(t, int(p.Grade), answers[0].Score.Distance(b), p)
		}
		again, err := FromPosition(t.Context(), exact, p.Start)
		require.NoError(t, err, p)
		assert.Equal(t, p, again)
	}
}

func TestTheSetIsLargeAndHasNoTwins(t *testing.T) {
	assert.GreaterOrEqual(t, len(All()), 500)
	seen := map[engine.Board]bool{}
	var byGrade []Puzzle
	for _, grade := range Grades() {
		assert.GreaterOrEqual(t, len(ByGrade(grade)), 50, grade)
		byGrade = append(byGrade, ByGrade(grade)...)
	}
	assert.Equal(t, All(), byGrade)
	for _, p := range All() {
		b := p.Start.Board()
		assert.False(t, seen[b], p)
		seen[b], seen[b.Mirror()] = true, true
	}
}

func TestByID(t *testing.T) {
	for _, p := range All() {
		found, ok := ByID(p.ID())
		assert.True(t, ok)
		assert.Equal(t, p, found)
	}
	for _, id := range []string{"", "44", "four"} {
		_, ok := ByID(id)
		assert.False(t, ok, id)
	}
}

func TestEachPuzzleHasItsDay(t *testing.T) {
	for _, first := range []int{-200, 22_000} {
		seen := map[Puzzle]bool{}
		for day := range All() {
			seen[Daily(first+day)] = true
		}
		assert.Len(t, seen, len(All()))
	}
}

func TestParseNamesABadLine(t *testing.T) {
	_, err := parse("win-2 4455\nwin-8 44\n")
	require.ErrorContains(t, err, `line 2: no grade is called "win-8"`)
	_, err = parse("save 48\r\n")
	require.ErrorIs(t, err, engine.ErrNoSuchColumn)
}
