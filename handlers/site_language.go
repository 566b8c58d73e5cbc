package handlers

import (
	"net/http"
	"net/url"
	"strings"

	"fourinarow/engine/player"
	"fourinarow/views"
	"fourinarow/views/i18n"
)

const languagePath = "/language"

// languages is the setting that each value of the field "language" stands for.
var languages = func() map[string]string {
	settings := map[string]string{views.AutomaticLanguage: ""}
	for _, locale := range i18n.Locales() {
		settings[locale.Tag] = locale.Tag
	}
	return settings
}()

func (a *siteArea) showLanguages(r *request) error {
	back := r.Form.Get("back")
	if from, err := url.Parse(r.Request().Referer()); back == "" && err == nil && from.Path != languagePath {
		back = from.RequestURI() // our pages name themselves only to this site
		if from.Host != r.Request().Host {
			back = ""
		}
	}
	settings := a.Viewer(r.ID).Settings
	return r.SendPage(http.StatusOK, views.Languages(settings, onThisSite(back), r.notice()), settings)
}

func (a *siteArea) chooseLanguage(r *request) error {
	back := onThisSite(r.Form.Get("back"))
	notice, err := a.noticeFor(a.saveLanguage(r), "")
	switch {
	case err != nil:
		return err
	case notice != "":
		return r.SeeOther(languagePath, map[string]string{"back": back, "notice": string(notice)})
	default:
		return r.Redirect(http.StatusSeeOther, back)
	}
}

func (a *siteArea) saveLanguage(r *request) error {
	language, ok := languages[r.Form.Get("language")]
	if !ok {
		return errNotUnderstood
	}
	if err := r.EnsurePlayer(); err != nil {
		return err
	}
	_, err := a.Store.UpdatePlayer(r.Ctx(), r.ID, func(p *player.Player, _ bool) error {
		p.Settings.Language = language
		return nil
	})
	return err
}

// onThisSite is the path and query of an address, or the first page if it could lead a browser elsewhere.
func onThisSite(address string) string {
	u, err := url.Parse(address)
	if err != nil || u.Scheme != "" || u.Host != "" || !strings.HasPrefix(u.Path, "/") || strings.HasPrefix(u.Path, "//") {
		return "/"
	}
	return u.RequestURI() // which escapes a backslash
}
