package main

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"runtime"
	"strings"
	"sync"
	"time"

	"github.com/VictoriaMetrics/metrics"

	"fourinarow/db"
	"fourinarow/handlers"
	"fourinarow/views"
	"fourinarow/views/i18n"
)

// shutdownGrace is longer than any request may take, but for a download.
const shutdownGrace = 20 * time.Second

func serve(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	// Never touched, so it takes no memory. It spaces out garbage collections while the heap is small, which is worth 7% of the drops.
	defer runtime.KeepAlive(make([]byte, 16<<20))

	c, status := readConfig(serveUsage, args, stdout, stderr)
	if c == nil {
		return status
	}
	if *c.database == "" {
		return fail(stderr, errNoDatabase)
	}
	if err := checkTableMemory(c.tableMB); err != nil {
		return fail(stderr, err)
	}
	c.site.TableBytes = c.tableMB << 20
	c.site.Logger = slog.New(slog.NewTextHandler(stderr, &slog.HandlerOptions{Level: c.logLevel}))
	slog.SetDefault(c.site.Logger)
	c.site.Cores = addSpareThreads()
	if err := openAndServe(ctx, c, stdout); err != nil && !errors.Is(err, context.Canceled) {
		return fail(stderr, err)
	}
	return 0
}

// openAndServe opens the host's certificate, the ports and the database, in the order in which a failure leaves least behind.
func openAndServe(ctx context.Context, c *config, stdout io.Writer) (err error) {
	s := &server{config: c, metrics: metrics.NewSet()}
	if c.certFile != "" {
		own := &fileCertificate{certFile: c.certFile, keyFile: c.keyFile, domain: c.domain}
		if err := own.reload(); err != nil {
			return err
		}
		s.tls = &tls.Config{GetCertificate: own.get}
	}
	if s.listeners, err = listen(c); err != nil {
		return err
	}
	defer s.listeners.close()
	// The first page's words and templates are read while the database opens.
	go i18n.English()
	go views.English()
	if s.store, err = db.Open(ctx, *c.database); err != nil {
		return fmt.Errorf("cannot use the database %s: %w", *c.database, err)
	}
	defer func() { err = errors.Join(err, s.store.Close()) }()
	if c.domain != "" && c.certFile == "" {
		if s.acme, err = newACMECertificate(c, s.listeners); err != nil {
			return err
		}
		defer s.acme.cache.Stop()
		s.tls = s.acme.TLSConfig()
		s.tls.NextProtos = append([]string{"h2", "http/1.1"}, s.tls.NextProtos...)
	}
	return s.run(ctx, stdout)
}

// server is all that serve has opened.
type server struct {
	*config
	listeners *listeners
	store     *db.Store
	metrics   *metrics.Set
	tls       *tls.Config      // nil for plain HTTP
	acme      *acmeCertificate // nil unless the server gets its own
}

