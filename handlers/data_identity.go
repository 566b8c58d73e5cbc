package handlers

import (
	"crypto/rand"
	"fmt"
	"net/http"

	"fourinarow/engine/pairing"
	"fourinarow/handlers/internal/web"
)

// browserCookie tells apart browsers that are one player. Only /data gets it, until the browser closes.
const browserCookie = "fourinarow-browser"

// who stands for the player in a form, which must not hold the id.
func (r *request) who() string { return fmt.Sprintf("%x", r.Gateway.Cookies.Sign("who %s", r.ID)[:6]) }

// samePlayer refuses a form that was drawn before the browser became another player. One of release 1 does not say.
func (r *request) samePlayer() error {
	switch {
	case !r.Form.Has("who") || r.Form.Get("who") == r.who():
		return nil
	case r.Cookieless:
		return web.ErrNeedsCookies
	default:
		return errOtherPlayer
	}
}

func (r *request) markBrowser() {
	if _, err := r.Cookie(browserCookie); err != nil {
		r.SetCookie(&http.Cookie{
			Name: browserCookie, Value: rand.Text(), Path: "/data",
			HttpOnly: true, Secure: r.Scheme() == "https", SameSite: http.SameSiteLaxMode,
		})
	}
}

func (r *request) taker() pairing.Taker {
	var mark string
	if cookie, err := r.Cookie(browserCookie); err == nil {
		mark = cookie.Value
	}
	return pairing.Taker{Player: r.ID, Browser: fmt.Sprintf("%x", r.Gateway.Cookies.Sign("browser %s %s", r.ID, mark)[:16])}
}
