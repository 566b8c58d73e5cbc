package web

import (
	"cmp"
	"crypto/rand"
	"encoding/base32"
	"errors"
	"net/http"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"fourinarow/db"
	"fourinarow/engine/player"
	"fourinarow/views"
)

const (
	// renewAfter is the age from which a page load renews the cookie.
	renewAfter = 30 * 24 * time.Hour
	// lastUsePrecision is how old a device's last use may be before a POST records a new one.
	lastUsePrecision = time.Hour
	// minNonce is the length of a nonce that cannot be guessed, as from [rand.Text].
	minNonce = 26
)

// ErrNeedsCookies refuses what cannot be done for a browser that keeps no cookie.
var ErrNeedsCookies = errors.New("cookies are blocked")

// cookieState is what came in place of a request's cookie.
type cookieState uint8

const (
	missing   cookieState = iota
	foreign               // not signed with this database's key
	signedOut             // ours, and signed out
	unchecked             // ours, but the database cannot say whose
	signedIn
)

// identity is who sent a request.
type identity struct {
	state  cookieState
	cookie session   // as it came, or as it will be set
	legacy bool      // it came with no device, so cookie.device is only a candidate
	device db.Device // Added is zero unless it is stored
}

// identify gives the request its player. Unless the cookie is signed in, that is a newcomer whom no cookie names yet.
func (r *Request) identify() (err error) {
	r.cookie, r.state = r.Gateway.Cookies.read(r.Request())
	if r.state == unchecked {
		if r.legacy = r.cookie.device == ""; r.legacy {
			r.cookie.device = r.candidateDevice()
		}
		switch r.device, err = r.Gateway.Store.Identify(r.cookie.player, r.cookie.device); {
		case err == nil:
			r.ID, r.state = r.device.Player, signedIn
			return nil
		case errors.Is(err, db.ErrSignedOut):
			r.state, err = signedOut, nil
		}
	}
	r.becomeNewcomer()
	r.Cookieless = r.state == missing || r.state != unchecked && !r.IsPageLoad()
	return err
}

// candidateDevice is the id for which a legacy cookie is swapped. It follows from the form's nonce, so that
// a browser which has signed out the legacy cookies, and lost the answer, gets its own by asking again.
func (r *Request) candidateDevice() string {
	return base32.StdEncoding.EncodeToString(r.Gateway.Cookies.Sign("device %s %s", r.cookie.player, r.SecretNonce()))[:minNonce]
}

// SecretNonce is the form's nonce, if that is too long to guess, and else a new one.
func (r *Request) SecretNonce() string {
	if nonce := r.Form.Get("nonce"); len(nonce) >= minNonce {
		return nonce
	}
	return rand.Text()
}

func (r *Request) becomeNewcomer() {
	r.ID, r.legacy = rand.Text(), false
	r.cookie = session{player: r.ID, device: rand.Text()}
	r.device = db.Device{ID: r.cookie.device, Player: r.ID}
}

// IsPageLoad reports whether the request is a navigation or a plain form, which no browser sends without its cookie.
// Safari does leave it off some images and fetches. Sec-Fetch headers are sent only over https.
func (r *Request) IsPageLoad() bool {
	header := r.Request().Header
	switch accept := header.Get("Accept"); {
	case r.HTMX() || r.pageLanguage() != "": // one of our scripts
		return false
	case strings.Contains(accept, "text/html"):
		return true
	default: // a program other than a browser
		return (accept == "" || accept == "*/*") && cmp.Or(header.Get("Sec-Fetch-Dest"), "document") == "document"
	}
}

// keepCookie sees to the cookie of a visit. Only a page load starts a player, so that a request
// which merely lacks its cookie replaces none.
func (r *Request) keepCookie() {
	switch {
	case r.state == unchecked:
	case r.state != signedIn && r.IsPageLoad():
		r.beforePage(r.startPlayer)
	case r.state == signedOut && r.HTMX():
		r.Response().Header().Set("HX-Redirect", Address("/data", map[string]string{"notice": string(views.SignedOut)}))
	case r.state != signedIn:
		r.Response().Header().Set("Cookie-Missing", "true") // for cookie.js
	case r.Request().Method == http.MethodPost && r.legacy:
		r.noteUse() // first, since the handler may sign out the legacy cookies
	case r.Request().Method == http.MethodPost:
		r.Response().Before(r.noteUse) // last, since the handler may store a newcomer
	case !r.legacy && r.Gateway.Now().Sub(r.cookie.issued) >= renewAfter && r.IsPageLoad():
		r.beforePage(r.renewCookie)
	}
}

