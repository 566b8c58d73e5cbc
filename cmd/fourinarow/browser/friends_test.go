//go:build browser

package browser

import (
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// name fills in the nickname.
func (p *tab) name(nickname string) {
	p.t.Helper()
	p.wait(`document.readyState === "complete" && $("#nickname")`)
	p.run(`$("#nickname").value = %q`, nickname)
}

// fits checks that a phone's first screen holds the turn, the whole board, and these.
func (p *tab) fits(selectors ...string) {
	p.t.Helper()
	for _, selector := range append(selectors, ".turn, .headline", ".board") {
		p.wait(`(r => r.height > 0 && r.bottom + scrollY <= 640 && r.left >= 0 && r.right <= 360)($(%q).getBoundingClientRect())`, selector)
	}
}

// dropInTurn waits for the player's turn, and drops a disc.
func (p *tab) dropInTurn(column int) {
	p.t.Helper()
	p.wait(`$("[data-row]")`)
	before := p.moves()
	p.click(columnButton(column))
	p.wait(`$("#game").dataset.moves.length > %d`, len(before))
}

func TestTwoFriendsPlayLeaveRunOutOfTimeAndChallenge(t *testing.T) {
	for name, scripted := range map[string]bool{"with scripts": true, "without": false} {
		t.Run(name, func(t *testing.T) {
			s := newSite(t)
			ada, bo := s.player(), s.visitor().phone()
			if !scripted {
				bo.withoutScripts()
			}
			ada.click("#mode-link")
			ada.click("#timer-15s")
			ada.name("<Ada>")
			link := ada.invite()

			bo.open(link).shows("#headline", "<Ada> invites you")
			bo.shows(".under", "15 seconds a move")
			bo.fits("#nickname", "#join")
			bo.name("Bo")
			bo.click("#join")
			ada.shows("#presence", "Bo is here")
			bo.shows("#headline", "<Ada>’s turn")

			bo.open("/guide")
			ada.shows("#presence", "Bo is away")
			ada.dropInTurn(4)
			bo.open("/").shows("#waiting-line", "Your turn against <Ada>")
			bo.fits("#waiting-line")
			bo.click("#waiting-line")
			ada.shows("#live", "Bo is here")

			// On a slow machine the timer takes more than two discs to start.
			late, other := bo, ada
			for column := 1; !eval[bool](other, `!!$("#countdown")`); column++ {
				late.dropInTurn(column)
				late, other = other, late
			}
			late.shows("#detail", "You ran out of time")
			other.wait(`$("#game").dataset.end === "timeout"`)

			bo.open(link+"?refresh=off").fits(".score", "#rematch")
			bo.click("#rematch")
			ada.shows("#standing", "Bo wants a rematch")
			ada.click("#decline")
			ada.shows("#standing", "You declined")
			bo.open(link).shows("#standing", "<Ada> declined the rematch")

			bo.open("/friends").click("#host-first")
			bo.click("[id^=challenge-]")
			bo.shows("#headline", "Waiting for <Ada>")
			ada.open("/").shows("#waiting-line", "Bo challenges you")
			ada.click("[id^=join-]")
			bo.dropInTurn(7)
			ada.expect("playing", "7")
		})
	}
}

func TestAHiddenTabShowsThatItIsYourTurn(t *testing.T) {
	s := newSite(t)
	host, guest, _ := s.joinedMatch()
	guest.sibling(true).open("/guide")
	guest.wait(`document.hidden`)
	host.press("4")
	guest.wait(`document.title.startsWith("● Your turn") && $("link[rel=icon]").href.endsWith("turn.svg")`)
}

func TestListsOfMatchesCatchUpWithoutAReload(t *testing.T) {
	const comeBack = `document.dispatchEvent(new Event("visibilitychange"))`
	s := newSite(t)
	host, guest, _ := s.joinedMatch()
	host.click("#end")
	guest.wait(`$("[data-closed]") && !$("#read")`)
	guest.open("/").loaded("fresh")
	guest.holds(`!$("#waiting-line") && !$("#waiting").checkVisibility()`)

	host.open("/friends").click("[id^=challenge-]")
	host.wait(`$("#cancel")`)
	host.open("/friends").loaded("fresh")
	host.name("half typed")
	guest.run(comeBack)
	guest.shows("#waiting-line", "A friend challenges you")
	guest.shows("#live", "A friend challenges you")
	guest.click("[id^=decline-]")
	guest.wait(`!$("#waiting-line")`)

	host.run(comeBack)
	host.shows("#matches", "Challenge declined")
	host.holds(`$("#nickname").value === "half typed"`)
	host.click("[id^=dismiss-]")
	host.wait(`$("#matches") && !$("#matches").textContent.includes("Challenge declined")`)
}

func TestEnterInTheNicknameSavesIt(t *testing.T) {
	s := newSite(t)
	host := s.visitor().open("/friends")
	host.name("Ada")
	host.click("#nickname")
	host.key(kb.Enter, 0, 0)
	host.shows("#outcome", "Your nickname is saved")
	host.holds(`location.pathname === "/friends" && $("#nickname").value === "Ada"`)
}

func TestAResultThatWasWatchedIsNotNew(t *testing.T) {
	s := newSite(t)
	host, guest, _ := s.joinedMatch()
	guest.click("#resign")
	host.wait(`$("#game").dataset.end === "resigned"`)
	host.wait(`!$("#read")`)
	host.open("/").holds(`!$("#waiting-line")`)
}

func TestShareSendsTheLinkWhereTheDeviceCan(t *testing.T) {
	s := newSite(t)
	p := s.player()
	link := p.invite()
	p.loaded("copy")
	p.holds(`$("#send-link").hidden`)
	p.run(`navigator.share = async ({url}) => { window.shared = url }`)
	p.sync()
	p.click("#send-link")
	p.wait(`window.shared === %q`, s.url(link))
}

func TestACancelledInvitationSaysSoOnAnOpenPage(t *testing.T) {
	s := newSite(t)
	host := s.player()
	guest := s.visitor().open(host.invite())
	guest.loaded("stream")
	host.click("#cancel")
	guest.shows("#headline", "Invitation cancelled")
	guest.holds(`!$("#join") && $("#trouble").hidden`)
}

func tourFriends(t tour) {
	host := t.visitor().open("/")
	host.click("#mode-link")
	host.click("#timer-1d")
	host.name("WWWWWWWWWWWWWWWWWWWWWWWW")
	guest := t.visitor().open(host.invite())
	t.check(host, "an invitation")
	t.check(guest, "an invitation's other end")
	guest.name("A name that is far too long")
	guest.click("#join")
	guest.wait(`$("#long-nickname").checkVisibility()`)
	t.check(guest, "a nickname that is refused")
	guest.name("عدى")
	guest.click("#join")
	host.dropInTurn(4)
	guest.dropInTurn(4)
	guest.reveal("#resign")
	t.check(guest, "a match")
	host.wait(`$("[data-your-turn] #countdown")`)
	t.check(host, "a running timer")

	host.click("#resign")
	host.click("#rematch")
	host.wait(`$("#withdraw")`)
	t.check(host, "a rematch offer")
	guest.wait(`$("#decline")`)
	t.check(guest, "a rematch offer's other end")
	guest.open("/friends").click("[id^=challenge-]")
	guest.wait(`$("#cancel")`)
	t.check(guest.open("/"), "the game's list of matches")
	guest.open("/friends").click("[id^=cancel-]")
	guest.wait(`$("#outcome").checkVisibility()`)
	guest.reveal("[id^=forget-]")
	t.check(guest, "matches and rivals")
}
