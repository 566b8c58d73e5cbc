//go:build browser

package browser

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// unreachable is what a browser logs of a server that is down.
var unreachable = []string{"net::ERR_", "Failed to fetch"}

func TestCancelledReplyNeverLands(t *testing.T) {
	for _, c := range []struct{ button, state, moves string }{
		{"#undo", "playing", ""}, {"#restart", "playing", ""}, {"#pause", "paused", "4"}, {"#new-round", "playing", ""},
	} {
		t.Run(c.button[1:], func(t *testing.T) {
			s := newSite(t).withQuickReplyTimeout(0)
			p := s.player()
			s.during("/reply", func() { p.click("#c4") }, func() {
				p.shows("#headline", "thinking")
				p.click("#c1") // ignored, not queued
				p.click(c.button)
				p.expect(c.state, c.moves)
				s.await(s.held.abandoned, "the search was not cancelled")
			})
			assert.Equal(t, c.moves, p.moves())
			assert.Equal(t, c.moves, p.open("/").moves())
		})
	}
}

func TestUndoWaitsForTheDropBeforeIt(t *testing.T) {
	s := newSite(t)
	p := s.player().twoPlayers()
	p.press("1")
	s.during("/play", func() { p.click("#c4") }, func() { p.click("#undo") })
	p.wait(`$("#game").dataset.practice === "true"`)
	p.expect("playing", "1")
}

func TestRedoKeyDuringAnUndoIsNotPlayAgain(t *testing.T) {
	s := newSite(t)
	p := s.player().twoPlayers()
	p.press(redWins)
	s.during("/undo", func() { p.key("u", 0, 0) }, func() { p.key("r", 0, 0) })
	p.shows("#live", "Redone")
	p.expect("won", redWins)
}

func TestHeldUpReplyOffersContinue(t *testing.T) {
	s := newSite(t).withQuickReplyTimeout(0)
	p := s.player()
	s.during("/reply", func() { p.click("#c4") }, func() {
		p.click("#continue")
		p.expect("playing", "4.")
	})
	assert.Len(t, p.open("/").moves(), 2)
}

func TestLeavingTheTabPausesTheClock(t *testing.T) {
	p := newSite(t).player().twoPlayers()
	p.press("4")
	p.shows("#clock", "0:01")
	p.sibling(true).open("/faq")
	p.wait(`document.hidden`)
	p.expect("paused", "4")
	call(p, page.BringToFront, cdp.Empty{})
	p.wait(`!document.hidden && !("running" in $("#clock").dataset)`)
	p.click("#resume")
	p.expect("playing", "4")
}

func TestLeavingBeforeTheComputerOpensPausesToo(t *testing.T) {
	s := newSite(t)
	p := s.player()
	s.during("/reply", func() { p.click("#side-second") }, func() {
		p.sibling(true).open("/faq")
		p.wait(`document.hidden`)
	})
	p.expect("paused", ".")
}

func TestReturningToATabBringsItTheOtherTabsChoices(t *testing.T) {
	first := newSite(t).player().twoPlayers()
	first.press("4")
	second := first.sibling(true).open("/")
	second.click("#theme-dark")
	second.wait(`document.documentElement.dataset.theme === "dark"`)
	call(first, page.BringToFront, cdp.Empty{})
	first.wait(`$("#theme-dark").checked`)
}

func TestReloadWaitsForResumeEvenForAPendingReply(t *testing.T) {
	s := newSite(t).withQuickReplyTimeout(0)
	p := s.player()
	s.during("/reply", func() { p.click("#c4") }, func() {
		s.during("/pause", func() { p.do(chromedp.Reload()) }, func() { p.expect("paused", "4") })
	})
	p.click("#resume")
	p.expect("playing", "4.")
}

func TestTwoTabsShareOneGame(t *testing.T) {
	first := newSite(t).player().twoPlayers()
	second := first.sibling(false).open("/")
	first.press("4")
	second.press("1")
	second.shows(".under", "out of date")
	second.expect("playing", "4")
	assert.False(t, eval[bool](second, `!!$("#red11")`), "the refused disc is taken back")
	second.press("1")
	second.expect("playing", "41")
}

func TestBackAndForwardShowTheCurrentRound(t *testing.T) {
	p := newSite(t).visitor().open("/faq")
	p.click(".brand")
	p.twoPlayers().press(redWins + "R45")
	p.click(`nav [href="/progress"]`)
	p.wait(`location.pathname === "/progress" && document.readyState === "complete"`)
	for _, step := range [][2]string{{"-1", "/"}, {"-1", "/faq"}, {"1", "/"}} {
		p.travel(`history.go(%s)`, step[0])
		p.wait(`location.pathname === %q`, step[1])
	}
	p.expect("paused", "45")
	p.click("#resume")
	p.expect("playing", "45")
	p.open("/stats").shows(`[data-stat="local-first"]`, "1")
}

func TestBlockedCookiesLeaveTheRoundPlayable(t *testing.T) {
	s, profile := newSite(t), t.TempDir()
	require.NoError(t, os.Mkdir(filepath.Join(profile, "Default"), 0o700))
	blocking := `{"profile": {"default_content_setting_values": {"cookies": 2}}}`
	require.NoError(t, os.WriteFile(filepath.Join(profile, "Default", "Preferences"), []byte(blocking), 0o600))
	ctx, stop, err := launch(findChromium(t), chromedp.UserDataDir(profile))
	t.Cleanup(stop)
	require.NoError(t, err)

	p := s.watch(ctx).open("/")
	p.playOut(func(column int) { p.click(columnButton(column)) })
	p.shows("#tools", "Cookies are blocked")
	assert.True(t, eval[bool](p, `$("#game").dataset.saved === "false" && !$('[data-earned="true"]')`))
}

func TestServerStoppedAndStartedInMidGame(t *testing.T) {
	s := newSite(t)
	p := s.player().twoPlayers()
	p.tolerate(unreachable...)
	p.press("445")
	s.stop()
	p.click("#c2")
	p.shows("#trouble", "cannot be reached")
	p.shows("#live", "cannot be reached")
	assert.Equal(t, 3, eval[int](p, `$$(".grid .disc").length`), "the board is kept, and the new disc taken back")

	s.start()
	p.click("[data-retry]")
	p.expect("playing", "4452")
	p.wait(`$("#trouble").hidden && document.activeElement.id === "c2"`)
}
