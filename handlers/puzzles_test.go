package handlers

import (
	"net/http"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine/puzzle"
	"fourinarow/views"
)

const latePuzzle = "/puzzles/" + lateGame

func (b *browser) puzzleStatus() string {
	b.t.Helper()
	return b.attr("[data-puzzle]", "data-puzzle")
}

// solve plays the solver's moves until the puzzle is no longer open.
func (s *site) solve(b *browser) *browser {
	b.t.Helper()
	for b.puzzleStatus() == "open" {
		column, err := s.solver.Best(b.t.Context(), mustParse(b.t, b.attr("input[name=moves]", "value")).Board(), 1)
		require.NoError(b.t, err)
		b.drop(strconv.Itoa(int(column)))
	}
	require.Equal(b.t, "solved", b.puzzleStatus())
	return b
}

func TestAWrongMoveIsRefutedAndCanBeTriedAgain(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		b.open(latePuzzle).drop("4").expectNotice(views.ColumnFull)
		assert.Equal(t, "wrong", b.drop("3").puzzleStatus())
		assert.Regexp(t, `Column 3 loses in 5: the opponent answers in column \d`, b.text())
		assert.Equal(t, 30, b.discs())
		assert.Equal(t, 28, b.drop("6").discs(), "a drop on the refutation is no move of the attempt")

		assert.Equal(t, 28, b.drop("1").press("Try again").discs())
		assert.Contains(t, b.drop("6").text(), "now win in 2")
		assert.Equal(t, 33, s.solve(b).discs())
		assert.True(t, b.has("[data-winning]"))
	})
}

func TestTheAnswerIsNotInThePageUntilItIsAskedFor(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		for _, columns := range []string{"", "3"} {
			b.open(latePuzzle).drop(columns)
			assert.NotRegexp(t, `Column 6 (wins|is)|, marked|`+lateGame+`6`, b.last.body)
			assert.Empty(t, b.advised())
		}
		assert.False(t, s.writes(func() { b.press("Show the answer") }), "an answer that is shown is not solved")
		assert.Contains(t, b.text(), "Column 6 wins in 3")
	})
}

func TestProgressIsSavedOnceForItsPlayer(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		easiest := puzzle.ByGrade(puzzle.Grades()[0])
		latest := easiest[0]
		for _, p := range easiest {
			if p.Start.Len() > latest.Start.Len() {
				latest = p
			}
		}
		solved := func(b *browser) string { return b.open("/puzzles").attr("main progress", "value") }
		for range 2 {
			s.solve(b.open(views.PuzzlePath(latest)))
		}
		assert.Equal(t, "open", b.follow("Next puzzle").puzzleStatus())

		s.restart()
		assert.Equal(t, "1", solved(b))
		assert.Equal(t, "0", solved(s.browser(false)))
		assert.Equal(t, "0", solved(b.open("/stats").press("Delete all my data")))
	})
}

func TestPuzzlesWorkWhenProgressCannotBeSaved(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		repair := s.fillDisk()
		s.solve(b.open(latePuzzle)).expectNotice(views.NotSaved)
		repair()
		b.client.Jar = nil
		assert.False(t, s.writes(func() { s.solve(b.open(latePuzzle)) }))
	})
}

func TestMovesThatAreNotThePuzzlesSolveNothing(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		for _, moves := range []string{"121212", lateGame + "31", "9"} {
			assert.False(t, s.writes(func() { b.open(latePuzzle).press("Column 1", "moves="+moves) }))
			assert.Equal(t, 28, b.expectNotice(views.NotUnderstood).discs())
		}
		for _, id := range []string{"nonsense", firstWins, "121212"} {
			b.open("/puzzles/" + id).expectProblem(http.StatusNotFound)
		}
	})
}

func TestThePuzzleOfTheDayChangesAtMidnight(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		daily := func() string { return s.browser(false).open("/puzzles").follow("Solve today").url.Path }
		today := daily()
		time.Sleep(24*time.Hour - time.Second) // virtual time starts at midnight
		assert.Equal(t, today, daily())
		time.Sleep(time.Second)
		assert.NotEqual(t, today, daily())
	})
}

func TestAPlayersOwnMistakesBecomePuzzles(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		offered := func(b *browser) bool { return b.open("/puzzles/mine").has("a[href='" + latePuzzle + "']") }
		s.computerFollows(lateGame + "1311")
		b.playFromLateGame("side=second").drop("3").press("New round", "mode=local")
		assert.False(t, offered(b), "that mistake was the computer's")

		b.playFromLateGame("mode=computer", "side=first").drop("1").press("New round")
		assert.True(t, offered(b))
		assert.False(t, offered(s.browser(false)))
		s.solve(b.follow("Win in 3"))
		assert.Contains(t, b.open("/puzzles/mine").text(), "Solved")
	})
}

func TestAPuzzleKeepsTheMovesFoundWhileTheCoachIsBusy(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		b := s.browser(true).open(latePuzzle).drop("6")
		release := occupy(s.coaching)
		assert.Equal(t, http.StatusTooManyRequests, b.drop("1").last.status)
		assert.NotEmpty(t, b.last.header.Get("Retry-After"))
		release()
		assert.Equal(t, 30, b.discs())
		s.solve(b)
	})
}
