package handlers

import (
	"context"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/player"
	"fourinarow/engine/solver"
	"fourinarow/views"
)

// markup makes an element or an attribute that no page has, unless it is shown as text.
const markup = `"' data-typed><b data-typed>`

// fuzzSite serves requests on the caller's goroutine, which keeps a fuzzer's coverage steady.
type fuzzSite struct {
	*site
	cookie *http.Cookie
}

func newFuzzSite(f *testing.F) (fuzzSite, *browser) {
	s := newSite(f, Options{})
	s.game.opponent = func(_ context.Context, _ *solver.Solver, _ engine.Opponent, b engine.Board, _ uint64) (engine.Column, error) {
		return slices.Collect(b.Playable().All())[0].Column, nil
	}
	b := s.browser(false).open("/")
	return fuzzSite{s, b.cookie()}, b
}

// serve checks what must hold for any request. It leaves a search that takes long, as a player could.
func (s fuzzSite) serve(t *testing.T, method, path, form string, htmx, cookies bool) *httptest.ResponseRecorder {
	ctx, leave := context.WithCancel(t.Context())
	defer leave()
	defer time.AfterFunc(time.Second, leave).Stop()
	request := httptest.NewRequestWithContext(ctx, method, siteURL+path, strings.NewReader(when(method == http.MethodPost, form)))
	if method == http.MethodGet {
		request.URL.RawQuery = form
	}
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	request.Header.Set("HX-Request", when(htmx, "true"))
	if cookies {
		request.AddCookie(s.cookie)
	}
	response := httptest.NewRecorder()
	s.logged.reset()
	s.ServeHTTP(response, request)

	require.Less(t, response.Code, http.StatusInternalServerError, s.logged.String())
	if location := response.Header().Get("Location") + response.Header().Get("HX-Redirect"); location != "" {
		require.Regexp(t, `^/([^/\\]|$)`, location, "a redirect stays on the site")
	} else if ctx.Err() == nil && response.Code != http.StatusNoContent {
		require.NotZero(t, response.Body.Len())
	}
	if body := response.Body.String(); strings.Contains(body, "data-typed") {
		require.Zero(t, parseHTML(t, body).Find("[data-typed]").Length())
	}
	return response
}

// over lays the fuzzer's fields over those of a form that would be accepted, and puts markup after each "!".
func over(accepted url.Values, fuzzed string) string {
	fields, err := url.ParseQuery(strings.ReplaceAll(fuzzed, "!", url.QueryEscape("!"+markup)))
	if err != nil {
		return fuzzed
	}
	maps.Copy(accepted, fields)
	return accepted.Encode()
}

func addForEveryAddress(f *testing.F, addresses []string, forms ...string) {
	for i := range addresses {
		for j, form := range forms {
			f.Add(uint8(i), form, (i+j)%2 == 0, j > 0)
		}
	}
}

func FuzzForms(f *testing.F) {
	s, b := newFuzzSite(f)
	addresses := s.addresses(b, http.MethodPost)
	addForEveryAddress(f, addresses,
		"column=6&mode=local&level=perfect&side=second&what=stars&host=first",
		"column=1&toggle-sound=on&colours=yellow&theme=dark&sound=on&shortcuts=off&screen=full&reveal=1&what=everything",
		"column=!&mode=!&level=!&theme=!&moves=!&round=!&invite=!&refresh=!&full=!&seen=!",
		"column=-9223372036854775808&seen=1.0.-9223372036854775808.true&closed=1",
	)
	f.Fuzz(func(t *testing.T, address uint8, form string, htmx, cookies bool) {
		cookie, err := http.ParseSetCookie(s.serve(t, http.MethodGet, "/data/key", "", false, false).Header().Get("Set-Cookie"))
		require.NoError(t, err)
		s.cookie = cookie // a new visitor's, since a form may have signed the last one out
		_, err = s.Store.UpdatePlayer(t.Context(), s.playerOf(cookie), func(p *player.Player, _ bool) error {
			*p = player.New(1)
			return p.PlayFrom(mustParse(t, lateGame), p.Choice, 1, time.Now())
		})
		require.NoError(t, err)
		accepted := url.Values{"seen": {"1.0.28.false"}, "moves": {lateGame}}
		s.serve(t, http.MethodPost, addresses[int(address)%len(addresses)], over(accepted, form), htmx, cookies)
	})
}

func FuzzQueries(f *testing.F) {
	s, b := newFuzzSite(f)
	var paths []string
	for _, address := range s.addresses(b, http.MethodGet) {
		if path, _, _ := strings.Cut(address, "?"); b.open(address).url.Path == path {
			paths = append(paths, path)
		}
	}
	addForEveryAddress(f, paths,
		"try=29&column=6&notice=full&live=2-0&discs=2&stars=255&paused=1&before=1&seen=0.1&refresh=off&full=1",
		"at=29&from=28&reveal=1&column=4",
		"show=99&start=99&at=-1&discs=-1&stars=-1&before=-9223372036854775808&seen=0.-9223372036854775808",
		"moves=!&pos=!&notice=!&column=!&seen=!&before=!&live=!&refresh=!&screen=!",
		"moves=&pos=a,b%00%ff!",
	)
	f.Fuzz(func(t *testing.T, path uint8, query string, htmx, cookies bool) {
		accepted := url.Values{"moves": {lateGame + "1"}, "start": {"28"}}
		s.serve(t, http.MethodGet, paths[int(path)%len(paths)], over(accepted, query), htmx, cookies)
	})
}

// FuzzUnsavedRound edits a real token, which must then be refused unless it still says the same.
func FuzzUnsavedRound(f *testing.F) {
	s, _ := newFuzzSite(f)
	p := player.New(1)
	require.NoError(f, p.PlayFrom(mustParse(f, lateGame), p.Choice, 1, time.Time{}))
	round := unsavedRoundOf(p, views.CookiesBlocked)
	token, err := s.Cookies.EncodeField("round", round)
	require.NoError(f, err)

	f.Add(uint16(0), uint16(0), "", true)
	f.Add(uint16(0), uint16(len(token)), markup, false)
	f.Add(uint16(200), uint16(1), "-", true)
	f.Add(uint16(40), uint16(0), "\r\n", false)
	f.Add(uint16(0), uint16(len(token)), s.cookie.Value, true)
	f.Fuzz(func(t *testing.T, at, cut uint16, insert string, htmx bool) {
		from := min(int(at), len(token))
		edited := token[:from] + insert + token[min(from+int(cut), len(token)):]
		form := url.Values{"round": {edited}, "seen": {"1.0.28.false"}, "column": {"6"}}.Encode()
		response := s.serve(t, http.MethodPost, "/play", form, htmx, false)
		if response.Code == http.StatusRequestEntityTooLarge {
			return
		}
		moves := parseHTML(t, response.Body.String()).Find("#game").AttrOr("data-moves", "no board")
		if read, err := s.readRound(edited); err == nil {
			assert.Equal(t, round, read)
			assert.Contains(t, moves, lateGame+"6")
		} else {
			assert.NotEqual(t, token, edited)
			assert.Empty(t, moves)
		}
	})
}
