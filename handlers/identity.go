package handlers

import (
	"crypto/rand"
	"fmt"
	"net/http"

	"fourinarow/engine/pairing"
)

// browserCookie tells apart browsers that are one player. Only /data gets it, until the browser closes.
const browserCookie = "fourinarow-browser"

// who stands for the player in a form, which must not hold the id.
func (r *request) who() string { return fmt.Sprintf("%x", r.gateway.cookies.sign("who %s", r.id)[:6]) }

// samePlayer refuses a form that was drawn before the browser became another player. One of release 1 does not say.
func (r *request) samePlayer() error {
	switch {
	case !r.form.Has("who") || r.form.Get("who") == r.who():
		return nil
	case r.cookieless:
		return errNeedsCookies
	default:
		return errOtherPlayer
	}
}

// become makes the browser that player. Release 1's cookie goes, since it leads to the one before.
func (r *request) become(id string) error {
	r.id = id
	if err := r.gateway.cookies.write(r, id); err != nil {
		return err
	}
	r.gateway.cookies.dropFirst(r)
	return nil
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
	return pairing.Taker{Player: r.id, Browser: fmt.Sprintf("%x", r.gateway.cookies.sign("browser %s %s", r.id, mark)[:16])}
}
