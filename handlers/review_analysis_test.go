package handlers

import (
	"net/http"
	"net/url"
	"strings"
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
	require.True(b.t, b.has("textarea[name=moves]"), b.text())
	return b.page.Find("textarea[name=moves]").Text()
}

// analyses checks the position that the analysis board shows.
func (b *browser) analyses(moves string) *browser {
	b.t.Helper()
	require.Equal(b.t, moves, b.attr("#view", "data-position"), b.text())
	return b
}

// revisit opens the address that the view gives as its own.
func (b *browser) revisit() *browser { return b.open(b.attr("#view", "data-url")) }

// lowest is a drawing of a board of which only the lowest rows are given.
func lowest(rows ...string) string {
	return strings.Repeat(".......\n", engine.Rows-len(rows)) + strings.Join(rows, "\n")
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
			assert.Regexp(t, `^6\d{4}$`, b.attr("[data-line]", "data-line"), "a win in 3 takes five discs")
			assert.NotEmpty(t, words(b.page.Find("[data-reason]")))
			assert.Equal(t, siteURL+"/analysis?moves="+lateGame, b.attr("#share", "value"))
		}
	})
}

func TestAnalysisPlaysMoves(t *testing.T) {
	inBothModes(t, func(t *testing.T, _ *site, b *browser) {
		assert.Equal(t, lateGame+"61", b.open("/analysis?moves="+lateGame).drop("61").typed())
		b.press("Back").analyses(lateGame + "6").drop("4").expectNotice(views.ColumnFull).analyses(lateGame + "6")

		assert.Equal(t, firstWins, b.press("Show", "moves= a, b, A, B, 1, 2, 1 ").typed())
		assert.Equal(t, 4, b.page.Find("[data-winning]").Length())
		assert.False(t, b.offers("Play from here"))
		b.drop("3").expectNotice(views.GameOver)
		b.press("Clear").analyses("")
	})
}

func TestSteppingAndVariationsNeverCutTheGameShort(t *testing.T) {
	inBothModes(t, func(t *testing.T, _ *site, b *browser) {
		assert.False(t, b.open("/analysis?moves=4453").offers("Forward"))
		b.press("Back").press("Back").analyses("44").revisit().analyses("44")
		assert.Equal(t, "4453", b.typed())
		assert.Equal(t, siteURL+"/analysis?moves=44", b.attr("#share", "value"))
		b.press("Forward").analyses("445").press("First").analyses("")
		assert.False(t, b.offers("Back"))
		b.drop("44").press("Last").analyses("4453")

		b.press("Back").press("Back").drop("12").revisit().analyses("4412")
		assert.Contains(t, b.text(), "variation from move 3")
		b.press("Back").press("Forward").analyses("4412")
		b.press("Return to the game").analyses("44").press("Last").analyses("4453")
		assert.False(t, b.offers("Return to the game"))
	})
}

func TestTheFieldReadsWhatPeopleWrite(t *testing.T) {
	onSite(t, Options{}, func(_ *testing.T, s *site) {
		b := s.browser(true).open("/analysis?moves=4453")
		for text, moves := range map[string]string{
			b.attr("#share", "value"): "4453",
			"d1d2d3":                  "444", "1. d1 d2 2. e1": "445", "d1, d2, d3": "444", "[4, 3, 3, 5]": "4335", "４４５３": "4453",
			lowest("...X...", "...O...", "...X..."): "444",
		} {
			b.press("Clear").press("Show", "moves="+text).analyses(moves)
		}
	})
}

func TestABadTextIsNamedAndKeepsTheBoardAndTheText(t *testing.T) {
	inBothModes(t, func(t *testing.T, _ *site, b *browser) {
		b.open("/analysis?moves=4453&at=3")
		for text, message := range map[string]string{
			"44443554218": "Move 11 is “8”",
			"44444445":    "Move 7",
			"12121213":    "Move 8",
			`4><b id=x`:   "Move 2",
			"4453 2":      "score",
			"4 4 5 3 -2":  "score",
			"c444442":     "mixes two ways",
			"3340":        "count from 1",
			"\nd1 d3":     "lands in row 2",

			"4</textarea><b id=x>":       "Move 2",
			lowest("..O....", "...X..."): "column 3, row 2 has nothing under it",
			strings.Repeat("4 ", 3000):   "the limit is 4 KB",
		} {
			assert.Equal(t, text, b.press("Show", "moves="+text).analyses("445").typed())
			assert.Contains(t, words(b.page.Find("#typed-help")), message)
			assert.Equal(t, 7, b.page.Find(".verdicts li").Length())
			assert.False(t, b.has("#x"))
		}
		b.press("Forward").analyses("4453")

		assert.Equal(t, "4 8", b.open("/review?moves="+url.QueryEscape("4 8")).typed())
		assert.Equal(t, http.StatusBadRequest, b.last.status)
	})
}

func TestAPastedBoardIsASetPosition(t *testing.T) {
	inBothModes(t, func(t *testing.T, _ *site, b *browser) {
		b.open("/analysis").press("Show", "moves="+lowest("...XO..")).analyses("45")
		assert.Contains(t, b.text(), "We take it that “X” did. “X” is shown as Red.")
		assert.False(t, b.offers("Back"))
		assert.False(t, b.has("#review, .disc.last"))

		b.press("Swap").revisit().analyses("54")
		assert.Equal(t, lowest("...XO.."), b.typed())
		assert.Contains(t, b.text(), "We take it that “O” did.")

		b.drop("11").press("First").analyses("54")
		assert.Equal(t, "/review?first=o&moves=5411&start=2", b.attr("#review", "href"))
		assert.False(t, b.press("Show", "moves="+b.attr("#share", "value")).analyses("54").offers("Back"))

		b.press("Show", "moves="+lowest("...X...", "...O...")).analyses("54").follow("Swap").analyses("44")
		assert.Contains(t, b.text(), "only “O” can have moved first")
	})
}

func TestShowThreatsStaysOnFromMoveToMove(t *testing.T) {
	inBothModes(t, func(t *testing.T, _ *site, b *browser) {
		b.open("/analysis?moves=4455")
		assert.False(t, b.has("#threats[checked]"))
		b.press("Column 6", "threats=1").revisit().analyses("44556")
		assert.True(t, b.has("#threats[checked]"))
		assert.Equal(t, 2, b.page.Find(".all-threats .threat").Length())
	})
}

func TestPlayFromHereGivesThePlayerTheMoveAgainstAnyRung(t *testing.T) {
	inBothModes(t, func(t *testing.T, _ *site, b *browser) {
		b.open("/analysis?moves=4453").drop("123")
		assert.Equal(t, "second", b.checked("side"))
		assert.Equal(t, 13, b.page.Find("select[name=level] option").Length(), "twelve rungs and Match me")
		b.press("Play from here", "level="+b.attr("select[name=level] option:nth-child(5)", "value")).expect("4453123", "playing")
		assert.Equal(t, "5", b.game("rung"))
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

func TestShowKeepsTheMovesThatWereAddedToASetBoard(t *testing.T) {
	inBothModes(t, func(t *testing.T, _ *site, b *browser) {
		b.open("/analysis?start=28&first=yellow&moves=" + lateGame).drop("13")
		assert.Equal(t, lateGame+"13", b.press("Show").attr("[data-position]", "data-position"))
		assert.Equal(t, lateGame, b.press("Back").press("Back").press("Back").attr("[data-position]", "data-position"))
	})
}
