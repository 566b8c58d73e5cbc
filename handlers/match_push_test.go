package handlers

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/db"
	"fourinarow/handlers/internal/matches"
	"fourinarow/handlers/internal/push"
	"fourinarow/handlers/pushtest"
	"fourinarow/views"
)

// The mock service answers for these. Nothing is sent to them.
const (
	chromeEndpoint  = "https://fcm.googleapis.com/fcm/send/"
	firefoxEndpoint = "https://updates.push.services.mozilla.com/wpush/v2/"
)

// pushSite is a site with a push service in memory, and a match in which Ada, who has subscribed, waits for Bo's move.
type pushSite struct {
	*site
	service *pushtest.Service
	ada, bo *browser
}

func withPush(t *testing.T, test func(*testing.T, pushSite)) {
	t.Helper()
	service := pushtest.New(t)
	onSite(t, Options{PushTransport: service}, func(t *testing.T, s *site) {
		p := pushSite{site: s, service: service}
		p.ada, p.bo = s.adaAndBo(s.browser(true), "1d")
		p.ada.drop("4").subscribe(service, chromeEndpoint+"ada")
		p.bo.update()
		pass(matches.ClosedPageGrace)
		test(t, p)
	})
}

// pushForm posts as push.js does, and leaves the page as it is.
func (b *browser) pushForm(path string, fields url.Values) int {
	return b.exchange(b.request(b.t.Context(), submission{method: http.MethodPost, action: path, fields: fields, target: "none"})).status
}

func (b *browser) subscribe(service *pushtest.Service, endpoint string) {
	b.t.Helper()
	fields := url.Values{"endpoint": {endpoint}, "p256dh": {service.P256dh}, "auth": {service.Auth}, "language": {"en"}}
	require.Equal(b.t, http.StatusNoContent, b.pushForm("/push", fields))
}

// told is what the service has taken since it was last asked.
func (p pushSite) told() (all []string) {
	synctest.Wait()
	for len(p.service.Messages) > 0 {
		var n views.Notification
		require.NoError(p.t, json.Unmarshal((<-p.service.Messages).Text, &n))
		all = append(all, n.Title+" | "+n.Body)
	}
	return all
}

// fail has the service answer so, and counts the requests.
func (p pushSite) fail(status int, header ...string) *atomic.Int32 {
	requests := new(atomic.Int32)
	p.service.AnswerWith(func(w http.ResponseWriter, _ *http.Request) {
		requests.Add(1)
		if len(header) > 0 {
			w.Header().Set(header[0], header[1])
		}
		w.WriteHeader(status)
	})
	return requests
}

var yourTurn = []string{"Your turn against Bo | A day a move."}

func TestANotificationReachesAServiceOverTLSEncryptedAndSigned(t *testing.T) {
	service := pushtest.New(t)
	s := newSite(t, Options{PushTransport: service.Loopback()})
	ada := s.browser(true).open("/")
	link := ada.press("Invite", "host=second").url.Path
	key := ada.attr("#push", "data-server-key")
	ada.open("/language").press("Deutsch")
	ada.subscribe(service, firefoxEndpoint+"ada")
	s.restart()
	s.browser(true).open(link).press("Join", "nickname=<Bo>")

	select {
	case message := <-service.Messages:
		var n views.Notification
		require.NoError(t, json.Unmarshal(message.Text, &n))
		assert.Equal(t, []string{"<Bo> spielt mit", link, "de"}, []string{n.Title, n.Path, n.Language})
		assert.Equal(t, []string{firefoxEndpoint + "ada", key}, []string{message.Endpoint, message.Key})
		assert.Regexp(t, `^[\w-]{32}$`, message.Header.Get("Topic"))
		assert.NotContains(t, fmt.Sprint(message.Header), strings.TrimPrefix(link, "/m/"))
	case <-time.After(time.Minute):
		t.Fatal("nothing was sent")
	}
}

func TestAPlayerIsToldOfAllThatTheFriendOrTheTimerDoes(t *testing.T) {
	withPush(t, func(t *testing.T, p pushSite) {
		expect := func(want string) {
			t.Helper()
			assert.Equal(t, []string{want}, p.told())
			pass(matches.ClosedPageGrace)
		}
		p.bo.drop("4")
		expect(yourTurn[0])
		pass(24 * time.Hour)
		expect("A new result against Bo | Bo wins. You ran out of time.")
		p.bo.update().press("Rematch")
		expect("You ran out of time. Bo wants a rematch | A day a move.")

		p.ada.update().press("Decline").press("Rematch")
		pass(time.Hour)
		assert.Empty(t, p.told(), "her own doing")
		p.bo.update().press("Rematch")
		expect("The rematch has begun · Bo | Bo’s turn")
		p.bo.open("/friends").press("Challenge", "host=first")
		expect("Bo challenges you | Challenges you. You go second.")
	})
}

func TestAPlayerIsToldOnlyWhileNoPageShowsTheMatch(t *testing.T) {
	withPush(t, func(t *testing.T, p pushSite) {
		page := p.ada.listen()
		go page.drain()
		p.bo.drop("4")
		pass(10 * push.RemindAfter)
		assert.Empty(t, p.told())
		page.close()
		pass(push.RemindAfter)
		assert.Equal(t, yourTurn, p.told(), "she left with the move still to make")

		page = p.ada.update().drop("4").listen()
		go page.drain()
		p.bo.update().drop("4")
		p.ada.update().drop("1")
		page.close()
		pass(time.Hour)
		assert.Empty(t, p.told(), "she has moved")
	})
}

