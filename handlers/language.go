package handlers

import (
	"fourinarow/engine/player"
	"fourinarow/views"
	"fourinarow/views/i18n"
)

// languages is the setting that each value of the field "language" stands for.
var languages = func() map[string]string {
	settings := map[string]string{views.AutomaticLanguage: ""}
	for _, offer := range i18n.Offers() {
		settings[offer.Tag] = offer.Tag
	}
	return settings
}()

// edition is the site in the language of the settings, or else in the one that the browser prefers.
func (r *request) edition(settings player.Settings) *views.Edition {
	if i18n.Offered(settings.Language) {
		return views.EditionIn(settings.Language)
	}
	return views.EditionIn(i18n.Preferred(r.Request().Header.Get("Accept-Language")))
}

// pageLanguage is the tag of the page from which htmx sent the request.
func (r *request) pageLanguage() string { return r.Request().Header.Get("Page-Language") }

// pageDiffersFrom reports whether that page is known to be in another language.
func (r *request) pageDiffersFrom(edition *views.Edition) bool {
	return r.pageLanguage() != "" && r.pageLanguage() != edition.Tag()
}

// pageEdition is for words that join a page which is open. It reads the settings only if the page has not given its tag.
func (r *request) pageEdition(tag string) *views.Edition {
	if i18n.Offered(tag) {
		return views.EditionIn(tag)
	}
	return r.edition(r.gateway.viewer(r.id).Settings)
}

// announce names the answer's language. That depends on the cookie too, but no cache may store such an answer.
func (r *request) announce(edition *views.Edition) {
	header := r.Response().Header()
	header.Set("Content-Language", edition.Tag())
	header.Add("Vary", "Accept-Language")
}

// sendText answers a script with one sentence, in the language of its page.
func (r *request) sendText(status int, text i18n.Message) error {
	edition := r.pageEdition(r.pageLanguage())
	r.announce(edition)
	return r.String(status, edition.Text(text))
}
