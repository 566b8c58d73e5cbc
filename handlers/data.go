package handlers

import (
	"crypto/rand"
	"errors"
	"net/http"

	"fourinarow/db"
	"fourinarow/handlers/internal/devicecode"
	"fourinarow/handlers/internal/web"
	"fourinarow/views"
)

// dataArea serves /data: codes for another device, the recovery key, Devices, the download, Detach and Delete.
type dataArea struct {
	*services
	matches *matchArea
}

var errOtherPlayer = errors.New("the browser has become another player since the page was drawn")

var dataRefusals = []refusal{
	{errOtherPlayer, views.OtherPlayer},
	{db.ErrSignedOut, views.OtherPlayer},
	{errLastBrowser, views.LastBrowser},
	{devicecode.ErrMalformed, views.CodeMalformed},
	{errKeyWrong, views.KeyWrong},
	{db.ErrKeyChanged, views.KeyChanged},
	{db.ErrCodeWrong, views.CodeWrong},
	{db.ErrCodeUsed, views.CodeUsed},
	{db.ErrCodeCancelled, views.CodeCancelled},
	{db.ErrCodeExpired, views.CodeExpired},
	{db.ErrCodeOwn, views.CodeOwn},
	{db.ErrCodeDone, views.CodeDone},
}

// who stands for the player in a form, which must not hold the id.
func (r *request) who() string { return db.Fingerprint(r.ID) }

// samePlayer refuses a form that was drawn before the browser became another player.
func (r *request) samePlayer() error {
	switch {
	case r.Cookieless && !r.SignedOut():
		return web.ErrNeedsCookies
	case r.SignedOut(), r.Form.Has("who") && r.Form.Get("who") != r.who():
		return errOtherPlayer
	default:
		return nil
	}
}

// ensureDevice is for a form that stores something on this browser's behalf.
func (r *request) ensureDevice() error {
	if err := r.samePlayer(); err != nil {
		return err
	}
	if err := r.EnsurePlayer(); err != nil {
		return err
	}
	return r.SaveDevice()
}

// showData answers a page that watches its code with nothing, for as long as that is live.
func (a *dataArea) showData(r *request) error {
	if r.Form.Has("code") {
		return a.showTicket(r)
	}
	watched, watching := parseBegan(r.Form.Get("watch"))
	if watching && r.HTMX() {
		code, err := a.Store.LatestCode(r.ID)
		// Without its cookie the page would lose the code, and show a newcomer.
		if r.Cookieless || err == nil && watched.Equal(code.Made) && code.State(a.Now()) == db.CodeLive {
			return r.NoContent(http.StatusNoContent)
		}
	}
	page, err := a.accountData(r)
	if err != nil {
		return err
	}
	page.Notice, page.CodeNews = r.notice(), watching
	return r.SendPage(http.StatusOK, views.Data(page), page.Settings)
}

func (a *dataArea) accountData(r *request) (page views.AccountData, err error) {
	page = views.AccountData{Host: a.host, Who: r.who(), Nonce: rand.Text(), Address: r.Origin() + "/data", LocalOnly: web.LocalOnly(r.Origin()), Now: a.Now()}
	p, _, playerErr := a.Store.Player(r.ID)
	code, codeErr := a.Store.LatestCode(r.ID)
	page.Settings = p.Settings
	page.Code = views.DeviceCode{Digits: code.Digits, State: string(code.State(page.Now)), Made: code.Made, Left: code.Left(page.Now), Link: code.Link}
	if err := errors.Join(playerErr, codeErr); err != nil {
		return page, err
	}
	err = a.addWaysIn(r, &page)
	return page, err
}

// leaveForData loads the whole page anew, with the notice at its top.
func (a *dataArea) leaveForData(r *request, done views.Notice, err error) error {
	notice, err := a.noticeFor(err, done)
	if err != nil {
		return err
	}
	return r.Leave(web.Address("/data", map[string]string{"notice": string(notice)}))
}