// beforePage runs f just before the answer is sent, if that is a page which exists, or a redirect.
func (r *Request) beforePage(f func()) {
	response := r.Response()
	response.Before(func() {
		html := strings.HasPrefix(response.Header().Get(echo.HeaderContentType), echo.MIMETextHTML)
		if html && response.Status != http.StatusNotFound || response.Header().Get(echo.HeaderLocation) != "" {
			f()
		}
	})
}

// startPlayer sets a newcomer's cookie, unless the handler has done so.
func (r *Request) startPlayer() {
	if r.state != signedIn {
		r.setCookie()
	}
}

// renewCookie asks again, since a slow page must not put back a cookie that has been signed out meanwhile.
func (r *Request) renewCookie() {
	if d, err := r.Gateway.Store.Identify(r.cookie.player, r.cookie.device); err == nil {
		r.ID = d.Player
		r.setCookie()
	}
}

func (r *Request) setCookie() {
	if r.state == signedOut {
		r.Gateway.Cookies.markSignedOut(r)
	}
	r.state, r.legacy = signedIn, false
	r.cookie.player, r.cookie.issued = r.ID, r.Gateway.Now()
	if err := r.Gateway.Cookies.write(r, r.cookie); err != nil {
		r.Gateway.Log.Error("a cookie was not set", "error", err)
	}
}

// noteUse keeps the list of devices up to date. A newcomer gets no row, and a failure stops nothing.
func (r *Request) noteUse() {
	due := r.legacy || r.Gateway.Now().Sub(r.device.Used) >= lastUsePrecision && r.Response().Status < http.StatusBadRequest
	if due && r.device.Added.IsZero() {
		_, due, _ = r.Gateway.Store.Player(r.ID) // the handler meets the same failure
	}
	if due {
		if err := r.saveDevice(); errors.Is(err, db.ErrUnavailable) {
			r.Gateway.LogStorage(err)
		}
	}
}

func (r *Request) saveDevice() error {
	d, now := r.Device(), r.Gateway.Now()
	d.Player, d.Added, d.Used = r.cookie.player, now, now
	if err := r.Gateway.Store.SaveDevice(r.Ctx(), d, r.legacy && r.device.Added.IsZero()); err != nil {
		return err
	}
	if r.device.Added, r.device.Used = now, now; r.legacy {
		r.setCookie()
	}
	return nil
}

// Device is the visitor's browser, stored or not, with the names that this request gives it.
func (r *Request) Device() db.Device {
	d := r.device
	d.Browser, d.System = describeAgent(r.Request().UserAgent())
	return d
}

// DeviceID names the visitor's browser. Call [Request.SaveDevice] before storing anything under it.
func (r *Request) DeviceID() string { return r.device.ID }

// SaveDevice stores the visitor's browser, and their player if that is a newcomer. It counts no new player: see [Request.EnsurePlayer].
func (r *Request) SaveDevice() error {
	switch {
	case r.Cookieless:
		return ErrNeedsCookies
	case r.device.Added.IsZero():
		return r.saveDevice()
	default:
		return nil
	}
}

// EnsurePlayer reports whether the visitor may be stored, and counts one who is not yet as a new player.
func (r *Request) EnsurePlayer() error {
	if r.Cookieless {
		return ErrNeedsCookies
	}
	g := r.Gateway
	if _, stored, err := g.Store.Player(r.ID); stored || err != nil {
		return err
	}
	return g.Limits.NewPlayers.Take(r.RealIP(), g.Now())
}

// SignedOut reports whether the request came with a cookie that has been signed out.
func (r *Request) SignedOut() bool { return r.state == signedOut }

// StartPlayer sets a cookie for a visitor who has none, though the request is no page load.
func (r *Request) StartPlayer() {
	if r.state == missing || r.state == foreign {
		r.setCookie()
	}
}

// ReplaceSignedOut is for a page that otherwise sets no cookie.
func (r *Request) ReplaceSignedOut() {
	if r.SignedOut() && r.IsPageLoad() {
		r.StartOver()
	}
}

// StartOver makes a browser that has been signed out a new visitor, and has it clear what it holds.
func (r *Request) StartOver() {
	r.becomeNewcomer()
	r.state = signedOut
	r.setCookie()
}

// SwitchPlayer follows the store, which has made the browser that player.
func (r *Request) SwitchPlayer(id string) {
	if id != r.ID {
		r.ID, r.device.Player = id, id
		r.setCookie()
	}
}

// Viewer is the player, or a newcomer if the database cannot be read, so that pages which need only
// the settings still work. A page that shows what the player has done must ask the store, and fail with it.
func (g *Gateway) Viewer(id string) player.Player {
	p, _, err := g.Store.Player(id)
	if err != nil {
		g.LogStorage(err)
	}
	return p
}
