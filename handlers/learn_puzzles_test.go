package handlers

import (
	"net/http"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine/puzzle"
	"fourinarow/views"
)

const (
	latePuzzle = "/puzzles/" + lateGame
	winInFive  = "/puzzles/1633343433475566" // is shipped, and starts with column 4 twice
)

func (b *browser) puzzleStatus() string {
	b.t.Helper()
	return b.attr("[data-puzzle]", "data-puzzle")
}

func (b *browser) position() string {
	b.t.Helper()
	return b.attr("[data-puzzle]", "data-position")
}

// reloadView reloads the address that the browser would show: the scripts take it from the view.
func (b *browser) reloadView() *browser {
	b.t.Helper()
	if b.scripted {
		return b.open(b.attr("#view", "data-url"))
	}
	return b.reload()
}

// solvedPuzzles is the count on the puzzles' page.
func (b *browser) solvedPuzzles() int {
	return b.number(b.tab("/puzzles").page.Find("#more-puzzles progress").AttrOr("value", "0"))
}

// solve plays the solver's moves until the puzzle is no longer open.
func (s *site) solve(b *browser) *browser {
	b.t.Helper()
	for b.puzzleStatus() == "open" {
		column, err := s.solver.Best(b.t.Context(), mustParse(b.t, b.position()).Board(), 1)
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
		assert.Equal(t, lateGame+"3", b.position())
		assert.True(t, b.has("[data-reason]"))
		assert.Len(t, b.attr("[data-line]", "data-line"), 9, "it loses in 5")
		assert.False(t, b.has("#c3[aria-disabled]"))
		assert.Equal(t, lateGame+"1", b.drop("1").position(), "a drop on the refutation is the next try")

		assert.Equal(t, 28, b.press("Try again").discs())
		assert.Contains(t, b.drop("6").text(), "Win in 2")
		assert.Equal(t, 33, s.solve(b).discs())
		assert.True(t, b.has("[data-winning]"))
	})
}

func TestTheAnswerIsNotInThePageUntilItIsAskedFor(t *testing.T) {
	inBothModes(t, func(t *testing.T, _ *site, b *browser) {
		for _, columns := range []string{"", "3"} {
			b.open(latePuzzle).drop(columns)
			assert.NotRegexp(t, `Column 6 [a-z]|data-line="6|`+lateGame+`6`, b.last.body)
			assert.Empty(t, b.advised())
		}
		assert.Equal(t, "shown", b.press("Show the answer").puzzleStatus())
		assert.Regexp(t, `^6\d{4}$`, b.attr("[data-line]", "data-line"))
		assert.Equal(t, lateGame, b.position(), "the answer is a line, and not discs on the board")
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
		for range 2 {
			s.solve(b.open(views.PuzzlePath(latest)))
		}
		assert.Equal(t, "open", b.follow("Next puzzle").puzzleStatus())

		s.restart()
		assert.Equal(t, 1, b.solvedPuzzles())
		assert.Zero(t, s.browser(false).solvedPuzzles())
		assert.Zero(t, b.open("/stats").press("Delete all my data").solvedPuzzles())
	})
}

func TestPuzzlesWorkWhenProgressCannotBeSaved(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		repair := s.fillDisk()
		assert.Contains(t, s.solve(b.open(winInFive)).text(), "not writable, so your progress was not saved")
		assert.True(t, b.press("Save again").offers("Save again"))
		repair()
		assert.NotContains(t, b.press("Save again").text(), "not saved")
		assert.Equal(t, "solved", b.puzzleStatus())
		assert.Equal(t, 1, b.solvedPuzzles())

		b.client.Jar = nil
		assert.False(t, s.writes(func() { s.solve(b.open(latePuzzle)) }))
		assert.Contains(t, b.text(), "blocks cookies")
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

func TestAPuzzleKeepsTheMovesFoundWhileTheCoachIsBusy(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		b := s.browser(true).open(latePuzzle).drop("6")
		release := s.coaching.Suspend()
		assert.Equal(t, http.StatusTooManyRequests, b.drop("1").last.status)
		assert.NotEmpty(t, b.last.header.Get("Retry-After"))
		release()
		assert.Equal(t, 30, b.discs())
		s.solve(b)
	})
}

func TestTheAddressHoldsEveryStateOfAPuzzle(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		b.open(winInFive)
		for _, step := range []func(){
			func() { b.drop("44") },
			func() { b.drop("1") },
			func() { b.press("Try again") },
			func() { b.press("Show the answer") },
			func() { s.solve(b.follow("Start over")) },
		} {
			step()
			want := b.puzzleStatus() + b.position()
			assert.Equal(t, want, b.reloadView().puzzleStatus()+b.position())
			assert.Greater(t, len(b.position()), len("1633343433475566")+3)
		}
	})
}

func TestAPuzzleWhoseAnswerWasShownCountsOnlyOnALaterDay(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		s.solve(b.open(winInFive).press("Show the answer").follow("Start over"))
		assert.Contains(t, b.text(), "You have seen the answer")
		assert.Zero(t, b.solvedPuzzles())

		time.Sleep(24 * time.Hour)
		assert.NotContains(t, s.solve(b.open(winInFive)).text(), "You have seen the answer")
		assert.Equal(t, 1, b.solvedPuzzles())
	})
}

func TestATapOnAFinishedPuzzleLeavesItAsItIs(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		b := s.browser(false)
		won := s.solve(b.open(winInFive)).position()
		assert.Equal(t, "solved"+won, b.drop("12").puzzleStatus()+b.position())
		assert.Equal(t, "shown", b.open(latePuzzle).press("Show the answer").drop("6").puzzleStatus())
	})
}

func TestAPuzzlePrintsItsTaskOnce(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		assert.Equal(t, 1, strings.Count(strings.ToLower(s.browser(false).open(latePuzzle).text()), "win in 3"))
	})
}

func TestNextKeepsToAThemeAndPassesOverWhatIsSolved(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		zugzwangs := puzzle.ByTheme(puzzle.Zugzwang)
		s.solve(b.open(views.PuzzlePath(zugzwangs[1])))
		assert.Equal(t, zugzwangs[0].ID(), b.open("/puzzles").press("Next puzzle", "kind=zugzwang").position())
		assert.Equal(t, zugzwangs[2].ID(), s.solve(b).follow("Next puzzle").position())
		assert.Equal(t, zugzwangs[3].ID(), b.follow("Skip").position())
		assert.Contains(t, words(b.open("/puzzles").page.Find("#kind")), "Zugzwang · 2 of")
		assert.Equal(t, puzzle.ByGrade(5)[0].ID(), b.press("Next puzzle", "kind=win-5").position())
		assert.Equal(t, puzzle.All()[0].ID(), b.open("/puzzles/next?kind=chess").position())
	})
}

func TestDaysInARowWithTheDailyPuzzle(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		solveDaily := func() { s.solve(b.open("/puzzles/today")) }
		solveDaily()
		assert.True(t, b.open("/puzzles").has(".daily .chip"))
		time.Sleep(24 * time.Hour)
		assert.False(t, b.open("/puzzles").has(".daily .chip"))
		solveDaily()
		solveDaily()
		assert.Contains(t, b.text(), "2 days in a row")

		time.Sleep(48*time.Hour - time.Second)
		assert.Contains(t, b.open("/progress").text(), "2 days in a row")
		time.Sleep(time.Second)
		assert.NotContains(t, b.open("/progress").text(), "2 days in a row")
		assert.Contains(t, b.text(), "Your best is 2 days")
	})
}
