//go:build browser

package browser

import "testing"

// mustBlock turns Warn me on, and starts a round against a computer that has three in column 2.
func (p *tab) mustBlock() {
	p.resize(360, 640)
	p.open("/").run(`[["/settings", "warn=on"], ["/play-from", "moves=121232&level=normal"]].forEach(([path, form]) => {
		const request = new XMLHttpRequest();
		request.open("POST", path, false);
		request.send(new URLSearchParams(form));
	})`)
	p.open("/")
}

func TestAHintDrawsNothingUntilShowMe(t *testing.T) {
	const drawn = `$$(".overlay, #coaching, [data-reason]").filter(e => e.checkVisibility()).length`
	withAndWithoutScripts(t, func(_ *testing.T, p *tab) {
		p.mustBlock()
		p.click("#hint")
		p.wait(`$(".clue")?.checkVisibility() && $("#show-me") && getComputedStyle($(".rings")).strokeDasharray !== "none"`)
		p.holds(drawn + ` === 0`)
		p.fits(".board", ".clue", "#show-me", "#undo")

		p.click("#show-me")
		p.shows("[data-reason]", "Column 2")
		p.holds(drawn + ` === 4 && !$(".clue").checkVisibility()`)
		if !p.scriptless {
			p.sync()
			p.holds(drawn + ` === 4`)
			p.press("2h")
			p.wait(`$(".show-me:not([open])")`)
			p.press("h")
			p.wait(`$(".show-me[open]")`)
		}
	})
}

func TestAWarningAndItsTwoAnswersFitAPhone(t *testing.T) {
	withAndWithoutScripts(t, func(_ *testing.T, p *tab) {
		p.mustBlock()
		p.click("#c7")
		p.wait(`$("#game[data-warning] .ghost")?.checkVisibility()`)
		p.fits(".board", "#headline", "#take-back", "#play-on")
		p.click("#take-back")
		p.expect("playing", "121232")
		p.click("#c7")
		p.wait(`$("#game[data-warning] .ghost")?.checkVisibility()`)
		p.click("#play-on")
		p.expect("won", "12123272")
	})
}
