//go:build browser

package browser

import (
	"os"
	"testing"

	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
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
	host.shows("#detail", "Your friend resigned")
	watcher.expect("won", "4")
	watcher.shows("#detail", "Player 2 resigned")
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
	pages := []*tab{p}
	for i := range 8 {
		pages = append(pages, p.sibling(i == 0).open(link)) // all but the first stay visible, each in its own window
		pages[i+1].loaded("stream")
	}
	pages[8].press("4")
	for _, page := range pages {
		page.wait(`$("#game").dataset.moves === "4"`)
	}
}

func TestResigningWithoutScriptsWhileThePageRefreshes(t *testing.T) {
	s := newSite(t)
	host := s.player()
	guest := s.visitor().withoutScripts().open(host.invite())
	guest.click("#join")
	guest.click("#stop-to-resign")
	guest.click("#resign")
	host.shows("#detail", "Your friend resigned")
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

func TestADropMadeDuringANetworkCutIsSentAgainByItself(t *testing.T) {
	s := newSite(t)
	host, guest, link := s.joinedMatch()
	host.tolerate(unreachable...)
	s.losing.Store(&loss{path: link, lasting: true})
	host.click("#c4")
	host.wait(bannerUp)
	host.holds(`!$("#go-offline")`)
	s.losing.Store(nil)
	guest.expect("playing", "4")
	host.wait(`$("#trouble").hidden`)
}

func TestNoButtonThatEndsSomethingComesUnderTheFinger(t *testing.T) {
	s := newSite(t)
	host := s.player()
	guest := s.visitor().phone().open(host.invite())
	aim := func(selector string) {
		guest.centre(selector)
		guest.run(`window.aimed = (r => [r.left + scrollX, r.top + scrollY, r.width, r.height])($(%q).getBoundingClientRect())`, selector)
	}
	harmless := func() {
		t.Helper()
		guest.holds(`$$("#decline, #withdraw, #other-actions summary").map(b => b.getBoundingClientRect()).every(r => (([x, y, w, h]) =>
			r.left + scrollX >= x + w || r.right + scrollX <= x || r.top + scrollY >= y + h || r.bottom + scrollY <= y)(aimed))`)
	}
	aim("#join")
	guest.click("#join")
	guest.wait(`$("#end")`)
	harmless()

	host.click("#resign")
	aim("#rematch")
	host.click("#rematch")
	guest.wait(`$("#decline")`)
	harmless()
	guest.click("#rematch")
	guest.wait(`$("#resign")`)
	harmless()

	guest.click(".to-end [data-close]")
	guest.wait(`!$(".to-end").open && $("#game").dataset.end === ""`)
}

func TestTellThemSharesALineAndTheLinkWhileTheFriendIsAway(t *testing.T) {
	s := newSite(t)
	host, guest, link := s.joinedMatch()
	host.press("4")
	host.shows("#presence", "is here")
	host.holds(`!$("#tell").checkVisibility({visibilityProperty: true})`)
	guest.open("/guide")
	host.shows("#presence", "is away")
	host.loaded("copy")
	host.click("#tell")
	host.shows("#tell", "Copied")
	host.run(`navigator.share = async (data) => { window.shared = data }`)
	host.click("#tell")
	host.wait(`window.shared?.url === %q && shared.text.includes("your turn")`, s.url(link))
}

func TestAnOpenPageFollowsANewNicknameAndARestoredBackup(t *testing.T) {
	s := newSite(t)
	host, guest, _ := s.joinedMatch()
	host.tolerate(unreachable...)
	guest.tolerate(unreachable...)
	friends := guest.sibling(false).open("/friends")
	friends.name("Bo")
	friends.click("#rename")
	host.shows(".score", "Bo")

	s.stop()
	backup, err := os.ReadFile(s.database)
	require.NoError(t, err)
	s.start()
	host.wait(`$("#trouble").hidden && !$("[data-cut-off]")`)
	host.dropInTurn(4)
	guest.dropInTurn(4)
	host.expect("playing", "44")
	s.stop()
	require.NoError(t, os.WriteFile(s.database, backup, 0o600))
	s.start()
	host.shows("#live", "went back to a backup")
	host.expect("playing", "")
	host.dropInTurn(3)
	guest.expect("playing", "3")
}

func TestAnotherBrowserTakesTheSeatAlong(t *testing.T) {
	s := newSite(t)
	host, inChatApp, link := s.joinedMatch()
	host.press("4")
	usual := s.visitor().open(link)
	inChatApp.click("#get-code")
	inChatApp.wait(`$("[data-code]")`)
	usual.click("#use-code")
	usual.wait(`$('[name="code"]') && document.readyState === "complete"`)
	usual.travel(`$('[name="code"]').value = %q, $('[name="code"]').form.requestSubmit()`, eval[string](inChatApp, `$("[data-code]").dataset.code`))
	usual.wait(`location.pathname === %q`, link)
	usual.dropInTurn(3)
	host.expect("playing", "43")
}
