// Package handlers is the web side of the game: routes, the cookie session, limits,
// and the mapping from errors to HTTP.
package handlers

import (
	"cmp"
	"compress/gzip"
	"context"
	"errors"
	"log/slog"
	"net/http"
	"net/netip"
	"runtime"
	"strings"
	"time"

	"github.com/klauspost/compress/gzhttp"
	"github.com/labstack/echo/v4"
	"golang.org/x/time/rate"

	"fourinarow/db"
	"fourinarow/engine"
	"fourinarow/engine/opponent"
	"fourinarow/engine/solver"
)

// DefaultMaxStreams is the cap on open event streams unless [Options] gives another.
const DefaultMaxStreams = 4000

// Options configures a [Server]. The zero value has no rate limits and trusts no proxy.
type Options struct {
	// RateLimit is the writes per second allowed to one address. The limits on new
	// players, solver work and streams derive from it.
	RateLimit int
	// TrustedProxies are the only peers whose forwarding headers are believed.
	TrustedProxies []netip.Prefix
	// PublicURL, such as "https://four.example", starts every link that is shared.
	PublicURL string
	// NetworkURL starts those links instead of an address that works on this machine only.
	NetworkURL string
	MaxStreams int
	// TableBytes is the solver's memory, as in [solver.Options].
	TableBytes int
	Logger     *slog.Logger
}

// Server serves the whole site.
type Server struct {
	moves, pages, files http.Handler // the same routes, compressed from the quickest to the best

	options Options
	store   *db.Store
	cookies cookies
	limits  limits
	streams *hub
	log     *slog.Logger
	// storageLog keeps a full disk from filling the log too.
	storageLog rate.Sometimes

	solver  *solver.Solver
	reviews reviews
	// Each kind of search has its own allowance, so that none can starve another.
	replies, perfectReplies, coaching allowance

	now      func() time.Time
	opponent func(context.Context, *solver.Solver, engine.Level, engine.Board, uint64) (engine.Column, error)
}

// New returns a server for the players in the store.
func New(store *db.Store, options Options) (*Server, error) {
	cores := runtime.GOMAXPROCS(0)
	s := &Server{
		options:    options,
		store:      store,
		cookies:    newCookies(store.CookieKey()),
		limits:     newLimits(options.RateLimit),
		streams:    newHub(cmp.Or(options.MaxStreams, DefaultMaxStreams), 2*options.RateLimit),
		log:        cmp.Or(options.Logger, slog.Default()),
		storageLog: rate.Sometimes{Interval: time.Minute},

		solver:         solver.New(solver.Options{TableBytes: options.TableBytes}),
		reviews:        newReviews(),
		replies:        newAllowance(cores),
		perfectReplies: newAllowance(cores),
		coaching:       newAllowance(max(1, cores/2)),

		now:      time.Now,
		opponent: opponent.Move,
	}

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

// CloseStreams ends every event stream and refuses new ones. An [http.Server] neither
// waits for streams nor closes them, since they have taken their connections over.
func (s *Server) CloseStreams() { s.streams.close() }
