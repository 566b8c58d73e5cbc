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

func (b *browser) discs() int { return b.page.Find("main .stage table .disc").Length() }

// labelled is the moves that match a selector, each as its number and label.
func (b *browser) labelled(selector string) []string {
	return b.page.Find("[data-move]" + selector).Map(func(_ int, move *goquery.Selection) string {
		return move.AttrOr("data-move", "") + " " + move.AttrOr("data-label", "")
	})
}

// reviewOf opens the review of a whole game, and waits for it.
func (b *browser) reviewOf(query string) *browser {
	b.t.Helper()
	for b.open("/review?" + query); b.has("main progress"); {
		b.askAgain()
	}
	return b
}

func TestAReviewTellsTheLoserHowTheGameEndedAndOpensOnTheBlunder(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		for moves, want := range map[string]struct {
			ending, told, reason, lesson string
			moments                      []string
		}{
			"4444443552512121173":          {"stacked", "Red had two winning cells in column 3", "stacked", "stacked-threats", []string{"16 blunder"}},
			"44444435251":                  {"missed-block", "in column 1, and you did not block it", "blocks", "blocking", []string{"10 blunder"}},
			"4626351":                      {"double", "Red could win in column 1 or 5", "double", "stop-the-open-three", []string{"4 blunder"}},
			"44443554216515741575":         {"missed-block", "and you did not block it", "blocks", "blocking", []string{"19 blunder"}},
			"4453444347553335575773227722": {"zugzwang", "You ran out of safe moves", "waits", "zugzwang", []string{"23 blunder"}},
		} {
			b := s.browser(false).reviewOf("pos=" + moves)
			assert.Equal(t, want.ending, b.attr("[data-ending]", "data-ending"), moves)
			assert.Contains(t, words(b.page.Find("[data-ending]")), want.told)
			assert.True(t, b.has("[data-ending] .marked"), moves)
			assert.Len(t, b.labelled(""), len(moves))
			assert.Equal(t, want.moments, b.labelled("[aria-current=step][data-moment='1']"))
			assert.Equal(t, want.reason, b.attr("[data-reason]", "data-reason"), moves)
			assert.Equal(t, "/lessons/"+want.lesson, b.attr("#lesson", "href"))
			assert.Contains(t, words(b.page.Find("#headline")), "You played")
			assert.True(t, b.offers("Try again"), moves)

			end := mustParse(t, moves[:b.discs()]+b.attr("[data-line]", "data-line"))
			assert.Equal(t, mustParse(t, moves).Board().Result(), end.Board().Result(), "the line runs from the board shown to the end")
		}
	})
}

func TestAReviewOpensAtTheKeyMomentAndStepsThroughTheGame(t *testing.T) {
	inBothModes(t, func(t *testing.T, _ *site, b *browser) {
		game := b.playFromLateGame("mode=local").drop("6").press("Undo").drop("3").press("New round").history()
		b.open(game.AttrOr("href", ""))
		assert.Contains(t, b.text(), "Key moment")
		assert.Contains(t, b.attr("[aria-current=step]", "aria-label"), "Move 29, Blunder: You played column 3")
		assert.True(t, b.has("svg[role=img]"))
		assert.False(t, b.has("[data-ending]"), "nobody has won")

		assert.Equal(t, 29, b.discs())
		assert.Equal(t, 28, b.press("Previous").press("Previous").discs(), "the set position is the start")
		assert.Equal(t, 29, b.press("Next").press("Next").discs())
		assert.Equal(t, 28, b.press("First").discs())
		assert.Equal(t, 29, b.press("Move 29").discs())
	})
}

