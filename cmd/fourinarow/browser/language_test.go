//go:build browser

package browser

import (
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
)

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

func leftOf(a, b string) string {
	return `$("` + a + `").getBoundingClientRect().right <= $("` + b + `").getBoundingClientRect().left + 1`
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

	other.click(".globe")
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
