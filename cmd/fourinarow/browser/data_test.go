//go:build browser

package browser

import (
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/network"
	"github.com/stretchr/testify/assert"
)

func (p *tab) getCode() string {
	p.t.Helper()
	p.open("/data").click("#get-code")
	p.wait(`$("[data-code]") && $("#live-code img").naturalWidth > 0`)
	return p.text("[data-code]")
}

func (p *tab) useCode(code string) {
	p.t.Helper()
	p.click("#code")
	p.run(`$("#code").select()`)
	call(p, input.InsertText, input.InsertTextParams{Text: code})
	p.click("#use-code")
}

// goOn resumes the saved round, drops a disc, and wants that game.
func (p *tab) goOn(column int, game string) {
	p.t.Helper()
	p.click(`[formaction="/resume"]`)
	p.expect("playing", game[:len(game)-1])
	p.click(columnButton(column))
	p.expect("playing", game)
}

func TestAPlayerMovesToASecondBrowserAndPlaysOnInBoth(t *testing.T) {
	s := newSite(t)
	laptop := s.player().twoPlayers()
	laptop.press("44")
	code := laptop.getCode()

	phone := s.onPhone("/").twoPlayers()
	phone.press("7")
	phone.open("/data").useCode("000 000 000 000")
	phone.shows("#code-refusal", "That code is wrong")
	assert.Equal(t, "code", phone.focus())
	phone.useCode(code)
	phone.shows("#join-warning", "will hold all of it")
	s.losing.Store(&loss{path: "/data", field: "warned", answer: true})
	phone.click("#confirm")
	phone.wait(bannerUp)
	laptop.shows("#ended", "Your last code was used.")
	laptop.holds(`!$("[data-code]")`)
	phone.tryAgain()
	phone.shows("#outcome", "This browser now has your games.")

	phone.click("#play-on")
	phone.expect("paused", "44")
	phone.goOn(5, "445")
	laptop.open("/").goOn(3, "4453")

	phone.open("/data").click("#detach")
	phone.shows("#outcome", "new visitor")
	phone.open("/").expect("playing", "")
	laptop.open("/").expect("paused", "4453")
}

func TestAPlayerMovesToASecondBrowserWithoutScripts(t *testing.T) {
	s := newSite(t)
	laptop := s.player().twoPlayers()
	laptop.press("44")
	code := laptop.withoutScripts().getCode()
	laptop.shows("#live-code", "Time left when this page was loaded")

	phone := s.visitor().withoutScripts().open("/data")
	phone.useCode(code)
	phone.shows("#outcome", "This browser now has your games.")
	phone.open("/").goOn(5, "445")
	laptop.open("/").goOn(3, "4453")
}

func TestAfterTheCookieIsClearedNewRoundSavesAgain(t *testing.T) {
	p := newSite(t).player().twoPlayers()
	p.press("4")
	call(p, network.ClearBrowserCookies, cdp.Empty{})
	p.press("5")
	p.holds(`$("#game").dataset.saved === "false"`)
	p.loaded("cookie")
	p.click("#new-round")
	p.wait(`$("#game[data-queue]").dataset.saved === "true"`)
	p.expect("playing", "")
}

func tourData(t tour) {
	owner, p := t.visitor(), t.visitor()
	t.pages(p, "/data", "/offline")
	code := owner.getCode()
	owner.openDetails()
	t.check(owner, "a live code")

	p.open("/").press("4")
	p.open("/data").useCode("4")
	p.wait(`$("#code-refusal")`)
	t.check(p, "a code that is refused")
	p.useCode(code)
	p.wait(`$("#join-warning")`)
	t.check(p, "the warning")
	p.click("#confirm")
	p.wait(`$("#outcome")`)
	t.check(p, "a code that is accepted")
	p.click("#get-key")
	p.wait(`$("[data-key-text]")`)
	t.check(p, "a recovery key")
	p.open("/data").click("#sign-out-others")
	p.wait(`$("#replace-key")`)
	t.check(p, "the others signed out")
}
