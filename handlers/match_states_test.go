package handlers

import (
	"net/http"
	"runtime"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine/match"
	"fourinarow/handlers/internal/matches"
	"fourinarow/views"
)

// adaAndBo is a match with names and that timer, in which Ada is the host and moves first.
func (s *site) adaAndBo(ada *browser, timer string) (first, second *browser) {
	ada.t.Helper()
	ada.open("/friends").press("Invite", "host=first", "nickname=Ada", "timer="+timer)
	bo := s.browser(ada.scripted).open(ada.url.Path).press("Join", "nickname=Bo")
	return ada.update(), bo
}

// pass lets the time go by, and the server act on it.
func pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func TestAnInvitationThatIsGoneSaysWhyOnAnOpenPage(t *testing.T) {
	for want, happen := range map[string]func(s *site, host *browser){
		"Ada cancelled this invitation": func(_ *site, host *browser) { host.press("Cancel") },
		"Invitation expired":            func(*site, *browser) { pass(match.InvitationTTL) },
		"Both seats are taken":          func(s *site, host *browser) { s.browser(true).open(host.url.Path).press("Join") },
	} {
		onSite(t, Options{}, func(t *testing.T, s *site) {
			host := s.browser(true).open("/").press("Invite", "nickname=Ada")
			live, silent := s.browser(true).open(host.url.Path), s.browser(true).open(host.url.Path)
			events, update := live.listen(), make(chan string)
			go func() {
				data, err := events.event()
				for err == nil && data == "" {
					data, err = events.event()
				}
				update <- data
			}()
			happen(s, host)
			live.swap("#game", <-update)
			for _, page := range []*browser{live, silent.press("Join")} {
				assert.Contains(t, page.text(), want)
				assert.False(t, page.offers("Join"))
			}
		})
	}
}

func TestAnInvitationThatWasDeletedLeavesNoJoinBehind(t *testing.T) {
	inBothModes(t, func(_ *testing.T, s *site, host *browser) {
		guest := s.browser(host.scripted).open(host.press("Invite").url.Path)
		host.open("/stats").press("Delete all my data")
		guest.press("Join").expectProblem(http.StatusNotFound)
	})
}

func TestWaitingForAFriendNeverCostsADefeat(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		ada, bo := s.adaAndBo(b, "none")
		assert.True(t, ada.drop("4").offers("End match"), "not both have dropped")
		bo.update().drop("4")
		ada.update().drop("4")
		assert.Contains(t, ada.text(), "you can end the match with no result in 24 hours")
		pass(match.StallTimeout - time.Second)
		assert.False(t, ada.update().offers("End match"))
		pass(time.Second)
		assert.False(t, bo.update().offers("End match"))

		assert.True(t, ada.update().buttons("End match").Is("details:not([open]) *"), "it asks first")
		ada.press("End match")
		for _, page := range []*browser{ada, bo.update(), s.browser(false).open(ada.url.Path)} {
			assert.Equal(t, "ended", page.game("end"))
			assert.Empty(t, page.game("first-result"))
			assert.Equal(t, []string{"0", "0", "0"}, page.score())
			assert.False(t, page.offers("Column 1") || page.offers("Resign") || page.offers("Rematch"))
			assert.Empty(t, page.refresh())
		}
		assert.Contains(t, bo.text(), "Ada ended this match")
	})
}

func TestARematchOfferIsWithdrawnDeclinedOrLapses(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		ada, bo := s.adaAndBo(b, "none")
		bo.press("Resign")
		ada.update().press("Rematch").press("Withdraw")
		assert.Contains(t, bo.update().text(), "Ada withdrew the offer")

		ada.press("Rematch")
		bo.update().drop("4").expectNotice(views.GameOver)
		assert.Contains(t, bo.text(), "Ada wants a rematch", "a tap on the board replaces nothing")
		assert.Contains(t, bo.text(), "You resigned")
		bo.press("Decline")
		assert.Contains(t, ada.update().text(), "Bo declined the rematch")
		assert.Contains(t, ada.tab("/friends").text(), "Bo resigned. Bo declined the rematch")

		ada.press("Rematch")
		pass(match.OfferTTL)
		assert.Contains(t, ada.update().text(), "lapsed")
		assert.Equal(t, "resigned", bo.update().press("Rematch").expect("", "won").game("end"))
	})
}

