//go:build browser

package browser

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
)

const (
	gamesPath = "/offline/games"
	fullBoard = "257771314744647214154617633623313656555222"

	offlineReady = `$('link[href$="offline.css"]')?.sheet`
	hasWorker    = `navigator.serviceWorker.controller?.state === "activated"`
)

// readyToLeave is a player in a round for two, whose page has what the offline board needs.
func (s *site) readyToLeave(moves string) *tab {
	s.t.Helper()
	p := s.onPhone("/").twoPlayers()
	p.press(moves)
	p.wait(offlineReady)
	if s.host == secureHost {
		p.wait(hasWorker)
	}
	return p
}

// goOffline stops the server, meets that with a key, and takes the page's offer.
func (p *tab) goOffline(key string) {
	p.t.Helper()
	p.site.stop()
	p.press(key)
	p.click("#go-offline")
	p.wait(`$("#offline [data-moves]") && !(` + bannerUp + `)`)
}

// reconnect starts the server, and tells the page as a browser would.
func (p *tab) reconnect() {
	p.site.start()
	p.run(`dispatchEvent(new Event("online"))`)
}

func (p *tab) scores(want string) {
	p.t.Helper()
	p.wait(`$$(".sitting dd").map(n => n.textContent).join(" ") === %q`, want)
}

// counted checks the head-to-head record, and the length of History, without loading a page's scripts.
func (p *tab) counted(record string, games int) {
	p.t.Helper()
	const texts = `fetch(%q).then(r => r.text()).then(html =>
		[...new DOMParser().parseFromString(html, "text/html").querySelectorAll(%q)].map(e => e.textContent))`
	assert.Equal(p.t, record, strings.Join(eval[[]string](p, fmt.Sprintf(texts, "/stats", "[data-stat^=local]")), " "))
	assert.Len(p.t, eval[[]string](p, fmt.Sprintf(texts, "/history", ".past-game")), games)
}

func TestGamesFinishedOfflineCountOnce(t *testing.T) {
	for name, reconnect := range map[string]func(*site, *tab){
		"sent once": func(_ *site, p *tab) { p.reconnect() },
		"the first answer is lost": func(s *site, p *tab) {
			s.losing.Store(&loss{path: gamesPath, answer: true, lasting: true})
			p.reconnect()
			p.wait(`fetch("/history").then(r => r.text()).then(html => window.arrived = html.includes("past-game")), window.arrived`)
			p.shows("#outbox", "not yet sent: 2")
			s.losing.Store(nil)
		},
		"two tabs send": func(s *site, p *tab) {
			other := p.sibling(false)
			other.tolerate(unreachable...)
			other.open("/").shows("#outbox", "not yet sent: 2")
			s.hold(&hold{path: gamesPath, answerFirst: true}, p.reconnect, func() {
				for _, each := range []*tab{p, other} {
					each.run(`dispatchEvent(new Event("online"))`)
				}
				other.shows("#outbox", "sent and saved: 2")
			})
			other.open("/").wait(offlineReady)
			p.expect("won", "12121232")
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSite(t)
			s.host = secureHost
			p := s.readyToLeave("1212")
			p.goOffline("1")
			p.expect("playing", "12121")
			p.press("21")
			p.expect("won", "1212121")

			p.open("/").expect("won", "1212121")
			p.press("n12121232")
			p.scores("1 1 0")
			p.shows("#outbox", "not yet sent: 2")
			p.shows("#message", "cannot be reached")

			reconnect(s, p)
			p.shows("#outbox", "sent and saved: 2")
			p.click("#back")
			p.wait(`$("#game[data-offline]")`)
			p.expect("won", "1212121")
			p.scores("1 1 0")
			p.counted("1 1 0", 2)
			p.holds(`$$('[data-earned="true"]').length === 1`)
		})
	}
}

