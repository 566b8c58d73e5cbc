package review

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/solver"
)

func verdictOn(t *testing.T, rule Rule, b engine.Board, column engine.Column) Verdict {
	t.Helper()
	m, verdict, err := rule.Judge(t.Context(), exact, b, column)
	require.NoError(t, err)
	require.Equal(t, column, m.Reason.Column)
	return verdict
}

func TestAWinTurnedIntoALossInFiveIsWrong(t *testing.T) {
	assert.Equal(t, Wrong, verdictOn(t, Rule{}, parsed(t, "3642265543").Board(), 6))
}

func TestEveryColumnThatAReviewOffersIsRight(t *testing.T) {
	opening, err := Judge(t.Context(), exact, parsed(t, "446").Board(), 3)
	require.NoError(t, err)
	require.Equal(t, []engine.Column{5, 7}, opening.Better)
	moves := []Move{opening}
	for _, game := range lateGames(t, 6) {
		for discs := late; discs < game.Len(); discs++ {
			m, err := Judge(t.Context(), exact, game.Prefix(discs).Board(), game.Move(discs))
			require.NoError(t, err)
			moves = append(moves, m)
		}
	}
	for _, m := range moves {
		for _, column := range m.Better {
			assert.Equal(t, Right, verdictOn(t, Rule{Played: m.Column}, m.Board, column))
		}
	}
}

func TestTheRuleFollowsItsTable(t *testing.T) {
	seen := map[Verdict]int{}
	for _, game := range lateGames(t, 25) {
		b, played := game.Prefix(late).Board(), game.Move(late)
		byColumn, best := scores(t, b)
		for column, score := range byColumn {
			loses := func(within, longer int) bool {
				return score < 0 && score.Distance(b) <= within && (best >= 0 || best.Distance(b) >= score.Distance(b)+longer)
			}
			want := Passes
			switch {
			case score == best:
				want = Right
			case loses(4, 2), loses(7, 4), best.Outcome() == solver.Win && best.Distance(b) <= 4 && score <= 0:
				want = Wrong
			case score.Outcome() == best.Outcome():
				want = Right
			}
			seen[want]++
			require.Equal(t, want, verdictOn(t, Rule{}, b, column), "%s, column %d", game.Prefix(late), column)
			require.Equal(t, want == Right, verdictOn(t, Rule{KeepOutcome: true}, b, column) != Wrong)
			if score != best && score <= byColumn[played] {
				want = Wrong
			}
			require.Equal(t, want, verdictOn(t, Rule{Played: played}, b, column))
		}
	}
	assert.Len(t, seen, 3)
}

func TestTheRuleRefusesWhatTheBoardDoes(t *testing.T) {
	_, _, err := Rule{}.Judge(t.Context(), exact, parsed(t, "444444").Board(), 4)
	require.ErrorIs(t, err, engine.ErrColumnFull)
	_, _, err = Rule{}.Judge(t.Context(), exact, parsed(t, "1212121").Board(), 4)
	require.ErrorIs(t, err, engine.ErrGameOver)
}
