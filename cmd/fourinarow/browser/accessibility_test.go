//go:build browser

package browser

import (
	_ "embed"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const axeRun = `axe.run({runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"], resultTypes: ["violations"]})
	.then(r => r.violations.flatMap(v => v.nodes.map(n => v.id + " " + n.target + " " + n.failureSummary)))`

const widestNickname = "WWWWWWWWWWWWWWWWWWWWWWWW"

// aboutWidestNickname also matches the start of it, which is all that a contestant's label is sent.
var aboutWidestNickname = regexp.MustCompile(`"\x{2068}?W{11,}\x{2069}?"`)

//go:embed testdata/cut-off.js
var cutOffScript string

// cutOff is an expression for the words on show that do not fit.
var cutOff = strings.TrimSuffix(strings.TrimSpace(cutOffScript), ";")

func (p *tab) wordsCutOff() []string {
	p.t.Helper()
	// A nickname that no line can hold is broken or shortened on purpose.
	return slices.DeleteFunc(eval[[]string](p, cutOff), aboutWidestNickname.MatchString)
}

// loadAxe puts axe-core into the page, unless it is there.
func (p *tab) loadAxe() {
	p.t.Helper()
	if eval[bool](p, `"axe" in window`) {
		return
	}
	path := os.Getenv("AXE_CORE")
	if path == "" {
		skipWithout(p.t, "set AXE_CORE to the path of axe.min.js, from the npm package axe-core")
	}
	source, err := os.ReadFile(path)
	require.NoError(p.t, err)
	p.do(chromedp.Evaluate[chromedp.Void](string(source)))
}

// meetsWCAG runs axe-core on the page as it stands, at that size and in that theme.
func (p *tab) meetsWCAG(name, theme string, width, height int64) {
	p.t.Helper()
	p.loadAxe()
	p.resize(width, height)
	p.prefer("prefers-color-scheme", theme, "prefers-reduced-motion", "reduce")
	p.wait(`document.getAnimations().every(a => a.effect.getTiming().iterations === Infinity || a.effect.target.matches("progress"))`)
	// axe cannot judge contrast against a gradient, so the page's glow is tried at its strongest.
	p.run(`document.body.style.background = "var(--glow)"`)
	assert.Empty(p.t, eval[[]string](p, axeRun), "%s, %s", name, theme)
	assert.True(p.t, eval[bool](p, noSidewaysScroll), "%s scrolls sideways, %s", name, theme)
}

// audit checks a state that the tour does not reach: dark on a phone, and light on a desktop.
func (p *tab) audit(name string) {
	p.t.Helper()
	p.settle()
	p.meetsWCAG(name, "dark", 320, 568)
	p.meetsWCAG(name, "light", 1366, 768)
}

// A first visit's page asks for an update by itself, which redraws the button. So the word
// is put in and looked for in one script, which no update can interrupt.
func TestTheCheckSeesAWordThatDoesNotFit(t *testing.T) {
	p := newSite(t).reader("de").open("/")
	assert.NotEmpty(t, eval[[]string](p, `$("#new-round").append("Donaudampfschifffahrtsgesellschaftskapitänsmütze"), `+cutOff))
}
