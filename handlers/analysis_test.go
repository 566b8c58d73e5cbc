package handlers

import (
	"net/http"
	"net/url"
	"testing"

	"github.com/PuerkitoBio/goquery"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/views"
)

func mustParse(t testing.TB, moves string) engine.Game {
	t.Helper()
	game, err := engine.Parse(moves)
	require.NoError(t, err)
	return game
}

// typed is the game in the analysis board's text field.
func (b *browser) typed() string {
	b.t.Helper()
	return b.attr("input[name=moves]:not([type=hidden])", "value")
}

func TestAnalysisGivesEachColumnsOutcome(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		for _, name := range []string{"moves", "pos"} {
			b := s.browser(false).open("/analysis?" + name + "=" + lateGame)
			verdicts := b.page.Find(".verdicts li").Map(func(_ int, li *goquery.Selection) string { return words(li) })
			assert.Equal(t, []string{
				"Column 1: loses in 5", "Column 2: full", "Column 3: loses in 5", "Column 4: full",
				"Column 5: loses in 5", "Column 6, best: wins in 3", "Column 7: full",
			}, verdicts)
			assert.Equal(t, "6", b.advised())
			assert.Equal(t, siteURL+"/analysis?moves="+lateGame, b.attr("#share", "value"))
		}
	})
}

func TestAnalysisPlaysAndTakesBackMoves(t *testing.T) {
	inBothModes(t, func(t *testing.T, _ *site, b *browser) {
		assert.Equal(t, lateGame+"61", b.open("/analysis?moves="+lateGame).drop("61").typed())
		assert.Equal(t, lateGame+"6", b.press("Take back").typed())
		assert.Equal(t, lateGame+"6", b.drop("4").expectNotice(views.ColumnFull).typed())

		assert.Equal(t, firstWins, b.press("Show", "moves= a, b, A, B, 1, 2, 1 ").typed())
		assert.Equal(t, 4, b.page.Find("[data-winning]").Length())
		assert.False(t, b.offers("Play from here"))
		b.drop("3").expectNotice(views.GameOver)
	})
}

func TestABadGameNamesTheMoveAndKeepsTheText(t *testing.T) {
	inBothModes(t, func(t *testing.T, _ *site, b *browser) {
		b.open("/analysis?moves=" + lateGame)
		for text, message := range map[string]string{
			"4483":       "Move 3",
			"44444445":   "Move 7",
			"12121213":   "Move 8",
			`4"><b id=x`: "Move 2",
			"4453 2":     "score",
		} {
			assert.Equal(t, text, b.press("Show", "moves="+text).typed())
			assert.Contains(t, b.text(), message)
			assert.False(t, b.has("#x"))
		}
		assert.Equal(t, "4 8", b.open("/review?moves="+url.QueryEscape("4 8")).typed())
		assert.Equal(t, http.StatusBadRequest, b.last.status)
	})
}

func TestPlayFromHereIsPracticeThatEarnsNothing(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		s.computerFollows(firstWins)
		b.open("/analysis?moves="+lateGame).press("Play from here", "moves=1212", "level=hard").expect("1212", "playing")
		assert.Equal(t, "true", b.game("practice"))
		assert.False(t, b.offers("Undo"))
		b.drop("1").press("Restart").expect("1212", "playing").drop("11").expect(firstWins, "won")
		assert.Empty(t, b.stars())
		assert.Empty(t, b.stats())

		b.playFromLateGame("mode=local").drop("61").expect(lateGame+"61", "playing")
		b.playFromLateGame("moves=88").expectNotice(views.NotUnderstood)
		b.playFromLateGame("moves=" + firstWins).expectNotice(views.GameOver)
		assert.Equal(t, lateGame+"61", b.game("moves"))
	})
}

func TestAnUnfinishedRoundReachesAnalysisOnlyAsPractice(t *testing.T) {
	inBothModes(t, func(t *testing.T, _ *site, b *browser) {
		b.twoPlayers(lateGame)
		assert.False(t, b.has("a[href*='moves=']"))
		assert.Equal(t, lateGame, b.press("Analyse").typed())
		assert.Equal(t, "true", b.open("/").game("practice"))

		assert.Equal(t, firstWins, b.twoPlayers(firstWins).press("Analyse").typed())
		assert.Equal(t, "false", b.open("/").game("practice"), "a finished game is only being reviewed")
	})
}
