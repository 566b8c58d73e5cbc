package handlers

import (
	"cmp"
	"encoding/json"
	"errors"
	"net/http"

	"fourinarow/db"
	"fourinarow/handlers/internal/push"
	"fourinarow/handlers/internal/web"
	"fourinarow/views"
	"fourinarow/views/i18n"
)

// startPush leaves notifications off if there is no transport.
func (a *matchArea) startPush(transport http.RoundTripper) {
	if transport == nil {
		return
	}
	a.push = push.NewSender(push.Config{
		Store: a.Store, Hub: a.live.Hub, Transport: transport, Now: a.Now, Log: a.Log, LogStorage: a.LogStorage, Message: a.pushMessage,
	})
	a.background.Go(a.push.Run)
}

// pushMessage is in the language that the player has chosen, or else in that of the browser.
func (a *matchArea) pushMessage(n db.Notification, m db.NamedMatch) []byte {
	language := a.Viewer(n.Player).Settings.Language
	if !i18n.Supported(language) {
		language = n.Language
	}
	listed := views.ListedMatch{Link: m.Link, Match: m.Match.Match, Names: m.Names}
	notification, ok := views.RendererFor(language).Notification(listed, n.Player, a.Now())
	if !ok {
		return nil
	}
	message, _ := json.Marshal(notification) // it holds only text
	return message
}

func (a *matchArea) pushData(r *request) (views.PushData, error) {
	if a.push == nil {
		return views.PushData{}, nil
	}
	sub, err := a.Store.Subscription(r.DeviceID())
	return views.PushData{Key: a.push.PublicKey(), Endpoint: sub.Endpoint, Language: sub.Language}, err
}

// subscribe stores the browser's subscription. With the field "renew" it only replaces one, since nobody has asked for it.
func (a *matchArea) subscribe(r *request) error {
	if a.push == nil {
		return web.ErrNoPage
	}
	old, err := a.Store.Subscription(r.DeviceID())
	if err != nil {
		return err
	}
	sub := db.Subscription{
		Endpoint: r.Form.Get("endpoint"), P256dh: r.Form.Get("p256dh"), Auth: r.Form.Get("auth"),
		Language: r.PageRenderer(cmp.Or(r.Form.Get("language"), old.Language)).Tag(), Origin: r.Origin(),
	}
	if push.Check(sub) != nil || r.Form.Has("renew") && old.Endpoint == "" {
		return r.SendText(http.StatusUnprocessableEntity, i18n.Say("push.failed"))
	}
	if err = r.EnsurePlayer(); err == nil {
		err = r.SaveDevice()
	}
	if err == nil {
		sub.Device = r.DeviceID()
		err = a.Store.Subscribe(r.Ctx(), sub, a.Now())
	}
	return a.answerPush(r, err)
}

func (a *matchArea) unsubscribe(r *request) error {
	sub, err := a.Store.Subscription(r.DeviceID())
	if err == nil && sub.Endpoint != "" {
		err = a.Store.Unsubscribe(r.Ctx(), sub)
	}
	return a.answerPush(r, err)
}

func (a *matchArea) answerPush(r *request, err error) error {
	switch {
	case errors.Is(err, web.ErrNeedsCookies), errors.Is(err, db.ErrSignedOut):
		return r.SendText(http.StatusForbidden, views.NeedsCookies.Message())
	case err != nil:
		return err
	default:
		return r.NoContent(http.StatusNoContent)
	}
}
