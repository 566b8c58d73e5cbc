//go:build browser

package browser

import (
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
)

func inView(selector string) string {
	return fmt.Sprintf(`(b => b.height > 0 && b.top >= 0 && b.left >= 0 && b.bottom <= innerHeight && b.right <= innerWidth)($(%q).getBoundingClientRect())`, selector)
}

func overlap(a, b string) string {
	return fmt.Sprintf(`((a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)($(%q).getBoundingClientRect(), $(%q).getBoundingClientRect())`, a, b)
}

const noSidewaysScroll = `document.documentElement.scrollWidth <= document.documentElement.clientWidth`

func TestBoardFitsEveryScreenAndNothingShifts(t *testing.T) {
	for _, size := range [][2]int64{{320, 568}, {360, 640}, {390, 844}, {844, 390}, {768, 1024}, {1366, 768}, {1920, 1080}} {
		t.Run(fmt.Sprint(size[0], "x", size[1]), func(t *testing.T) {
			p := newSite(t).visitor()
			p.resize(size[0], size[1])
			p.open("/")
			const places = `JSON.stringify($$(".board, #tools").map(e => e.getBoundingClientRect()).map(b => [b.x, b.y, b.width]))`
			before := eval[string](p, places)
			p.press("4")
			p.expect("playing", "4.")
			for _, condition := range []string{
				inView(".board"), inView("#headline"), inView(".cheer"), noSidewaysScroll, "!" + overlap(".cheer", ".frame"),
			} {
				assert.True(t, eval[bool](p, condition), condition)
			}
			if size[0] >= 360 {
				assert.GreaterOrEqual(t, eval[float64](p, `$("#c1").getBoundingClientRect().width`), 44.0)
			}
			for _, key := range []string{"p", "1", "u"} {
				p.press(key)
				assert.Equal(t, before, eval[string](p, places), "after %s", key)
				assert.False(t, eval[bool](p, overlap(".words", ".board")), "after %s", key)
			}
		})
	}
}

func TestAPhonesFirstScreenHoldsTheGame(t *testing.T) {
	p := newSite(t).visitor().phone().open("/")
	reachable := func(selectors ...string) {
		t.Helper()
		p.holds("scrollY === 0")
		for _, selector := range selectors {
			p.holds("%s", inView(selector))
			if selector != "#headline" && selector != ".board" && selector != "#versus" {
				p.holds(`(e => (b => b.height >= 40 && b.width >= 44 && e.contains(document.elementFromPoint(b.x + b.width / 2, b.y + b.height / 2)))(e.getBoundingClientRect()))($(%q))`, selector)
			}
		}
	}
	firstScreen := []string{"#headline", ".board", "#versus", "#c1", "#undo", "#hint", "#new-round", "#more > summary", "#change", "#two-players", "#to-friend", "#to-puzzle"}
	reachable(firstScreen...)
	p.shows("#versus", "Frog")
	p.shows(".track", "Match me, rung 4")
	p.holds(`$$("main :is(a, button, summary)").map(e => [e, e.getBoundingClientRect()]).filter(([e, b]) =>
		e.checkVisibility() && b.top >= $(".board").getBoundingClientRect().bottom && b.top + b.height / 2 < innerHeight).length <= 8`)
	p.holds(`parseFloat(getComputedStyle($("#c1 span")).fontSize) >= 12`)

	p.tap("#c4")
	p.expect("playing", "4.")
	p.shows(".cheer", "First disc")
	reachable(firstScreen...)

	p.tap("#change")
	p.wait(`$("#mode-link").checkVisibility()`)
	reachable("#mode-computer", "#mode-local", "#mode-link")
	p.holds(`(w => Math.max(...w) - Math.min(...w) < 1)($$("[name=mode]").map(e => e.getBoundingClientRect().width))`)
	p.tap("#mode-local")
	p.settle()
	p.tap("#begin")
	p.expect("playing", "")
	p.shows("#versus", "Second (Gold)")
	p.holds(`!$("[data-sheet][open]")`)
	reachable(firstScreen...)
}

