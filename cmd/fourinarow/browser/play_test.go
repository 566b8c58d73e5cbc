//go:build browser

package browser

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
)

// redWins ends with a diagonal for the first seat.
const redWins = "76654554144"

func TestGameByMouseNeverReloads(t *testing.T) {
	p := newSite(t).player()
	p.playOut(func(column int) { p.click(columnButton(column)) })
	_, loads := p.traffic()
	assert.Equal(t, 1, loads)

	p.open("/stats")
	assert.Equal(t, "1", p.text(`[data-stat="rung-4-played"]`))
}

func TestGameByTouch(t *testing.T) {
	p := newSite(t).visitor()
	p.resize(390, 844, chromedp.EmulateMobile, chromedp.EmulateTouch)
	p.open("/").playOut(func(column int) { p.tap(columnButton(column)) })
}

func TestGameByKeyboardAloneKeepsFocusAndIsSpoken(t *testing.T) {
	p := newSite(t).player()
	for range 20 {
		if p.focus() != "c1" {
			p.press(kb.Tab)
		}
	}
	aimed := 1
	p.playOut(func(column int) {
		assert.Equal(t, fmt.Sprint("c", aimed), p.focus())
		p.press(strings.Repeat(kb.ArrowRight, max(column-aimed, 0)) + strings.Repeat(kb.ArrowLeft, max(aimed-column, 0)))
		aimed = column
		p.press([]string{kb.Enter, " ", kb.ArrowDown}[column%3])
		p.shows("#live", fmt.Sprint("Red drops in column ", column))
	})
	moves := p.moves()
	assert.Regexp(t, "drops in column "+moves[len(moves)-1:]+`, row \d\. (Frog wins|First win against Frog|You win|A draw)`, p.text("#live p:last-child"))

	p.click("#again")
	p.expect("playing", "")
	assert.Equal(t, fmt.Sprint("c", aimed), p.focus(), "Play again is gone, so the focus is back on the board")
}

func TestGameWithoutScripts(t *testing.T) {
	p := newSite(t).visitor().withoutScripts()
	p.resize(844, 390)
	p.open("/").hover("#c3")
	p.wait(`getComputedStyle($("#c3 .disc")).opacity > 0 && getComputedStyle($("#c4 .disc")).opacity == 0`)

	p.click("#c4")
	p.expect("playing", "4.")
	turn := p.moves()
	for _, step := range [][3]string{
		{"#undo", "playing", ""}, {"#redo", "playing", turn}, {"#pause", "paused", turn},
		{"#resume", "playing", turn}, {"#restart", "playing", ""},
	} {
		p.click(step[0])
		p.expect(step[1], step[2])
	}
	p.click("#enter-full")
	p.wait(`!$(".masthead").checkVisibility()`)
	p.playOut(func(column int) {
		assert.True(t, eval[bool](p, inView(".board")), "the board is ready for the next move")
		p.click(columnButton(column))
	})
	p.click("#leave-full")
	p.wait(`$(".masthead").checkVisibility()`)

	p.click("#side-second")
	p.click("#new-round")
	p.expect("playing", ".")
	p.click("#theme-dark")
	p.click("details:has(#settings) button")
	p.wait(`document.documentElement.dataset.theme === "dark"`)

	p.open("/stats").reveal(`[data-stat="rung-4-played"]`)
	p.shows(`[data-stat="rung-4-played"]`, "1")
	p.click(`[value="stats"]`)
	p.shows("#outcome", "reset")
	assert.Equal(t, "0", p.text(`[data-stat="rung-4-played"]`))
}

func TestShortcuts(t *testing.T) {
	p := newSite(t).player().twoPlayers()
	for _, step := range [][3]string{
		{"1234567", "playing", "1234567"},
		{"uu", "playing", "12345"},
		{"r", "playing", "123456"},
		{"p", "paused", "123456"},
		{"1", "paused", "123456"},
		{"p", "playing", "123456"},
		{"n", "playing", ""},
		{redWins, "won", redWins},
		{"ur", "won", redWins},
		{"R", "playing", ""},
		{redWins + "r", "playing", ""},
		{"121212h", "playing", "121212"},
	} {
		p.press(step[0])
		p.expect(step[1], step[2])
	}
	p.wait(`$("[data-line='1']") && $("#game").dataset.practice === "true"`)
	p.press("m")
	p.wait(`$("#sound").ariaPressed === "true"`)

	for _, modifier := range []chromedp.Modifier{kb.ModifierCtrl, kb.ModifierAlt, kb.ModifierMeta} {
		p.key("7", 0, modifier)
	}
	p.click("#shortcuts-on")
	p.press(kb.ArrowRight) // which keeps its meaning on a radio button
	p.wait(`$("#game").dataset.shortcuts === "false"`)
	p.press("7un")
	p.expect("playing", "121212")

	p.click("#undo")
	p.expect("playing", "12121")
	p.press(kb.Enter) // which keeps its meaning on a button
	p.expect("playing", "1212")
	assert.Equal(t, "undo", p.focus())
}

