//go:build browser

package browser

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

// withFailedDrop is a round of two players whose second disc, in column 7, did not reach the server.
func withFailedDrop(t *testing.T) *tab {
	t.Helper()
	p := newSite(t).onPhone("/").twoPlayers()
	p.press("4")
	p.site.losing.Store(&loss{field: "column"})
	p.press("7")
	p.shows("#trouble", "cannot be reached")
	return p
}

func TestAHangingRequestSaysSoUntilItIsAnswered(t *testing.T) {
	s := newSite(t)
	p := s.player().twoPlayers()
	s.during("/play", func() { p.click("#c4") }, func() {
		p.shows("#trouble", "Waiting")
		p.shows("#live", "Waiting")
		p.key("5", 0, 0) // made blind, so it is ignored
	})
	p.wait(`$("#trouble").hidden`)
	p.expect("playing", "4")
}

func TestAHangingRequestCanBeSentAgainAtOnce(t *testing.T) {
	s := newSite(t)
	p := s.player().twoPlayers()
	s.during("/play", func() { p.click("#c4") }, func() {
		p.click("#new-round")
		p.holds(`$("#new-round[aria-busy]")`)
		p.click("[data-retry]") // which sends the drop, and nothing else
		p.expect("playing", "4")
		p.holds(`$("#trouble").hidden`)
	})
	assert.Equal(t, "4", p.open("/").moves(), "the first copy came late, and changed nothing")
}

func TestAHangingRequestFailsInTheEnd(t *testing.T) {
	s := newSite(t)
	p := s.player().twoPlayers()
	p.tolerate("timeout")
	p.run(`htmx.config.defaultTimeout = 100`)
	s.during("/play", func() { p.click("#c4") }, func() {
		p.wait(`%s && !$("#trouble.waiting") && %s`, bannerUp, discs(0))
	})
}

func TestAFailedMoveOutlastsThePagesOwnRequests(t *testing.T) {
	p := withFailedDrop(t)
	p.site.losing.Store(&loss{})
	p.sync()
	p.sync()
	p.shows("#trouble", "got no answer") // and no longer that the server cannot be reached
	assert.Equal(t, "4", p.moves())
	p.holds(`getComputedStyle($("#c7 .disc")).outlineStyle === "dashed"`)
	p.click("[data-retry]")
	p.expect("playing", "47")
	p.holds(`$("#trouble").hidden && !$("[data-kept]")`)
}

func TestAnImpatientSecondTapOnTryAgainMissesWhatWasBeneathIt(t *testing.T) {
	p := withFailedDrop(t)
	p.shows("#trouble", "Your move is not confirmed")
	p.run(`scrollTo(0, 0), window.clicks = 0, document.addEventListener("click", () => clicks++)`)
	x, y := p.centre("[data-retry]")
	at := soon()
	p.clickAt(x, y, at)
	p.expect("playing", "47")
	p.clickAt(x, y, at.Add(800*time.Millisecond))
	p.holds(`window.clicks === 1`)
}

func TestADismissedMoveIsNeverSent(t *testing.T) {
	p := withFailedDrop(t)
	p.click("[data-dismiss]")
	p.wait(`$("#trouble").hidden`)
	p.sync()
	p.press("1")
	p.expect("playing", "41")
}

func TestALostReplyIsAskedForAgain(t *testing.T) {
	p := newSite(t).withQuickReplyTimeout(0).onPhone("/")
	p.site.losing.Store(&loss{path: "/reply"})
	p.press("4")
	p.shows("#live", "cannot be reached")
	p.expect("playing", "4.")
	p.wait(`$("#trouble").hidden`)
}

func TestAChoiceMadeDuringAFailingMoveIsKept(t *testing.T) {
	s := newSite(t)
	p := s.onPhone("/").twoPlayers()
	s.losing.Store(&loss{field: "column"})
	p.run(`$("#c4").click(), $("#theme-dark").click(), $("#new-round").click()`)
	p.shows("#trouble", "cannot be reached")
	p.tryAgain()
	p.wait(`$("html[data-theme=dark]")`)
	p.expect("playing", "4") // New round was pressed for a board that never came
}

func TestTheBannerCoversNoCell(t *testing.T) {
	p := withFailedDrop(t)
	for _, full := range []bool{false, true} {
		p.run(`document.documentElement.classList.toggle("full", %t)`, full)
		for _, size := range [][2]int64{{320, 568}, {360, 640}, {568, 320}, {667, 375}, {844, 390}, {820, 1180}, {1366, 768}} {
			p.resize(size[0], size[1])
			for _, scrolled := range []int{0, 90, 250} {
				p.run(`scrollTo(0, %d)`, scrolled)
				p.wait("/* %v, scrolled %d, full %t */ %s && !%s", size, scrolled, full, inView("#trouble"), overlap("#trouble", "#game .grid"))
			}
		}
	}
}