func TestLargeTextKeepsTheGameOnAPhonesFirstScreen(t *testing.T) {
	p := newSite(t).visitor().phone()
	call(p, page.SetFontSizes, page.SetFontSizesParams{FontSizes: &page.FontSizes{Standard: 24}})
	p.open("/").holds(`getComputedStyle($("#headline")).fontSize === "24px"`)
	for _, keys := range []string{"", "4", "u"} {
		p.press(keys)
		p.wait(`$("#game").dataset.state === "playing"`)
		p.fits("nav", "#versus", "#undo", "#hint", "#new-round", "#more > summary", "#change", "#to-puzzle")
		assert.Empty(t, p.wordsCutOff(), keys)
	}
	p.holds(noSidewaysScroll)
}

func TestTheEndOfAPracticeRoundLeavesAPhonesBoardWhereItWas(t *testing.T) {
	const top = `$(".board").getBoundingClientRect().top + scrollY`
	p := newSite(t).visitor().phone().open("/")
	before := eval[float64](p, top)
	p.missAWin()
	p.fits("#again", ".headline .chip")
	assert.InDelta(t, before, eval[float64](p, top), 0.5)
}

func TestNewRoundBringsTheBoardBackIntoView(t *testing.T) {
	p := newSite(t).visitor()
	p.resize(390, 664)
	p.open("/").run(`scrollTo(0, 300)`)
	p.click("#new-round")
	p.wait("%s && %s", inView(".board"), inView("#headline"))
}

func TestLeavingFullScreenRestoresScrollAndFocus(t *testing.T) {
	for name, leave := range map[string]func(*tab){
		"Escape":         func(p *tab) { p.press(kb.Escape) },
		"Back button":    func(p *tab) { p.click("#leave-full") },
		"browser's Back": func(p *tab) { p.travel(`history.back()`) },
	} {
		t.Run(name, func(t *testing.T) {
			p := newSite(t).visitor()
			p.resize(844, 390)
			p.open("/")
			eval[bool](p, `(scrollTo(0, 60), true)`)
			p.click("#enter-full")
			p.wait(`document.fullscreenElement && !$(".masthead").checkVisibility() && !$("#star-strip").checkVisibility()`)
			p.click("#c4")
			p.expect("playing", "4.")
			p.holds("%s && %s && %s", inView(".board"), inView("#new-round"), inView("#leave-full"))
			p.centre("#language-ar")
			assert.True(t, eval[bool](p, `$("#more .panel").scrollTop > 0 && `+inView(".board")), "the tools scroll by themselves")
			p.closeSheets()

			leave(p)
			p.wait(`!document.fullscreenElement && $(".masthead").checkVisibility() && !history.state?.full`)
			p.wait(`scrollY === 60 && document.activeElement === $("#more > summary")`)
			p.expect("playing", "4.")
		})
	}
}

func TestDiscsDifferWithoutColour(t *testing.T) {
	p := newSite(t).player().twoPlayers()
	p.prefer("forced-colors", "active")
	p.press("45")
	mark := func(id string) []string {
		return eval[[]string](p, `(s => [s.content, s.rotate, s.backgroundImage.slice(0, 6), s.forcedColorAdjust])(getComputedStyle($("#`+id+`"), "::after"))`)
	}
	assert.Equal(t, []string{`""`, "none", "radial", "none"}, mark("red41"), "a ring")
	assert.Equal(t, []string{`""`, "45deg", "none", "none"}, mark("gold51"), "a diamond")
}

func TestTransferBudgets(t *testing.T) {
	p := newSite(t).onPhone("/")
	// The browser fetches the manifest and its icon only when it sees fit, so they are added here.
	eval[bool](p, `Promise.all($$('link[rel="manifest"], link[rel$="icon"]').map(l => fetch(l.href).then(r => r.blob()))).then(() => true)`)
	visit, _ := p.traffic()
	assert.Greater(t, visit, 20e3, "htmx and the styles were counted")
	assert.LessOrEqual(t, visit, 50e3)

	// The first action loads the offline board and the modules that it uses.
	p.twoPlayers().readyForKeys()
	p.wait(offlineReady)
	acted, _ := p.traffic()
	largest := 0.0
	for _, column := range "4" + redWins {
		before, _ := p.traffic()
		p.press(string(column))
		after, _ := p.traffic()
		largest = max(largest, after-before)
	}
	assert.Greater(t, largest, 500.0)
	assert.LessOrEqual(t, largest, 3e3)

	before, _ := p.traffic()
	after, _ := p.open("/").traffic()
	assert.Less(t, after-before, 8e3, "a second visit loads the page alone")
	t.Logf("first visit %.0f bytes, first action %.0f, largest drop %.0f, second visit %.0f", visit, acted-visit, largest, after-before)
}
