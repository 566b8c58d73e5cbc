//go:build browser

package browser

import (
	"testing"

	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
)

// invite makes a match in which the host opens, and gives its path.
func (p *tab) invite() string {
	p.t.Helper()
	p.click("#mode-link")
	p.click("#host-first")
	p.click("#invite")
	p.wait(`$("#invitation") && document.readyState === "complete"`)
	return eval[string](p, `location.pathname`)
}

// joinedMatch is a match that waits for its host's first disc.
func (s *site) joinedMatch() (host, guest *tab, link string) {
	s.t.Helper()
	host = s.player()
	link = host.invite()
	guest = s.visitor().open(link)
	guest.click("#join")
	host.wait(`$("[data-row]")`)
	return host, guest, link
}

func TestMatchAndRematchAcrossARestartWithOneSideWithoutScripts(t *testing.T) {
	s := newSite(t)
	host := s.player()
	host.tolerate(unreachable...)
	guest := s.visitor().withoutScripts().open(host.invite())
	guest.click("#join")
	host.wait(`document.title.startsWith("● Your turn")`)

	drop := func(p *tab, before string, column int) {
		p.wait(`$("#game").dataset.moves === %q && $("[data-row]")`, before)
		if p == host {
			p.press(columnButton(column)[2:])
		} else {
			p.click(columnButton(column))
		}
		p.wait(`$("#game").dataset.moves.length > %d`, len(before))
	}
	// play has the opener stack column 1 and win.
	play := func(opener, other *tab, meanwhile func(turn int)) {
		moves := ""
		for turn := range 3 {
			drop(opener, moves, 1)
			meanwhile(turn)
			drop(other, moves+"1", 2)
			moves += "12"
		}
		drop(opener, moves, 1)
		opener.shows("#headline", "You win!")
		other.shows("#headline", "Your friend wins")
	}
	play(host, guest, func(turn int) {
		if turn == 1 {
			guest.wait(`$("[data-row]")`)
			s.stop()
			host.shows("#trouble", "cannot be reached")
			s.start()
		}
	})
	host.wait(`$("#trouble").hidden`)

	host.click("#rematch")
	guest.shows("#standing", "wants a rematch")
	guest.click("#rematch")
	play(guest, host, func(int) {})
	host.shows("#live", "Red drops in column 1, row 4. Your friend wins.")
	assert.Equal(t, []string{"1", "1", "0"}, eval[[]string](host, `$$(".score dd").map(e => e.textContent)`))
	host.click("#review")
	host.wait(`$(".chart")`)
}

func TestWatcherSeesMovesAndAResignation(t *testing.T) {
	s := newSite(t)
	host, guest, link := s.joinedMatch()
	watcher := s.visitor().open(link)

	host.press("4")
	watcher.expect("playing", "4")
	watcher.click("#c1")
	watcher.shows(".under", "You are watching")
	guest.click("#resign")
	host.shows(".turn", "Your friend resigned")
	watcher.expect("won", "4")
	watcher.shows(".turn", "Gold resigned")
}

func TestAnAnswerThatAMoveOvertookIsIgnored(t *testing.T) {
	s := newSite(t)
	host, guest, link := s.joinedMatch()
	s.hold(&hold{path: link, answerFirst: true}, func() { eval[bool](guest, `($("#sync").click(), true)`) }, func() {
		host.press("4")
		guest.shows("#headline", "Your turn")
	})
	guest.settle()
	assert.Equal(t, "4", guest.moves())
}

func TestManyMatchTabsLeaveTheBrowserItsConnections(t *testing.T) {
	p := newSite(t).player()
	link := p.invite()
	for range 6 {
		p.sibling(true).open(link).wait(`performance.getEntriesByType("resource").some(r => r.name.endsWith("stream.js"))`)
	}
	game := p.sibling(true).open("/")
	game.press("4")
	game.expect("playing", "4.")
}

func TestResigningWithoutScriptsWhileThePageRefreshes(t *testing.T) {
	s := newSite(t)
	host := s.player()
	guest := s.visitor().withoutScripts().open(host.invite())
	guest.click("#join")
	guest.click("#stop-to-resign")
	guest.click("#resign")
	host.shows(".turn", "Your friend resigned")
}

func TestCopyWorksOnPlainHTTP(t *testing.T) {
	s := newSite(t)
	p := s.player()
	link := s.url(p.invite())
	assert.False(t, eval[bool](p, `isSecureContext`))
	p.wait(`$(".qr").naturalWidth > 0`)
	p.click("#copy")
	p.shows("#copy", "Copied")

	p.open("/analysis?moves=" + lateGame).click("#typed")
	eval[bool](p, `($("#typed").select(), true)`)
	p.key(kb.Insert, 0, kb.ModifierShift)
	p.wait(`$("#typed").value === %q`, link)
}