func TestTryAgainKeepsTheBetterMoveBack(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		hidden := func() { assert.NotRegexp(t, `(?i)column 6 (wins|makes|sets)|better: column|advised`, b.last.body) }
		assert.False(t, s.writes(func() {
			b.open("/review?start=28&moves=" + lateGame + "1")
			hidden()
			assert.Equal(t, 28, b.press("Try again").discs())
			hidden()
			assert.Equal(t, "open", b.reload().attr("[data-puzzle]", "data-puzzle"), "a reload stays in Try again")
			b.drop("4").expectNotice(views.ColumnFull)
			assert.Equal(t, "wrong", b.drop("3").attr("[data-puzzle]", "data-puzzle"))
			assert.True(t, b.has("[data-reason]") && b.has("[data-line]"), "a wrong move is refuted")
			hidden()

			assert.Contains(t, b.press("Try again").drop("6").text(), "That is better")
			assert.Equal(t, 29, b.follow("Back to the review").discs())
		}))
		assert.Contains(t, b.press("Show me").text(), "Better: column 6")
		assert.Equal(t, 28, b.discs())
		assert.Regexp(t, `^6`, b.attr("[data-line]", "data-line"))
		assert.Contains(t, b.open(b.attr("#view", "data-url")).text(), "Better: column 6", "the address holds the place")
		assert.Equal(t, 29, b.press("Back to the move").discs())
	})
}

func TestTryAgainIsOfferedOnEveryMoveThatIsNotBest(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		const game = "moves=4444443552512121173&start=12"
		b, labels := s.browser(false).reviewOf(game), map[string]bool{}
		for at := 13; at <= 19; at++ {
			label := b.reviewOf(game+"&at="+strconv.Itoa(at)).attr("[aria-current=step]", "data-label")
			assert.Equal(t, label != "best", b.offers("Try again"), at)
			assert.True(t, b.has("[data-reason]"), at)
			labels[label] = true
		}
		assert.True(t, labels["best"] && labels["fine"] && labels["blunder"])
		for _, path := range []string{"/review/4453/try/5", "/review/4453/try/0", "/review/4453/try/2?start=2", "/review/48/try/1", "/review/4453/try/x"} {
			b.open(path).expectProblem(http.StatusNotFound)
		}
	})
}

func TestAWinAfterUndoIsReviewedAsThePlayersWin(t *testing.T) {
	inBothModes(t, func(t *testing.T, _ *site, b *browser) {
		for b.throwAwayLateGame(); b.game("moves") != lateGame; {
			b.press("Undo")
		}
		for b.game("state") == "playing" {
			b.drop(b.press("Hint").attr("[data-line]", "data-line")[:1])
		}
		assert.Contains(t, words(b.follow("Review").page.Find("[data-ending]")), "How you won")
		assert.Contains(t, words(b.page.Find("[data-ending]")), "Dragon")
		assert.Empty(t, b.labelled("[data-moment]"))
	})
}

func TestAReviewIsItsOwnersEvenInAWinAndCanChangeSides(t *testing.T) {
	inBothModes(t, func(t *testing.T, _ *site, b *browser) {
		b.playFromLateGame("mode=computer", "level=perfect", "side=first")
		for b.game("state") == "playing" {
			b.drop(b.press("Hint").attr("[data-line]", "data-line")[:1])
		}
		b.follow("Review")
		assert.Contains(t, b.text(), "How you won")
		assert.Contains(t, b.text(), "Every move of yours was best.")
		assert.Contains(t, b.text(), "The move that won it")
		assert.Contains(t, words(b.page.Find("[data-ending]")), "Dragon could not block both")
		assert.Empty(t, b.labelled("[data-moment]"))

		assert.Contains(t, b.follow("Review as Dragon").press("Previous").text(), "How you lost")
		assert.Contains(t, b.text(), "Red could win from the start")
	})
}

func TestACloseLossOpensOnTheMoveThatCostMostChances(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		b := s.browser(false).reviewOf("moves=4444443521332333575555722227676117711166")
		assert.Equal(t, []string{"29 mistake"}, b.labelled("[aria-current=step][data-moment='1']"))
		assert.Regexp(t, `^With perfect play, you were winning from move \d+ until this one`, words(b.page.Find("#why")))
		assert.True(t, b.has("#odds") && b.has("#habit #lesson"))
		assert.NotRegexp(t, `no blunder|Best moves`, b.text())
	})
}

