package browser

import (
	"strconv"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
)

const (
	// In lateGame, Gold misses a win in column 5 with disc 18, and Red wins with the next.
	lateGame = "4444435555332211667"
	// winInTwo is a shipped puzzle.
	winInTwo = "4344444232227765"
)

// withAndWithoutScripts runs a test both ways on a phone.
func withAndWithoutScripts(t *testing.T, test func(*testing.T, *tab)) {
	t.Helper()
	for _, scripts := range []bool{true, false} {
		t.Run("scripts="+strconv.FormatBool(scripts), func(t *testing.T) {
			p := newSite(t).visitor()
			p.resize(390, 844)
			if !scripts {
				p.withoutScripts()
			}
			test(t, p)
		})
	}
}

func (p *tab) hasDiscs(n int) {
	p.t.Helper()
	p.wait(`$$(".grid .disc").length === %d && !$("#progress")`, n)
	p.settle()
}

func TestReviewStartsAtTheTurningPointAndLetsThePlayerTryAgain(t *testing.T) {
	withAndWithoutScripts(t, func(t *testing.T, p *tab) {
		p.open("/review?start=10&moves="+lateGame).shows("#verdict", "missed win")
		p.hasDiscs(18)
		assert.NotContains(t, p.text(".coach"), "Better:")
		p.click("#try")
		p.hasDiscs(17)
		p.click("#c1")
		p.shows(".under", "Column 1")
		p.click("#c5")
		p.shows("#headline", "That is better")
		p.click("#show")
		p.shows(".coach", "Better: column")
		for _, step := range []struct {
			button string
			discs  int
		}{{"#previous", 17}, {"#first", 10}, {"#next", 11}, {"#last", 19}, {"#move-13", 13}} {
			p.click(step.button)
			p.hasDiscs(step.discs)
		}
	})
}

func TestFinishedRoundLeadsToItsReviewAndHistory(t *testing.T) {
	p := newSite(t).player().twoPlayers()
	p.press(lateGame)
	p.click("#review")
	p.wait(`$(".chart")`)
	p.click(`[data-press="move-12"]`)
	p.hasDiscs(12)
	p.press(kb.ArrowRight + kb.ArrowRight + kb.ArrowLeft)
	p.hasDiscs(13)
	p.do(chromedp.Reload())
	p.hasDiscs(13)

	p.open("/history").shows(".history", "Red won")
	p.click(".history a")
	p.wait(`$(".chart")`)
	assert.Equal(t, "false", eval[string](p.open("/"), `$("#game").dataset.practice`))
}

func TestAnalysisBoard(t *testing.T) {
	withAndWithoutScripts(t, func(t *testing.T, p *tab) {
		p.tolerate("status of 400")
		p.open("/analysis?pos="+lateGame[:17]).shows(".verdicts .best", "wins in 1")
		p.click("#c6")
		p.hasDiscs(18)
		p.click("#back")
		p.hasDiscs(17)

		p.click("#typed")
		p.press(kb.End + "9" + kb.Enter)
		p.shows("#typed-help", "18")
		assert.Equal(t, lateGame[:17]+"9", eval[string](p, `$("#typed").value`))
		p.click("#typed")
		p.press(kb.End + kb.Backspace + kb.Backspace + kb.Enter)
		p.hasDiscs(16)

		p.click("#play-from")
		p.expect("playing", lateGame[:16])
		assert.Equal(t, "true", eval[string](p, `$("#game").dataset.practice`))
	})
}

func TestPuzzleIsRefutedThenSolvedAndRemembered(t *testing.T) {
	withAndWithoutScripts(t, func(_ *testing.T, p *tab) {
		p.open("/puzzles/" + winInTwo).click("#c1")
		p.shows("#headline", "Not that one")
		p.click("#again")
		p.hasDiscs(len(winInTwo))
		p.click("#c6")
		p.hasDiscs(len(winInTwo) + 2)
		p.click("#c5")
		p.shows("#headline", "Solved!")
		p.click("#onward")
		p.shows("#headline", "Win in 2")
		p.open("/puzzles").shows(".grade", "1 of")
	})
}
