package handlers

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/views"
)

// offlineGame is what the script sends for a game that went on from the page's round, with fields given as "name=value".
func (b *browser) offlineGame(id int, moves string, fields ...string) submission {
	form := url.Values{"id": {fmt.Sprint(id)}, "moves": {moves}}
	for i, value := range strings.Split(b.game("offline"), ".") {
		form.Set([]string{"owner", "attempt", "revision", "start"}[i], value)
	}
	for _, field := range fields {
		name, value, _ := strings.Cut(field, "=")
		form.Set(name, value)
	}
	return submission{method: http.MethodPost, action: "/offline/games", fields: form, target: "#outbox"}
}

func (b *browser) deliver(s submission) *browser {
	b.t.Helper()
	require.Equal(b.t, http.StatusNoContent, b.send(s).last.status, b.last.body)
	return b
}

func (b *browser) refused(s submission, status int, cause string) {
	b.t.Helper()
	assert.Equal(b.t, status, b.send(s).last.status, cause)
	assert.Contains(b.t, b.last.body, cause)
}

func TestOfflineGamesCountOnceHoweverOftenTheyCome(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		b := s.browser(true).open("/").twoPlayers("12")
		stars := b.reload().stars()
		games := []submission{
			b.offlineGame(1, firstWins), b.offlineGame(2, firstWins, "attempt="),
			b.offlineGame(3, secondWins, "attempt="), b.offlineGame(4, drawn, "attempt="),
		}
		for _, game := range games {
			first, second := b.start(t.Context(), game), b.start(t.Context(), game)
			assert.Equal(t, http.StatusNoContent, first().last.status)
			assert.Equal(t, http.StatusNoContent, second().last.status)
		}
		s.restart()
		for _, game := range games {
			assert.False(t, s.writes(func() { b.deliver(game) }))
		}
		b.reload().expect(firstWins, "won")
		assert.Equal(t, map[string]int{"local-first": 2, "local-second": 1, "local-draws": 1}, b.stats())
		assert.Equal(t, []string{"2", "1", "1"}, b.score())
		assert.Equal(t, stars, b.stars())
		assert.Equal(t, 4, b.press("New round").history().Length())
	})
}

func TestAnOfflineGameFinishesARoundThatWasLeftMeanwhile(t *testing.T) {
	for name, undos := range map[string]int{"listed as abandoned": 0, "never listed": 2} {
		t.Run(name, func(t *testing.T) {
			onSite(t, Options{}, func(t *testing.T, s *site) {
				b := s.browser(true).open("/").twoPlayers("12")
				game, rival := b.offlineGame(1, firstWins), b.offlineGame(2, secondWins)
				for range undos {
					b.press("Undo")
				}
				time.Sleep(time.Second)
				b.twoPlayers("44").deliver(game).deliver(game)
				b.refused(rival, http.StatusUnprocessableEntity, "already had a result")
				b.reload().expect("44", "paused")
				assert.Equal(t, map[string]int{"local-first": 1}, b.stats())
				require.Equal(t, 1, b.history().Length())
				assert.Contains(t, b.history().Text(), "7 discs")
			})
		})
	}
}

func TestAWinThatLostItsAnswerIsNotCountedAgainFromOffline(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		b := s.browser(true).open("/").twoPlayers("121212")
		same, other := b.offlineGame(1, firstWins), b.offlineGame(2, secondWins)
		b.drop("1").deliver(same).refused(other, http.StatusUnprocessableEntity, "already had a result")
		assert.Equal(t, map[string]int{"local-first": 1}, b.stats())
		assert.Equal(t, 1, b.history().Length())
	})
}

func TestABadOfflineGameIsRefusedWithItsCause(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		b := s.browser(true).open("/")
		assert.False(t, s.writes(func() {
			for field, cause := range map[string]string{
				"moves=1111111":        "Move 7 is against the rules",
				"moves=12121212":       "Move 8 is against the rules",
				"moves=128":            "Move 3 is against the rules",
				"moves=44":             "not played to its end",
				"moves=":               "not played to its end",
				"moves=" + drawn + "1": "more moves than",
				"id=":                  "not understood",
				"age=long":             "not understood",
				"owner=?":              "not understood",
				"start=7":              "not understood",
			} {
				b.refused(b.offlineGame(1, firstWins, field), http.StatusUnprocessableEntity, cause)
			}
			b.refused(b.offlineGame(1, strings.Repeat("4", 20_000)), http.StatusRequestEntityTooLarge, "too large")
		}))
		assert.Equal(t, map[string]int{"local-first": 1}, b.deliver(b.offlineGame(1, firstWins)).stats())
	})
}

func TestOfflineGamesAreListedByTheirAgeAndNeverInTheFuture(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		b := s.browser(true).open("/")
		b.deliver(b.offlineGame(1, firstWins, "age=7200000", "active=65000"))
		b.deliver(b.offlineGame(2, secondWins, "age=-7200000", fmt.Sprint("attempt=", time.Now().Add(time.Hour).UnixMicro())))
		b.deliver(b.offlineGame(3, drawn, "age=9000000000000000000"))
		require.Equal(t, 3, b.history().Length())
		assert.Regexp(t, "8 discs.*Today.*7 discs.*1:05.*Yesterday.*42 discs.*27 Nov 1998", words(b.history()))
		assert.Equal(t, time.Now().UTC().Format(time.RFC3339), b.history().Find("time").AttrOr("datetime", ""))
	})
}

