package lesson

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/exercise"
	"fourinarow/engine/fact"
	"fourinarow/engine/solver"
)

var exact = solver.New(solver.Options{})

// answers is the right first columns of each exercise: those that its words speak of.
var answers = map[Name][]string{
	FourInARow:     {"4", "3", "5", "4"},
	Blocking:       {"4", "6", "3", "5"},
	OpenThree:      {"36", "4", "3", "6"},
	StopOpenThree:  {"36", "246", "236"},
	UnderThreat:    {"124567", "13457", "134567", "3"},
	DoubleThreat:   {"4", "5", "6", "45"},
	StackedThreats: {"6", "1", "2", "12"},
	Seven:          {"3", "4", "5", "45"},
	ForcingRuns:    {"3", "3", "5", "4"},
	Centre:         {"4", "4", "4", "4"},
	OddAndEven:     {"6", "4", "3", "2"},
	Zugzwang:       {"5", "2", "67"},
	Openings:       {"4", "67", "26", "34567"},
	SecondSeat:     {"4", "4", "3456", "3", "2346"},
}

func TestTheSolverConfirmsEveryAnswerAndRefutation(t *testing.T) {
	for _, l := range All() {
		require.Len(t, l.Exercises, len(answers[l.Name]), l.Name)
		for i, e := range l.Exercises {
			t.Run(fmt.Sprint(l.Name, "/", i+1), func(t *testing.T) {
				t.Parallel()
				confirm(t, e, answers[l.Name][i])
			})
		}
	}
}

func confirm(t *testing.T, e Exercise, right string) {
	b := e.Start.Board()
	columns, err := exact.Columns(t.Context(), b)
	require.NoError(t, err)
	best, err := exact.Score(t.Context(), b)
	require.NoError(t, err)
	if e.Goal == exercise.Win {
		require.Equal(t, exercise.WinWithin(b, e.Moves), best, "the win takes just that many moves")
	}
	for _, c := range columns {
		if c.Full {
			continue
		}
		a, err := e.Play(t.Context(), exact, exercise.Step{Game: e.Start, Column: c.Column})
		require.NoError(t, err)
		isRight := strings.Contains(right, fmt.Sprint(c.Column))
		require.Equal(t, isRight, a.Status != exercise.Wrong, "column %d", c.Column)
		switch {
		case e.Rule.KeepOutcome:
			assert.Equal(t, isRight, c.Score.Outcome() == best.Outcome(), "column %d", c.Column)
		case e.Goal == exercise.SoundMove:
			assert.Equal(t, isRight, c.Score >= 0 || c.Score.Distance(b) > 4, "column %d: a wrong one loses where a child can see it", c.Column)
		default:
			assert.Equal(t, isRight, c.Score == best, "column %d", c.Column)
		}
		if !isRight {
			assert.Equal(t, c.Score, scoreOfLine(t, e.Start, a.Move.Reason.Line), "the refutation of column %d", c.Column)
		}
	}
}

// scoreOfLine plays a line to the end of the game, and scores that for the seat that began it.
func scoreOfLine(t *testing.T, start engine.Game, line fact.Line) solver.Score {
	end, err := engine.Parse(start.String() + string(line))
	require.NoError(t, err)
	require.True(t, end.Board().Over())
	winner, won := end.Board().Result().Winner()
	if !won {
		return 0
	}
	score := solver.Score(engine.Cells/2 + 1 - end.Board().Discs(winner).Len())
	if winner != start.Board().Turn() {
		return -score
	}
	return score
}

// playedOut is the game at the end of best play from an exercise's start.
func playedOut(t *testing.T, e Exercise) engine.Game {
	game, err := exercise.PlayOut(t.Context(), exact, e.Start)
	require.NoError(t, err)
	return game
}

func TestEachWinEndsAsItsLessonTeaches(t *testing.T) {
	for name, want := range map[Name]string{
		OpenThree: "double", DoubleThreat: "double", StackedThreats: "stacked", Seven: "stacked", Zugzwang: "zugzwang",
	} {
		l, _ := ByName(name)
		for _, e := range l.Exercises {
			if e.Goal == exercise.Win {
				ending, _ := fact.EndingOf(playedOut(t, e), e.Start.Len())
				assert.EqualValues(t, want, ending.Kind, "%s: %v", name, e.Start)
			}
		}
	}
}

