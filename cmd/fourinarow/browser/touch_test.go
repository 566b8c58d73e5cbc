//go:build browser

package browser

import (
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
)

const (
	down = input.DispatchTouchEventTypeTouchStart
	move = input.DispatchTouchEventTypeTouchMove
	lift = input.DispatchTouchEventTypeTouchEnd

	// previewed is the columns that show a preview disc.
	previewed = `$$(".columns button").filter(b => b.querySelector(".disc") && getComputedStyle(b.querySelector(".disc")).opacity > 0).map(b => b.value).join()`
)

func touchScreen(t *testing.T) *tab {
	t.Helper()
	p := newSite(t).visitor().phone().open("/").twoPlayers()
	p.run(`scrollTo(0, 0), document.activeElement.blur()`)
	return p
}

func TestTouchPreview(t *testing.T) {
	p := touchScreen(t)
	at := soon()
	step := func(kind input.DispatchTouchEventType, x, y float64) {
		at = at.Add(time.Second)
		p.finger(kind, x, y, at)
	}
	second, y := p.centre("#c2")
	sixth, _ := p.centre("#c6")

	step(down, second, y)
	p.wait(previewed + ` === "2"`)
	step(move, sixth, y)
	p.wait(previewed + ` === "6"`)
	assert.Empty(t, p.moves())
	step(lift, 0, 0)
	p.expect("playing", "6")

	step(down, second, y)
	step(move, sixth, y)
	p.wait(`$(".touching")`)
	step(move, sixth, 20)
	p.wait(`!$(".touching")`)
	step(lift, 0, 0)

	step(down, second, y)
	step(move, second, y-40)
	step(move, second, y-80)
	p.wait(`scrollY > 0 && !$(".touching")`)
	step(lift, 0, 0)
	p.settle()
	assert.Equal(t, "6", p.moves(), "sliding off the board and scrolling drop nothing")
}

func TestQuickTouchesAllCountButADoubleTapIsOne(t *testing.T) {
	p := touchScreen(t)
	at := soon()
	for _, tap := range []struct {
		column int
		after  time.Duration
	}{{3, 0}, {3, 200}, {4, 50}, {5, 150}, {5, 450}} {
		x, y := p.centre(columnButton(tap.column))
		at = at.Add(tap.after * time.Millisecond)
		p.finger(down, x, y, at)
		p.finger(lift, x, y, at)
		p.settle()
	}
	p.expect("playing", "3455")
}

func TestTwoPlayersDropsWaitForOneAnother(t *testing.T) {
	p := newSite(t).player().twoPlayers()
	p.run(`[1, 2, 1, 2, 1, 2, 1, 2].forEach(column => $("#c" + column).click())`)
	p.expect("won", "1212121")
	assert.NotRegexp(t, complaint, p.text(".stage"))
}

func TestADoubleTapOpensFullScreenAndNoMore(t *testing.T) {
	p := newSite(t).onPhone("/")
	p.doubleClick("#enter-full", func() { p.wait(`$("html.full") && document.fullscreenElement`) })
	p.holds(`$("html.full") && %s`, game("playing", "")+unassisted)
}

func TestTheSecondHalfOfATapOnALinkMissesTheNextPage(t *testing.T) {
	p := newSite(t).onPhone("/faq")
	p.run(`Object.assign($(".brand").style, {position: "fixed", top: "300px", left: "100px"})`) // where the board will be
	p.doubleClick(".brand", func() { p.wait(`$("#game") && $("html.ready")`) })
	assert.Empty(t, p.moves())
}

func TestANewPageWithoutScriptsIgnoresTapsForAMoment(t *testing.T) {
	p := newSite(t).visitor().withoutScripts().open("/")
	p.run(`document.body.style.animationDuration = "1000s"`)
	hits := `(e => (b => e.contains(document.elementFromPoint(b.x + 9, b.y + 9)))(e.getBoundingClientRect()))($(%q))`
	p.holds("!"+hits, "#c4")
	p.holds(hits, "#undo")
}

func TestSheetCloses(t *testing.T) {
	p := newSite(t).onPhone("/")
	x, y := p.centre("#cell16")
	for name, leave := range map[string]func(){
		"Escape":              func() { p.press(kb.Escape) },
		"a tap on the board":  func() { p.do(chromedp.MouseClickXY(x, y)) },
		"a tap on plain text": func() { p.do(chromedp.MouseClickXY(2, 100)) },
		"Close":               func() { p.click("#more [data-close]") },
		"the focus leaving":   func() { p.key(kb.Tab, 0, kb.ModifierShift) },
	} {
		p.click("#more > summary")
		p.wait(`$("#more").open`)
		leave()
		p.wait(`/* %s */ !$("#more").open`, name)
		p.settle()
		assert.Empty(t, p.moves(), name)
	}
}
