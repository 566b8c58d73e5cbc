//go:build browser

package browser

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
)

const axeRun = `axe.run({runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"], resultTypes: ["violations"]})
	.then(r => r.violations.flatMap(v => v.nodes.map(n => v.id + " " + n.target + " " + n.failureSummary)))`

// audit runs axe-core on the page as it stands: light on a desktop, and dark on a phone.
func (p *tab) audit(axe, name string) {
	p.t.Helper()
	p.settle()
	p.do(chromedp.Evaluate[chromedp.Void](axe))
	for theme, size := range map[string][2]int64{"light": {1366, 768}, "dark": {320, 568}} {
		p.resize(size[0], size[1])
		p.prefer("prefers-color-scheme", theme, "prefers-reduced-motion", "reduce")
		p.wait(`document.getAnimations().every(a => a.effect.getTiming().iterations === Infinity || a.effect.target.matches("progress"))`)
		// axe cannot judge contrast against a gradient, so the page's glow is tried at its strongest.
		eval[bool](p, `(document.body.style.background = "var(--glow)", true)`)
		assert.Empty(p.t, eval[[]string](p, axeRun), "%s, %s", name, theme)
		assert.True(p.t, eval[bool](p, noSidewaysScroll), "%s scrolls sideways, %s", name, theme)
	}
	p.resize(1366, 768)
}

func TestEveryPageMeetsWCAG(t *testing.T) {
	s, axe := newSite(t), axeSource(t)

	p := s.player()
	p.tolerate("status of 404", "status of 400")
	p.run(`$$("details:not([data-sheet])").forEach(d => d.open = true)`)
	p.audit(axe, "a first visit")
	for _, sheet := range []string{".menu a", "#mode-local"} {
		p.reveal(sheet)
		p.audit(axe, "the sheet with "+sheet)
	}
	p.tolerate(unreachable...)
	s.losing.Store(&loss{field: "column"})
	p.closeSheets()
	p.press("4")
	p.audit(axe, "the banner")
	p.click("[data-dismiss]")
	p.twoPlayers().press("121212h")
	p.audit(axe, "a hint")
	p.press("p")
	p.audit(axe, "a pause")
	p.press("p1")
	p.audit(axe, "a win")

	p.click("#review")
	p.wait(`$(".chart")`)
	p.audit(axe, "a review")
	p.open("/").invite()
	p.audit(axe, "an invitation")
	guest := s.visitor().open(eval[string](p, `location.pathname`))
	guest.audit(axe, "an invitation's other end")
	guest.click("#join")
	guest.reveal("#resign")
	guest.audit(axe, "a match")

	for _, path := range []string{
		"/stats", "/ladder", "/lessons", "/train", "/progress", "/friends", "/history", "/guide", "/faq", "/nowhere",
		"/analysis?moves=" + lateGame, "/analysis?moves=48",
		"/analysis/setup", "/review?moves=4453444347553335575773227722&start=18&show=23&threats=1",
		"/review?moves=" + lateGame + "&start=14&try=15", "/puzzles", "/puzzles/mine", "/puzzles/" + winInTwo,
	} {
		p.open(path).wait(`!$("#progress")`)
		p.run(`$$("details:not([data-sheet])").forEach(d => d.open = true)`)
		p.audit(axe, path)
	}
	p.click("#reveal")
	p.wait(`$('[data-puzzle="shown"]')`)
	p.audit(axe, "a puzzle's answer")
}