func TestAForcingRunThreatensWithEveryMove(t *testing.T) {
	l, _ := ByName(ForcingRuns)
	for _, e := range l.Exercises {
		game := playedOut(t, e)
		for discs := e.Start.Len() + 1; discs < game.Len(); discs += 2 {
			b := game.Prefix(discs).Board()
			assert.NotZero(t, b.Threats(b.Turn().Other())&b.Playable(), game.Prefix(discs))
		}
	}
}

func TestTheThreatInTheRightRowIsTheOneThatWins(t *testing.T) {
	l, _ := ByName(OddAndEven)
	for _, e := range l.Exercises {
		game, seat := playedOut(t, e), e.Start.Board().Turn()
		last, _ := game.Last()
		assert.Equal(t, last.Set(), game.Prefix(e.Start.Len()+1).Board().Threats(seat), e.Start)
		assert.Equal(t, seat == engine.First, last.Row%2 == 1, e.Start)
	}
}

func TestTheCoachGivesEachLessonsIdeaAsTheReasonForItsAnswer(t *testing.T) {
	for _, l := range All() {
		for _, e := range l.Exercises {
			if e.Avoids || e.Moves == 1 || l.Name == Openings || l.Name == SecondSeat {
				continue
			}
			shown, err := e.Play(t.Context(), exact, exercise.Step{Game: e.Start, Reveal: true})
			require.NoError(t, err)
			fits, _ := ForReason(shown.Answer)
			assert.True(t, fits == l.Name || l.Name == Seven && fits == StackedThreats, "%s: %v is %s", l.Name, e.Start, shown.Answer.Idea)
		}
	}
}

func TestLessonsAreShortAndTheirBoardsClear(t *testing.T) {
	for _, l := range All() {
		assert.InDelta(t, 4, len(l.Exercises), 1, l.Name)
		for _, e := range l.Exercises {
			assert.True(t, e.Start.Len() <= 12 || l.Name == Zugzwang, "%s: %v", l.Name, e.Start)
		}
	}
}

func TestNextGoesRoundToWhatIsUnfinished(t *testing.T) {
	next := func(after Name, finished map[Name]bool) Name {
		name, _ := Progress{Credited: finished}.Next(after)
		return name
	}
	assert.Equal(t, FourInARow, next("", nil))
	assert.Equal(t, OpenThree, next(FourInARow, map[Name]bool{Blocking: true}))
	assert.Equal(t, Blocking, next(SecondSeat, map[Name]bool{FourInARow: true}))
	allBut := map[Name]bool{}
	for _, l := range All() {
		allBut[l.Name] = l.Name != Seven
	}
	assert.Equal(t, Seven, next(Centre, allBut))
	assert.Empty(t, next(Seven, allBut))
}

func TestALessonIsFinishedByAllItsPositions(t *testing.T) {
	p := Progress{Solved: map[Solved]bool{{Centre, "44"}: true, {Centre, ""}: true, {SecondSeat, "4"}: true}}
	assert.Equal(t, []int{2, 3}, p.Unsolved(Centre))
	assert.Zero(t, p.Count())
	p.Solved[Solved{Centre, "17"}], p.Solved[Solved{Centre, "4"}] = true, true
	assert.True(t, p.Finished(Centre))
	assert.Equal(t, 1, p.Count())
}

func TestStayingOutFromUnderTheThreatWinsEveryZugzwang(t *testing.T) {
	var follow func(a exercise.Attempt)
	follow = func(a exercise.Attempt) {
		b := a.From.Board()
		threats, allowed := b.Threats(b.Turn()), engine.CellSet(0)
		for cell := range b.Playable().All() {
			if cell.Row == engine.Rows || !threats.Has(engine.Cell{Column: cell.Column, Row: cell.Row + 1}) {
				allowed |= cell.Set()
			}
		}
		allowed = cmp.Or(threats&b.Playable(), allowed)
		require.NotZero(t, allowed, a.From)
		for cell := range allowed.All() {
			next, err := a.Play(t.Context(), exact, exercise.Step{Game: a.From, Column: cell.Column})
			require.NoError(t, err)
			require.NotEqual(t, exercise.Wrong, next.Status, next.Game)
			if next.Status == exercise.Open {
				follow(next)
			}
		}
	}
	l, _ := ByName(Zugzwang)
	for _, e := range l.Exercises {
		follow(e.Begin())
	}
}

