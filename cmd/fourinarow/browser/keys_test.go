//go:build browser

package browser

import (
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
)

func TestShortcutsOnOtherLayouts(t *testing.T) {
	p := newSite(t).player().twoPlayers()
	p.readyForKeys()
	const shift = int64(kb.ModifierShift)
	for _, step := range []struct {
		why, key, code string
		modifiers      int64
		moves          string
	}{
		{"AZERTY", "&", "Digit1", 0, "1"},
		{"AZERTY", "é", "Digit2", 0, "12"},
		{"AZERTY with Shift", "3", "Digit3", shift, "123"},
		{"the number pad", "4", "Numpad4", 0, "1234"},
		{"QWERTY's # is no digit", "#", "Digit3", shift, "1234"},
		{"Cyrillic U", "г", "KeyU", 0, "123"},
		{"Cyrillic R", "к", "KeyR", 0, "1234"},
		{"Arabic U", "ع", "KeyU", 0, "123"},
		{"Dvorak's U goes by its letter", "u", "KeyF", 0, "12"},
		{"Dvorak's G is no Undo", "g", "KeyU", 0, "12"},
		{"Caps Lock", "U", "KeyU", 0, "1"},
		{"Cyrillic Shift+R", "К", "KeyR", shift, ""},
	} {
		call(p, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Key: step.key, Code: step.code, Modifiers: step.modifiers})
		p.settle()
		assert.Equal(t, step.moves, p.moves(), step.why)
	}
}

func TestTheFirstKeyIsNotLostWhileItsModuleLoads(t *testing.T) {
	for key, moves := range map[string]string{"2": "2.", "ArrowDown": "4."} {
		p := newSite(t).onPhone("/")
		p.holds(`!performance.getEntriesByType("resource").some(r => r.name.endsWith("keys.js"))`)
		call(p, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Key: key})
		p.expect("playing", moves)
	}
}

func TestAModuleThatCouldNotBeLoadedIsAskedForAgain(t *testing.T) {
	s := newSite(t)
	p := s.onPhone("/")
	two := input.DispatchKeyEventParams{Type: "keyDown", Key: "2"}
	p.run(`addEventListener("unhandledrejection", () => window.refused = true)`)
	s.stop()
	call(p, input.DispatchKeyEvent, two)
	p.wait(`window.refused`)
	s.start()
	call(p, input.DispatchKeyEvent, two)
	p.expect("playing", "2.")
}

func TestKeysScrollWhileTheBoardIsPartlyAway(t *testing.T) {
	p := newSite(t).onPhone("/").twoPlayers()
	p.resize(360, 440) // or the page would be too short to scroll so far
	for _, key := range []string{kb.ArrowDown, " "} {
		p.run(`scrollTo(0, 0)`)
		p.click("#c4") // which leaves the focus on a column
		p.settle()
		before := p.moves()
		p.run(`scrollBy(0, $("#game .grid").getBoundingClientRect().top + 20), window.scrolledTo = scrollY`)
		p.press(key)
		p.wait(`scrollY > scrolledTo && (window.was === (window.was = scrollY))`)
		assert.Equal(t, before, p.moves())
	}
}

func TestAHeldEnterPressesAButtonOnce(t *testing.T) {
	p := newSite(t).player().twoPlayers()
	p.press("4")
	p.reveal("#pause")
	p.run(`$("#pause").focus()`)
	p.key(kb.Enter, 1, 0)
	p.settle()
	p.holds("%s", game("paused", "4"))
}