func TestTheStoryTiesTheMomentToTheEndingAndKeepsTheColumnBack(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		b := s.browser(false).reviewOf("moves=74444352122524224767656651333&side=second&level=rung-8")
		assert.Equal(t, "With perfect play, you were winning from move 8 until this one. Badger had 2 discs in the marked line, "+
			"and you could have blocked it here. Later that line decided the game.", words(b.page.Find("#why")))
		assert.Contains(t, words(b.page.Find("#course")), "At move 12 you left a cell of Badger’s line free, and Badger took it at move 13.")
		assert.NotRegexp(t, `(?i)column 2`, words(b.page.Find("#coach, #course p, #habit")))
		assert.Contains(t, words(b.press("Show me").page.Find("#why")), "Column 2 blocks the marked line.")
		assert.Contains(t, b.press("Back to the move").press("Try again").drop("5").text(), "Badger")
	})
}

func TestTryAgainPointsAtNothingThatIsNotDrawn(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		b := s.browser(false).open("/review/42414426433133271/try/14").drop("1")
		assert.Equal(t, "solved", b.attr("[data-puzzle]", "data-puzzle"))
		assert.NotContains(t, b.text(), "numbered discs")
		assert.True(t, b.has("[data-line]"))
	})
}

func TestADrawSaysWhichWinsWereLetGo(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		b := s.browser(false).reviewOf("start=28&moves=455715766453412323366462221472341561135777")
		assert.Contains(t, b.text(), "You let wins go at moves 33 and 37. Gold let wins go at moves 30 and 36.")
		assert.False(t, b.has("[data-ending]"))
		assert.Contains(t, b.reviewOf("start=40&moves=455715766453412323366462221472341561135777").text(), "Nobody let a win go.")
	})
}

func TestTheStepAndShowThreatsOutlastAWait(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		for _, show := range []string{"29", "27"} { // first the labels are missing, and then only a reason
			release := s.coaching.Suspend()
			b.open("/review?start=26&threats=1&show=" + show + "&moves=" + lateGame + "3")
			release()
			assert.Equal(t, show, b.askAgain().attr("[aria-current=step]", "data-move"))
			assert.Equal(t, b.attr("[aria-current=step]", "data-label") != "best", b.offers("Back to the move"))
			assert.True(t, b.has("[data-reason]") && b.has("#threats[checked]"))
		}
		assert.True(t, b.press("Next").has("#threats[checked]"))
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
		assert.Contains(t, b.text(), "How you lost")
		assert.Equal(t, views.AnalysisPath(mustParse(t, lost))+"&start=28", b.press("Last").attr("main a[href^='/analysis']", "href"))
	})
}

func TestOnlyItsOwnerSeesAnAttempt(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		review := s.browser(false).throwAwayLateGame().follow("Review").url.Path
		require.Contains(t, review, "/history/")

		other := s.browser(false).open("/").twoPlayers("4")
		other.open(review).expectProblem(http.StatusNotFound)
		other.open(review + "/try/29").expectProblem(http.StatusNotFound)
		other.open("/history/yesterday").expectProblem(http.StatusNotFound)
		assert.Zero(t, other.history().Length())
	})
}

func TestAnUnsavedRoundCanBeReviewed(t *testing.T) {
	inBothModes(t, func(t *testing.T, _ *site, b *browser) {
		b.client.Jar = nil
		lost := b.throwAwayLateGame().game("moves")
		assert.Equal(t, len(lost), b.follow("Review").press("Last").discs())
		assert.Contains(t, words(b.page.Find("[data-ending]")), "Dragon")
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
		assert.Regexp(t, `Loss.*Rabbit`, rows[0])
		assert.Regexp(t, `Abandoned Practice Two players.*0:42`, rows[1])
		assert.Regexp(t, `Win.*Tiger`, rows[2])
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
		b.follow("Newer")
		assert.Equal(t, played[:historyPage], listed())
	})
}

func TestHistoryKeepsItsOrderWhenTheSystemClockGoesBack(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		b := s.browser(true).open("/").twoPlayers(firstWins)
		s.Now = func() time.Time { return time.Now().Add(-time.Hour) }
		rows := b.twoPlayers(secondWins).history()
		require.Equal(t, 2, rows.Length())
		assert.Contains(t, words(rows.First()), "Gold won")
	})
}
