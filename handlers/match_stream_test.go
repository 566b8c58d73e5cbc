package handlers

import (
	"bufio"
	"io"
	"net/http"
	"net/url"
	"os"
	"runtime"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/views"
)

// feed is a match page's event stream. It reads nothing until it is asked to.
type feed struct {
	page     *browser
	status   int
	header   http.Header
	protocol string
	lines    *bufio.Reader
	close    func()
}

// listen opens the stream as the page's script does, saying what the page shows.
func (b *browser) listen() *feed {
	b.t.Helper()
	request := b.request(b.t.Context(), submission{
		method: http.MethodGet, action: b.attr("[data-events]", "data-events"),
		fields: url.Values{
			"version": {b.game("version")}, "epoch": {b.game("epoch")}, "names": {b.game("names")},
			"seen": {b.attr("input[name=seen]", "value")}, "here": {b.attr("#presence", "data-here")},
		},
	})
	response, err := b.client.Do(request) //nolint:bodyclose // the feed closes it
	require.NoError(b.t, err)
	f := &feed{b, response.StatusCode, response.Header, response.Proto, bufio.NewReader(response.Body), func() { response.Body.Close() }}
	b.t.Cleanup(f.close)
	return f
}

// event is the data of the next event that is not about presence. It is empty for a ping.
func (f *feed) event() (string, error) {
	for {
		if name, data, err := f.namedEvent(); err != nil || name != "presence" {
			return data, err
		}
	}
}

func (f *feed) namedEvent() (name, html string, err error) {
	var data strings.Builder
	for {
		line, err := f.lines.ReadString('\n')
		if err != nil || line == "\n" {
			return name, strings.TrimSpace(data.String()), err
		}
		if text, ok := strings.CutPrefix(line, "event:"); ok {
			name = strings.TrimSpace(text)
		}
		if text, ok := strings.CutPrefix(line, "data:"); ok {
			data.WriteString(strings.TrimPrefix(text, " "))
		}
	}
}

// next swaps the next update into the page. On virtual time, it must need no waiting.
func (f *feed) next() *browser {
	t, start := f.page.t, time.Now()
	t.Helper()
	for {
		data, err := f.event()
		require.NoError(t, err)
		require.Zero(t, time.Since(start), "the update did not come at once")
		if data != "" {
			f.page.swap("#game", data)
			return f.page
		}
	}
}

// drain reads until the server ends the stream.
func (f *feed) drain() { _, _ = io.Copy(io.Discard, f.lines) }

func (s *site) openStreams() int {
	synctest.Wait()
	return s.matches.live.Subscribers()
}

func TestEveryChangeReachesEveryPageLive(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		host := s.browser(true).open("/").press("Invite", "host=first")
		guest, watcher := s.browser(true).open(host.url.Path), s.browser(true).open(host.url.Path)
		hosts, watchers := host.listen(), watcher.listen()
		assert.Equal(t, eventStream, hosts.header.Get("Content-Type"))
		assert.Equal(t, "no", hosts.header.Get("X-Accel-Buffering"))

		guests := guest.press("Join").listen()
		assert.True(t, hosts.next().offers("Column 4"))
		assert.False(t, watchers.next().offers("Join"))

		host.drop("4")
		assert.True(t, guests.next().expect("4", "playing").offers("Column 4"))
		assert.False(t, hosts.next().offers("Column 4"))
		assert.False(t, watchers.next().expect("4", "playing").offers("Column 4"))

		guest.press("Resign")
		hosts.next().expect("4", "won")
		guest.press("Rematch")
		assert.Contains(t, hosts.next().text(), "wants a rematch")
		guest.tab("/stats").press("Delete all my data")
		assert.Contains(t, hosts.next().text(), "has left")
	})
}

func TestAStreamCatchesUpAfterALostConnectionOrARestart(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		host, guest := s.match(s.browser(true).open("/"))
		guest.listen().close()
		host.drop("4")
		before := guest.listen()
		before.next().expect("4", "playing").drop("5")

		s.restart()
		before.drain()
		host.listen().next().expect("45", "playing").drop("4")
		assert.True(t, guest.listen().next().expect("454", "playing").offers("Column 1"))
	})
}

func TestAQuietStreamIsKeptAliveBeyondTheServersTimeouts(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		host, guest := s.match(s.browser(true).open("/"))
		events, start := guest.listen(), time.Now()
		for i := range 10 {
			data, err := events.event()
			require.NoError(t, err)
			assert.Empty(t, data, "the page is up to date")
			assert.Equal(t, time.Duration(i)*keepAlive, time.Since(start))
		}
		host.drop("4")
		events.next().expect("4", "playing")
	})
}

