package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"time"

	"fourinarow/db"
	"fourinarow/handlers"
	"fourinarow/views"
	"fourinarow/views/i18n"
)

// shutdownGrace is longer than any request may take, but for a download.
const shutdownGrace = 20 * time.Second

func serve(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	var c config
	operands, status, ok := parseFlags(c.flags(), serveUsage, args, stdout, stderr)
	switch {
	case !ok:
		return status
	case c.showVersion:
		fmt.Fprintln(stdout, "fourinarow", version())
		return 0
	case len(operands) > 0:
		return misuse(stderr, fmt.Errorf("unexpected argument %q", operands[0]))
	}
	if err := c.validate(); err != nil {
		return misuse(stderr, err)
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
	fitConnections(&c.site, descriptors())
	c.site.Cores = addSpareThreads()
	if err := listenAndServe(ctx, c, stdout); err != nil && !errors.Is(err, context.Canceled) {
		return fail(stderr, err)
	}
	return 0
}

// listenAndServe serves until the context ends, and then finishes the requests in flight.
func listenAndServe(ctx context.Context, c config, stdout io.Writer) (err error) {
	listener, err := net.Listen("tcp", c.addr)
	if err != nil {
		return fmt.Errorf("cannot listen on %s (choose another address with --addr): %w", c.addr, err)
	}
	defer listener.Close()
	// The first page's words and templates are read while the database opens.
	go i18n.English()
	go views.English()
	store, err := db.Open(ctx, *c.database)
	if err != nil {
		return fmt.Errorf("cannot use the database %s: %w", *c.database, err)
	}
	defer func() { err = errors.Join(err, store.Close()) }()

	local, network := listeningURLs(listener.Addr())
	c.site.NetworkURL = network
	if c.site.PublicURL == "" {
		warnOfNewAddress(ctx, store, local, network)
	}
	site, err := handlers.New(store, c.site)
	if err != nil {
		return err
	}
	defer site.Close()
	server := newHTTPServer(site)
	server.RegisterOnShutdown(site.CloseStreams)

	fmt.Fprintln(stdout, "Four in a Row is at", local)
	if network != "" {
		fmt.Fprintln(stdout, "On your network it is at", network)
	}
	fmt.Fprintln(stdout, "Its database is", *c.database)
	announceKept(stdout, "the upgrade", store.BeforeUpgrade())

	var background sync.WaitGroup
	defer background.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	background.Go(func() { keepUp(ctx, store) })

	failed := make(chan error, 1)
	go func() { failed <- site.Serve(server, listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
		return shutDown(server)
	}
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