func TestOnPlainHTTPAnOpenPageBecomesTheOfflineBoard(t *testing.T) {
	s := newSite(t)
	p := s.readyToLeave("12121")
	p.holds(`!navigator.serviceWorker`)
	_, loads := p.traffic()
	p.goOffline("p")
	p.click("#c2")
	p.click("#c1")
	p.expect("won", "1212121")
	p.shows("#live", "Red drops in column 1, row 4. Red wins!")
	p.press("uu3")
	p.shows("#message", "stays a win for Red")
	p.press("552")
	p.scores("1 0 0")
	p.press("n44")
	_, after := p.traffic()
	assert.Equal(t, loads, after)

	// The games are sent by whichever page is opened next, and the round that is not finished waits.
	p.do(chromedp.Navigate("about:blank"))
	s.start()
	p.open("/").expect("won", "1212121")
	p.scores("1 0 0")
	assert.NotRegexp(t, complaint, p.text(".under"))
	p.click(".offline-line")
	p.wait(`$("#offline")`)
	p.expect("playing", "44")
	p.press("n")
	p.click("#back")
	p.wait(`$("#game[data-offline]") && ` + offlineReady + ` && !$(".offline-line")`)
	p.counted("1 0 0", 1)
}

func TestTheOfflineBoardIsDrawnAsTheServerDrawsIt(t *testing.T) {
	const drawing = `[...["#headline", ".stage .grid :is(td, .disc), .columns :is(button, .disc)", ".score :is(div, .disc)"].flatMap($$).map(e =>
		[e.textContent, ...[...e.attributes].filter(a => !/fall|aim/.test(a.name)).map(a => a.name + "=" + a.value).sort()].join()),
		...$$(".strokes path").map(e => e.getAttribute("d")), ...["state", "firstResult", "cue"].map(name => $("#game").dataset[name].replace(" star", "")),
		document.documentElement.dataset.theme]`
	s := newSite(t)
	online := s.readyToLeave("")
	for _, setting := range []string{"#colours-yellow", "#theme-dark"} {
		online.click(setting)
		online.settle()
	}
	offline := s.readyToLeave("")
	for _, setting := range []string{"#colours-yellow", "#theme-dark"} {
		offline.click(setting)
		offline.settle()
	}
	offline.open("/offline").expect("playing", "")
	for _, moves := range []string{"", "4444445", redWins, "12121232", fullBoard} {
		online.press("n" + moves)
		offline.press("n" + moves)
		assert.Equal(t, eval[[]string](online, drawing), eval[[]string](offline, drawing), moves)
	}
}

func TestTheOfflineBoardHandlesLikeTheRealOne(t *testing.T) {
	s := newSite(t)
	p := s.visitor().phone().open("/offline")
	p.prefer()
	p.tolerate("status of 403") // this visitor has no cookie until then
	p.shows("#message", "can be reached")
	p.run(`addEventListener("animationstart", e => window.fell ||= e.animationName === "fall")`)
	p.tap("#c4")
	p.wait(`window.fell && $("#red41.last")`)
	p.doubleClick("#c5", func() {})
	p.expect("playing", "45")
	p.press("444444")
	p.shows("#message", "That column is full")
	p.press("m")
	p.holds(`$("#sound").ariaPressed === "true" && $("#game").dataset.sound === "true"`)
	p.audit("the offline board")
	p.press("n1212121")
	p.shows("#outbox", "sent and saved: 1")
	p.audit("an offline win")
	p.press("r")
	p.expect("playing", "")

	plain := s.visitor().withoutScripts().open("/offline")
	plain.holds(`$("main").innerText.includes("needs JavaScript") && !$("#offline").checkVisibility()`)
}

func TestAnUnfinishedOfflineRoundStaysUntilItIsDiscarded(t *testing.T) {
	s := newSite(t)
	p := s.readyToLeave("")
	p.open("/offline").expect("playing", "")
	p.press("77")
	p.open("/").press("12")
	p.wait(`$(".offline-line")?.checkVisibility()`)
	s.stop()
	p.press("3")
	p.shows("#go-offline", "Continue your offline round")
	p.holds(`!$(".offline-line").checkVisibility()`)
	p.click("#go-offline")
	p.wait(`$("#offline [data-moves]")`)
	p.expect("playing", "77")
	p.click("#take")
	p.expect("playing", "12")
}