func TestStreamsAreCapped(t *testing.T) {
	for name, options := range map[string]Options{"in all": {MaxStreams: 4}, "for one address": {RateLimit: 2}} {
		t.Run(name, func(t *testing.T) {
			onSite(t, options, func(t *testing.T, s *site) {
				host, _ := s.match(s.browser(true).open("/"))
				var last *feed
				for range 4 {
					last = host.listen()
					require.Equal(t, http.StatusOK, last.status)
				}
				refused := host.tab(host.url.Path + "/events").expectProblem(http.StatusServiceUnavailable)
				assert.Contains(t, refused.text(), "Too many live matches")
				assert.NotEmpty(t, refused.last.header.Get("Retry-After"))
				elsewhere := s.browserAt("192.0.2.2").open(host.url.Path).listen()
				assert.Equal(t, options.MaxStreams == 0, elsewhere.status == http.StatusOK)

				last.close()
				synctest.Wait()
				assert.Equal(t, http.StatusOK, host.listen().status)
				host.drop("4").expect("4", "playing")
			})
		})
	}
}

// stalled is a match with a stream whose reader has stopped, so that the server cannot finish a write.
func stalled(s *site) (host, guest *browser) {
	host, guest = s.match(s.browser(true).open("/"))
	s.browser(true).open(host.url.Path).listen()
	alternate(host, guest, "1234")
	synctest.Wait()
	return host, guest
}

func TestAStalledReaderHoldsUpNobodyAndIsDropped(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		start := time.Now()
		host, guest := stalled(s)
		events := guest.listen()
		host.drop("5")
		events.next().expect("12345", "playing")
		assert.Zero(t, time.Since(start))

		assert.Equal(t, 2, s.openStreams())
		time.Sleep(eventTimeout)
		assert.Equal(t, 1, s.openStreams())
	})
}

func TestClosedStreamsLeaveNothingBehind(t *testing.T) {
	onSiteAlone(t, Options{}, func(t *testing.T, s *site) {
		host, _ := s.match(s.browser(true).open("/"))
		synctest.Wait()
		before := runtime.NumGoroutine()
		var all []*feed
		for range 50 {
			all = append(all, host.listen())
		}
		require.Equal(t, 50, s.openStreams())
		for _, events := range all {
			events.close()
		}
		assert.Zero(t, s.openStreams())
		assert.Less(t, runtime.NumGoroutine(), before+10, "the runtime may start a few of its own")
	})
}

func TestShutdownDoesNotWaitForStreams(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		host, _ := stalled(s)
		go host.listen().drain()
		require.Equal(t, 2, s.openStreams())

		start := time.Now()
		s.CloseStreams()
		assert.Equal(t, http.StatusServiceUnavailable, host.tab(host.url.Path+"/events").last.status)
		require.NoError(t, s.web.Shutdown(t.Context()))
		assert.Less(t, time.Since(start), eventTimeout/10, "on virtual time")
	})
}

func TestAStreamThatIsWrittenToDuringShutdownEndsCleanly(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		host, _ := s.match(s.browser(true).open("/"))
		for range 100 {
			go host.listen().drain()
		}
		synctest.Wait()
		s.matches.live.Publish(strings.TrimPrefix(host.url.Path, "/m/"))
		s.CloseStreams()
		assert.Zero(t, s.openStreams())
	})
}

func TestAStreamWorksOverHTTP2AndOutlastsItsWriteDeadline(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		host, guest := s.match(s.browser(true).open("/"))

		var h2 http.Protocols
		h2.SetUnencryptedHTTP2(true)
		pipes := &network{}
		server := &http.Server{Handler: s.Server, Protocols: &h2, ReadTimeout: 10 * time.Second, WriteTimeout: 30 * time.Second}
		listener := pipes.listen()
		go func() { _ = server.Serve(listener) }() // it always ends with an error
		defer server.Close()
		transport := pipes.transport("192.0.2.1")
		transport.Protocols, transport.DisableKeepAlives = &h2, false
		guest.client.Transport = transport

		events := guest.listen()
		require.Equal(t, "HTTP/2.0", events.protocol)
		time.Sleep(2 * time.Minute)
		host.drop("4")
		events.next().expect("4", "playing").drop("5").expect("45", "playing")
		events.close()
		assert.Zero(t, s.openStreams())
	})
}

func TestAnOpenPageSaysThatTheMatchWasRestoredToAnEarlierPosition(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		host, guest := s.match(b)
		alternate(host, guest, "44")
		s.stop()
		backup, err := os.ReadFile(s.path)
		require.NoError(t, err)
		s.start()
		alternate(host, guest, "123")
		epoch := host.game("epoch")
		s.stop()
		require.NoError(t, os.WriteFile(s.path, backup, 0o600))
		s.start()

		if b.scripted {
			host.listen().next()
		} else {
			host.open(host.refresh())
		}
		assert.NotEqual(t, epoch, host.game("epoch"), "by which the script knows to take the lower version")
		host.expect("44", "playing").expectNotice(views.MatchRestored)
		guest.drop("7").expect("44", "playing").expectNotice(views.MatchRestored)
		host.drop("5").expect("445", "playing").expectNoRefusal()
	})
}
