//go:build browser

package browser

import (
	"testing"
	"time"

	"fourinarow/handlers"
)

// withQuickReplyTimeout restarts the site with that timeout. With 0 every reply is pending.
func (s *site) withQuickReplyTimeout(timeout time.Duration) *site {
	s.stop()
	s.configure = func(game *handlers.Server) { game.SetQuickReplyTimeout(timeout) }
	s.start()
	return s
}

// holdingFirstDisc is a newcomer whose disc hangs in the air, with the drop's answer and its reply received.
func holdingFirstDisc(t *testing.T) *tab {
	p := newSite(t).withQuickReplyTimeout(hangTimeout).visitor()
	p.prefer()
	p.open("/").wait(`!$('[data-auto="0"]')`)
	p.settle()
	p.run(`performance.clearResourceTimings(), $("#c4").click(), window.falling = $("#red41").getAnimations(), falling.forEach(a => a.pause())`)
	p.wait(`performance.getEntriesByType("resource").some(r => r.name.endsWith("/play"))`)
	return p
}

const landTheDisc = `falling.forEach(a => a.finish())`

func TestAQuickReplyShowsOnlyOnceThePlayersDiscHasLanded(t *testing.T) {
	p := holdingFirstDisc(t)
	p.holds(`%s && "awaiting" in $("#game").dataset`, discs(1))
	p.run(`$("#c1").click()`) // ignored, not queued
	p.run(`addEventListener("animationstart", ({ target, animationName }) => {
		if (animationName === "fall" && target.matches(".gold")) window.wait = getComputedStyle(target).animationDelay.split(",")[0];
	})`)
	p.run(landTheDisc)
	p.expect("playing", "4.")
	p.wait(`window.wait`)
	p.holds(`wait === "0s" && !("awaiting" in $("#game").dataset)`)
	p.holds(`!performance.getEntriesByType("resource").some(r => r.name.endsWith("/reply"))`)
}

func TestACommandPressedBeforeAQuickReplyShowsActsAfterIt(t *testing.T) {
	for _, c := range []struct{ button, state, moves string }{
		{"#undo", "playing", ""}, {"#pause", "paused", "4."}, {"#new-round", "playing", ""},
	} {
		t.Run(c.button[1:], func(t *testing.T) {
			p := holdingFirstDisc(t)
			p.run(`$(%q).click(), %s`, c.button, landTheDisc)
			p.wait(`performance.getEntriesByType("resource").some(r => r.name.endsWith($(%q).getAttribute("formaction").replace("resume", "pause")))`, c.button)
			p.expect(c.state, c.moves)
			p.holds(`!/out of date/.test($("main").innerText)`)
		})
	}
}

func TestRMeansPlayAgainOnceARowOfRedosIsOver(t *testing.T) {
	p := newSite(t).player().twoPlayers()
	p.run(`window.clock = 0, performance.now = () => clock`)
	p.press(redWins + "ur")
	for range 3 {
		p.run(`clock += 1000`)
		p.press("r")
		p.expect("won", redWins)
	}
	p.run(`clock += 2000`)
	p.press("r")
	p.expect("playing", "")
}