func TestAComputerRoundOffersAnEmptyOfflineBoard(t *testing.T) {
	p := newSite(t).onPhone("/")
	p.press("4")
	p.expect("playing", "4.")
	p.wait(offlineReady)
	p.goOffline("4")
	p.expect("playing", "")
}

func TestAMatchThatIsReloadedWithNoConnectionLeadsBackToItself(t *testing.T) {
	s := newSite(t)
	s.host = secureHost
	host := s.onPhone("/")
	host.wait(hasWorker)
	match := host.invite()
	s.stop()
	host.open(match).wait(`$("#offline [data-moves]")`)
	host.press("7")
	host.reconnect()
	host.click("#back")
	host.wait(`$("form[data-events]") && location.pathname === %q`, match)
}

func TestTheOfflineOfferSqueezesNothingUnderABoard(t *testing.T) {
	for name, path := range map[string]string{"scores": "/analysis?pos=" + lateGame[:17], "tools": "/analysis/setup"} {
		t.Run(name, func(t *testing.T) {
			const width = `$(".under > *").offsetWidth`
			s := newSite(t)
			p := s.onPhone(path)
			p.click("#headline")
			p.wait(offlineReady + ` && $(".under > :is(.verdicts, .tools)")`)
			before := eval[int](p, width)
			s.stop()
			p.click("#c1")
			p.wait(`$("#go-offline")`)
			assert.Equal(t, before, eval[int](p, width))
			assert.Empty(t, p.wordsCutOff())
		})
	}
}

func TestTheOfflineBoardSaysAtOnceThatTheServerHasGone(t *testing.T) {
	for name, sign := range map[string]func(*tab){
		"the browser goes offline": func(p *tab) { p.run(`dispatchEvent(new Event("offline"))`) },
		"a game cannot be sent":    func(p *tab) { p.press("1212121") },
	} {
		t.Run(name, func(t *testing.T) {
			s := newSite(t)
			p := s.onPhone("/offline")
			p.shows("#message", "can be reached")
			p.run(`Array.from({length: setTimeout(() => {})}, (_, id) => clearInterval(id))`) // the regular probe would find it too
			s.stop()
			sign(p)
			p.shows("#message", "cannot be reached")
			p.holds(`$("#back").hidden`)
		})
	}
}

func TestARefusedOfflineGameHoldsUpNoOther(t *testing.T) {
	s := newSite(t)
	p := s.readyToLeave("")
	p.tolerate("status of 422", "status of 413")
	p.goOffline("1")
	p.run(`["1111111", "4".repeat(20000)].forEach((moves, i) =>
		localStorage.setItem("offline.game." + (i + 1), JSON.stringify({fields: {id: i + 1, moves}, ended: i})))`)
	p.press("212121")
	p.reconnect()
	for _, text := range []string{"sent and saved: 1", "1111111 was not counted. Move 7 is against the rules", "too large"} {
		p.shows("#outbox", text)
	}
	p.counted("1 0 0", 1)
	p.holds(noSidewaysScroll)
	p.click("#dismiss-outbox")
	p.wait(`$("#outbox").hidden && !Object.keys(localStorage).some(key => key.includes("game."))`)
}

func TestABrowserThatKeepsNothingSaysSoAndStillSends(t *testing.T) {
	s := newSite(t)
	p := s.readyToLeave("1212")
	p.run(`Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError") }`)
	p.goOffline("1")
	p.press("21")
	p.shows("#unkept", "blocked or full")
	p.shows(".status .warning", "Not saved")
	p.holds(`!$(".note.saved").checkVisibility()`)
	p.reconnect()
	p.shows("#outbox", "sent and saved: 1")
	p.counted("1 0 0", 1)
}

