// Package handlers serves the site. routes.go lists every address, and the other files are named for their
// area: game_, match_, room_, review_, learn_, you_, data_, api_ and site_. The machinery is in the internal packages.
package handlers

import (
	"cmp"
	"log/slog"
	"net"
	"net/http"
	"net/netip"

	"github.com/VictoriaMetrics/metrics"
	"github.com/klauspost/compress/gzhttp"
	"github.com/labstack/echo/v4"

	"fourinarow/db"
	"fourinarow/handlers/internal/compute"
	"fourinarow/handlers/internal/limit"
	"fourinarow/handlers/internal/web"
	"fourinarow/views"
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
	// PushTransport carries notifications to the browsers' push services. If it is nil, they are off.
	PushTransport http.RoundTripper
	// Cores is how many searches may run at once. If it is 0, GOMAXPROCS is.
	Cores int
	// TableBytes is the solver's memory, as in [fourinarow/engine/solver.Options].
	TableBytes int
	Logger     *slog.Logger
	// Host is what the pages say of whoever runs the server.
	Host views.Host
	// Metrics gets those of requests, streams and searches, unless it is nil.
	Metrics *metrics.Set
}

// Server serves the whole site. It only joins the areas, each of which serves its own pages.
type Server struct {
	*searches
	handler http.Handler
	options Options

	game     *gameArea
	matches  *matchArea
	rooms    *roomArea
	review   *reviewArea
	analysis *analysisArea
	learning *learningArea
	stats    *statsArea
	data     *dataArea
	offline  *offlineArea
	api      *apiArea
	site     *siteArea
}

// services is what every area needs.
type services struct {
	*web.Gateway
	background *compute.Background
	host       views.Host
}

// New returns a server for the players in the store.
func New(store *db.Store, options Options) (*Server, error) {
	log := cmp.Or(options.Logger, slog.Default())
	shared := &services{
		Gateway: web.NewGateway(store, web.Options{
			RateLimit: options.RateLimit, TrustedProxies: options.TrustedProxies,
			PublicURL: options.PublicURL, NetworkURL: options.NetworkURL, Logger: log,
		}),
		background: compute.NewBackground(log),
		host:       options.Host,
	}
	s := &Server{searches: newSearches(shared, options), options: options}
	s.matches = newMatchArea(shared, options)
	s.rooms = &roomArea{s.matches}
	s.game = newGameArea(s.searches, s.matches)
	s.review = newReviewArea(s.searches)
	s.analysis = &analysisArea{s.searches}
	s.learning = &learningArea{s.searches}
	s.data = &dataArea{shared, s.matches}
	s.stats = &statsArea{shared, s.data}
	s.offline = &offlineArea{services: shared}
	s.api = newAPIArea(s.searches)
	s.site = &siteArea{shared}

	e := echo.New()
	if options.Metrics != nil {
		e.Pre(s.measure(options.Metrics))
	}
	if err := s.Install(e); err != nil {
		return nil, err
	}
	s.route(e)
	compress, err := gzhttp.NewWrapper(gzhttp.EnableZstd(false), gzhttp.MinSize(256), gzhttp.ExceptContentTypes([]string{"image/png", eventStream}))
	if err != nil {
		return nil, err
	}
	s.handler = compress(e)
	return s, nil
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) { s.handler.ServeHTTP(w, r) }

// Serve is server.Serve within the caps on connections: in all, and for each address but a trusted proxy's.
// It sets server.ConnState, and speaks TLS if the server has a TLSConfig.
func (s *Server) Serve(server *http.Server, listener net.Listener) error {
	limited := limit.Listen(listener, limit.Caps{Max: s.options.MaxConnections, RateLimit: s.options.RateLimit, IsProxy: s.Trusts, Log: s.Log})
	server.ConnState = limited.ConnState
	if server.TLSConfig != nil {
		return server.ServeTLS(limited, "", "")
	}
	return server.Serve(limited)
}

// CloseStreams ends every event stream and refuses new ones, and stops the work in the
// background. Register it with [http.Server.RegisterOnShutdown].
func (s *Server) CloseStreams() { s.background.Stop() }

// Close is CloseStreams, and then waits for the work in the background. Call it before closing the store.
func (s *Server) Close() {
	s.CloseStreams()
	s.background.Wait()
}
