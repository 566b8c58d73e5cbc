// Package handlers is the web side of the game: routes, the cookie session, limits,
// and the mapping from errors to HTTP.
package handlers

import (
	"compress/gzip"
	"errors"
	"log/slog"
	"net/http"
	"net/netip"
	"strings"

	"github.com/klauspost/compress/gzhttp"
	"github.com/labstack/echo/v4"

	"fourinarow/db"
)

// DefaultMaxStreams is the cap on open event streams unless [Options] gives another.
const DefaultMaxStreams = 4000

// Options configures a [Server]. The zero value has no rate limits and trusts no proxy.
type Options struct {
	// RateLimit is the writes per second allowed to one address. The limits on new
	// players, solver work, streams and connections derive from it.
	RateLimit int
	// TrustedProxies are the only peers whose forwarding headers are believed.
	TrustedProxies []netip.Prefix
	// PublicURL, such as "https://four.example", starts every link that is shared.
	PublicURL string
	// NetworkURL starts those links instead of an address that works on this machine only.
	NetworkURL string
	MaxStreams int
	// MaxConnections is the cap that [Server.Serve] keeps, if it is not 0.
	MaxConnections int
	// Cores is how many searches may run at once. If it is 0, GOMAXPROCS is.
	Cores int
	// TableBytes is the solver's memory, as in [fourinarow/engine/solver.Options].
	TableBytes int
	Logger     *slog.Logger
}

// Server serves the whole site. It only joins the areas, each of which serves its own pages.
type Server struct {
	moves, pages, files http.Handler // the same routes, compressed from the quickest to the best

	*services
	*gateway
	*searches

	game     *gameArea
	matches  *matchArea
	review   *reviewArea
	analysis *analysisArea
	learning *learningArea
	stats    *statsArea
	data     *dataArea
	site     *siteArea
}

// New returns a server for the players in the store.
func New(store *db.Store, options Options) (*Server, error) {
	shared := newServices(store, options)
	s := &Server{services: shared, gateway: newGateway(shared, options), searches: newSearches(shared, options)}
	s.matches = newMatchArea(shared, options)
	s.game = newGameArea(s.searches, s.matches)
	s.review = newReviewArea(s.searches)
	s.analysis = &analysisArea{s.searches}
	s.learning = newLearningArea(s.searches)
	s.stats = &statsArea{shared, s.matches}
	s.data = &dataArea{shared, s.stats}
	s.site = &siteArea{shared}

	e := echo.New()
	e.HTTPErrorHandler = s.handleError
	if err := s.guard(e); err != nil {
		return nil, err
	}
	s.route(e)

	var movesErr, pagesErr, filesErr error
	s.moves, movesErr = compressed(e, gzip.BestSpeed) // even so it is a move's largest cost
	s.pages, pagesErr = compressed(e, gzip.DefaultCompression)
	s.files, filesErr = compressed(e, gzip.BestCompression) // a browser fetches them only once
	return s, errors.Join(movesErr, pagesErr, filesErr)
}

func compressed(h http.Handler, level int) (http.Handler, error) {
	wrap, err := gzhttp.NewWrapper(
		gzhttp.CompressionLevel(level),
		gzhttp.EnableZstd(false),
		gzhttp.MinSize(256),
		gzhttp.ContentTypeFilter(func(contentType string) bool { return contentType != "image/png" }),
	)
	if err != nil {
		return nil, err
	}
	return wrap(h), nil
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	switch {
	case r.Method == http.MethodPost:
		s.moves.ServeHTTP(w, r)
	case strings.HasPrefix(r.URL.Path, "/static/"):
		s.files.ServeHTTP(w, r)
	default:
		s.pages.ServeHTTP(w, r)
	}
}

// CloseStreams ends every event stream and refuses new ones, and stops the work in the
// background. Register it with [http.Server.RegisterOnShutdown].
func (s *Server) CloseStreams() { s.background.stop() }

// Close is CloseStreams, and then waits for the work in the background. Call it before closing the store.
func (s *Server) Close() {
	s.CloseStreams()
	s.background.wait()
}