func TestTheOfflineBoardWorksWhereStorageIsBlocked(t *testing.T) {
	p := newSite(t).onPhone("/")
	p.run(`Object.defineProperty(window, "localStorage", {get() { throw new DOMException("blocked", "SecurityError") }})`)
	p.twoPlayers().press("44")
	p.wait(offlineReady)
	p.goOffline("5")
	p.expect("playing", "445")
	p.shows("#unkept", "blocked or full")
}

func TestSigningOutClearsWhatTheBrowserHolds(t *testing.T) {
	for name, signOut := range map[string]func(*tab){
		"Delete": func(p *tab) {
			p.open("/data").click("#delete-drawer button")
			p.shows("#outcome", "deleted")
		},
		"Detach": func(p *tab) {
			p.open("/data").click("#detach")
			p.shows("#outcome", "new visitor")
		},
		"by another device": func(p *tab) {
			other := p.site.visitor().open("/data")
			other.useCode(p.getCode())
			other.shows("#outcome", "has your games")
			p.open("/guide")
			other.click("#sign-out-others")
			other.shows("#outcome", "Every other browser")
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSite(t)
			p := s.readyToLeave("4")
			s.losing.Store(&loss{path: gamesPath, answer: true, lasting: true})
			p.open("/offline").expect("playing", "4")
			p.press("n1212121n77")
			p.shows("#outbox", "not yet sent: 1")

			signOut(p)
			p.open("/offline").expect("playing", "")
			s.losing.Store(nil)
			p.scores("0 0 0")
			p.holds(`!/1212121|"77"|owner/.test(JSON.stringify(Object.values(localStorage).map(JSON.parse)))`)
			p.press("12121232")
			p.shows("#outbox", "sent and saved: 1")
			p.counted("0 1 0", 1)
		})
	}
}

func TestAMistypedCodeLeavesTheOfflineBoardItsRoundAndScore(t *testing.T) {
	p := newSite(t).readyToLeave(redWins + "n44")
	p.open("/data").loaded("offline")
	p.useCode("000 000 000 000")
	p.shows("#code-refusal", "wrong")
	p.open("/offline").expect("playing", "44")
	p.scores("1 0 0")
}

func TestARoundThatWasFinishedOnlineIsOfferedAndCountedNoMore(t *testing.T) {
	for name, finish := range map[string]func(*tab){
		"here": func(p *tab) {
			p.open("/").wait(`$(".offline-line")`)
			p.goOn(1, "12121")
			p.press("21")
		},
		"on another device": func(p *tab) {
			other := p.site.visitor().open("/data")
			other.useCode(p.getCode())
			other.shows("#outcome", "has your games")
			other.open("/").goOn(1, "12121")
			other.press("21n")
			p.open("/")
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := newSite(t).readyToLeave("1212")
			p.open("/offline").expect("playing", "1212")
			p.press("3")
			finish(p)
			p.wait(`JSON.parse(localStorage["offline.round"]).first === "first" && ` + offlineReady + ` && !$(".offline-line")`)
			p.open("/offline").wait(`$("#game").dataset.moves !== undefined`)
			assert.NotEqual(t, "12123", p.moves())
			p.scores("1 0 0")
		})
	}
}

func TestARefusedGameLeavesTheOfflineScore(t *testing.T) {
	s := newSite(t)
	p := s.readyToLeave("1212")
	p.tolerate("status of 422")
	other := s.visitor().open("/data")
	other.useCode(p.getCode())
	other.shows("#outcome", "has your games")
	s.losing.Store(&loss{lasting: true})
	p.open("/offline").expect("playing", "1212")
	p.press("3232")
	p.scores("0 1 0")
	other.withoutScripts().open("/").goOn(1, "12121")
	other.click("#c2")
	other.expect("playing", "121212")
	other.click("#c1")
	other.expect("won", "1212121")
	s.losing.Store(nil)
	p.shows("#outbox", "already had a result")
	p.scores("0 0 0")
}
