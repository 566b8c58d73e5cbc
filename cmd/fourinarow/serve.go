package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"runtime"
	"strings"
	"time"

	"fourinarow/db"
	"fourinarow/engine/solver"
	"fourinarow/handlers"
	"fourinarow/views"
	"fourinarow/views/i18n"
)

const serveUsage = `Four in a Row

Usage:
  fourinarow [serve] [flags]     serve the game
  fourinarow solve [flags]       score positions exactly
  fourinarow backup FILE         copy the database, even while it is served

Each command has its own --help. These flags are those of serve; each can also
be set by a variable such as FOURINAROW_ADDR or FOURINAROW_RATE_LIMIT.

`

const (
	// shutdownGrace is longer than any request may take.
	shutdownGrace = 20 * time.Second
	// spareConnections is how many may be open beside the event streams.
	spareConnections = 4000
	// keptDescriptors is several times what the database, the listener and the runtime need.
	keptDescriptors = 64
)

func serve(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	var (
		flags   = flag.NewFlagSet("serve", flag.ContinueOnError)
		options handlers.Options
		level   slog.Level

		addr        = flags.String("addr", "127.0.0.1:8080", "the `address` to listen on; :8080 serves the home network")
		path        = databaseFlag(flags)
		tableMB     = flags.Int("table-mb", solver.DefaultTableBytes>>20, "the solver's memory in `megabytes`, taken on first use")
		showVersion = flags.Bool("version", false, "print the version")
	)
	flags.IntVar(&options.RateLimit, "rate-limit", 100, "`writes` a second from one address; 0 turns all rate limits off")
	flags.IntVar(&options.MaxStreams, "max-streams", handlers.DefaultMaxStreams, "the most match `pages` that get live updates at once")
	flags.TextVar(&level, "log-level", slog.LevelWarn, "the least `level` to log: debug, which logs each request, info, warn or error")
	flags.Func("public-url", "the `URL` at which players reach the server, for shared links", func(text string) (err error) {
		options.PublicURL, err = parseOrigin(text)
		return err
	})
	flags.Func("trusted-proxy", "`addresses` or ranges, comma-separated, whose forwarding headers are believed", func(text string) (err error) {
		options.TrustedProxies, err = parsePrefixes(text)
		return err
	})

	operands, status, ok := parseFlags(flags, serveUsage, args, stdout, stderr)
	switch {
	case !ok:
		return status
	case *showVersion:
		fmt.Fprintln(stdout, "fourinarow", version())
		return 0
	case len(operands) > 0:
		return misuse(stderr, fmt.Errorf("unexpected argument %q", operands[0]))
	case !strings.Contains(*addr, ":"): // an empty one would mean every interface
		return misuse(stderr, errors.New("--addr needs a colon, like 127.0.0.1:8080 or :8080"))
	case options.RateLimit < 0 || options.RateLimit > 1e6:
		return misuse(stderr, errors.New("--rate-limit must be from 0 to 1000000"))
	case options.MaxStreams < 1:
		return misuse(stderr, errors.New("--max-streams must be at least 1"))
	case !validTable(*tableMB):
		return misuse(stderr, errTableSize)
	case *path == "":
		return fail(stderr, errNoDatabase)
	}
	options.TableBytes = *tableMB << 20
	options.Logger = slog.New(slog.NewTextHandler(stderr, &slog.HandlerOptions{Level: level}))
	fitConnections(&options, descriptors())
	options.Cores = keepThreadsForMoves()
	if err := listenAndServe(ctx, *addr, *path, options, stdout); err != nil {
		return fail(stderr, err)
	}
	return 0
}

// fitConnections caps connections so that descriptors never run out, and streams so that they never take every connection.
func fitConnections(options *handlers.Options, descriptors int) {
	room := max(descriptors-keptDescriptors, descriptors/2)
	if streams := room - min(room/2, spareConnections); streams < options.MaxStreams {
		options.MaxStreams = streams
		options.Logger.Info("few descriptors: raise ulimit -n for more players", "connections", room, "streams", streams)
	}
	options.MaxConnections = min(room, options.MaxStreams+spareConnections)
}

// keepThreadsForMoves lets Go run more threads than there are cores, and returns the number of cores. While searches
// hold all its threads, Go looks at the network only every 10 ms, whereas the system wakes a spare thread at once.
// One more is the database's: while that waits for the disk, the moves that it has just saved are queued behind it.
func keepThreadsForMoves() (cores int) {
	cores = runtime.GOMAXPROCS(0)
	runtime.GOMAXPROCS(cores + (cores+1)/2 + 1)
	return cores
}

// listenAndServe serves until the context ends, and then finishes the requests in flight.
func listenAndServe(ctx context.Context, addr, path string, options handlers.Options, stdout io.Writer) (err error) {
	listener, err := net.Listen("tcp", addr)
	if err != nil {
		return fmt.Errorf("cannot listen on %s (choose another address with --addr): %w", addr, err)
	}
	defer listener.Close()
	// The first page's words and templates are read while the database opens.
	go i18n.English()
	go views.English()
	store, err := db.Open(ctx, path)
	if err != nil {
		return fmt.Errorf("cannot use the database %s: %w", path, err)
	}
	defer func() { err = errors.Join(err, store.Close()) }()

	local, network := listeningURLs(listener.Addr())
	options.NetworkURL = network
	site, err := handlers.New(store, options)
	if err != nil {
		return err
	}
	defer site.Close()
	server := &http.Server{
		Handler:           site,
		ReadHeaderTimeout: 5 * time.Second,
		ReadTimeout:       10 * time.Second,
		WriteTimeout:      30 * time.Second,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    32 << 10,
		ErrorLog:          slog.NewLogLogger(options.Logger.Handler(), slog.LevelInfo),
	}
	server.RegisterOnShutdown(site.CloseStreams)

	fmt.Fprintln(stdout, "Four in a Row is at", local)
	if network != "" {
		fmt.Fprintln(stdout, "On your network it is at", network)
	}
	fmt.Fprintln(stdout, "Its database is", path)

	failed := make(chan error, 1)
	go func() { failed <- site.Serve(server, listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	options.Logger.Info("shutting down")
	grace, stop := context.WithTimeout(context.WithoutCancel(ctx), shutdownGrace)
	defer stop()
	return server.Shutdown(grace)
}