func TestEveryThreatInTheRightRowIsAccepted(t *testing.T) {
	l, _ := ByName(OddAndEven)
	for i, e := range l.Exercises {
		b, making := e.Start.Board(), ""
		for cell := range b.Playable().All() {
			next, _ := b.Drop(cell.Column)
			threats := next.Threats(b.Turn()) &^ next.Playable()
			if slices.ContainsFunc(slices.Collect(threats.All()), func(c engine.Cell) bool { return fact.Serves(c.Row) == b.Turn() }) {
				making += fmt.Sprint(cell.Column)
			}
		}
		assert.Equal(t, answers[OddAndEven][i], making, e.Start)
	}
}

func TestEachSevenLacksOnlyTheDiscOfItsAnswer(t *testing.T) {
	l, _ := ByName(Seven)
	for i, e := range l.Exercises {
		b := e.Start.Board()
		owner := b.Turn()
		if e.Goal == exercise.SoundMove {
			owner = owner.Other()
		}
		require.Equal(t, 5, e.Shape.Len())
		missing := e.Shape &^ b.Discs(owner)
		require.Equal(t, 1, missing.Len(), e.Start)
		assert.NotZero(t, missing&b.Playable(), e.Start)
		assert.Contains(t, answers[Seven][i], fmt.Sprint(fact.Leftmost(missing).Column))
	}
}

func TestTheOpeningsAnswerEveryReplyToTheCentre(t *testing.T) {
	for column := engine.Column(1); column.Valid(); column++ {
		position, err := engine.Parse(fmt.Sprint("4", min(column, engine.Columns+1-column)))
		require.NoError(t, err)
		name, _, _ := Opening(position)
		assert.Equal(t, Openings, name, "column %d or its mirror image", column)
	}
}

func TestAWrongMoveInALessonLeadsBackToThatLesson(t *testing.T) {
	for name, wrong := range map[Name]engine.Column{
		FourInARow: 1, Blocking: 1, OpenThree: 1, StopOpenThree: 1, UnderThreat: 3, DoubleThreat: 1, StackedThreats: 4, ForcingRuns: 1,
	} {
		l, _ := ByName(name)
		a, err := l.Exercises[0].Play(t.Context(), exact, exercise.Step{Game: l.Exercises[0].Start, Column: wrong})
		require.NoError(t, err)
		fits, _ := ForReason(a.Move.Reason)
		assert.Equal(t, name, fits, a.Move.Reason.Idea)
	}
	_, ok := ForReason(fact.Reason{Idea: fact.DeepFault})
	assert.False(t, ok)
}

func TestTheToughestRepliesLeaveOneWinAndSixLosses(t *testing.T) {
	l, _ := ByName(SecondSeat)
	for _, e := range l.Exercises[:2] {
		next, err := e.Start.Drop(engine.Centre)
		require.NoError(t, err)
		columns, err := exact.Columns(t.Context(), next.Board())
		require.NoError(t, err)
		for _, c := range columns {
			assert.Equal(t, c.Column == engine.Centre, c.Score > 0, "%v, column %d", next, c.Column)
			assert.NotZero(t, c.Score, "%v, column %d", next, c.Column)
		}
	}
}

func TestThreatsThatAreThereAlreadyAreNotSaidToBeSetUp(t *testing.T) {
	l, _ := ByName(StackedThreats)
	for i, want := range []fact.Idea{fact.Climbs, fact.StackedNow, fact.StackedNow} {
		shown, err := l.Exercises[i].Play(t.Context(), exact, exercise.Step{Game: l.Exercises[i].Start, Reveal: true})
		require.NoError(t, err)
		assert.Equal(t, want, shown.Answer.Idea, i+1)
	}
}
