package handlers

import (
	"io"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/labstack/echo/v4"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/views"
)

func (b *browser) post(path, form string) *browser {
	b.t.Helper()
	fields, err := url.ParseQuery(form)
	require.NoError(b.t, err)
	return b.send(submission{method: http.MethodPost, action: path, fields: fields})
}

func (s *site) routesLogged(route string) []string {
	return regexp.MustCompile(`route=`+route+` .*`).FindAllString(s.logged.String(), -1)
}

func TestCrossSitePostsAreRefusedOnEveryRoute(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		b := s.browser(false).open("/").twoPlayers("4")
		form := b.form("Column 4", "what=everything").fields.Encode()
		addresses := s.addresses(b, http.MethodPost)
		for _, header := range []http.Header{
			{"Origin": {"http://other.test"}},
			{"Origin": {"null"}},
			{"Origin": {"http://four.test:81"}},
			{"Sec-Fetch-Site": {"cross-site"}},
			{"Sec-Fetch-Site": {"same-site"}},
		} {
			b.header = header
			assert.False(t, s.writes(func() {
				for _, address := range addresses {
					b.post(address, form).expectProblem(http.StatusForbidden)
					assert.Empty(t, b.last.header.Get("Set-Cookie"), "it would replace the player's own")
				}
			}))
		}
		b.header = http.Header{"Sec-Fetch-Site": {"cross-site"}}
		b.open("/").expect("4", "paused") // a link from elsewhere works
	})
}

func TestThePublicAddressIsNotCrossSite(t *testing.T) {
	onSite(t, Options{PublicURL: "https://four.example"}, func(_ *testing.T, s *site) {
		b := s.browser(false).open("/")
		b.header.Set("Origin", "https://four.example")
		b.twoPlayers("4").expect("4", "playing")
	})
}

func TestEveryPageHasTheSecurityHeadersAndKeepsThePolicy(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		b := s.browser(false)
		for _, address := range append(s.addresses(b, http.MethodGet), "/nowhere") {
			header := b.open(address).last.header
			policy := header.Get("Content-Security-Policy")
			assert.Contains(t, policy, "default-src 'self'", address)
			assert.Contains(t, policy, "frame-ancestors 'none'", address)
			assert.NotContains(t, policy, "unsafe", address)
			assert.Equal(t, "nosniff", header.Get("X-Content-Type-Options"), address)
			assert.Equal(t, "same-origin", header.Get("Referrer-Policy"), address)
			if strings.HasPrefix(header.Get("Content-Type"), "text/html") {
				assert.Equal(t, "no-store", header.Get("Cache-Control"), address)
				assert.False(t, b.has("[style], style, script:not([src]), [src*='//'], link[href*='//']"), address)
				assert.NotRegexp(t, ` (hx-on\S*|on[a-z]+)=`, b.last.body, address)
			}
		}
	})
}

func TestOnePlayerCannotReadOrChangeAnothersRound(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		owner := s.browser(false).open("/").twoPlayers(firstWins).twoPlayers("45")
		id := s.idOf(owner)
		before, _, err := s.Store.Player(id)
		require.NoError(t, err)

		other := s.browser(false).open(owner.url.String()).expect("", "playing")
		form := owner.form("Column 4", "id="+id, "player="+id, "what=everything", "moves="+lateGame).fields.Encode()
		for _, address := range s.addresses(s.browser(false), http.MethodPost) {
			assert.NotContains(t, other.post(address, form).last.body, `data-moves="45`, address)
		}
		other.client.Jar.SetCookies(other.url, []*http.Cookie{{Name: s.Cookies.Name, Value: id}})
		assert.Empty(t, other.open("/").expect("", "playing").stats(), "an id is no cookie")

		after, _, err := s.Store.Player(id)
		require.NoError(t, err)
		assert.Equal(t, before, after)
	})
}

func (s *site) idOf(b *browser) string {
	cookie := b.client.Jar.Cookies(b.url)[0]
	id := s.playerOf(cookie)
	require.Equal(s.t, id, s.playerOf(cookie), "a cookie that does not work gives a newcomer each time")
	return id
}

func (s *site) playerOf(cookie *http.Cookie) string {
	request := httptest.NewRequest(http.MethodGet, siteURL, nil)
	request.AddCookie(cookie)
	return s.Peek(echo.New().NewContext(request, nil)).ID
}

