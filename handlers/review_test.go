package handlers

import (
	"net/http"
	"strconv"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/views"
)

// throwAwayLateGame plays column 1 in place of the winning 6, and loses to Perfect.
func (b *browser) throwAwayLateGame() *browser {
	b.t.Helper()
	b.playFromLateGame("mode=computer", "level=perfect", "side=first").drop("1")
	for b.game("state") == "playing" {
		b.drop(b.attr("button[name=column]:not([aria-disabled=true])", "value"))
	}
	require.Equal(b.t, "second", b.game("first-result"))
	return b
}

func (b *browser) discs() int { return b.page.Find("main table .disc").Length() }

func TestAReviewOpensAtTheTurningPointAndStepsThroughTheGame(t *testing.T) {
	inBothModes(t, func(t *testing.T, _ *site, b *browser) {
		game := b.playFromLateGame("mode=local").drop("6").press("Undo").drop("3").press("New round").history()
		b.open(game.AttrOr("href", ""))
		assert.Contains(t, b.text(), "The turning point")
		assert.Contains(t, b.attr("[aria-current=step]", "aria-label"), "Move 29, Red in column 3: mistake")
		assert.True(t, b.has("svg[role=img]"))

		assert.Equal(t, 29, b.discs())
		assert.Equal(t, 28, b.press("Previous").press("Previous").discs(), "the set position is the start")
		assert.Equal(t, 29, b.press("Next").press("Next").discs())
		assert.Equal(t, 28, b.press("First").discs())
		assert.Equal(t, 29, b.press("Turning point").discs())
	})
}

func TestTryAgainKeepsTheBetterMoveBack(t *testing.T) {
	inBothModes(t, func(t *testing.T, _ *site, b *browser) {
		hidden := func() { assert.NotRegexp(t, `(?i)column 6 wins|better: column|, marked`, b.last.body) }
		b.open("/review?start=28&moves=" + lateGame + "1")
		hidden()
		assert.Equal(t, 28, b.press("Try again").discs())
		hidden()
		assert.Contains(t, b.drop("3").text(), "Column 3 loses")
		hidden()
		b.drop("4").expectNotice(views.ColumnFull)

		assert.Contains(t, b.drop("6").text(), "That is better")
		assert.Contains(t, b.press("Back to the game").text(), "Better: column 6")
	})
}

func TestAReviewShowsTheGameOfTheFirstResultAndChangesNothing(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		lost := b.throwAwayLateGame().game("moves")
		assert.False(t, s.writes(func() {
			assert.Equal(t, len(lost), b.tab("/").follow("Review").press("Last").discs())
		}))

		b.press("Restart").drop("6").press("New round")
		require.Equal(t, 1, b.history().Length())
		b.open(b.history().AttrOr("href", ""))
		assert.Contains(t, b.text(), "Loss")
		assert.Equal(t, views.AnalysisPath(mustParse(t, lost)), b.press("Last").attr("main a[href^='/analysis']", "href"))
	})
}

func TestOnlyItsOwnerSeesAnAttempt(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		review := s.browser(false).throwAwayLateGame().follow("Review").url.Path
		require.Contains(t, review, "/history/")

		other := s.browser(false).open("/").twoPlayers("4")
		other.open(review).expectProblem(http.StatusNotFound)
		other.open("/history/yesterday").expectProblem(http.StatusNotFound)
		assert.Zero(t, other.history().Length())
	})
}

func TestAnUnsavedRoundCanBeReviewed(t *testing.T) {
	inBothModes(t, func(t *testing.T, _ *site, b *browser) {
		b.client.Jar = nil
		lost := b.throwAwayLateGame().game("moves")
		assert.Equal(t, len(lost), b.follow("Review").press("Last").discs())
	})
}

func TestHistoryListsAttemptsNewestFirst(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		s.against(b, "hard", firstWins)
		b.press("New round").press("New round") // rounds with no disc are not listed
		b.twoPlayers("1")
		time.Sleep(42 * time.Second)
		b.drop("23").press("Undo")
		s.against(b, "easy", secondWins)

		rows := b.history().Map(func(_ int, row *goquery.Selection) string { return words(row) })
		require.Len(t, rows, 3)
		assert.Regexp(t, `Loss.*Easy`, rows[0])
		assert.Regexp(t, `Abandoned.*Two players.*Practice.*0:42`, rows[1])
		assert.Regexp(t, `Win.*Hard`, rows[2])
		assert.NotContains(t, rows[0]+rows[2], "Practice")
	})
}

func TestHistoryIsPaged(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		b := s.browser(true).open("/").twoPlayers("")
		var played []string
		for range 2 * historyPage {
			time.Sleep(time.Second)
			played = append([]string{"/history/" + strconv.FormatInt(time.Now().UnixMicro(), 10)}, played...)
			b.drop("4").press("New round", "mode=local")
		}
		listed := func() []string {
			return b.entries().Map(func(_ int, a *goquery.Selection) string { return a.AttrOr("href", "") })
		}
		b.open("/history")
		assert.Equal(t, played[:historyPage], listed())
		b.follow("Older")
		assert.Equal(t, played[historyPage:], listed())
		assert.False(t, b.has("a[rel=next]"))
		b.follow("Newest")
		assert.Equal(t, played[:historyPage], listed())
	})
}

func TestHistoryKeepsItsOrderWhenTheSystemClockGoesBack(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		b := s.browser(true).open("/").twoPlayers(firstWins)
		s.now = func() time.Time { return time.Now().Add(-time.Hour) }
		rows := b.twoPlayers(secondWins).history()
		require.Equal(t, 2, rows.Length())
		assert.Contains(t, words(rows.First()), "Gold won")
	})
}
