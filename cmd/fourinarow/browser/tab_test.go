//go:build browser

package browser

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// hangTimeout ends a wait that would never end. Nothing is timed by it.
const hangTimeout = 30 * time.Second

// tab is one page of the browser. Its test fails if it logs an error, which includes
// breaking the content security policy, or asks another host for anything.
type tab struct {
	t    *testing.T
	ctx  context.Context
	site *site

	mu        sync.Mutex
	errors    []string
	tolerated []string
	received  float64 // bytes, headers included
	loads     int

	taps       []tapped
	scriptless bool
}

// visitor is a tab with cookies of its own, on a blank page.
func (s *site) visitor() *tab {
	ctx, cancel := chromedp.NewContext(chromium(s.t), chromedp.WithNewBrowserContext())
	s.t.Cleanup(cancel)
	return s.watch(ctx)
}

// player is a visitor on the game's page.
func (s *site) player() *tab { return s.visitor().open("/") }

// sibling is another window of the same browser or, with beside, another tab that hides this one.
func (p *tab) sibling(beside bool) *tab {
	ctx, cancel := chromedp.NewContext(p.ctx, chromedp.WithNewWindow(!beside))
	p.t.Cleanup(cancel)
	return p.site.watch(ctx)
}

func (s *site) watch(ctx context.Context) *tab {
	p := &tab{t: s.t, ctx: ctx, site: s}
	require.NoError(s.t, chromedp.Listen(ctx, p.onEvent))
	messages := chromedp.Console(ctx)
	go func() {
		for m, err := range messages {
			if err == nil && (m.IsException() || m.Type == chromedp.ConsoleError) {
				p.mu.Lock()
				p.errors = append(p.errors, m.String())
				p.mu.Unlock()
			}
		}
	}()
	s.t.Cleanup(func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		if s.t.Failed() && len(p.errors) > 0 {
			s.t.Logf("the page's errors, tolerated or not:\n%s", strings.Join(p.errors, "\n"))
		}
		assert.Empty(s.t, slices.DeleteFunc(p.errors, func(message string) bool {
			return slices.ContainsFunc(p.tolerated, func(part string) bool { return strings.Contains(message, part) })
		}))
	})
	p.resize(1366, 768)
	p.prefer("prefers-reduced-motion", "reduce") // only for speed
	return p
}

func (p *tab) onEvent(event any) {
	p.mu.Lock()
	defer p.mu.Unlock()
	switch e := event.(type) {
	case *network.EventRequestWillBeSent:
		if !strings.HasPrefix(e.Request.URL, "http://"+p.site.host+":") && !strings.HasPrefix(e.Request.URL, "data:") {
			p.errors = append(p.errors, "a request to "+e.Request.URL)
		}
	case *network.EventLoadingFinished:
		p.received += e.EncodedDataLength
	case *page.EventLoadEventFired:
		p.loads++
	}
}

// tolerate allows the errors that contain any of the parts.
func (p *tab) tolerate(parts ...string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.tolerated = append(p.tolerated, parts...)
}

func (p *tab) traffic() (bytes float64, pageLoads int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.received, p.loads
}

func (p *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, hangTimeout)
	defer cancel()
	require.NoError(p.t, chromedp.Do(ctx, steps...))
}

func call[P, R any](p *tab, command cdp.Command[P, R], params P) R {
	p.t.Helper()
	result, err := chromedp.Call(p.ctx, command, params)
	require.NoError(p.t, err)
	return result
}

// try evaluates an expression in which $ and $$ select elements.
func try[T any](p *tab, expression string) (T, error) {
	ctx, cancel := context.WithTimeout(p.ctx, hangTimeout)
	defer cancel()
	return chromedp.Run(ctx, chromedp.Evaluate[T](
		`(($, $$) => (`+expression+`))(s => document.querySelector(s), s => [...document.querySelectorAll(s)])`,
		chromedp.EvalAwaitPromise,
	))
}

func eval[T any](p *tab, expression string) T {
	p.t.Helper()
	value, err := try[T](p, expression)
	require.NoError(p.t, err, expression)
	return value
}

// wait polls a condition, also across page loads.
func (p *tab) wait(format string, args ...any) {
	p.t.Helper()
	condition := fmt.Sprintf(format, args...)
	for start := time.Now(); time.Since(start) < hangTimeout; {
		if met, _ := try[bool](p, `!!(`+condition+`)`); met {
			return
		}
		time.Sleep(min(10*time.Millisecond+time.Since(start)/4, 100*time.Millisecond)) // each poll takes the page's processor
	}
	state, _ := try[string](p, `location + JSON.stringify({...$("#game, #view")?.dataset}) + document.activeElement.id + " " + ($("#trouble:not([hidden])")?.innerText ?? "") + $("main").innerText.replace(/\s+/g, " ").replace(/Row Column 1.*Row 1( \w+){7}/, "").slice(0, 900)`)
	p.t.Fatalf("never true: %s\n%s", condition, state)
}

