package handlers

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/labstack/echo/v4"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine/puzzle"
)

func (s *site) routes(method string) (patterns []string) {
	e := echo.New()
	s.route(e)
	for _, route := range e.Routes() {
		if route.Method == method {
			patterns = append(patterns, route.Path)
		}
	}
	require.NotEmpty(s.t, patterns)
	slices.Sort(patterns)
	return patterns
}

// addresses is one that exists for each route but the event stream's, which never ends.
// They lead to a game and an invitation of the browser's, and to late positions.
func (s *site) addresses(b *browser, method string) (addresses []string) {
	tab := b.tab("/")
	if method == http.MethodGet {
		tab.throwAwayLateGame().press("Restart").drop("3") // and again, for its latest finish
		for tab.game("state") == "playing" {
			tab.drop(tab.attr("button[name=column]:not([aria-disabled=true])", "value"))
		}
		tab.tab("/data").press("Get a code")
		tab.tab("/progress") // has the game judged now: that is the background job's write, and no GET's
	}
	fill := strings.NewReplacer(
		"/history/:began", tab.history().AttrOr("href", ""),
		"/m/:link", tab.tab("/").press("Invite").url.Path,
		"/r/:link", tab.tab("/rooms").press("Open a room").url.Path,
		"/static/:hash/*", tab.attr("link[rel=stylesheet]", "href"),
		":puzzle", lateGame,
		":game", lateGame+"1311",
		":move", "29",
		":stage", "1",
		"/lessons/:lesson", "/lessons/blocking",
		"/train/:position", "/train/"+puzzle.All()[0].ID(),
	)
	for _, pattern := range s.routes(method) {
		if !strings.HasSuffix(pattern, "/events") {
			addresses = append(addresses, fill.Replace(pattern)+when(method == http.MethodGet, "?start=28&moves="+lateGame))
		}
	}
	return addresses
}

func TestNoGetWrites(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		s.SetQuickReplyTimeout(0)
		owner := s.browser(true)
		addresses := s.addresses(owner, http.MethodGet)
		invitation := owner.open("/").attr("a[href^='/m/']", "href")
		owner.press("New round", "level=easy").send(owner.form("Column 4")).expect("4", "thinking")
		command := "&" + owner.form("Column 6", "what=everything", "toggle-sound=on", "wait=1").fields.Encode()

		for _, b := range []*browser{owner, s.browser(false)} {
			for _, address := range addresses {
				assert.False(t, s.writes(func() { b.open(address).open(address + command) }), address)
			}
			assert.False(t, s.writes(func() { b.open(invitation).listen() }))
		}
		assert.True(t, s.writes(func() { owner.open("/").press("Resume") }), "the check sees a write")
	})
}

func TestHeadAnswersAsGetDoes(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		b := s.browser(false)
		for _, address := range s.addresses(b, http.MethodGet) {
			get := b.open(address).last
			head := b.send(submission{method: http.MethodHead, action: address}).last
			want := http.StatusOK
			if strings.HasPrefix(address, "/rooms/call") { // no game waits
				want = http.StatusNoContent
			}
			assert.Equal(t, []int{want, want}, []int{get.status, head.status}, address)
			assert.Equal(t, get.header.Get("Content-Type"), head.header.Get("Content-Type"), address)
		}
	})
}

func TestGoingBackToACommandsAddressShowsTheGame(t *testing.T) {
	onSite(t, Options{}, func(_ *testing.T, s *site) {
		b := s.browser(false).open("/")
		b.client.Jar = nil
		b.drop("4").reload().expect("", "playing")
	})
}

func TestAWrongAddressOrMethodGetsAReadablePage(t *testing.T) {
	onSite(t, Options{}, func(_ *testing.T, s *site) {
		b := s.browser(false)
		for _, path := range []string{"/nowhere", "/m/", "/static/x/missing.js", "/static/x/%2e%2e/static.go"} {
			b.open(path).expectProblem(http.StatusNotFound)
		}
		b.post("/guide", "").expectProblem(http.StatusMethodNotAllowed)
	})
}

func TestStaticFilesAreCachedForGoodUnderTheirOwnHash(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		b := s.browser(false).open("/")
		files := b.page.Find("link[href], script[src], img[src]")
		require.Greater(t, files.Length(), 3)
		for _, file := range files.EachIter() {
			address := file.AttrOr("href", file.AttrOr("src", ""))
			current := b.open(address).last
			assert.Equal(t, http.StatusOK, current.status, address)
			assert.Contains(t, current.header.Get("Cache-Control"), "immutable", address)
			assert.NotEmpty(t, current.header.Get("Content-Type"), address)
			assert.Empty(t, current.header.Get("Set-Cookie"), address)

			earlier := b.open("/static/earlier/" + strings.SplitN(address, "/", 4)[3]).last
			assert.Equal(t, current.body, earlier.body, address)
			assert.Equal(t, "no-store", earlier.header.Get("Cache-Control"), address)
		}
	})
}

func TestPagesAreCompressed(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		b := s.browser(false)
		b.header.Set("Accept-Encoding", "gzip")
		assert.Equal(t, "gzip", b.open("/").last.header.Get("Content-Encoding"))
	})
}

func TestHealthReflectsTheDatabase(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		b := s.browser(false).open("/")
		health := func() int { return b.tab("/healthz").last.status }
		assert.Equal(t, http.StatusOK, health())

		repair := s.fillDisk()
		b.drop("4")
		assert.Equal(t, []int{http.StatusServiceUnavailable, http.StatusServiceUnavailable}, []int{health(), health()})
		repair()
		assert.Equal(t, http.StatusOK, health())

		require.NoError(t, s.Store.Close())
		assert.Equal(t, http.StatusServiceUnavailable, health())
	})
}
