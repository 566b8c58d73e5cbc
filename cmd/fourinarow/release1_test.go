package main_test

import (
	"archive/zip"
	"database/sql"
	"encoding/json"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"
	"github.com/stretchr/testify/require"

	"fourinarow/cmd/internal/process"
	"fourinarow/db"
	"fourinarow/engine/player"
)

// release1Files is described by the README in it.
const release1Files = "testdata/release1/"

// upgrade is today's program, started on a copy of release 1's database.
type upgrade struct {
	Stopped time.Time
	Players map[string]struct{ ID, Cookie string }
	Matches map[string]string

	t        *testing.T
	database string
	server   *process.Server
}

// release1StoppedAgo copies the database and moves all its times, so that what expires is as old on any date.
func release1StoppedAgo(t *testing.T, age time.Duration) *upgrade {
	t.Helper()
	u := &upgrade{t: t, database: newDatabase(t)}
	require.NoError(t, json.Unmarshal([]byte(release1File(t, "index.json")), u))
	copyFile(t, release1Files+"fourinarow.db", u.database)

	file, err := sql.Open("sqlite", u.database+"?_pragma=synchronous(off)")
	require.NoError(t, err)
	defer file.Close()
	shift := (time.Since(u.Stopped) - age).Microseconds()
	for table, columns := range map[string][]string{
		"players": {"began", "ticked", "sitting_played"},
		"history": {"began"},
		"matches": {"created", "began", "moved"},
	} {
		for _, c := range columns {
			_, err := file.Exec("UPDATE "+table+" SET "+c+" = "+c+" + ? WHERE "+c+" != 0", shift)
			require.NoError(t, err)
		}
	}
	return u
}

func (u *upgrade) serve() *upgrade {
	u.t.Helper()
	u.server = start(u.t, serving(u.t, u.database))
	return u
}

// upgraded is an upgrade that took a minute.
func upgraded(t *testing.T) *upgrade {
	t.Helper()
	return release1StoppedAgo(t, time.Minute).serve()
}

// stored ends the server and opens its database.
func (u *upgrade) stored() *db.Store {
	u.t.Helper()
	u.server.Kill()
	store, err := db.Open(u.t.Context(), u.database)
	require.NoError(u.t, err)
	u.t.Cleanup(func() { require.NoError(u.t, store.Close()) })
	return store
}

func release1File(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(release1Files + name)
	require.NoError(t, err)
	return string(text)
}

func release1Page(t *testing.T, name string) *goquery.Document {
	t.Helper()
	pages, err := zip.OpenReader(release1Files + "pages.zip")
	require.NoError(t, err)
	defer pages.Close()
	page, err := pages.Open(name + ".html")
	require.NoError(t, err)
	defer page.Close()
	document, err := goquery.NewDocumentFromReader(page)
	require.NoError(t, err)
	return document
}

// oldTab is a browser that holds a cookie of release 1.
type oldTab struct {
	*upgrade
	id       string
	client   http.Client
	scripted bool

	page     *goquery.Document
	response *http.Response // the last one, after redirects
}

// tab blocks cookies if no player is named.
func (u *upgrade) tab(name string) *oldTab {
	u.t.Helper()
	transport := &http.Transport{ResponseHeaderTimeout: patience}
	u.t.Cleanup(transport.CloseIdleConnections)
	tab := &oldTab{upgrade: u, id: u.Players[name].ID, client: http.Client{Transport: transport}}
	if name != "" {
		cookies, err := http.ParseCookie(u.Players[name].Cookie)
		require.NoError(u.t, err)
		tab.client.Jar, _ = cookiejar.New(nil) // it never fails
		tab.client.Jar.SetCookies(&url.URL{Scheme: "http", Host: u.server.Addr.String()}, cookies)
	}
	return tab
}

func (tab *oldTab) request(method, path, form string) *http.Request {
	tab.t.Helper()
	request, err := http.NewRequestWithContext(tab.t.Context(), method, tab.server.URL()+path, strings.NewReader(form))
	require.NoError(tab.t, err)
	if method == http.MethodPost {
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
		request.Header.Set("Origin", tab.server.URL())
	}
	return request
}