func TestADeadServiceHoldsUpNoMoveAndARestartLosesNoNotification(t *testing.T) {
	withPush(t, func(t *testing.T, p pushSite) {
		p.service.AnswerWith(func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() })
		start := time.Now()
		p.bo.drop("4").expect("44", "playing")
		synctest.Wait()
		assert.Zero(t, time.Since(start))
		p.stop()
		p.service.AnswerWith(nil)
		p.start()
		assert.Equal(t, yourTurn, p.told())
		p.restart()
		assert.Empty(t, p.told())
	})
}

func TestAServiceThatIsSilentIsTriedAgainAndOthersAreNotHeldUp(t *testing.T) {
	withPush(t, func(t *testing.T, p pushSite) {
		p.service.AnswerWith(func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() })
		p.bo.subscribe(p.service, firefoxEndpoint+"bo")
		p.bo.drop("4")
		pass(10 * time.Second)
		p.service.AnswerWith(nil)
		p.ada.update().press("Resign")
		assert.Equal(t, []string{"A new result against Ada | You win! Ada resigned."}, p.told())
		p.bo.update().press("Rematch")
		pass(30 * time.Second)
		assert.Equal(t, []string{"Bo wants a rematch | A day a move."}, p.told(), "the newer has replaced the older")
	})
}

func TestASubscriptionThatIsGoneIsForgotten(t *testing.T) {
	for _, status := range []int{http.StatusNotFound, http.StatusGone} {
		withPush(t, func(t *testing.T, p pushSite) {
			requests := p.fail(status)
			p.bo.drop("4")
			pass(48 * time.Hour)
			assert.EqualValues(t, 1, requests.Load())
			assert.Empty(t, p.ada.reload().attr("#push", "data-subscribed"))
		})
	}
}

func TestRetryAfterHoldsBackEveryNotificationForThatBrowser(t *testing.T) {
	for _, asDate := range []bool{false, true} {
		withPush(t, func(t *testing.T, p pushSite) {
			wait := "600"
			if asDate {
				wait = time.Now().Add(10 * time.Minute).UTC().Format(http.TimeFormat)
			}
			requests := p.fail(http.StatusTooManyRequests, "Retry-After", wait)
			p.bo.drop("4")
			synctest.Wait()
			p.bo.open("/friends").press("Challenge")
			p.restart()
			pass(10*time.Minute - time.Second)
			assert.EqualValues(t, 1, requests.Load())
			p.service.AnswerWith(nil)
			pass(time.Second)
			assert.Len(t, p.told(), 2)
		})
	}
}

func TestARedirectIsNotFollowedAndFailuresAreNotRetriedForEver(t *testing.T) {
	for status, want := range map[int]int32{http.StatusTemporaryRedirect: 1, http.StatusForbidden: 1, http.StatusServiceUnavailable: 30} {
		withPush(t, func(t *testing.T, p pushSite) {
			requests := p.fail(status, "Location", chromeEndpoint+"elsewhere")
			p.bo.press("Resign")
			pass(72 * time.Hour)
			assert.Equal(t, want, requests.Load(), status)
			assert.NotContains(t, p.logged.String(), chromeEndpoint)
		})
	}
}

func TestNotificationsEndWhenTheyAreTurnedOffOrTheBrowserIsSignedOut(t *testing.T) {
	for name, end := range map[string]func(*browser){
		"off": func(ada *browser) { ada.pushForm("/push/off", url.Values{}) },
		"detach": func(ada *browser) {
			ada.open("/data").press("Detach")
		},
	} {
		withPush(t, func(t *testing.T, p pushSite) {
			end(p.ada)
			p.bo.drop("4").expect("44", "playing")
			pass(time.Hour)
			assert.Empty(t, p.told(), name)
		})
	}
}

func TestAPlayerHasOnlySoManySubscriptionsAndABrowserOnlyOne(t *testing.T) {
	withPush(t, func(t *testing.T, p pushSite) {
		m, err := p.Store.Match(strings.TrimPrefix(p.ada.url.Path, "/m/"))
		require.NoError(t, err)
		for i := range db.MaxSubscriptions + 2 {
			device := db.Device{ID: fmt.Sprint("device", i), Player: m.Players[0].ID, Added: time.Now()}
			sub := db.Subscription{Device: device.ID, Endpoint: chromeEndpoint + device.ID, P256dh: p.service.P256dh, Auth: p.service.Auth}
			require.NoError(t, p.Store.SaveDevice(t.Context(), device, false))
			require.NoError(t, p.Store.Subscribe(t.Context(), sub, time.Now()))
			pass(time.Second)
		}
		p.browser(true).open("/").subscribe(p.service, chromeEndpoint+"device5")
		p.bo.drop("4")
		assert.Len(t, p.told(), db.MaxSubscriptions-1)
	})
}

func TestASubscriptionIsRefusedUnlessItIsAskedForAndCanBeUsed(t *testing.T) {
	withPush(t, func(t *testing.T, p pushSite) {
		for _, bad := range []string{"endpoint=https://push.test/1", "auth=", "renew=1"} {
			fields := url.Values{"endpoint": {chromeEndpoint + "bo"}, "p256dh": {p.service.P256dh}, "auth": {p.service.Auth}}
			name, value, _ := strings.Cut(bad, "=")
			fields.Set(name, value)
			assert.False(t, p.writes(func() { assert.Equal(t, http.StatusUnprocessableEntity, p.bo.pushForm("/push", fields), bad) }))
		}
	})
	onSite(t, Options{}, func(t *testing.T, s *site) {
		host := s.browser(true).open("/").press("Invite")
		assert.Contains(t, host.text(), "has turned notifications off")
		assert.Equal(t, http.StatusNotFound, host.pushForm("/push", url.Values{}))
	})
}
