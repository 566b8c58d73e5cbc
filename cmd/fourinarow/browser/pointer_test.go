//go:build browser

package browser

import (
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

const (
	// listening is false in a new page's first moments, when it ignores taps.
	listening = `getComputedStyle(document.body).pointerEvents !== "none"`
	// Two taps that are this far apart, in time or in pixels, are not a double one.
	doubleTapTime     = 450 * time.Millisecond
	doubleTapDistance = 40
)

// tapped is when and where a tap was made.
type tapped struct {
	at       time.Time
	x, y     float64
	selector string
}

// loaded waits for a module that the page loads on demand.
func (p *tab) loaded(module string) {
	p.t.Helper()
	p.wait(`performance.getEntriesByType("resource").some(r => r.name.endsWith("/%s.js"))`, module)
	p.preload(module)
}

// readyForKeys has the page load its keys, as a mouse does. It would otherwise obey the first only after it had settled.
func (p *tab) readyForKeys() {
	p.t.Helper()
	p.run(`document.dispatchEvent(new PointerEvent("pointerover", {pointerType: "mouse"}))`)
	p.preload("keys")
}

// preload loads such a module now.
func (p *tab) preload(module string) {
	p.t.Helper()
	eval[bool](p, fmt.Sprintf(`import(new URL("%s.js", $("script[type=module]").src)).then(() => (window.imported ??= {})[%[1]q] = true)`, module))
}

func (p *tab) closeSheets() { p.run(`$$("[data-sheet]").forEach(sheet => sheet.open = false)`) }

// reveal opens the <details> that hold an element, and closes the sheets that do not.
func (p *tab) reveal(selector string) {
	p.t.Helper()
	p.wait(`document.readyState === "complete" && $(%q)`, selector)
	p.run(`(e => e && $$("details").forEach(d => {
		if (d.contains(e) && !d.querySelector("summary").contains(e)) d.open = true;
		else if (!d.contains(e) && d.matches("[data-sheet]")) d.open = false;
	}))($(%q))`, selector)
}

// centre is the middle of an element, which is first revealed and scrolled to if need be.
func (p *tab) centre(selector string) (x, y float64) {
	p.t.Helper()
	p.reveal(selector)
	p.wait(`document.readyState === "complete" && $(%q)?.checkVisibility({visibilityProperty: true}) && `+listening, selector)
	point := eval[[2]float64](p, fmt.Sprintf(
		`(e => (e.scrollIntoView({block: "nearest"}), e = e.getBoundingClientRect(), [e.x + e.width / 2, e.y + e.height / 2]))($(%q))`, selector))
	return point[0], point[1]
}

// singleTap makes a tap that cannot be taken for the second half of an earlier one.
// That need not be the last, since a page does not count a tap in a field.
func (p *tab) singleTap(selector string, tap func(x, y float64)) {
	p.t.Helper()
	x, y := p.centre(selector)
	for _, earlier := range slices.Backward(p.taps) {
		if time.Since(earlier.at) < doubleTapTime && (earlier.selector == selector || math.Hypot(x-earlier.x, y-earlier.y) < doubleTapDistance) {
			time.Sleep(doubleTapTime - time.Since(earlier.at))
			x, y = p.centre(selector)
		}
	}
	tap(x, y)
	p.taps = append(p.taps, tapped{time.Now(), x, y, selector})
}

func (p *tab) click(selector string) {
	p.t.Helper()
	p.singleTap(selector, func(x, y float64) { p.do(chromedp.MouseClickXY(x, y)) })
}

func (p *tab) tap(selector string) {
	p.t.Helper()
	p.singleTap(selector, func(x, y float64) { p.do(chromedp.TapXY(x, y)) })
}

func (p *tab) hover(selector string) {
	p.t.Helper()
	x, y := p.centre(selector)
	p.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, x, y))
}

// soon is a time for a test's own taps. Each says when it was made, so that a slow machine cannot stretch the
// gap between two. It lies ahead, since a page takes no event to be older than itself.
func soon() time.Time { return time.Now().Add(time.Hour) }

func stamp(at time.Time) input.TimeSinceEpoch {
	return input.TimeSinceEpoch(float64(at.UnixMilli()) / 1000)
}

func (p *tab) clickAt(x, y float64, at time.Time) {
	p.t.Helper()
	p.do(chromedp.MouseClickXY(x, y, func(e *input.DispatchMouseEventParams) { e.Timestamp = stamp(at) }))
}

// doubleClick clicks twice, 200 ms apart and a little askew. The page does all that between waits for in that time.
func (p *tab) doubleClick(selector string, between func()) {
	p.t.Helper()
	x, y := p.centre(selector)
	at := soon()
	p.clickAt(x, y, at)
	between()
	p.settle()
	p.clickAt(x+4, y+3, at.Add(200*time.Millisecond))
	p.settle()
}

// finger puts a finger down, moves it or lifts it.
func (p *tab) finger(kind input.DispatchTouchEventType, x, y float64, at time.Time) {
	p.t.Helper()
	event := input.DispatchTouchEventParams{Type: kind, TouchPoints: []*input.TouchPoint{}, Timestamp: stamp(at)}
	if kind != input.DispatchTouchEventTypeTouchEnd {
		event.TouchPoints = []*input.TouchPoint{{X: x, Y: y}}
	}
	call(p, input.DispatchTouchEvent, event)
}