func TestEveryActionOfAMatchThatIsSentAgainHappensOnce(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, ada *browser) {
		// again sends an action, lets the friend act while its answer is lost, and sends it again.
		again := func(page *browser, label string, meanwhile func()) {
			t.Helper()
			form := page.form(label)
			page.tab(page.url.Path).send(form)
			meanwhile()
			assert.False(t, s.writes(func() { page.send(form).expectNoRefusal() }), label)
		}
		nothing := func() {}
		again(ada.press("Invite"), "Cancel", nothing)
		bo := s.browser(ada.scripted).open(ada.open("/").press("Invite", "host=first").url.Path)
		again(bo, "Join", func() { ada.update().drop("4") })
		again(bo, "Column 7", func() { ada.update().drop("4") })
		bo.expect("474", "playing")
		again(bo, "Resign", func() { ada.update().press("Rematch") })
		again(bo, "Decline", func() { ada.update().press("Rematch") })
		again(ada, "Withdraw", func() { bo.update().press("Rematch").press("Withdraw") })
		again(ada, "Rematch", func() { bo.update().press("Decline") })
		again(ada, "Rematch", func() { bo.update().press("Rematch").drop("1") })
		again(ada.expect("1", "playing"), "End match", nothing)
		assert.Equal(t, []string{"1", "0", "0"}, ada.score())
	})
}

func TestTheTimerIsShownBeforeJoinAndRunsOutWithNoPageOpen(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, ada *browser) {
		ada.press("Invite", "host=first", "timer=15s", "nickname=Ada")
		bo := s.browser(ada.scripted).open(ada.url.Path)
		assert.Contains(t, bo.text(), "15 seconds a move")
		bo.press("Join")
		ada.update().drop("4")
		pass(time.Hour)
		assert.False(t, bo.update().drop("4").has("#countdown"), "they are not both there yet")
		assert.Equal(t, "15000", ada.update().drop("3").attr("#countdown", "data-left"))

		bo.update()
		pass(15*time.Second - time.Millisecond)
		assert.True(t, s.writes(func() { pass(time.Millisecond) }))
		assert.Equal(t, "timeout", bo.drop("1").expect("443", "won").game("end"))
		assert.Contains(t, bo.text(), "You ran out of time")
		assert.Contains(t, words(ada.history()), "Win")
	})
}

func TestWithJavaScriptOffATimedTurnEndsOnThePageToo(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		ada, bo := s.adaAndBo(s.browser(false), "15s")
		alternate(ada, bo, "44")
		pass(4500 * time.Millisecond)
		assert.Contains(t, ada.reload().last.body, `content="11; url=`, "not before the time has run out")
		assert.Empty(t, ada.tab(ada.url.Path+"?refresh=off").refresh())
		pass(11 * time.Second)
		assert.Contains(t, ada.open(ada.refresh()).text(), "You ran out of time")
	})
}

func TestTimeInWhichNoMoveCouldBeMadeIsGivenBack(t *testing.T) {
	for name, outage := range map[string]func(*site, *browser){
		"a stopped server": func(s *site, _ *browser) {
			s.stop()
			pass(time.Hour)
			s.start()
		},
		"a full disk": func(s *site, ada *browser) {
			repair := s.fillDisk()
			ada.drop("1").expectNotice(views.NotSaved)
			pass(10 * time.Minute)
			repair()
			ada.press("Column 1", "column=9") // any action finds the disk mended
		},
	} {
		t.Run(name, func(t *testing.T) {
			onSite(t, Options{}, func(t *testing.T, s *site) {
				ada, bo := s.adaAndBo(s.browser(true), "60s")
				alternate(ada, bo, "44")
				pass(50 * time.Second)
				outage(s, ada)
				pass(59 * time.Second)
				ada.update().expect("44", "playing")
				pass(time.Second)
				assert.Equal(t, "timeout", ada.update().game("end"))
			})
		})
	}
}