func TestAnOfflineGameIsNotCountedAfterAResetOrForAnotherPlayer(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		b := s.browser(true).open("/").twoPlayers("12")
		sent, waiting := b.offlineGame(1, firstWins, "attempt="), b.offlineGame(2, firstWins)
		other := s.browser(true).open("/").twoPlayers("12")
		other.refused(waiting, http.StatusUnprocessableEntity, "changed player")
		assert.Empty(t, other.stats())

		b.deliver(sent).tab("/").post("/stats/reset", "what=stats")
		assert.Empty(t, b.deliver(sent).stats())

		b.tab("/").post("/stats/reset", "what=everything")
		for _, game := range []submission{sent, waiting} {
			b.refused(game, http.StatusUnprocessableEntity, "deleted")
		}
		assert.Empty(t, b.stats())
		assert.Zero(t, b.history().Length())
	})
}

func TestTheOfflineGamesOfAJoinedPlayerCountForBoth(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		b := s.browser(true).open("/").twoPlayers("12")
		continued, fresh := b.offlineGame(1, firstWins), b.offlineGame(2, secondWins, "attempt=")
		time.Sleep(time.Second)
		b.useCode(s.browser(false).open("/").twoPlayers(firstWins).getCode()).press("Confirm")
		assert.Equal(t, map[string]int{"local-first": 2, "local-second": 1}, b.deliver(continued).deliver(fresh).stats())
		assert.Equal(t, 3, b.history().Length())
	})
}

func TestOnlyANewcomersOfflineGameStartsAPlayer(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		known := s.browser(true).open("/").twoPlayers("12")
		for _, game := range []submission{known.offlineGame(1, firstWins), known.offlineGame(1, firstWins, "owner=", "visited=true")} {
			b := s.browser(true)
			b.refused(game, http.StatusForbidden, "needs cookies")
			assert.Empty(t, b.last.header.Get("Set-Cookie"))
		}
		newcomer, game := s.browser(true), known.offlineGame(1, firstWins, "owner=", "attempt=")
		newcomer.refused(game, http.StatusForbidden, "needs cookies")
		assert.Equal(t, map[string]int{"local-first": 1}, newcomer.deliver(game).stats())
	})
}

func TestTheOfflineBoardCanAskWhetherItsRoundWasDecided(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		b := s.browser(true).open("/").twoPlayers("12")
		address := "/offline/result?attempt=" + b.offlineGame(1, "").fields.Get("attempt")
		assert.Equal(t, "none", b.tab(address).last.body)
		assert.Equal(t, "first", b.drop("12121").tab(address).last.body)
		assert.Equal(t, "none", s.browser(true).open(address).last.body)
	})
}

func TestAnOfflineGameThatCannotBeSavedJustNowIsNotRefusedForGood(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		b := s.browser(true).open("/")
		game, jar := b.offlineGame(1, firstWins), b.client.Jar
		b.client.Jar = nil
		b.refused(game, http.StatusForbidden, "needs cookies")
		b.client.Jar = jar
		repair := s.fillDisk()
		b.refused(game, http.StatusServiceUnavailable, "database")
		repair()
		assert.Equal(t, map[string]int{"local-first": 1}, b.deliver(game).stats())
	})
}

func TestOfflineGamesOfNewPlayersKeepToTheirLimit(t *testing.T) {
	onSite(t, Options{RateLimit: 1}, func(_ *testing.T, s *site) {
		for id := range 2 {
			b := s.browser(true).open("/")
			b.deliver(b.offlineGame(id+1, firstWins))
		}
		b := s.browser(true).open("/")
		b.refused(b.offlineGame(3, firstWins), http.StatusTooManyRequests, "Too many")
	})
}

func TestTheOfflinePageAndItsWorkerAreTheSameForEveryPlayer(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		known := s.browser(false).open("/").twoPlayers("44").press("Save", "theme=dark", "colours=yellow", "language=de")
		for address, caching := range map[string]string{
			views.OfflineAddress("en"):             "max-age=86400",
			"/offline?language=en&version=earlier": "no-store",
			"/sw.js?language=en":                   "no-store",
		} {
			theirs, anyones := known.tab(address).last, s.browser(false).open(address).last
			assert.Equal(t, anyones.body, theirs.body, address)
			assert.Empty(t, anyones.header.Get("Set-Cookie")+theirs.header.Get("Set-Cookie"), address)
			assert.Equal(t, caching, theirs.header.Get("Cache-Control"), address)
		}
		assert.Equal(t, "de", known.tab("/offline").page.AttrOr("lang", ""))
		assert.Contains(t, known.tab("/sw.js?language=de").last.body, views.OfflineAddress("de"))
	})
}
