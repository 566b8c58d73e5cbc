//go:build browser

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
	p.wait(`$$(".stage .grid .disc").length === %d && !$("#progress")`, n)
	p.settle()
}

func TestReviewStartsAtTheKeyMomentAndLetsThePlayerTryAgain(t *testing.T) {
	withAndWithoutScripts(t, func(t *testing.T, p *tab) {
		p.open("/review?start=10&moves="+lateGame).shows("#why", "could have won at once")
		p.hasDiscs(18)
		assert.NotContains(t, p.text(".coach"), "Better:")
		p.click("#try")
		p.hasDiscs(17)
		p.do(chromedp.Reload())
		p.shows("#headline", "Find a better move")
		p.click("#c5")
		p.shows("#headline", "That is better")
		p.click("#onward")
		p.shows("#verdict", "Blunder")
		p.click("#show")
		p.shows(".coach", "Better: column 5")
		for _, step := range []struct {
			button string
			discs  int
		}{{"#played", 18}, {"#previous", 17}, {"#first", 10}, {"#next", 11}, {"#last", 19}, {"#move-13", 13}} {
			p.click(step.button)
			p.hasDiscs(step.discs)
			p.wait(`(box => box.top >= 0 && box.bottom <= innerHeight)($(".stage .board").getBoundingClientRect())`)
		}
	})
}

func TestTheEndingTheBoardAndTheKeyMomentShareAPhonesFirstScreen(t *testing.T) {
	p := newSite(t).visitor()
	p.resize(360, 640)
	p.open("/review?moves=74444352122524224767656651333&side=second&level=rung-8").hasDiscs(12)
	p.fits("#ending", ".stage .board", "#why", "#try", "#show")
	p.click("#ending figure")
	p.hasDiscs(29)
}

func TestBackReturnsFromAMoveThatTheStoryNames(t *testing.T) {
	withAndWithoutScripts(t, func(_ *testing.T, p *tab) {
		p.open("/review?start=23&moves=454445655345435121117777766633172622233").hasDiscs(24)
		p.click("#course button")
		p.hasDiscs(28)
		p.travel(`history.back()`)
		p.hasDiscs(24)
	})
}

// hasGhosts waits for the numbers that can be seen on the board, such as "2345".
func (p *tab) hasGhosts(numbers string) {
	p.t.Helper()
	p.wait(`$$(".ghost g").filter(g => [g, g.closest("[data-frame]")].every(e => getComputedStyle(e).opacity === "1"))
		.map(g => g.textContent).join("") === %q`, numbers)
}

func TestALineIsSteppedThroughAndThreatsAreShown(t *testing.T) {
	withAndWithoutScripts(t, func(_ *testing.T, p *tab) {
		const forward, back = ".line-steps :checked + p > :last-child", ".line-steps :checked + p > :first-child"
		p.open("/review?start=20&moves=4453444347553335575773227722").hasDiscs(23)
		p.holds(`$("[data-line]").dataset.line === "27722"`)
		p.hasGhosts("1")
		p.click(forward)
		p.hasGhosts("2345")
		p.shows(".line-steps :checked + p", "Gold wins")
		p.click(back)
		p.hasGhosts("1")
		p.run(`$(".line-steps :checked").focus()`)
		p.press(kb.ArrowRight)
		p.hasGhosts("2345")
		p.hasDiscs(23)

		const shapes = `new Set($$(".all-threats .threat > path:first-child").filter(e => e.getBoundingClientRect().width).map(e => e.getAttribute("d"))).size`
		p.holds(shapes + ` === 0`)
		p.click("#threats")
		p.holds(shapes + ` === 2`)

		p.click("#next")
		p.hasDiscs(24)
		p.holds(`$(".line-steps :checked").value === "0" && $("#threats").checked`)
	})
}

func TestALinesStepSurvivesReloadAndBack(t *testing.T) {
	p := newSite(t).visitor().open("/analysis?moves=44534443475533355757732")
	p.loaded("line")
	p.hasGhosts("1")
	p.click(".line-steps :checked + p > :last-child")
	p.hasGhosts("2345")
	p.do(chromedp.Reload())
	p.hasGhosts("2345")
	p.click("#c2")
	p.hasDiscs(24)
	p.holds(`location.hash === "" && $(".line-steps :checked").value === "0"`)
	p.travel(`history.back()`)
	p.hasDiscs(23)
	p.hasGhosts("2345")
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
