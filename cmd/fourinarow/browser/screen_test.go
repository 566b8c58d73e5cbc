//go:build browser

package browser

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
)

// uncovered is true if a tap on the middle of the element would reach it.
func uncovered(selector string) string {
	return fmt.Sprintf(`(e => (b => e.contains(document.elementFromPoint(b.x + b.width / 2, b.y + b.height / 2)))(e.getBoundingClientRect()))($(%q))`, selector)
}

func TestNothingInTheChooserLiesOverAnythingElse(t *testing.T) {
	for _, size := range [][2]int64{{640, 360}, {360, 640}} {
		t.Run(fmt.Sprint(size[0], "x", size[1]), func(t *testing.T) {
			p := newSite(t).onPhone("/").twoPlayers()
			p.resize(size[0], size[1])
			p.press("4")
			p.click("#level-hard")
			p.shows("#next", "Tiger")
			p.site.losing.Store(&loss{path: "/choose"})
			p.click("#side-second")
			p.wait(bannerUp)
			for _, control := range []string{"#level-match", "#level-rung-1", "#level-perfect", "#side-first", "#side-second", "#begin", "[data-retry]", "#trouble p"} {
				p.holds("%s", uncovered(control))
			}
			p.expect("playing", "4")
		})
	}
}

func TestAFaceChoosesTheComputerToo(t *testing.T) {
	p := newSite(t).onPhone("/")
	p.click("#two-players")
	p.wait(`$("#game[data-queue]")`)
	p.click("#level-match") // which was the level already
	p.wait(`$("#game").dataset.rung === "4" && $("#mode-computer").checked`)
	p.click("#two-players")
	p.wait(`$("#game[data-queue]")`)
	p.click("#level-rung-11")
	p.wait(`$("#game").dataset.rung === "11"`)
	p.shows("#versus", "Owl")
}

func TestTheAnimalAndTheFriendOpenTheChooser(t *testing.T) {
	p := newSite(t).onPhone("/")
	p.click(".animal")
	p.wait(`$("#level-easy").checkVisibility()`)
	p.click("#to-friend")
	p.wait(`$("#invite").checkVisibility() && location.pathname === "/"`)
	p.settle()
	p.closeSheets()
	p.click("#change")
	p.wait(`$("#level-easy").checkVisibility()`)
}

func TestWithoutScriptsCloseSavesAndShowsAChoice(t *testing.T) {
	p := newSite(t).visitor().withoutScripts().phone().open("/")
	p.click("#level-hard")
	p.holds(`!$("#change").checkVisibility({visibilityProperty: true})`)
	p.click("#chooser noscript button")
	p.wait(`$("#game").dataset.rung === "10" && !$("#chooser").open`)
	p.open("/").shows("#versus", "Tiger")
}

func TestUndoStaysUnderTheFingerAsRedoComesAndTheRoundEnds(t *testing.T) {
	const place = `JSON.stringify((b => [b.x, b.y, b.width].map(Math.round))($("#undo").getBoundingClientRect()))`
	p := newSite(t).onPhone("/").twoPlayers()
	p.press("121212")
	before := eval[string](p, place)
	p.holds(`!$("#redo").checkVisibility()`)
	for _, keys := range []string{"1", "u", "u"} {
		p.press(keys)
		assert.Equal(t, before, eval[string](p, place), keys)
	}
	p.fits("#redo", "#hint", "#new-round")
}

func TestACelebrationCoversNoDiscAndRespectsReducedMotion(t *testing.T) {
	const moving = `document.getAnimations().filter(a => ["shower", "hop", "cheer"].includes(a.animationName))`
	p := newSite(t).onPhone("/").twoPlayers()
	p.run(`window.started = [], addEventListener("animationstart", e => started.push(e.animationName))`)
	p.press("1212121")
	p.shows(".words.win", "Red wins!")
	p.holds(`%s.length === 0 && !started.includes("shower")`, moving)

	p.prefer()
	p.press("n1212121")
	p.wait(`started.includes("shower") && started.includes("hop")`)
	p.holds("!%s && !%s", overlap(".shower", ".grid"), overlap(".words", ".grid"))
}
