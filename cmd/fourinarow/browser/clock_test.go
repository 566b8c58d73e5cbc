//go:build browser

package browser

import (
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
)

// ticking is a round whose clock has run for a second since the server last heard from it.
func ticking(t *testing.T) *tab {
	t.Helper()
	p := newSite(t).onPhone("/").twoPlayers()
	p.press("4")
	p.wait(`$("#clock").textContent > "0:00"`)
	return p
}

func TestAPauseShowsWithoutTheServer(t *testing.T) {
	p := ticking(t)
	p.site.during("/pause", func() { p.key("p", 0, 0) }, func() {
		p.holds(`$("#headline").textContent === "Paused" && !$("#clock[data-running]")`)
		p.key("5", 0, 0)
	})
	p.wait(`$("#resume")`)
	p.expect("paused", "4")
}

func TestAReloadNeverShowsAnOlderTime(t *testing.T) {
	p := ticking(t)
	before := p.text("#clock")
	p.site.during("/pause", func() { p.do(chromedp.Reload()) }, func() {
		p.expect("paused", "4")
		assert.GreaterOrEqual(t, p.text("#clock"), before)
		p.sync()
		assert.GreaterOrEqual(t, p.text("#clock"), before)
	})
}

func TestTimeAwayIsNotCountedIfThePauseWasLost(t *testing.T) {
	p := ticking(t)
	p.site.losing.Store(&loss{lasting: true})
	p.sibling(true).open("/faq")
	p.wait(`document.hidden && ` + bannerUp)
	left := eval[float64](p, `JSON.parse(sessionStorage.clock).counted`)
	time.Sleep(1500 * time.Millisecond)

	p.site.losing.Store(nil)
	call(p, page.BringToFront, cdp.Empty{})
	p.wait(`$("#resume") && $("#trouble").hidden`)
	assert.LessOrEqual(t, eval[float64](p, `Number($("#clock").dataset.ms)`), left+500)
}
