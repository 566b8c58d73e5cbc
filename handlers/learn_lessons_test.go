package handlers

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine/lesson"
)

func (b *browser) finishedLessons() []string {
	var finished []string
	for _, row := range b.tab("/lessons").page.Find("[data-finished=true] a").EachIter() {
		finished = append(finished, row.AttrOr("href", ""))
	}
	return finished
}

// takeLesson solves each position of the lesson that is open, and stays on the last.
func (s *site) takeLesson(b *browser) *browser {
	b.t.Helper()
	for s.solve(b).has("#onward[href*='?at=']") {
		b.follow("Next")
	}
	return b
}

func TestTheHubLeadsToEveryLessonAndEachOpensWithItsFirstPosition(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		b := s.browser(false).open("/lessons")
		assert.Equal(t, "/lessons/four-in-a-row", b.attr("#next", "href"))
		for _, path := range []string{"/train", "/puzzles", "/dragon", "/guide", "/analysis"} {
			assert.Equal(t, 1, b.page.Find("main a[href='"+path+"']").Length(), path)
		}
		for _, l := range lesson.All() {
			path := "/lessons/" + string(l.Name)
			require.True(t, b.has(".course a[href='"+path+"']"))
			assert.Equal(t, "open"+l.Exercises[0].Start.String(), b.tab(path).puzzleStatus()+b.tab(path).position())
		}
		b.open("/lessons/chess").expectProblem(http.StatusNotFound)
		for at, want := range map[string]string{"2": "224455", "99": "454545", "-1": "434545", "two": "434545"} {
			assert.Equal(t, want, b.open("/lessons/four-in-a-row?at="+at).position())
		}
	})
}

func TestAFinishedLessonIsSavedAndLeadsToTheNext(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		s.solve(b.open("/lessons").follow("Take the lesson")).follow("Next")
		assert.Empty(t, b.finishedLessons())
		assert.Equal(t, "224455", b.reloadView().position())

		assert.Contains(t, s.takeLesson(b).text(), "Lesson done!")
		assert.Equal(t, "/lessons/blocking", b.follow("Next lesson").url.Path)
		s.restart()
		assert.Equal(t, []string{"/lessons/four-in-a-row"}, b.finishedLessons())
		assert.Equal(t, "/lessons/blocking", b.open("/lessons").attr("#next", "href"))
		assert.Empty(t, s.browser(false).finishedLessons())
	})
}

func TestALessonRefutesAWrongMoveAndHasAShownAnswerPlayed(t *testing.T) {
	inBothModes(t, func(t *testing.T, _ *site, b *browser) {
		assert.Equal(t, "wrong", b.open("/lessons/stacked-threats?at=4").drop("7").puzzleStatus())
		assert.Equal(t, "stacked", b.attr("[data-reason]", "data-reason"))
		assert.Equal(t, "122", b.attr("[data-line]", "data-line"))
		assert.Contains(t, b.text(), "Gold can win in 2 moves.")

		assert.False(t, b.press("Show the answer").has("#onward"))
		assert.Empty(t, b.finishedLessons())
		assert.Equal(t, "solved", b.press("Now you try").drop("1").puzzleStatus(), "a move that is not best but stops it")
	})
}

func TestALessonKeepsItsPlaceAndIsFinishedOnlyByAllItsPositions(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		const path = "/lessons/four-in-a-row"
		assert.NotContains(t, b.open(path+"?at=4&column=4").text(), "Lesson done")
		assert.NotContains(t, s.solve(b.open(path+"?at=4")).text(), "Lesson done")
		assert.Empty(t, b.finishedLessons())
		assert.Equal(t, "434545", b.follow("Next").position(), "the first that is unsolved")
		s.solve(b)
		assert.Contains(t, b.open("/lessons").text(), "2 of 4 solved")
		assert.Equal(t, "224455", b.follow("Take the lesson").position())

		assert.Contains(t, s.takeLesson(b).reloadView().text(), "Lesson done!")
		assert.Len(t, b.finishedLessons(), 1)
		assert.Equal(t, "224455", s.solve(b.open(path)).follow("Next").position(), "a finished lesson is repeated in order")
	})
}

func TestALessonGoesOnWithoutCookies(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		b.client.Jar = nil
		assert.Equal(t, "/lessons/blocking", s.takeLesson(b.open("/lessons/four-in-a-row")).attr("#onward", "href"))
	})
}

func TestAnOpeningAcceptsOnlyAWinAndReturnsInTrain(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		assert.Equal(t, "wrong", b.open("/lessons/openings?at=2").drop("4").puzzleStatus())
		assert.Equal(t, "With perfect play it is only a draw.", words(b.page.Find("#verdict")))
		assert.NotContains(t, words(b.drop("2").page.Find("#verdict")), "middle", "that rule of thumb fails here")
		assert.Equal(t, "solved", b.drop("7").puzzleStatus())
		s.solve(b.follow("Next"))

		time.Sleep(day)
		assert.Equal(t, "43", b.open("/train").position())
		assert.Equal(t, "wrong", b.drop("4").puzzleStatus())
		time.Sleep(2 * day)
		assert.Equal(t, "42", s.solve(b.open("/train")).follow("Next").position())
		assert.Zero(t, b.solvedPuzzles()+s.rows("solved_puzzles"))
	})
}

func TestALessonMarksTheThreatsThatItSpeaksOfButNotItsAnswer(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		b := s.browser(false)
		assert.True(t, b.open("/lessons/zugzwang").has("#cell62.marked"))
		assert.Equal(t, 4, b.open("/lessons/seven").page.Find(".marked").Length())
		assert.Equal(t, 5, b.drop("3").page.Find(".marked .disc").Length())
		assert.True(t, b.open("/lessons/stacked-threats?at=4").drop("2").has("#cell11.marked"))
		assert.False(t, b.open("/lessons/four-in-a-row").has(".marked"))
		assert.False(t, b.open("/lessons/under-a-threat").has(".marked"))
		assert.Contains(t, b.press("Show the answer").text(), "Every column is safe but 3")
		assert.Equal(t, "cell32", b.attr(".marked", "id"))
	})
}

func TestALessonThatCannotBeSavedSaysSoAndIsSavedLater(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		b.open("/lessons/four-in-a-row")
		for range 3 {
			s.solve(b).follow("Next")
		}
		repair := s.fillDisk()
		assert.Contains(t, s.solve(b).text(), "not writable")
		assert.NotContains(t, b.text(), "Lesson done")
		assert.Empty(t, b.finishedLessons())
		repair()
		assert.Len(t, b.reloadView().press("Save again").finishedLessons(), 1)
	})
}

func TestABusyCoachKeepsALessonsPlace(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		release := s.coaching.Suspend()
		assert.Contains(t, b.open("/lessons/four-in-a-row?at=2").drop("3").text(), "The coach is busy")
		release()
		assert.Equal(t, "solved2244553", b.drop("3").puzzleStatus()+b.position())
	})
}

func TestAWrongMoveIsToldWhatItCostsAndWhichRowsAreYours(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		verdict := words(s.browser(false).open("/lessons/odd-and-even").drop("1").page.Find("#verdict"))
		assert.Regexp(t, "lets the win slip|only a draw", verdict)
		assert.Contains(t, verdict, "Your rows are 1, 3 and 5.")
	})
}

func TestTheCentreDoesNotExplainTheNextLesson(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		for _, column := range "123567" {
			assert.NotContains(t, words(s.browser(false).open("/lessons/centre?at=4&column="+string(column)).page.Find("#verdict")), "winning cell")
		}
	})
}
