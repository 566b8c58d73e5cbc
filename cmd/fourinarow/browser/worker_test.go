//go:build browser

package browser

import (
	"bytes"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/stretchr/testify/assert"

	"fourinarow/views"
)

// keptAddresses lists what the service workers have in their caches.
const keptAddresses = `caches.keys().then(names => Promise.all(names.map(name => caches.open(name).then(cache => cache.keys()))))
	.then(all => all.flat().map(request => request.url.slice(location.origin.length)))`

// proxy stands before a site on the secure host, and answers 502 while that is stopped.
type proxy struct {
	*site
	older   atomic.Bool // it passes the site off as an earlier version
	failing atomic.Bool // it passes the site's pages on with a 503
}

const olderVersion = "0123456789"

func newProxy(s *site) *proxy {
	p := &proxy{}
	server := httptest.NewServer(&httputil.ReverseProxy{
		Rewrite: func(r *httputil.ProxyRequest) {
			r.SetURL(&url.URL{Scheme: "http", Host: fmt.Sprint("127.0.0.1:", s.port)})
			r.Out.Host = r.In.Host
			r.Out.Header.Del("Accept-Encoding")
			r.Out.Header.Set("Page-Version", views.Version())
		},
		ModifyResponse: p.alter,
		ErrorHandler:   func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) },
	})
	s.t.Cleanup(server.Close)
	p.site = &site{t: s.t, host: secureHost, port: server.Listener.Addr().(*net.TCPAddr).Port}
	return p
}

func (p *proxy) alter(r *http.Response) error {
	if p.failing.Load() && strings.HasPrefix(r.Header.Get("Content-Type"), "text/html") {
		r.StatusCode = http.StatusServiceUnavailable
	}
	if !p.older.Load() {
		return nil
	}
	body, err := io.ReadAll(r.Body)
	body = bytes.ReplaceAll(body, []byte(views.Version()), []byte(olderVersion))
	r.Body = io.NopCloser(bytes.NewReader(bytes.Replace(body, []byte(`digest:"`), []byte(`digest:"older`), 1)))
	r.Header.Del("Content-Length")
	r.ContentLength = -1
	return err
}

// withOnlyTheWorkersCache leaves the browser nothing else from which to load a page.
func (p *tab) withOnlyTheWorkersCache() *tab {
	call(p, network.ClearBrowserCache, cdp.Empty{})
	return p
}

func TestOneVisitIsEnoughToOpenTheSiteWithNoConnection(t *testing.T) {
	s := newSite(t)
	s.host = secureHost
	p := s.onPhone("/guide")
	p.wait(hasWorker)
	s.stop()
	p.withOnlyTheWorkersCache().open("/history").shows("#message", "cannot be reached")
	p.press("4m")
	p.click("#enter-full")
	p.wait(`$("html.full") && $("#red41").getBoundingClientRect().width > 20`)
}

func TestAServerThatStaysSilentLeadsToTheOfflineBoard(t *testing.T) {
	s := newSite(t)
	s.host = secureHost
	p := s.onPhone("/faq")
	p.wait(hasWorker)
	s.during("/guide", func() { p.travel(`location.assign("/guide")`) }, func() {
		s.during("/healthz", func() {}, func() { p.wait(`$("#offline [data-moves]")`) })
	})
}

func TestASlowPageIsAwaitedWhileTheServerAnswers(t *testing.T) {
	s := newSite(t)
	s.host = secureHost
	p := s.onPhone("/faq")
	p.wait(hasWorker)
	s.during("/guide", func() { p.travel(`location.assign("/guide")`) }, func() {
		for range 3 { // five seconds apart
			s.during("/healthz", func() {}, func() {})
		}
	})
	p.wait(`location.pathname === "/guide" && $(".prose")`)
}

func TestTheWorkerKeepsNoPageButTheOfflineBoard(t *testing.T) {
	s := newSite(t)
	s.host = secureHost
	p := s.readyToLeave("44")
	guest := s.onPhone(p.invite())
	guest.click("#join")
	p.wait(`$("#game").dataset.state === "playing" && $("[data-row]")`) // its stream has said so
	p.open("/history").open("/").expect("paused", "44")
	for _, address := range eval[[]string](p, keptAddresses) {
		assert.True(t, address == views.OfflineAddress("en") || strings.HasPrefix(address, "/static/"), address)
	}
	s.stop()
	p.open("/").wait(`$("#offline")`)
	p.expect("playing", "44")
}

func TestAProxysErrorLeadsToTheOfflineBoardAndTheServersOwnDoesNot(t *testing.T) {
	s := newSite(t)
	front := newProxy(s)
	p := front.readyToLeave("44")
	p.tolerate("status of 50")
	front.failing.Store(true)
	p.open("/guide").holds(`$(".prose")`)
	front.failing.Store(false)
	p.open("/").wait(offlineReady)

	s.stop()
	p.press("p")
	p.shows("#go-offline", "Continue offline")
	p.open("/guide").shows("#message", "cannot be reached")
}

func TestAnUpgradeOrAnotherLanguageReplacesTheWorkerAndItsCache(t *testing.T) {
	s := newSite(t)
	front := newProxy(s)
	front.older.Store(true)
	p := front.readyToLeave("44")
	p.tolerate("status of 502")
	keepsOnly := func(version, language string) {
		t.Helper()
		p.wait(`(`+keptAddresses+`).then(kept => window.kept = kept), window.kept?.every(address => address.includes(%q)) &&
			kept.filter(address => address.startsWith("/offline")).join().match(/^[^,]*language=%s[^,]*$/)`, version, language)
	}
	keepsOnly(olderVersion, "en")

	front.older.Store(false)
	p.open("/").expect("paused", "44")
	keepsOnly(views.Version(), "en")

	p.open("/language").click("#choose-de")
	p.wait(`document.documentElement.lang === "de"`)
	keepsOnly(views.Version(), "de")
	p.wait(hasWorker)
	s.stop()
	p.withOnlyTheWorkersCache().open("/").expect("playing", "44")
	p.holds(`$("html[lang=de] #offline")`)
}
