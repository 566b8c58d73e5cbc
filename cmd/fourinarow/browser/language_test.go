//go:build browser

package browser

import (
	_ "embed"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
)

//go:embed testdata/cut-off.js
var cutOff string

// reader is a visitor with a small screen, whose browser prefers that language.
func (s *site) reader(tag string) *tab {
	p := s.visitor()
	call(p, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: eval[string](p, `navigator.userAgent`), AcceptLanguage: tag})
	p.resize(360, 640)
	return p
}

func (p *tab) reads(tag string) {
	p.t.Helper()
	p.wait(`document.documentElement.lang === %q && document.readyState === "complete"`, tag)
}

func (p *tab) wordsCutOff() []string {
	p.t.Helper()
	return eval[[]string](p, strings.TrimSuffix(strings.TrimSpace(cutOff), ";"))
}

func leftOf(a, b string) string {
	return `$("` + a + `").getBoundingClientRect().right <= $("` + b + `").getBoundingClientRect().left + 1`
}

// tour brings every kind of page into a real state, and has each checked.
func tour(s *site, tag string, check func(p *tab, name string)) {
	const openDrawers = `$$("details:not([data-sheet])").forEach(d => d.open = true)`
	p := s.reader(tag).open("/")
	p.tolerate("status of 404", "status of 400")
	p.reads(tag)
	p.holds("%s && %s && %s", inView(".board"), inView("#new-round"), leftOf("#c1", "#c7"))
	p.holds(`$(".masthead").offsetHeight < 56`)
	p.run(openDrawers)
	check(p, "a first visit")
	for _, sheet := range []string{".menu a", "#mode-local"} {
		p.reveal(sheet)
		check(p, "the sheet with "+sheet)
	}
	p.twoPlayers().press("121212h")
	check(p, "a hint")
	p.press("p")
	check(p, "a pause")
	p.press("p1")
	check(p, "a win")

	link := p.invite()
	check(p, "an invitation")
	guest := s.reader(tag).open(link)
	check(guest, "an invitation's other end")
	guest.click("#join")
	guest.reveal("#resign")
	check(guest, "a match")
	guest.click("#resign")
	guest.click("#rematch")
	p.wait(`$("#decline")`)
	check(p, "a rematch")

	for _, path := range []string{
		"/", "/stats", "/ladder", "/lessons", "/lessons/open-three", "/train", "/progress", "/friends", "/history", "/guide", "/faq",
		"/language", "/data", "/offline", "/nowhere", "/analysis?moves=" + lateGame[:14], "/analysis?moves=48", "/analysis/setup",
		"/review?moves=" + lateGame + "&start=14&at=17", "/review?moves=" + lateGame + "&start=14&try=15", "/puzzles", "/puzzles/" + winInTwo,
	} {
		p.open(path).wait(`!$("#progress")`)
		p.reads(tag)
		p.run(openDrawers)
		check(p, path)
	}
	p.click("#reveal")
	p.wait(`$('[data-puzzle="shown"]')`)
	check(p, "a puzzle's answer")
	p.open("/data").click("#get-code")
	p.wait(`$("[data-code]")`)
	check(p, "a code")
}

func TestNothingIsCutOffInGerman(t *testing.T) {
	s := newSite(t)
	tour(s, "de", func(p *tab, name string) {
		p.settle()
		assert.Empty(t, p.wordsCutOff(), name)
	})

	p := s.reader("de").open("/")
	p.run(`$("#new-round").append("Donaudampfschifffahrtsgesellschaftskapitänsmütze")`)
	assert.NotEmpty(t, p.wordsCutOff(), "the check sees a word that does not fit")
}

func TestArabicIsWholeAndMeetsWCAG(t *testing.T) {
	axe := axeSource(t)
	tour(newSite(t), "ar", func(p *tab, name string) {
		p.settle()
		p.holds(`document.dir === "rtl" && $$(".board").every(b => getComputedStyle(b).direction === "ltr")`)
		assert.Empty(t, p.wordsCutOff(), name)
		p.wait(`document.getAnimations().every(a => a.effect.getTiming().iterations === Infinity || a.effect.target.matches("progress"))`)
		p.do(chromedp.Evaluate[chromedp.Void](axe))
		assert.Empty(t, eval[[]string](p, axeRun), name)
	})
}

func TestInArabicTheMovesStillRunFromTheLeft(t *testing.T) {
	p := newSite(t).reader("ar").open("/").twoPlayers()
	p.readyForKeys()
	for _, digit := range [][2]string{{"٤", "Digit4"}, {"۵", "Numpad5"}, {"٦", ""}} {
		call(p, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Key: digit[0], Code: digit[1]})
		p.settle()
	}
	p.expect("playing", "456")
	p.press(kb.ArrowRight + kb.ArrowDown)
	p.expect("playing", "4567")

	p.open("/review?moves=" + lateGame + "&start=14&at=17").wait(`$(".chart")`)
	p.holds("%s && %s && %s", leftOf("#previous", "#next"), leftOf("#first", "#last"), leftOf("#move-15", "#move-16"))
	p.press(kb.ArrowRight)
	p.wait(`$("#move-18[aria-current]")`)

	p.open("/analysis?moves=٤٤٤٤۴۳٥٥٥٥٣٣٢٢").analyses(lateGame[:14])
	p.holds("%s && %s", leftOf("#back", "#forward"), leftOf(".verdicts li:first-child", ".verdicts li:last-child"))
}

func TestChoosingALanguageChangesTheWholePage(t *testing.T) {
	p := newSite(t).reader("de").open("/").twoPlayers()
	p.press("45")
	other := p.sibling(false).open("/stats")

	p.click("#language-ar")
	p.reads("ar")
	p.wait(`document.dir === "rtl" && $(".brand").textContent.includes("أربعة") && document.activeElement.id === "language-ar"`)
	assert.Equal(t, "45", p.moves())

	other.click(".links .globe")
	other.reads("ar")
	other.click("#choose-fr")
	other.reads("fr")
	other.holds(`location.pathname === "/stats"`)
	p.click("#resume")
	p.reads("fr")
}

func TestAnUnsavedRoundSurvivesAChangeOfLanguage(t *testing.T) {
	p := newSite(t).reader("de").open("/").twoPlayers()
	p.press("4")
	call(p, network.ClearBrowserCookies, cdp.Empty{})
	p.press("5")
	p.holds(`$("#game").dataset.saved === "false"`)

	p.click("#language-ar")
	p.reads("ar")
	p.click("#c6")
	p.expect("playing", "456")
	p.holds(`document.dir === "rtl" && $("#game").dataset.saved === "false" && $("#language-ar").checked`)
}
