//go:build browser

package browser

import (
	"context"
	"fmt"
	"log/slog"
	"maps"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"fourinarow/db"
	"fourinarow/db/dbtest"
	"fourinarow/handlers"
)

// site is the game on a real database and port, which a test can stop, start, slow down and cut off.
type site struct {
	t         *testing.T
	database  string
	log       *slog.Logger
	host      string
	port      int
	configure func(*handlers.Server) // runs at each start, if it is set
	push      http.RoundTripper      // to a mock service, or nil
	stop      func()
	holding   atomic.Pointer[hold]
	held      *hold
	losing    atomic.Pointer[loss]
}

// hold keeps one request from the server until it is released.
type hold struct {
	path                   string
	arrived, free, handled chan struct{}
	abandoned              <-chan struct{} // by the browser
	answerFirst            bool            // the server answers at once, and it is the answer that is held
}

// parallelTests lets a test use several sites, since Parallel may be called only once.
var parallelTests sync.Map

// newSite also makes the test a parallel one, since most of its time goes on waiting for the page.
func newSite(t *testing.T) *site {
	t.Helper()
	if _, already := parallelTests.LoadOrStore(t, true); !already {
		t.Parallel()
	}
	chromium(t)
	s := &site{t: t, host: host, database: dbtest.New(t)}
	logFile, err := os.Create(filepath.Join(t.TempDir(), "log"))
	require.NoError(t, err)
	s.log = slog.New(slog.NewTextHandler(logFile, &slog.HandlerOptions{Level: slog.LevelDebug}))
	s.start()
	t.Cleanup(func() {
		s.stop()
		require.NoError(t, logFile.Close())
		if t.Failed() {
			logged, err := os.ReadFile(logFile.Name())
			require.NoError(t, err)
			lines := slices.DeleteFunc(strings.SplitAfter(string(logged), "\n"), func(line string) bool { return strings.Contains(line, "/static/") })
			t.Logf("the server's log ends:\n%s", strings.Join(lines[max(0, len(lines)-10):], ""))
		}
	})
	return s
}

func (s *site) url(path string) string { return fmt.Sprintf("http://%s:%d%s", s.host, s.port, path) }

func (s *site) start() {
	store, err := db.Open(s.t.Context(), s.database)
	require.NoError(s.t, err)
	game, err := handlers.New(store, handlers.Options{TableBytes: 16 << 20, Logger: s.log, PushTransport: s.push})
	require.NoError(s.t, err)
	if s.configure != nil {
		s.configure(game)
	}
	listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", s.port))
	require.NoError(s.t, err)
	s.port = listener.Addr().(*net.TCPAddr).Port

	server := &http.Server{Handler: s.withLosses(s.withHolds(game)), ReadHeaderTimeout: hangTimeout}
	go func() { _ = server.Serve(listener) }() // it ends with Close
	s.stop = func() {
		s.stop = func() {}
		game.CloseStreams()
		require.NoError(s.t, server.Close())
		require.NoError(s.t, store.Close())
	}
}

// withHolds runs a held request to its end even if the browser has given it up, which is the worst case.
func (s *site) withHolds(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if h := s.holding.Load(); h != nil && h.path == r.URL.Path && s.holding.CompareAndSwap(h, nil) {
			_ = r.ParseForm() // the handler meets the same error
			h.abandoned = r.Context().Done()
			h.serve(s.t.Context(), next, w, r.WithContext(context.WithoutCancel(r.Context())))
			return
		}
		next.ServeHTTP(w, r)
	})
}

func (h *hold) serve(test context.Context, next http.Handler, w http.ResponseWriter, r *http.Request) {
	defer close(h.handled)
	answer := httptest.NewRecorder()
	run := sync.OnceFunc(func() { next.ServeHTTP(answer, r) })
	if h.answerFirst {
		run()
	}
	close(h.arrived)
	select {
	case <-h.free:
		run()
		maps.Copy(w.Header(), answer.Header())
		w.WriteHeader(answer.Code)
		_, _ = answer.Body.WriteTo(w) // the browser may have gone
	case <-test.Done():
	}
}

func (s *site) await(event <-chan struct{}, failure string) {
	s.t.Helper()
	select {
	case <-event:
	case <-time.After(hangTimeout):
		s.t.Fatal(failure)
	}
}

// during runs start, holds the request to path that follows while meanwhile runs, and then lets it finish.
func (s *site) during(path string, start, meanwhile func()) {
	s.t.Helper()
	s.hold(&hold{path: path}, start, meanwhile)
}

func (s *site) hold(h *hold, start, meanwhile func()) {
	s.t.Helper()
	h.arrived, h.free, h.handled, s.held = make(chan struct{}), make(chan struct{}), make(chan struct{}), h
	s.holding.Store(h)
	start()
	s.await(h.arrived, "no request came for "+h.path)
	meanwhile()
	close(h.free)
	<-h.handled
}

// loss cuts the connection of the next request to a path that has a field, or of every such request.
type loss struct {
	path, field string // an empty one matches any
	answer      bool   // the server acts on the request, and it is the answer that is lost
	lasting     bool
	then        *loss // takes its place at once, so that no request can slip between the two
}

func (s *site) withLosses(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		l := s.losing.Load()
		if l == nil || !l.takes(r) || !l.lasting && !s.losing.CompareAndSwap(l, l.then) {
			next.ServeHTTP(w, r)
			return
		}
		s.log.Debug("lost", "method", r.Method, "path", r.URL.Path, "handled", l.answer)
		if l.answer {
			next.ServeHTTP(httptest.NewRecorder(), r)
		}
		// A browser silently repeats a request whose connection closed before the answer began.
		w.Header().Set("Content-Length", "1")
		_ = http.NewResponseController(w).Flush() // the browser may have gone
		panic(http.ErrAbortHandler)
	})
}

func (l *loss) takes(r *http.Request) bool {
	if r.Header.Get("HX-Request") == "" || l.path != "" && l.path != r.URL.Path {
		return false
	}
	return l.field == "" || r.FormValue(l.field) != ""
}

// awaitLoss waits until a request has met that loss.
func (s *site) awaitLoss(l *loss) {
	s.t.Helper()
	require.Eventually(s.t, func() bool { return s.losing.Load() != l }, hangTimeout, 10*time.Millisecond, "the request never reached the server")
}
