package handlers

import (
	"context"
	"io"
	"maps"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"
	"github.com/stretchr/testify/require"

	"fourinarow/handlers/webtest"
)

const siteURL = "http://four.test"

// browser is a test's view of one tab: a [webtest.Client] and its parsed page. It sends what the page's
// forms would: through htmx if it is scripted, and else as plain forms whose redirects it follows.
type browser struct {
	t        testing.TB
	client   webtest.Client
	scripted bool
	header   http.Header // goes with every request

	url  *url.URL
	page *goquery.Selection
	last answer
}

type answer struct {
	status int
	header http.Header
	url    *url.URL // after any redirect
	body   string
	err    error
}

// submission is the request that a button makes.
type submission struct {
	method, action string
	fields         url.Values
	target         string // what htmx swaps; empty if the page is loaded anew
}

func newBrowser(t testing.TB, transport http.RoundTripper, home string, scripted bool) *browser {
	jar, err := cookiejar.New(nil)
	require.NoError(t, err)
	address, err := url.Parse(home)
	require.NoError(t, err)
	return &browser{t: t, client: webtest.Client{Transport: transport, Jar: jar}, scripted: scripted, header: http.Header{}, url: address}
}

func (s *site) browser(scripted bool) *browser {
	return newBrowser(s.t, s.network.transport("192.0.2.1"), siteURL, scripted)
}

// browserAt has JavaScript off, and comes from that address.
func (s *site) browserAt(address string) *browser {
	return newBrowser(s.t, s.network.transport(address), siteURL, false)
}

// tab is another tab of the same browser, on that page.
func (b *browser) tab(path string) *browser {
	tab := *b
	return tab.open(path)
}

func (b *browser) open(path string) *browser {
	b.t.Helper()
	return b.send(submission{method: http.MethodGet, action: path})
}

// reload opens the address that the tab shows.
func (b *browser) reload() *browser {
	b.t.Helper()
	return b.open(b.url.String())
}

// press presses the button whose name starts with the label, with fields given as "name=value".
// A scripted page then asks for a reply that is pending.
func (b *browser) press(label string, fields ...string) *browser {
	b.t.Helper()
	return b.send(b.form(label, fields...)).awaitReply()
}

func (b *browser) drop(columns string) *browser {
	b.t.Helper()
	for _, column := range columns {
		b.press("Column " + string(column))
	}
	return b
}

func (b *browser) awaitReply() *browser {
	b.t.Helper()
	if b.scripted && b.page.Is(":has(#game[data-state=thinking])") {
		b.send(b.form("Continue"))
	}
	return b
}

func (b *browser) buttons(label string) *goquery.Selection {
	return b.page.Find("button:not([type=button])").FilterFunction(func(_ int, button *goquery.Selection) bool {
		return strings.HasPrefix(button.AttrOr("aria-label", words(button)), label)
	})
}

// form is what the button would send.
func (b *browser) form(label string, fields ...string) submission {
	b.t.Helper()
	button := b.buttons(label).First()
	require.Equal(b.t, 1, button.Length(), "no button %q in: %s", label, b.text())
	f := webtest.FormOf(b.page, button, fields...)
	if !b.scripted {
		f.Target = ""
	}
	return submission{f.Method, f.Action, f.Fields, f.Target}
}

func (b *browser) send(s submission) *browser {
	b.t.Helper()
	return b.show(s, b.exchange(b.request(b.t.Context(), s)))
}

// start sends a request without waiting. finish waits for the answer, and shows it.
func (b *browser) start(ctx context.Context, s submission) (finish func() *browser) {
	request, answered := b.request(ctx, s), make(chan answer, 1)
	go func() { answered <- b.exchange(request) }()
	return func() *browser { return b.show(s, <-answered) }
}

func (b *browser) request(ctx context.Context, s submission) *http.Request {
	address, err := b.url.Parse(s.action)
	require.NoError(b.t, err)
	body := ""
	if s.method == http.MethodPost {
		body = s.fields.Encode()
	} else if s.fields != nil {
		address.RawQuery = s.fields.Encode()
	}
	request, err := webtest.NewRequest(ctx, s.method, address, body, s.target != "")
	require.NoError(b.t, err)
	maps.Copy(request.Header, b.header.Clone())
	return request
}

func (b *browser) exchange(request *http.Request) answer {
	response, err := b.client.Do(request)
	if err != nil {
		return answer{err: err}
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	return answer{response.StatusCode, response.Header, response.Request.URL, string(body), err}
}

func (b *browser) show(s submission, a answer) *browser {
	b.t.Helper()
	require.NoError(b.t, a.err)
	b.last = a
	switch elsewhere := a.header.Get("HX-Redirect"); {
	case s.target == "":
		b.url, b.page = a.url, parseHTML(b.t, a.body)
	case elsewhere != "":
		b.open(elsewhere)
	case a.status == http.StatusOK:
		b.swap(s.target, a.body)
	}
	return b
}

// swap puts the target and the out-of-band parts of an answer in their places, as htmx does.
func (b *browser) swap(target, html string) {
	b.t.Helper()
	require.NoError(b.t, webtest.Swap(b.page, parseHTML(b.t, html), target), html)
}

func parseHTML(t testing.TB, html string) *goquery.Selection {
	document, err := goquery.NewDocumentFromReader(strings.NewReader(html))
	require.NoError(t, err)
	return document.Find("html")
}
