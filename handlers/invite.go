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
	"strings"

	qr "github.com/piglig/go-qr"

	"fourinarow/db"
	"fourinarow/engine"
	"fourinarow/engine/match"
	"fourinarow/views"
)

// invite answers the Invite button of the game's form. It gives the page to go to.
func (a *matchArea) invite(r *request) (path string, err error) {
	seat := engine.Seat(rand.IntN(2))
	if r.form.Get("host") != "random" {
		if err := pick(r.form, "host", seats, &seat); err != nil {
			return "", err
		}
	}
	if err := a.admit(r); err != nil {
		return "", err
	}
	link := a.newLink(r.id, cmp.Or(r.form.Get("invite"), cryptorand.Text()))
	if err := a.store.CreateMatch(r.ctx(), r.id, db.Match{Link: link, Match: match.New(r.id, seat, a.now())}); err != nil {
		return "", err
	}
	return matchPath(link), nil
}

// newLink is 120 bits that nobody can guess, and the same for a form that is sent twice.
func (a *matchArea) newLink(host, nonce string) string {
	mac := hmac.New(sha256.New, a.store.CookieKey())
	fmt.Fprintf(mac, "link %s %s", host, nonce)
	return strings.ToLower(base32.StdEncoding.EncodeToString(mac.Sum(nil)[:15]))
}

func matchPath(link string) string { return "/m/" + link }

func (a *matchArea) showQRCode(r *request) error {
	m, err := a.findMatch(r.Param("link"))
	if err != nil {
		return err
	}
	code, err := qr.EncodeText(r.origin()+matchPath(m.Link), qr.Medium)
	if err != nil {
		return badForm(err) // only an absurd host name is too long for a code
	}
	image, err := code.ToPNGBytes(qr.NewQrCodeImgConfig(8, 4))
	if err != nil {
		return err
	}
	return r.Blob(http.StatusOK, "image/png", image)
}

const listedMatches = 20

func (a *matchArea) openMatches(r *request) ([]views.OpenMatch, error) {
	matches, err := a.store.OpenMatches(r.id, a.now(), listedMatches)
	open := make([]views.OpenMatch, len(matches))
	for i, m := range matches {
		open[i] = views.NewOpenMatch(matchPath(m.Link), m.Match, r.id, a.now())
	}
	return open, err
}

// describe adds to the game's page what it shows of matches.
func (a *matchArea) describe(r *request, page *views.Round) (err error) {
	page.Matches, err = a.openMatches(r)
	return err
}
