package handlers

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/securecookie"
	"github.com/labstack/echo/v4"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/views"
)

func TestOnlyAPageLoadOrAPlainFormStartsAPlayer(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		host, _ := s.match(s.browser(true).open("/"))
		match := host.url.Path
		const page, image = "text/html,application/xhtml+xml,*/*;q=0.8", "image/webp,image/*,*/*;q=0.8"
		for _, c := range []struct {
			request, header, value string
			starts                 bool
		}{
			{"GET /", "Accept", page, true},
			{"GET " + match, "Accept", "*/*", true},
			{"POST /play", "Accept", page, true},
			{"POST /play", "HX-Request", "true", false},
			{"GET /data?watch=1", "HX-Request", "true", false},
			{"GET /", "Page-Language", "en", false},
			{"GET /", "Sec-Fetch-Dest", "empty", false},
			{"GET /", "Accept", image, false},
			{"GET /data/qr.png", "Accept", image, false},
			{"GET /data/qr.png", "Accept", "", false},
			{"GET " + match + "/qr.png", "Accept", "", false},
			{"GET " + match + "/events", "Accept", "", false},
			{"GET /data/export", "Accept", page, false},
		} {
			b := s.browser(false)
			b.header.Set(c.header, c.value)
			method, path, _ := strings.Cut(c.request, " ")
			response, err := b.client.Transport.RoundTrip(b.request(t.Context(), submission{method: method, action: path}))
			require.NoError(t, err)
			require.NoError(t, response.Body.Close())
			assert.Equal(t, c.starts, len(response.Cookies()) > 0, c)
		}
	})
}

func TestAMoveThatLacksItsCookieOnceLosesNoPlayer(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		b := s.browser(true).open("/").twoPlayers(firstWins).press("Play again").drop("4")
		request := b.request(t.Context(), b.form("Column 5"))
		response, err := b.client.Transport.RoundTrip(request) // which knows no jar
		require.NoError(t, err)
		require.NoError(t, response.Body.Close())
		b.client.Jar.SetCookies(b.url, response.Cookies())
		assert.Equal(t, oneWin, b.open("/").expect("4", "paused").stats())
	})
}

func TestACookieIsRenewedMonthlyAndNeverOnceItIsSignedOut(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		const day = 24 * time.Hour
		b := s.browser(false).open("/").twoPlayers(firstWins)
		renewed := func() bool { return b.open("/").last.header.Get("Set-Cookie") != "" }
		s.stop() // so that the days pass quickly
		time.Sleep(29 * day)
		s.start()
		assert.False(t, renewed())
		time.Sleep(day)

		late := httptest.NewRecorder()
		request := httptest.NewRequest(http.MethodGet, siteURL, nil)
		request.AddCookie(b.client.Jar.Cookies(b.url)[0])
		slowPage := s.Visit(func(r *webRequest) error {
			assert.Equal(t, []bool{true, false}, []bool{renewed(), renewed()})
			assert.Equal(t, oneWin, b.stats())
			b.open("/data").press("Detach")
			return r.HTML(http.StatusOK, "")
		})
		require.NoError(t, slowPage(echo.New().NewContext(request, late)))
		assert.Empty(t, late.Header().Get("Set-Cookie"))
	})
}

const firstCookie = "fourinarow"

// legacy gives browsers that hold the cookie of release 1 or 2, by its name, for a player with one win.
func (s *site) legacy(name string) func() *browser {
	first := s.browser(false).open("/").twoPlayers(firstWins)
	id := s.idOf(first)
	_, err := s.database().Exec(`UPDATE devices SET (id, added, used) = (player, 0, 0) WHERE player = ?`, id) // as the migration leaves it
	require.NoError(s.t, err)
	value, err := securecookie.New(s.Store.CookieKey(), nil).SetSerializer(securecookie.NopEncoder{}).Encode(name, []byte(id))
	require.NoError(s.t, err)
	return func() *browser {
		b := s.browser(false)
		b.client.Jar.SetCookies(b.url, []*http.Cookie{{Name: name, Value: value, Path: "/"}})
		return b
	}
}

func TestLegacyCookiesWorkUntilTheirRowIsSignedOut(t *testing.T) {
	for _, button := range []string{"Sign out: Older", "Sign out others", "Delete all"} {
		onSite(t, Options{}, func(t *testing.T, s *site) {
			for _, name := range []string{firstCookie, s.Cookies.Name} {
				holder := s.legacy(name)
				b, swapped, idle := holder(), holder(), holder()
				assert.Empty(t, idle.open("/").last.header.Get("Set-Cookie"), "a late page could put it back")
				swapped.open("/").press("Play again")
				assert.Len(t, swapped.client.Jar.Cookies(b.url), 1)
				holder().open("/data").press("Detach").expectNotice(views.Detached)
				assert.Equal(t, oneWin, idle.stats())
				assert.Equal(t, []string{"A browser", "Older browsers, if any", "A browser"}, b.devices())

				form := b.form(button)
				b.loseAnswer(form)
				b.send(form)
				idle.expectSignedOut()
				assert.Equal(t, button != "Delete all", len(b.stats()) > 0, button)
				assert.Equal(t, button == "Sign out: Older", len(swapped.stats()) > 0, button)
			}
		})
	}
}

func TestLegacyCookiesFollowTheirPlayerThroughAJoin(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		anns, bobs := s.legacy(s.Cookies.Name), s.legacy(s.Cookies.Name)
		b := anns().useCode(bobs().getCode()).press("Confirm")
		for _, each := range []*browser{b, anns(), bobs(), anns().open("/").press("Play again")} {
			assert.Equal(t, map[string]int{"local-first": 2}, each.stats())
		}
		b.open("/data").press("Sign out: Older")
		anns().expectSignedOut()
		bobs().expectSignedOut()
	})
}

func TestANewCookieLeavesAnotherServersFirstCookie(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		b := s.browser(false)
		b.client.Jar.SetCookies(b.url, []*http.Cookie{{Name: firstCookie, Value: "another-servers", Path: "/"}})
		b.open("/data").press("Detach").expectNotice(views.Detached)
		assert.Contains(t, fmt.Sprint(b.client.Jar.Cookies(b.url)), "another-servers")
	})
}

func TestACookieThatIsNewerThanARestoredBackupStillLeadsToItsPlayer(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		b := s.browser(false).open("/").twoPlayers(firstWins)
		phone, lost := s.browser(false).useCode(b.getCode()), s.browser(false).useCode(b.getCode())
		_, err := s.database().Exec(`DELETE FROM devices`)
		require.NoError(t, err)
		assert.Equal(t, oneWin, phone.stats())
		b.open("/data").press("Sign out others")
		lost.expectSignedOut()
	})
}

func TestNobodyIsLetInOrReplacedWhileTheDevicesCannotBeRead(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		b := s.browser(false).open("/").twoPlayers(firstWins)
		_, err := s.database().Exec(`ALTER TABLE devices RENAME TO gone`)
		require.NoError(t, err)
		b.open("/stats").expectProblem(http.StatusServiceUnavailable)
		assert.Empty(t, b.last.header.Get("Set-Cookie"))
	})
}
