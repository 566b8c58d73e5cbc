package main

import (
	"errors"
	"flag"
	"log/slog"
	"strings"

	"fourinarow/engine/solver"
	"fourinarow/handlers"
)

const serveUsage = `Four in a Row

Usage:
  fourinarow [serve] [flags]     serve the game
  fourinarow solve [flags]       score positions exactly
  fourinarow rate -- COMMAND     play your own program against the ladder
  fourinarow backup FILE         copy the database, even while it is served
  fourinarow restore BACKUP      put a copy in the database's place

Each command has its own --help. These flags are those of serve; each can also
be set by a variable such as FOURINAROW_ADDR or FOURINAROW_RATE_LIMIT.

`

// config is what the flags of serve say.
type config struct {
	addr        string
	database    *string
	tableMB     int
	logLevel    slog.Level
	showVersion bool
	site        handlers.Options
}

func (c *config) flags() *flag.FlagSet {
	flags := flag.NewFlagSet("serve", flag.ContinueOnError)
	c.database = databaseFlag(flags)
	flags.StringVar(&c.addr, "addr", "127.0.0.1:8080", "the `address` to listen on; :8080 serves the home network")
	flags.IntVar(&c.tableMB, "table-mb", solver.DefaultTableBytes>>20, "the solver's memory in `megabytes`, taken on first use")
	flags.BoolVar(&c.showVersion, "version", false, "print the version")
	flags.IntVar(&c.site.RateLimit, "rate-limit", 100, "`writes` a second from one address; 0 turns all rate limits off")
	flags.IntVar(&c.site.MaxStreams, "max-streams", handlers.DefaultMaxStreams, "the most match `pages` that get live updates at once")
	flags.TextVar(&c.logLevel, "log-level", slog.LevelWarn, "the least `level` to log: debug, which logs each request, info, warn or error")
	flags.Func("public-url", "the `URL` at which players reach the server, for shared links", func(text string) (err error) {
		c.site.PublicURL, err = parseOrigin(text)
		return err
	})
	flags.Func("trusted-proxy", "`addresses` or ranges, comma-separated, whose forwarding headers are believed", func(text string) (err error) {
		c.site.TrustedProxies, err = parsePrefixes(text)
		return err
	})
	return flags
}

func (c *config) validate() error {
	switch {
	case !strings.Contains(c.addr, ":"): // an empty one would mean every interface
		return errors.New("--addr needs a colon, like 127.0.0.1:8080 or :8080")
	case c.site.RateLimit < 0 || c.site.RateLimit > 1e6:
		return errors.New("--rate-limit must be from 0 to 1000000")
	case c.site.MaxStreams < 1:
		return errors.New("--max-streams must be at least 1")
	case !validTable(c.tableMB):
		return errTableSize
	}
	return nil
}