// settle waits until the page is loaded and has no request in flight.
func (p *tab) settle() {
	p.t.Helper()
	p.wait(`document.readyState === "complete" && !$(".htmx-request, [aria-busy]")`)
}

func (p *tab) open(path string) *tab {
	p.t.Helper()
	p.do(chromedp.Navigate(p.site.url(path)))
	return p
}

// phone makes the tab a small touch screen, from its next page on.
func (p *tab) phone() *tab {
	p.resize(360, 640, chromedp.EmulateMobile, chromedp.EmulateTouch)
	return p
}

// run runs a script for its effect.
func (p *tab) run(format string, args ...any) {
	p.t.Helper()
	eval[bool](p, "("+fmt.Sprintf(format, args...)+", true)")
}

// travel runs a script that may leave the page before the browser has said that it ran.
func (p *tab) travel(format string, args ...any) {
	p.t.Helper()
	if _, err := try[bool](p, "("+fmt.Sprintf(format, args...)+", true)"); err != nil {
		require.ErrorContains(p.t, err, "navigated or closed")
	}
}

// holds checks a condition without waiting for it.
func (p *tab) holds(format string, args ...any) {
	p.t.Helper()
	condition := fmt.Sprintf(format, args...)
	assert.True(p.t, eval[bool](p, "!!("+condition+")"), condition)
}

func (p *tab) withoutScripts() *tab {
	p.scriptless = true
	call(p, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	return p
}

func (p *tab) resize(width, height int64, options ...chromedp.EmulateViewportOption) {
	p.do(chromedp.EmulateViewport(width, height, options...))
}

// prefer takes each media feature's name and then its value, and drops all others.
func (p *tab) prefer(pairs ...string) {
	var features []*emulation.MediaFeature
	for pair := range slices.Chunk(pairs, 2) {
		features = append(features, &emulation.MediaFeature{Name: pair[0], Value: pair[1]})
	}
	call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features})
}

// key presses a key as a keyboard does, repeating it while it is held.
func (p *tab) key(key string, repeats int, modifiers chromedp.Modifier) {
	p.t.Helper()
	if !p.scriptless && eval[bool](p, `!window.imported?.keys && !!$("#game, #view")`) {
		p.readyForKeys()
	}
	events := kb.Encode([]rune(key)[0])
	down, up := *events[0], *events[len(events)-1]
	down.Text = events[1].Text
	down.Modifiers |= int64(modifiers)
	for i := range repeats + 1 {
		down.AutoRepeat = new(i > 0)
		call(p, input.DispatchKeyEvent, down)
		if i < repeats {
			p.settle()
		}
	}
	call(p, input.DispatchKeyEvent, up)
}

// press presses each key in turn and waits for its answer.
func (p *tab) press(keys string) {
	p.t.Helper()
	for _, key := range keys {
		p.key(string(key), 0, 0)
		p.settle()
	}
}

func (p *tab) text(selector string) string {
	p.t.Helper()
	return eval[string](p, fmt.Sprintf(`$(%q).textContent`, selector))
}

func (p *tab) shows(selector, text string) {
	p.t.Helper()
	p.wait(`$(%q).checkVisibility() && $(%[1]q).textContent.includes(%q)`, selector, text)
}

func (p *tab) focus() string { return eval[string](p, `document.activeElement.id`) }

func (p *tab) moves() string { return eval[string](p, `$("#game").dataset.moves`) }

// expect waits for a state of the game, with moves that match the pattern.
func (p *tab) expect(state, moves string) {
	p.t.Helper()
	p.wait(`$("#game").dataset.state === %q && /^%s$/.test($("#game").dataset.moves)`, state, moves)
	p.settle()
}

func (p *tab) twoPlayers() *tab {
	p.t.Helper()
	p.click("#mode-local")
	p.wait(`$("#game[data-queue]")`)
	p.settle()
	p.closeSheets()
	return p
}

// playOut plays the computer to the end, going round the columns.
func (p *tab) playOut(drop func(column int)) {
	p.t.Helper()
	for column := 1; eval[bool](p, `$("#game").dataset.state === "playing"`); column = column%7 + 1 {
		if eval[bool](p, fmt.Sprintf(`!$("#c%d").dataset.row`, column)) {
			continue
		}
		before := p.moves()
		drop(column)
		p.wait(`$("#game").dataset.moves.startsWith(%q) && $("#game").dataset.state !== "thinking"`, before+strconv.Itoa(column))
		p.settle()
	}
	assert.NotEmpty(p.t, eval[string](p, `$("#game").dataset.firstResult`))
}

func columnButton(column int) string { return fmt.Sprint("#c", column) }