// run serves until the context ends, and then finishes the requests in flight.
func (s *server) run(ctx context.Context, stdout io.Writer) error {
	site, err := handlers.New(s.store, s.siteOptions(ctx))
	if err != nil {
		return err
	}
	defer site.Close()
	var background sync.WaitGroup
	defer background.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()

	var backups *dailyBackups
	if s.backups != "" {
		backups = newDailyBackups(s.backups, s.metrics)
	}
	background.Go(func() { keepUp(ctx, s.store, backups) })

	failed := make(chan error, 3)
	serveBeside := func(listener net.Listener, handler http.Handler) {
		side := newHTTPServer(handler)
		side.SetKeepAlivesEnabled(false) // it has few connections to give
		context.AfterFunc(ctx, func() { side.Close() })
		go func() { failed <- side.Serve(listener) }()
	}
	if s.listeners.metrics != nil {
		serveBeside(s.listeners.metrics, serveMetrics(ctx, s.metrics, s.store))
	}
	if s.listeners.redirects != nil {
		redirect := redirectToHTTPS(site, s.site.PublicURL, portOf(s.listeners.game))
		if s.acme != nil {
			redirect = s.acme.issuer.HTTPChallengeHandler(redirect)
		}
		serveBeside(s.listeners.redirects, redirect)
	}
	var inFlight sync.RWMutex // held to read by each request
	game := newHTTPServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		inFlight.RLock()
		defer inFlight.RUnlock()
		site.ServeHTTP(w, r)
	}))
	game.TLSConfig = s.tls
	game.RegisterOnShutdown(site.CloseStreams)
	go func() { failed <- site.Serve(game, s.listeners.game) }()
	if s.acme != nil {
		if err := s.acme.ManageAsync(ctx, []string{s.domain}); err != nil {
			return fmt.Errorf("cannot use the stored certificate: %w", err)
		}
	}
	fmt.Fprint(stdout, s.announcement())

	select {
	case err := <-failed:
		if ctx.Err() == nil {
			return err
		}
	case <-ctx.Done():
	}
	err = shutDown(game)
	inFlight.Lock() // a request that has been cut off must end before the store is closed
	defer inFlight.Unlock()
	return err
}

// siteOptions completes the options with what is known only once the listeners are open.
func (s *server) siteOptions(ctx context.Context) handlers.Options {
	fitConnections(&s.site, s.listeners.descriptors)
	s.site.Host.DailyBackups = s.backups != ""
	if !s.noPush {
		s.site.PushTransport = http.DefaultTransport
	}
	if s.listeners.metrics != nil {
		s.site.Metrics = s.metrics
	}
	if s.domain != "" && s.site.PublicURL == "" {
		s.site.PublicURL, _ = parseOrigin(fmt.Sprintf("https://%s:%d", s.domain, portOf(s.listeners.game))) // the domain has been checked
	}
	if s.tls == nil { // a certificate is seldom good for a bare address
		var local string
		if local, s.site.NetworkURL = listeningURLs("http", s.listeners.game.Addr()); s.site.PublicURL == "" {
			warnOfNewAddress(ctx, s.store, local, s.site.NetworkURL)
		}
	}
	return s.site
}

func (s *server) announcement() string {
	text := new(strings.Builder)
	if s.domain != "" {
		fmt.Fprintln(text, "Four in a Row is at", s.site.PublicURL)
		fmt.Fprintln(text, "It listens on", s.listeners.game.Addr())
	} else {
		local, _ := listeningURLs(s.scheme(), s.listeners.game.Addr())
		fmt.Fprintln(text, "Four in a Row is at", local)
	}
	if s.site.NetworkURL != "" {
		fmt.Fprintln(text, "On your network it is at", s.site.NetworkURL)
	}
	if s.listeners.redirects != nil {
		fmt.Fprintln(text, "It redirects plain HTTP from", s.listeners.redirects.Addr())
	}
	if s.listeners.metrics != nil {
		local, _ := listeningURLs("http", s.listeners.metrics.Addr())
		fmt.Fprintln(text, "Its metrics are at", local+"/metrics")
	}
	fmt.Fprintln(text, "Its database is", *s.database)
	announceKept(text, "the upgrade", s.store.BeforeUpgrade())
	return text.String()
}

func newHTTPServer(handler http.Handler) *http.Server {
	return &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 5 * time.Second,
		ReadTimeout:       10 * time.Second,
		WriteTimeout:      30 * time.Second,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    32 << 10,
		ErrorLog:          slog.NewLogLogger(slog.Default().Handler(), slog.LevelInfo),
	}
}

// shutDown cuts off what outlasts the grace. That is a slow reader's download, and no failure of the server's.
func shutDown(server *http.Server) error {
	slog.Info("shutting down")
	grace, stop := context.WithTimeout(context.Background(), shutdownGrace)
	defer stop()
	if err := server.Shutdown(grace); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	slog.Info("cutting off the answers that are still being read")
	return server.Close()
}
