package handlers

import (
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/views"
)

var oneWin = map[string]int{"local-first": 1}

func (b *browser) getKey() string {
	b.t.Helper()
	return b.open("/data").press("Get a key").attr("[data-key-text]", "data-key-text")
}

func (b *browser) devices() (names []string) {
	for _, name := range b.open("/data").page.Find("[data-device] strong").EachIter() {
		names = append(names, words(name))
	}
	return names
}

// toldToClear reports whether the server has asked the browser's scripts to erase its storage.
func (b *browser) toldToClear() bool {
	for _, cookie := range b.client.Jar.Cookies(b.url) {
		if cookie.Name == "fourinarow-signed-out" {
			return true
		}
	}
	return false
}

// expectSignedOut wants the browser to be a new visitor, who can play and shares nothing with a copy of the old cookie.
func (b *browser) expectSignedOut() {
	b.t.Helper()
	twin := b.copied()
	assert.Empty(b.t, b.stats())
	assert.True(b.t, b.toldToClear())
	assert.Equal(b.t, map[string]int{"local-second": 1}, b.open("/").twoPlayers(secondWins).stats())
	assert.Empty(b.t, twin.stats())
}

func TestAnyDeviceCanSignOutAnother(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		phone, tablet := s.browser(b.scripted), s.browser(false)
		phone.header.Set("User-Agent", "Mozilla/5.0 (Android 14; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0")
		tablet.header.Set("User-Agent", "Mozilla/5.0 (iPad; CPU OS 17_0 like Mac OS X) AppleWebKit/605.1.15 Version/17.0 Mobile/15E148 Safari/604.1")
		phone.useCode(b.twoPlayers(firstWins).getCode())
		time.Sleep(time.Minute)
		tablet.useCode(b.getCode())
		assert.Equal(t, []string{"A browser", "Safari on iPad", "Firefox on Android"}, b.devices())

		code, signOut := phone.getCode(), b.form("Sign out: Firefox")
		s.browser(false).open("/").post(signOut.action, "device="+signOut.fields.Get("device"))
		assert.Equal(t, oneWin, phone.stats(), "a stranger signs nobody out")

		b.send(signOut).send(signOut).expectNotice(views.DeviceSignedOut)
		s.restart()
		phone.expectSignedOut()
		s.browser(false).useCode(code).expectNotice(views.CodeCancelled)
		assert.Equal(t, []any{oneWin, oneWin, false}, []any{b.stats(), tablet.stats(), b.toldToClear()})
		assert.Len(t, b.devices(), 2)
	})
}

func TestSignOutOthersEndsTheCodeAndOffersANewKey(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		key := b.twoPlayers(firstWins).getKey()
		thief := s.browser(true).useCode(key)
		code, playing := thief.getCode(), thief.tab("/")
		b.open("/data").press("Sign out others").expectNotice(views.OthersSignedOut)
		fresh := b.press("Replace the key").attr("[data-key-text]", "data-key-text")

		playing.copied().press("Play again").expectNotice(views.SignedOut)
		thief.expectSignedOut()
		thief.useCode(code).expectNotice(views.CodeCancelled).useCode(key).expectNotice(views.KeyWrong)
		assert.Equal(t, oneWin, s.browser(false).useCode(fresh).stats())
		b.open("/").expect(firstWins, "won")
	})
}

func TestASignedOutCookiesStreamsStop(t *testing.T) {
	for _, button := range []string{"Sign out others", "Sign out: ", "Delete all", "Detach"} {
		onSite(t, Options{}, func(t *testing.T, s *site) {
			host, guest := s.match(s.browser(true).open("/"))
			other := host.copied()
			if button != "Detach" {
				other = s.browser(true).useCode(host.tab("/").getCode()).open(host.url.Path)
			}
			ended, friends, start := other.listen(), guest.listen(), time.Now()
			host.tab("/data").press(button)
			var err error
			for err == nil && time.Since(start) == 0 { // only a stream that stays open lets time pass
				_, err = ended.event()
			}
			require.ErrorIs(t, err, io.EOF, button)
			_, err = friends.event()
			assert.NoError(t, err, button)
		})
	}
}

