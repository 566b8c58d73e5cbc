// Package web is what every request passes through: the guards, the cookie and the visitor's identity,
// the form, the language, and the one mapping from an error to an answer.
package web

import (
	"cmp"
	"log/slog"
	"net/http"
	"net/netip"
	"net/url"
	"regexp"
	"strings"
	"sync"
	"time"

	"github.com/labstack/echo/v4"
	"golang.org/x/time/rate"

	"fourinarow/db"
	"fourinarow/handlers/internal/limit"
)

// Options configures a [Gateway]. The fields are those of handlers.Options.
type Options struct {
	RateLimit             int
	TrustedProxies        []netip.Prefix
	PublicURL, NetworkURL string
	Logger                *slog.Logger
}

// Gateway turns what arrives into a visitor's [Request], and an error into its answer.
type Gateway struct {
	Store   *db.Store
	Limits  limit.Rates
	Cookies Cookies
	Now     func() time.Time
	Log     *slog.Logger

	streams                        openStreams
	options                        Options
	failureLog, lockLog, damageLog rate.Sometimes
	proxyWarning                   sync.Once
}

// NewGateway serves the players in the store.
func NewGateway(store *db.Store, options Options) *Gateway {
	return &Gateway{
		Store: store, Limits: limit.NewRates(options.RateLimit), Cookies: NewCookies(store.CookieKey()),
		Now: time.Now, Log: options.Logger, options: options,
		failureLog: rate.Sometimes{Interval: time.Minute}, lockLog: rate.Sometimes{Interval: time.Minute}, damageLog: rate.Sometimes{Interval: time.Minute},
	}
}

// Peek is a request that knows its visitor, if there is one, but reads no form and sets no cookie.
func (g *Gateway) Peek(c echo.Context) *Request {
	r := &Request{Context: c, Gateway: g}
	_ = r.identify() // a newcomer will do
	return r
}

// strayInQuery is what Go refuses in an address, and a browser takes as itself: a semicolon,
// and a percent sign that starts no escape. Other sites add such parameters to our links.
var strayInQuery = regexp.MustCompile(`;|%([[:xdigit:]]{2})?`)

func escapeStray(found string) string {
	if len(found) > 1 {
		return found
	}
	return url.QueryEscape(found)
}

// readFields is those of the body and of the address.
func readFields(c echo.Context) (url.Values, error) {
	r := c.Request()
	r.URL.RawQuery = strayInQuery.ReplaceAllStringFunc(r.URL.RawQuery, escapeStray)
	return c.FormParams()
}

// Visit identifies the visitor and reads the form. A POST counts as a write.
func (g *Gateway) Visit(h func(*Request) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		posted := c.Request().Method == http.MethodPost
		if posted {
			if err := g.Limits.Writes.Take(c.RealIP(), g.Now()); err != nil {
				return err
			}
		}
		form, err := readFields(c)
		if err != nil {
			return badForm(err)
		}
		r := &Request{Context: c, Gateway: g, Form: form}
		if err := r.identify(); err != nil {
			// With no player readable, each page does what it can. Otherwise this one would pass for a newcomer.
			if _, _, alike := g.Store.Player(r.ID); alike == nil {
				return err
			}
		}
		r.keepCookie()
		if posted && r.Cookieless && c.QueryParams().Has("with-cookie") { // cookie.js wants the form sent again, once there is one
			return c.Redirect(http.StatusTemporaryRedirect, c.Request().URL.EscapedPath())
		}
		return h(r)
	}
}

// Origin is the scheme and host of the links that a visitor shares.
func (r *Request) Origin() string {
	origin := r.Scheme() + "://" + r.Request().Host
	if LocalOnly(origin) {
		origin = cmp.Or(r.Gateway.options.NetworkURL, origin)
	}
	return cmp.Or(r.Gateway.options.PublicURL, origin)
}

// LocalOnly reports whether the address leads each machine to itself.
func LocalOnly(address string) bool {
	u, err := url.Parse(address)
	if err != nil {
		return false
	}
	ip, _ := netip.ParseAddr(u.Hostname()) // a name is neither kind of address
	return ip.IsLoopback() || ip.IsUnspecified() || strings.HasSuffix("."+strings.ToLower(u.Hostname()), ".localhost")
}
