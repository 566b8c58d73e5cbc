package handlers

import (
	"cmp"
	"crypto/rand"
	"net/http"
	"net/netip"
	"net/url"
	"regexp"
	"strings"

	"github.com/labstack/echo/v4"
)

// gateway turns what arrives into a visitor's request, and an error into its answer.
type gateway struct {
	*services
	options Options
	cookies cookies
}

func newGateway(shared *services, options Options) *gateway {
	return &gateway{shared, options, newCookies(shared.store.CookieKey())}
}

// newRequest has yet to read the form and the cookie.
func (g *gateway) newRequest(c echo.Context) *request {
	return &request{Context: c, gateway: g}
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
	if r.URL.RawQuery == "" && strings.HasPrefix(r.Header.Get(echo.HeaderContentType), echo.MIMEApplicationForm) {
		r.Form = url.Values{} // so that a move's fields are not copied, to be joined with none
		err := r.ParseForm()
		return r.PostForm, err
	}
	r.URL.RawQuery = strayInQuery.ReplaceAllStringFunc(r.URL.RawQuery, escapeStray)
	return c.FormParams()
}

// visit identifies the visitor and reads the form. A POST counts as a write.
func (g *gateway) visit(h handler) echo.HandlerFunc {
	return func(c echo.Context) error {
		posted := c.Request().Method == http.MethodPost
		if posted {
			if err := g.limits.writes.take(c.RealIP(), g.now()); err != nil {
				return err
			}
		}
		form, err := readFields(c)
		if err != nil {
			return badForm(err)
		}
		r := g.newRequest(c)
		r.form = form
		r.id, r.cookieless = g.cookies.read(c.Request())
		if r.id == "" || !posted && !r.htmx() {
			if r.id == "" {
				r.id = rand.Text()
			}
			if err := g.cookies.write(c, r.id); err != nil {
				return err
			}
		}
		return h(r)
	}
}

// origin is the scheme and host of the links that a visitor shares.
func (r *request) origin() string {
	origin := r.Scheme() + "://" + r.Request().Host
	if localOnly(origin) {
		origin = cmp.Or(r.gateway.options.NetworkURL, origin)
	}
	return cmp.Or(r.gateway.options.PublicURL, origin)
}

// localOnly reports whether the address leads each machine to itself.
func localOnly(address string) bool {
	u, err := url.Parse(address)
	if err != nil {
		return false
	}
	ip, _ := netip.ParseAddr(u.Hostname()) // a name is neither kind of address
	return ip.IsLoopback() || ip.IsUnspecified() || strings.HasSuffix("."+strings.ToLower(u.Hostname()), ".localhost")
}