func TestARecoveryKeyIsShownOnceAndLastsUntilItIsReplacedOrRevoked(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		get := b.twoPlayers(firstWins).open("/data").form("Get a key")
		key := b.send(get).attr("[data-key-text]", "data-key-text")
		assert.Equal(t, key, b.send(get).attr("[data-key-text]", "data-key-text"), "a lost answer is made up for")
		assert.NotContains(t, b.reload().last.body+b.open("/data/export").last.body+s.logged.String(), key)
		var stored string
		require.NoError(t, s.database().QueryRow(`SELECT concat(player, hash, made) FROM recovery_keys`).Scan(&stored))
		assert.NotContains(t, stored, key)

		time.Sleep(48 * time.Hour)
		for range 2 {
			assert.Equal(t, oneWin, s.browser(b.scripted).useCode(key).expectNotice(views.CodeAccepted).stats())
		}
		s.browser(false).open(views.TicketPath(key)).expectNotice(views.CodeWrong)

		staleRevoke, second := b.open("/data").form("Revoke"), b.getKey()
		b.send(get).expectNotice(views.KeyChanged).send(staleRevoke).expectNotice(views.KeyChanged)
		s.browser(false).useCode(key).expectNotice(views.KeyWrong).useCode(second).expectNotice(views.CodeAccepted)

		revoke := b.form("Revoke")
		b.send(revoke).send(revoke).expectNotice(views.KeyRevoked)
		s.browser(false).useCode(second).expectNotice(views.KeyWrong)
	})
}

func TestAKeyJoinsAfterAQuestionThatKeepsItOutOfTheAddress(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		key := s.browser(false).open("/").twoPlayers("4").getKey()
		assert.Contains(t, b.twoPlayers(firstWins).useCode(key).text(), "will hold all of it")
		assert.NotContains(t, b.url.String()+b.attr("#view", "data-url"), key)
		assert.Equal(t, 2, b.press("Confirm").expectNotice(views.CodeAccepted).history().Length())
		assert.Equal(t, oneWin, s.browser(false).useCode(key).stats(), "the keeper had no key, so this one goes on working")
	})
}

func TestDetachSignsOutThisBrowserAndItsCopiesAndDeletesNothing(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		const alone = "Nothing else leads back"
		assert.Contains(t, b.twoPlayers(firstWins).open("/data").page.Find("#detach-drawer:has(#key-first)").Text(), alone)
		other, twin := s.browser(false).useCode(b.getCode()), b.copied()
		detach := b.open("/data").form("Detach")
		assert.NotContains(t, b.text(), alone)

		b.loseAnswer(detach)
		b.send(detach).expectNotice(views.Detached).send(detach).expectNotice(views.Detached)
		twin.expectSignedOut()
		b.open("/").twoPlayers(secondWins).send(detach).expectNotice(views.OtherPlayer)
		assert.Equal(t, map[string]int{"local-second": 1}, b.stats(), "a late repeat spares the new player")
		assert.Equal(t, []any{true, oneWin}, []any{b.toldToClear(), other.stats()})
	})
}

func TestDetachStopsIfTheWayBackHasGoneSinceThePageWasDrawn(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		other := s.browser(false).useCode(b.twoPlayers(firstWins).getCode())
		b.open("/data")
		other.press("Detach")
		assert.Equal(t, oneWin, b.press("Detach").expectNotice(views.LastBrowser).stats())
	})
}

func TestDeleteSignsEveryBrowserOut(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		other := s.browser(false).useCode(b.twoPlayers(firstWins).getCode())
		key, code, twin := b.getKey(), b.getCode(), b.copied()
		remove := b.form("Delete all my data")
		b.loseAnswer(remove)
		b.send(remove).expectNotice(views.DataDeleted).send(remove).expectNotice(views.DataDeleted)
		assert.True(t, b.toldToClear())

		b.open("/").twoPlayers(firstWins).send(remove).expectNotice(views.DataKept)
		other.expectSignedOut()
		twin.expectSignedOut()
		assert.Equal(t, oneWin, b.stats())
		s.browser(false).useCode(code).expectNotice(views.CodeWrong).useCode(key).expectNotice(views.KeyWrong)
	})
}

func TestDeleteFromASignedOutBrowserClaimsNothing(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		owner := s.browser(false).useCode(b.twoPlayers(firstWins).getCode())
		b.open("/data")
		owner.press("Sign out others")
		b.press("Delete all").expectNotice(views.OtherPlayer)
		assert.Equal(t, oneWin, owner.stats())
	})
}

func TestTheOfflinePageTellsOnlyASignedOutBrowserToClear(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		b := s.browser(true).open("/").twoPlayers("12")
		twin, game := b.copied(), b.offlineGame(1, firstWins, "owner=", "attempt=")
		assert.False(t, twin.open("/offline").toldToClear())
		b.open("/data").press("Detach")
		refusal := twin.exchange(twin.request(t.Context(), game))
		assert.Equal(t, http.StatusUnprocessableEntity, refusal.status)
		assert.True(t, strings.HasPrefix(refusal.header.Get("HX-Redirect"), "/data"))
		assert.True(t, twin.open("/offline").toldToClear())
	})
}