func TestTheCookieIsSecureOverHTTPSOnly(t *testing.T) {
	onSite(t, Options{TrustedProxies: []netip.Prefix{netip.MustParsePrefix("10.0.0.0/24")}}, func(t *testing.T, s *site) {
		for _, c := range []struct {
			peer, header, value string
			secure              bool
		}{
			{"10.0.0.5", "X-Forwarded-Proto", "https", true},
			{"10.0.0.5", "X-Forwarded-Proto", "http", false},
			{"10.0.1.5", "X-Forwarded-Proto", "https", true},
			{"127.0.0.1", "X-Forwarded-Proto", "HTTPS, http", true},
			{"127.0.0.1", "Forwarded", `for=192.0.2.60;proto="https"`, true},
			{"127.0.0.1", "Forwarded", "for=192.0.2.60;proto=http, proto=https", false},
		} {
			b := s.browserAt(c.peer)
			b.header.Set(c.header, c.value)
			assert.Equal(t, c.secure, b.open("/").cookie().Secure, c)
			assert.Equal(t, c.secure, b.last.header.Get("Strict-Transport-Security") != "", c)
		}
		direct := httptest.NewRecorder()
		s.ServeHTTP(direct, httptest.NewRequest(http.MethodGet, "https://four.test/", nil))
		assert.Contains(t, direct.Header().Get("Set-Cookie"), "; Secure")
	})
}

func TestTheCookieIsSecureUnderAnHTTPSPublicURL(t *testing.T) {
	onSite(t, Options{PublicURL: "https://four.example"}, func(t *testing.T, s *site) {
		for address, secure := range map[string]bool{"http://four.example/": true, "http://192.0.2.1:8080/": false} {
			answer := httptest.NewRecorder()
			s.ServeHTTP(answer, httptest.NewRequest(http.MethodGet, address, nil))
			assert.Equal(t, secure, strings.Contains(answer.Header().Get("Set-Cookie"), "; Secure"), address)
		}
	})
}

func TestARequestThatIsTooLargeOrUnreadableChangesNothing(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		b := s.browser(false).open("/")
		large, small := b.form("Column 4", "padding="+strings.Repeat("x", 16<<10)), b.form("Column 4")
		unannounced := func(body string) *browser {
			request := b.request(t.Context(), small)
			request.Body, request.GetBody, request.ContentLength = io.NopCloser(strings.NewReader(body)), nil, -1
			return b.show(small, b.exchange(request))
		}
		assert.False(t, s.writes(func() {
			b.send(large).expectProblem(http.StatusRequestEntityTooLarge)
			unannounced(large.fields.Encode()).expectProblem(http.StatusRequestEntityTooLarge)
			unannounced(small.fields.Encode() + "&%zz").expectProblem(http.StatusBadRequest)
		}))
	})
}

func TestTheLongestUnsavedRoundFitsTheBodyLimit(t *testing.T) {
	onSite(t, Options{}, func(_ *testing.T, s *site) {
		b := s.browser(true).open("/")
		b.client.Jar = nil
		b.twoPlayers(drawn).press("Undo").press("Undo").press("Hint").press("Redo").press("Redo")
		b.expect(drawn, "drawn").expectUnsaved(views.CookiesBlocked)
	})
}

func TestCookiesAndLinksStayOutOfTheLog(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		host, guest := s.match(s.browser(true).open("/"))
		link := host.url.Path
		guest.listen().close()
		host.tab(link + "/nowhere").expectProblem(http.StatusNotFound)
		host.tab(link + "/join").expectProblem(http.StatusMethodNotAllowed)
		s.fillDisk()
		host.drop("4").expectNotice(views.NotSaved)

		require.NotEmpty(t, s.routesLogged("/m/:link/join"))
		for _, secret := range []string{strings.TrimPrefix(link, "/m/"), s.idOf(host), host.client.Jar.Cookies(host.url)[0].Value} {
			assert.NotContains(t, s.logged.String(), secret)
		}
		assert.NotContains(t, guest.open(link).last.body, s.idOf(host))
	})
}

func TestAPanicGetsAReadablePageAndIsLogged(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		e := echo.New()
		require.NoError(t, s.Install(e))
		e.GET("/", func(echo.Context) error { panic("a secret of the server's") })
		s.handler = e

		b := s.browser(false).open("/").expectProblem(http.StatusInternalServerError)
		assert.NotContains(t, b.last.body, "secret")
		assert.Contains(t, s.logged.String(), "a secret of the server's")
		s.logged.reset()
	})
}
