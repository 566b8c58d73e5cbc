package handlers

import (
	"cmp"
	"crypto/hmac"
	cryptorand "crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/netip"
	"net/url"
	"strings"

	qr "github.com/piglig/go-qr"

	"fourinarow/db"
	"fourinarow/engine"
	"fourinarow/engine/match"
	"fourinarow/views"
)

func (t *turn) invite() (views.Notice, error) {
	s := t.server
	seat := engine.Seat(rand.IntN(2))
	if t.form.Get("host") != "random" {
		if err := pick(t.form, "host", seats, &seat); err != nil {
			return "", err
		}
	}
	if err := s.admit(t.request); err != nil {
		return "", err
	}
	link := s.newLink(t.id, cmp.Or(t.form.Get("invite"), cryptorand.Text()))
	err := s.store.CreateMatch(t.ctx(), t.id, db.Match{Link: link, Match: match.New(t.id, seat, s.now())})
	if err == nil {
		t.next = matchPath(link)
	}
	return "", err
}

// newLink is 120 bits that nobody can guess, and the same for a form that is sent twice.
func (s *Server) newLink(host, nonce string) string {
	mac := hmac.New(sha256.New, s.store.CookieKey())
	fmt.Fprintf(mac, "link %s %s", host, nonce)
	return strings.ToLower(base32.StdEncoding.EncodeToString(mac.Sum(nil)[:15]))
}

func matchPath(link string) string { return "/m/" + link }

// origin is the scheme and host of the links that a visitor shares.
func (s *Server) origin(r *request) string {
	origin := r.Scheme() + "://" + r.Request().Host
	if localOnly(origin) {
		origin = cmp.Or(s.options.NetworkURL, origin)
	}
	return cmp.Or(s.options.PublicURL, origin)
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

func (s *Server) showQRCode(r *request) error {
	m, err := s.findMatch(r.Param("link"))
	if err != nil {
		return err
	}
	code, err := qr.EncodeText(s.origin(r)+matchPath(m.Link), qr.Medium)
	if err != nil {
		return badForm(err) // only an absurd host name is too long for a code
	}
	image, err := code.ToPNGBytes(qr.NewQrCodeImgConfig(8, 4))
	if err != nil {
		return err
	}
	return r.Blob(http.StatusOK, "image/png", image)
}

func (s *Server) openMatches(r *request) ([]views.OpenMatch, error) {
	matches, err := s.store.OpenMatches(r.id, s.now(), listedMatches)
	open := make([]views.OpenMatch, len(matches))
	for i, m := range matches {
		open[i] = views.NewOpenMatch(matchPath(m.Link), m.Match, r.id, s.now())
	}
	return open, err
}
