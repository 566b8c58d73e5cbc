package handlers

import (
	"net/http"
	"testing"

	"github.com/PuerkitoBio/goquery"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestHistoryListsNothingWithNoDiscToReview(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		b.twoPlayers("4").press("Undo").twoPlayers("45").press("Restart").twoPlayers(firstWins)
		require.Equal(t, 1, b.history().Length())

		s.copyHistory(2 * historyPage) // and empty the copies, as release 1 stored such rounds
		_, err := s.database().Exec(`UPDATE history SET game = '', result = 0
			WHERE began NOT IN (SELECT min(began) FROM history UNION SELECT max(began) FROM history)`)
		require.NoError(t, err)
		assert.Equal(t, 2, b.open("/history").entries().Length())
		assert.False(t, b.has("[rel=next]"))
	})
}

func TestHistoryNamesTheRungAndHowALinkedGameEnded(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		host, guest := pair(s.against(s.browser(false).open("/"), "match", missedWin), s.browser(false))
		match := host.url.Path
		host.reload().drop("4")
		guest.reload().drop("4").press("Resign")

		rows := host.open("/history").entries()
		assert.Regexp(t, `^Win A friend by link, playing first .*resigned`, words(rows.Eq(0)))
		assert.Regexp(t, `^Loss Frog \d+ discs in .* Today$`, words(rows.Eq(1)))
		assert.Equal(t, match, host.follow("Go to the match").url.Path)
	})
}

func TestALinkedGameLostBeforeItsFirstDiscIsListedWithNoReview(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		host, guest := pair(s.browser(false).open("/"), s.browser(false))
		guest.press("Resign")
		assert.Regexp(t, `Win A friend by link.*resigned.*Go to the match`, host.open("/history").text())
		assert.Zero(t, host.entries().Length())
	})
}

// listed is the address of each game on the page.
func (b *browser) listed() []string {
	return b.entries().Map(func(_ int, a *goquery.Selection) string { return a.AttrOr("href", "") })
}

func TestHistoryPagesBothWaysAndKeepsItsFilter(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		b := s.browser(false).open("/")
		s.against(s.against(b, "easy", firstWins), "easy", secondWins)
		s.copyHistory(2*historyPage + 4)

		first := b.open("/history").follow("Wins").listed()
		assert.False(t, b.has("[rel=prev]"))
		second := b.follow("Older").listed()
		assert.Len(t, b.follow("Older").listed(), 5)
		assert.False(t, b.has("[rel=next]") || b.has(".past-game .loss"))
		assert.Equal(t, second, b.follow("Newer").listed())
		assert.Equal(t, first, b.follow("Newer").listed())
		assert.False(t, b.has("[rel=prev]"))

		for _, query := range []string{"before=1", "before=x", "after=9223372036854775807"} {
			assert.Equal(t, first, b.open("/history?result=win&"+query).listed(), query)
		}
	})
}

func TestHistoryFiltersByResultAndOpponent(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		b := s.browser(false).open("/")
		for _, round := range [][2]string{{"easy", firstWins}, {"easy", "44"}, {"rung-4", drawn}, {"match", secondWins}} {
			s.against(b, round[0], round[1])
		}
		s.computerFollows(secondWins)
		b.press("New round", "level=hard", "side=second").drop("2222").twoPlayers(firstWins)
		host, guest := pair(b, s.browser(false))
		host.reload().drop("4")
		guest.reload().press("Resign")

		for query, want := range map[string]int{
			"": 7, "result=win": 3, "result=loss": 1, "result=draw": 1,
			"opponent=easy": 2, "opponent=rung-3": 2, "opponent=rung-4": 2, "opponent=local": 1, "opponent=link": 1,
			"opponent=hard&result=win": 1, "opponent=rung-4&result=win": 0,
		} {
			assert.Len(t, b.open("/history?"+query).listed(), want, query)
		}
		assert.Len(t, b.open("/history?opponent=perfect").follow("Show all games").listed(), 7)
	})
}

func TestAGameFinishedAgainIsFoundInHistoryAndCountsForNothing(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		first := s.against(b, "easy", secondWins).tab("/history").listed()[0]
		b.tab(first + "/latest").expectProblem(http.StatusNotFound)

		b.press("Undo").drop("1").expect(firstWins, "won").press("Undo").press("New round")
		assert.Regexp(t, `Loss Rabbit .* Finished again in practice: Win`, b.open("/history").text())
		assert.Equal(t, first+"/latest", b.follow("Finished again").url.Path)
		assert.Equal(t, len(firstWins), b.page.Find("[data-move]").Length())
		assert.NotContains(t, b.text(), "you lost")
		assert.True(t, b.open(first+"/latest/try/3").has("[data-puzzle]"))
		assert.Equal(t, len(secondWins), b.open(first).page.Find("[data-move]").Length())
		assert.Equal(t, map[string]int{"easy-played": 1, "easy-losses": 1}, b.stats())
		s.browser(false).open(first + "/latest").expectProblem(http.StatusNotFound)
	})
}

func TestNoneOfThePlayersPagesShowsAZero(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		b := s.browser(false).open("/")
		for _, game := range []string{"", secondWins} {
			s.against(b, "hard", game)
			for _, path := range []string{"/progress", "/stats", "/ladder"} {
				page := b.tab(path).page.Find("main")
				page.Find("[hidden], .drawers, .judging").Remove()
				assert.NotRegexp(t, `\b0\b`, words(page), path)
				assert.Equal(t, 4, page.Find(".tabs a").Length())
			}
		}
		assert.Equal(t, 12*7+3, b.open("/stats").page.Find("[data-stat]").Length())
	})
}