// send wants an answer that is no error.
func (tab *oldTab) send(request *http.Request) *goquery.Document {
	tab.t.Helper()
	response, err := tab.client.Do(request)
	require.NoError(tab.t, err)
	defer response.Body.Close()
	require.Less(tab.t, response.StatusCode, http.StatusMultipleChoices, "%s %s", request.Method, request.URL.RequestURI())
	tab.response = response
	answer, err := goquery.NewDocumentFromReader(response.Body)
	require.NoError(tab.t, err)
	return answer
}

func (tab *oldTab) open(path string) *oldTab {
	tab.t.Helper()
	tab.page = tab.send(tab.request(http.MethodGet, path, ""))
	return tab
}

// choose checks radio buttons and fills in fields of the page, given as "name=value".
func (tab *oldTab) choose(fields ...string) *oldTab {
	tab.t.Helper()
	for _, field := range fields {
		name, value, _ := strings.Cut(field, "=")
		inputs := tab.page.Find(`input[name="` + name + `"]:not([type=hidden])`)
		if inputs.Is("[type=radio]") {
			inputs = inputs.RemoveAttr("checked").Filter(`[value="` + value + `"]`)
		}
		require.Equal(tab.t, 1, inputs.SetAttr("checked", "").SetAttr("value", value).Length(), field)
	}
	return tab
}

// press sends a button's form. With scripts, as htmx does, the answer replaces only the form's target.
func (tab *oldTab) press(selector string) *oldTab {
	tab.t.Helper()
	button := tab.page.Find(selector).First()
	require.True(tab.t, button.Is("button"), "no button is %s", selector)
	form := button.Closest("form")
	if id, ok := button.Attr("form"); ok {
		form = tab.page.Find("#" + id)
	}
	fields := url.Values{}
	form.Find("input[name]:not([type=radio]), input[checked]").AddSelection(button.Filter("[name]")).Each(func(_ int, s *goquery.Selection) {
		fields.Add(s.AttrOr("name", ""), s.AttrOr("value", ""))
	})
	action := button.AttrOr("formaction", form.AttrOr("action", ""))
	request := tab.request(http.MethodGet, action+"?"+fields.Encode(), "")
	if form.Is("[method=post]") {
		request = tab.request(http.MethodPost, action, fields.Encode())
	}
	target, boosted := form.Attr("hx-target")
	if !boosted || !tab.scripted {
		tab.page = tab.send(request)
		return tab
	}
	request.Header.Set("HX-Request", "true")
	request.Header.Set("HX-Boosted", "true")
	answer := tab.send(request)
	if next := tab.response.Header.Get("HX-Redirect"); next != "" {
		return tab.open(next)
	}
	require.Equal(tab.t, 1, answer.Find(target).Length(), "the answer of %s must hold %s", action, target)
	tab.page.Find(target).ReplaceWithSelection(answer.Find(target))
	return tab
}

func (tab *oldTab) drop(column string) *oldTab {
	tab.t.Helper()
	return tab.press(`button[name=column][value="` + column + `"]`)
}

// game is an attribute of #game, named without its "data-".
func (tab *oldTab) game(attribute string) string {
	return tab.page.Find("#game").AttrOr("data-"+attribute, "missing")
}

// shows wants attributes of #game, given as "name=pattern".
func (tab *oldTab) shows(attributes ...string) *oldTab {
	tab.t.Helper()
	for _, attribute := range attributes {
		name, pattern, _ := strings.Cut(attribute, "=")
		require.Regexp(tab.t, "^"+pattern+"$", tab.game(name), "data-%s", name)
	}
	return tab
}

func (tab *oldTab) has(selector string) *oldTab {
	tab.t.Helper()
	require.NotZero(tab.t, tab.page.Find(selector).Length(), "the page has no %s", selector)
	return tab
}

// analyses wants the position that Play from here would start from.
func (tab *oldTab) analyses(moves string) {
	tab.t.Helper()
	tab.has(`form:has(input[name=moves][value="` + moves + `"])[action="/play-from"], [data-position="` + moves + `"]`)
}

// player ends the server, and gives what it has stored of this browser.
func (tab *oldTab) player() player.Player {
	tab.t.Helper()
	p, _, err := tab.stored().Player(tab.id)
	require.NoError(tab.t, err)
	return p
}
