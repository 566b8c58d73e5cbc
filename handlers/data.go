package handlers

import (
	"cmp"
	"crypto/rand"
	"encoding/binary"
	"errors"
	"net/http"

	"fourinarow/engine/pairing"
	"fourinarow/views"
)

// dataArea serves /data: the download, codes for another device, Detach and Delete.
type dataArea struct {
	*services
	stats *statsArea
}

func (a *dataArea) route(r router) {
	r.get("/data", a.showData)
	r.post("/data", a.useCode)
	r.get("/data/export", a.export)
	r.get("/data/qr.png", a.showQRCode)
	r.post("/data/code", a.makeCode)
	r.post("/data/cancel", a.cancelCode)
	r.post("/data/detach", a.detach)
	r.post("/data/delete", a.delete)
}

var errOtherPlayer = errors.New("the browser has become another player since the page was drawn")

var dataRefusals = []refusal{
	{errOtherPlayer, views.OtherPlayer},
	{pairing.ErrMalformed, views.CodeMalformed},
	{pairing.ErrWrong, views.CodeWrong},
	{pairing.ErrUsed, views.CodeUsed},
	{pairing.ErrCancelled, views.CodeCancelled},
	{pairing.ErrExpired, views.CodeExpired},
	{pairing.ErrOwn, views.CodeOwn},
	{pairing.ErrDone, views.CodeDone},
}

// showData answers a page that watches its code with nothing, for as long as that is live.
func (a *dataArea) showData(r *request) error {
	if r.form.Has("code") {
		return a.showTicket(r)
	}
	page, err := a.describe(r)
	if err != nil {
		return err
	}
	watched, watching := parseBegan(r.form.Get("watch"))
	if watching && r.htmx() && watched.Equal(page.Code.Made) && page.Code.State(page.Now) == pairing.Live {
		return r.NoContent(http.StatusNoContent)
	}
	page.Notice, page.CodeNews = r.notice(), watching
	return r.sendPage(http.StatusOK, views.Data(page), page.Player.Settings)
}

func (a *dataArea) describe(r *request) (page views.Holdings, err error) {
	r.markBrowser()
	page = views.Holdings{Who: r.who(), Nonce: rand.Text(), Address: r.origin() + "/data", LocalOnly: localOnly(r.origin()), Now: a.now()}
	if page.Player, _, err = a.store.Player(r.id); err == nil {
		page.Code, err = a.store.LatestCode(r.id)
	}
	return page, err
}

// makeCode derives the digits from the form's nonce, so a form that is sent twice makes one code.
func (a *dataArea) makeCode(r *request) error {
	err := r.samePlayer()
	if err == nil {
		err = a.admit(r)
	}
	if err == nil {
		secret := r.gateway.cookies.sign("digits %s %s", r.id, cmp.Or(r.form.Get("nonce"), rand.Text()))
		err = a.store.MakeCode(r.ctx(), r.id, pairing.DigitsOf(binary.BigEndian.Uint64(secret)), a.now())
	}
	return a.leadToCode(r, err)
}

func (a *dataArea) cancelCode(r *request) error {
	made, ok := parseBegan(r.form.Get("made"))
	err := r.samePlayer()
	if err == nil && !ok {
		err = errNotUnderstood
	}
	if err == nil {
		err = a.store.CancelCode(r.ctx(), r.id, made, a.now())
	}
	return a.leadToCode(r, err)
}

// leadToCode shows the player's code as it now stands, or else why nothing changed.
func (a *dataArea) leadToCode(r *request, err error) error {
	notice, err := a.noticeFor(err, "")
	if err != nil {
		return err
	}
	return r.seeOther("/data", map[string]string{"notice": string(notice), "watch": when(notice == "", "0")})
}

func (a *dataArea) showQRCode(r *request) error {
	code, err := a.store.LatestCode(r.id)
	if err != nil {
		return err
	}
	if code.State(a.now()) != pairing.Live {
		return errNoPage
	}
	return r.sendQRCode(views.TicketPath(r.gateway.cookies.ticket(code.Digits)))
}

func (a *dataArea) detach(r *request) error {
	err := r.samePlayer()
	if err == nil {
		err = r.become(rand.Text())
	} else if own, failure := a.store.Progress(r.id); failure == nil && !own.Any && !r.cookieless {
		err = nil // it has been done
	}
	return a.startOver(r, views.Detached, err)
}

func (a *dataArea) delete(r *request) error {
	done, err := a.stats.forget(r, "everything")
	return a.startOver(r, done, err)
}

// startOver loads the whole page anew, with the notice at its top.
func (a *dataArea) startOver(r *request, done views.Notice, err error) error {
	notice, err := a.noticeFor(err, done)
	if err != nil {
		return err
	}
	return r.leave(address("/data", map[string]string{"notice": string(notice)}))
}