func TestDoubleClickAndHeldKeyDropOneDisc(t *testing.T) {
	p := newSite(t).player().twoPlayers()
	p.doubleClick("#c3", func() { p.expect("playing", "3") })
	assert.Equal(t, "3", p.moves())

	for _, key := range []string{"5", kb.Enter, " ", kb.ArrowDown} {
		before := p.moves()
		p.key(key, 3, 0)
		p.expect("playing", before+"5")
	}
}

func TestDiscFallsBeforeTheAnswerAndOnlyNewDiscsMove(t *testing.T) {
	s := newSite(t)
	p := s.player().twoPlayers()
	p.prefer()
	eval[bool](p, `(window.fallen = [], addEventListener("animationstart", e => e.animationName === "fall" && fallen.push(e.target.id)), true)`)
	s.during("/play", func() { p.key("4", 0, 0) }, func() {
		p.wait(`fallen.includes("red41")`)
		assert.Empty(t, p.moves())
	})
	p.expect("playing", "4")
	p.press("43")
	p.wait(`fallen.length >= 3 && !$("[data-fall]")`)
	assert.Equal(t, []string{"red41", "gold42", "red31"}, eval[[]string](p, `fallen`))
}

func TestFullColumnSaysSoAndHasNoPreview(t *testing.T) {
	p := newSite(t).player().twoPlayers()
	p.press("4444444")
	p.expect("playing", "444444")
	p.shows(".under", "That column is full")
	p.shows("#live", "That column is full")
	assert.True(t, eval[bool](p, `!$("#c4 .disc") && $("#c4").ariaLabel === "Column 4, full"`))
	p.hover("#c5")
	p.wait(`getComputedStyle($("#c5 .disc")).opacity > 0 && $("#c5 .disc").getBoundingClientRect().y > $("#cell51").getBoundingClientRect().y`)
}

func TestStarIsSpokenAndOutlastsTheReply(t *testing.T) {
	p := newSite(t).player()
	p.press("4")
	p.expect("playing", "4.")
	p.shows(".cheer", "First disc")
	p.shows("#live", "New stars: First disc, Centre.")
	p.wait(`$('[data-star="centre"]').dataset.earned === "true"`)
}

func TestAReplyThatComesAgainIsSpokenAgain(t *testing.T) {
	p := newSite(t).player()
	for _, keys := range []string{"4", "u4", "u4"} {
		p.press(keys)
		p.expect("playing", "4.")
		assert.Contains(t, p.text("#live p:last-child"), "Gold drops", keys)
	}
}

func TestSoundIsOffUntilAskedFor(t *testing.T) {
	p := newSite(t).player().twoPlayers()
	eval[bool](p, `(window.notes = [], OscillatorNode.prototype.start = function () { notes.push(this.type) }, OscillatorNode.prototype.stop = () => {}, true)`)
	p.press("121212")
	p.wait(`document.getAnimations().length === 0`)
	assert.Empty(t, eval[[]string](p, `notes`))
	p.press("m")
	p.loaded("sound")
	p.press("1")
	p.wait(`notes.includes("sine") && notes.includes("triangle")`) // the drop, and the win
	p.open("/").wait(`$("#sound").ariaPressed === "true"`)
}

func TestAFallingDiscTakesNoClick(t *testing.T) {
	p := newSite(t).player().twoPlayers()
	p.press("7")
	p.expect("playing", "7")
	p.holds(`(disc => {
		disc.dataset.fall = "1";
		disc.getAnimations().forEach(fall => (fall.pause(), fall.currentTime = 0));
		const box = disc.getBoundingClientRect(), y = box.y + box.height / 8;
		return y < $(".board").getBoundingClientRect().top && document.elementFromPoint(box.x + box.width / 2, y) !== disc;
	})($(".grid .disc"))`)
}
