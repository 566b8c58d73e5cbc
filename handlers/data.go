package handlers

import (
	"cmp"
	"crypto/rand"
	"encoding/binary"
	"errors"
	"net/http"

	"fourinarow/engine/pairing"
	"fourinarow/handlers/internal/web"
	"fourinarow/views"
)

// dataArea serves /data: the download, codes for another device, Detach and Delete.
type dataArea struct {
	*services
	stats *statsArea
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
	if r.Form.Has("code") {
		return a.showTicket(r)
	}
	page, err := a.describe(r)
	if err != nil {
		return err
	}
	watched, watching := parseBegan(r.Form.Get("watch"))
	if watching && r.HTMX() && watched.Equal(page.Code.Made) && page.Code.State(page.Now) == pairing.Live {
		return r.NoContent(http.StatusNoContent)
	}
	page.Notice, page.CodeNews = r.notice(), watching
	return r.SendPage(http.StatusOK, views.Data(page), page.Player.Settings)
}

func (a *dataArea) describe(r *request) (page views.Holdings, err error) {
	r.markBrowser()
	page = views.Holdings{Who: r.who(), Nonce: rand.Text(), Address: r.Origin() + "/data", LocalOnly: web.LocalOnly(r.Origin()), Now: a.Now()}
	if page.Player, _, err = a.Store.Player(r.ID); err == nil {
		page.Code, err = a.Store.LatestCode(r.ID)
	}
	return page, err
}

// makeCode derives the digits from the form's nonce, so a form that is sent twice makes one code.
func (a *dataArea) makeCode(r *request) error {
	err := r.samePlayer()
	if err == nil {
		err = r.EnsurePlayer()
	}
	if err == nil {
		secret := r.Gateway.Cookies.Sign("digits %s %s", r.ID, cmp.Or(r.Form.Get("nonce"), rand.Text()))
		err = a.Store.MakeCode(r.Ctx(), r.ID, pairing.DigitsOf(binary.BigEndian.Uint64(secret)), a.Now())
	}
	return a.leadToCode(r, err)
}

func (a *dataArea) cancelCode(r *request) error {
	made, ok := parseBegan(r.Form.Get("made"))
	err := r.samePlayer()
	if err == nil && !ok {
		err = errNotUnderstood
	}
	if err == nil {
		err = a.Store.CancelCode(r.Ctx(), r.ID, made, a.Now())
	}
	return a.leadToCode(r, err)
}

// leadToCode shows the player's code as it now stands, or else why nothing changed.
func (a *dataArea) leadToCode(r *request, err error) error {
	notice, err := a.noticeFor(err, "")
	if err != nil {
		return err
	}
	return r.SeeOther("/data", map[string]string{"notice": string(notice), "watch": when(notice == "", "0")})
}

func (a *dataArea) showQRCode(r *request) error {
	code, err := a.Store.LatestCode(r.ID)
	if err != nil {
		return err
	}
	if code.State(a.Now()) != pairing.Live {
		return web.ErrNoPage
	}
	return r.SendQRCode(views.TicketPath(a.ticket(code.Digits)))
}

func (a *dataArea) detach(r *request) error {
	err := r.samePlayer()
	if err == nil {
		err = r.SwitchPlayer(rand.Text())
	} else if own, failure := a.Store.Progress(r.ID); failure == nil && !own.Any && !r.Cookieless {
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
	return r.Leave(web.Address("/data", map[string]string{"notice": string(notice)}))
}