func TestIdleMatchesCostNoGoroutine(t *testing.T) {
	onSiteAlone(t, Options{}, func(t *testing.T, s *site) {
		synctest.Wait()
		before := runtime.NumGoroutine()
		for range 15 {
			ada, bo := s.adaAndBo(s.browser(true), "1d")
			alternate(ada, bo, "44")
		}
		assert.False(t, s.writes(func() { pass(23 * time.Hour) }))
		assert.Less(t, runtime.NumGoroutine(), before+10, "the runtime may start a few of its own")
	})
}

// presence waits for the next event about the friend, and says how long that took.
func (f *feed) presence() (said string, waited time.Duration) {
	for start := time.Now(); ; {
		name, html, err := f.namedEvent()
		require.NoError(f.page.t, err)
		require.Less(f.page.t, time.Since(start), time.Hour)
		if name == "presence" {
			return words(parseHTML(f.page.t, html)), time.Since(start)
		}
	}
}

func TestThePageSaysWhenTheFriendLeavesAndComesBack(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		ada, bo := s.adaAndBo(s.browser(true), "none")
		assert.Contains(t, ada.text(), "Bo is here")
		adas := ada.listen()
		expect := func(want string, after time.Duration) {
			t.Helper()
			said, waited := adas.presence()
			assert.Equal(t, want, said)
			assert.Equal(t, after, waited)
		}
		bo.listen().close()
		pass(matches.ClosedPageGrace - time.Second)
		reloaded, watcher := bo.reload().listen(), s.browser(true).open(ada.url.Path).listen()
		pass(matches.ClosedPageGrace)
		reloaded.close()
		expect("Bo is away.", matches.ClosedPageGrace)

		watcher.close()
		bo.scripted = false
		ada.drop("4")
		adas.next()
		bo.reload()
		expect("Bo is here.", 0)
		expect("Bo is away.", matches.StaticPageGrace)
	})
}

func TestBothSeeTheHostsColoursAndAWatchersScoreKeepsItsSides(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		b.press("Save", "colours=yellow")
		ada, bo := s.adaAndBo(b, "none")
		assert.Contains(t, ada.text(), "You are Yellow")
		assert.Contains(t, bo.text(), "You are Red")

		watcher := s.browser(b.scripted).open(ada.url.Path)
		bo.press("Resign").press("Rematch")
		ada.update().press("Rematch")
		assert.Regexp(t, `^Ada ?1 ?Bo ?0`, words(watcher.update().page.Find(".score")))
		ada.tab("/stats").press("Delete all my data")
		assert.Equal(t, "left", watcher.update().game("end"))
		assert.Contains(t, watcher.text(), "Player 1 has left")
		assert.NotContains(t, watcher.last.body+bo.update().last.body+bo.open("/friends").last.body+bo.open("/history").last.body, "Ada")
	})
}

func TestWithJavaScriptOffOnlyTheLinkAndTheQuestionKeepStill(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		host := s.browser(false).open("/").press("Invite", "host=second")
		assert.Empty(t, host.refresh(), "the link is being copied")
		host.open(host.url.Path + "?sent=1")
		assert.NotEmpty(t, host.open(host.refresh()).refresh())

		guest := s.browser(false).open(host.url.Path).press("Join")
		assert.Empty(t, host.open(host.url.Path+"?confirm=resign").refresh())
		assert.True(t, host.buttons("Resign").Is("details[open] *"))
		host.press("Resign").press("Rematch")
		guest.update().press("Rematch")
		host.open(host.refresh()).expect("", "playing")
	})
}

func TestALinkWorksAsMessagesMangleIt(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		link := strings.TrimPrefix(s.browser(false).open("/").press("Invite").url.Path, "/m/")
		for _, mangled := range []string{link + ".", link + ")!", strings.ToUpper(link)} {
			assert.True(t, s.browser(false).open("/m/"+mangled).offers("Join"), mangled)
		}
	})
}
