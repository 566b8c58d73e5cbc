package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"log/slog"
	"net"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/caddyserver/certmagic"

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
  fourinarow health              ask the running server whether all is well

Each command has its own --help. These flags are those of serve; each can also
be set by a variable such as FOURINAROW_ADDR or FOURINAROW_RATE_LIMIT.

`

// config is what the flags of serve say.
type config struct {
	addr, httpAddr, metricsAddr string // the last two are empty if they are off

	domain, acmeDirectory string
	certFile, keyFile     string

	database    *string
	backups     string
	tableMB     int
	logLevel    slog.Level
	showVersion bool
	noPush      bool
	site        handlers.Options
}

// readConfig gives nil if the command is to end with the status.
func readConfig(usage string, args []string, stdout, stderr io.Writer) (c *config, status int) {
	c = &config{}
	operands, status, ok := parseFlags(c.flags(), usage, args, stdout, stderr)
	switch {
	case !ok:
		return nil, status
	case c.showVersion:
		fmt.Fprintln(stdout, "fourinarow", version())
		return nil, 0
	case len(operands) > 0:
		return nil, misuse(stderr, fmt.Errorf("unexpected argument %q", operands[0]))
	}
	if err := c.validate(); err != nil {
		return nil, misuse(stderr, err)
	}
	c.completeAddresses()
	return c, 0
}

func (c *config) flags() *flag.FlagSet {
	flags := flag.NewFlagSet("serve", flag.ContinueOnError)
	addressFlag := func(addr *string, name, usage string, words ...string) {
		flags.Func(name, usage, func(text string) error {
			// An empty address would mean every interface.
			if _, _, err := net.SplitHostPort(text); err != nil && !slices.Contains(words, text) {
				return errors.New("write it with a colon, like 127.0.0.1:8080 or :8080")
			}
			*addr = text
			return nil
		})
	}
	addressFlag(&c.addr, "addr", "the `address` to listen on; :8080 serves the home network (default 127.0.0.1:8080, or :443 for HTTPS)")
	addressFlag(&c.httpAddr, "http-addr", "the `address` that redirects plain HTTP to HTTPS, or off (default port 80 beside port 443)", "off")
	addressFlag(&c.metricsAddr, "metrics-addr", "the `address` that serves Prometheus metrics at /metrics", "")
	flags.Func("domain", "the `name` to serve over HTTPS, with a certificate from Let's Encrypt, whose terms you accept", func(text string) (err error) {
		c.domain, err = parseDomain(text)
		return err
	})
	flags.StringVar(&c.acmeDirectory, "acme-directory", certmagic.LetsEncryptProductionCA, "the `URL` of the authority that gives --domain its certificate")
	flags.StringVar(&c.certFile, "tls-cert", "", "a PEM `file` with your own certificate and its chain, to serve HTTPS with")
	flags.StringVar(&c.keyFile, "tls-key", "", "a PEM `file` with the key of --tls-cert")
	flags.Func("public-url", "the `URL` at which players reach the server, for shared links", func(text string) (err error) {
		c.site.PublicURL, err = parseOrigin(text)
		return err
	})
	flags.Func("trusted-proxy", "`addresses` or ranges, comma-separated, whose forwarding headers are believed", func(text string) (err error) {
		c.site.TrustedProxies, err = parsePrefixes(text)
		return err
	})
	c.database = databaseFlag(flags)
	flags.StringVar(&c.backups, "backups", "", "the `folder` for a checked copy of the database each day; the last seven are kept")
	flags.StringVar(&c.site.Host.Contact, "contact", "", "your address or notice, as plain `text` for the FAQ")
	flags.IntVar(&c.tableMB, "table-mb", solver.DefaultTableBytes>>20, "the solver's memory in `megabytes`, taken on first use")
	flags.IntVar(&c.site.RateLimit, "rate-limit", 100, "`writes` a second from one address; 0 turns all rate limits off")
	flags.IntVar(&c.site.MaxStreams, "max-streams", handlers.DefaultMaxStreams, "the most match `pages` that get live updates at once")
	flags.BoolVar(&c.noPush, "no-push", false, "offer no notifications, so that nothing is sent to the browsers' push services")
	flags.TextVar(&c.logLevel, "log-level", slog.LevelWarn, "the least `level` to log: debug, which logs each request, info, warn or error")
	flags.BoolVar(&c.showVersion, "version", false, "print the version")
	return flags
}

func (c *config) validate() error {
	https := c.scheme() == "https"
	switch {
	case (c.certFile == "") != (c.keyFile == ""):
		return errors.New("--tls-cert and --tls-key go together")
	case !https && c.httpAddr != "" && c.httpAddr != "off":
		return errors.New("--http-addr only redirects to HTTPS, so it needs --domain or --tls-cert; plain HTTP is served on --addr")
	case https && strings.HasPrefix(c.site.PublicURL, "http:"):
		return errors.New("--public-url must start with https when the server speaks HTTPS")
	case !strings.HasPrefix(c.acmeDirectory, "https://"):
		return errors.New("--acme-directory must start with https://")
	case !utf8.ValidString(c.site.Host.Contact):
		return errors.New("--contact must be UTF-8 text")
	case c.site.RateLimit < 0 || c.site.RateLimit > 1e6:
		return errors.New("--rate-limit must be from 0 to 1000000")
	case c.site.MaxStreams < 1:
		return errors.New("--max-streams must be at least 1")
	case !validTable(c.tableMB):
		return errTableSize
	}
	return nil
}

func (c *config) scheme() string {
	if c.domain != "" || c.certFile != "" {
		return "https"
	}
	return "http"
}

// completeAddresses fills in what depends on whether the server speaks HTTPS.
func (c *config) completeAddresses() {
	usualHost, usualPort := "127.0.0.1", "8080"
	if c.scheme() == "https" {
		usualHost, usualPort = "", "443"
	}
	host, port, _ := net.SplitHostPort(cmp.Or(c.addr, usualHost+":"))
	port = cmp.Or(port, usualPort)
	c.addr = net.JoinHostPort(host, port)
	if c.httpAddr == "off" {
		c.httpAddr = ""
	} else if c.httpAddr == "" && c.scheme() == "https" && port == "443" {
		c.httpAddr = net.JoinHostPort(host, "80")
	}
}
