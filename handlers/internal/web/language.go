package web

import (
	"fourinarow/engine/player"
	"fourinarow/views"
	"fourinarow/views/i18n"
)

// Renderer is the site in the language of the settings, or else in the one that the browser prefers.
func (r *Request) Renderer(settings player.Settings) *views.Renderer {
	if i18n.Supported(settings.Language) {
		return views.RendererFor(settings.Language)
	}
	return views.RendererFor(i18n.Preferred(r.Request().Header.Get("Accept-Language")))
}

// pageLanguage is the tag of the page from which htmx sent the request.
func (r *Request) pageLanguage() string { return r.Request().Header.Get("Page-Language") }

// PageDiffersFrom reports whether that page is known to be in another language.
func (r *Request) PageDiffersFrom(renderer *views.Renderer) bool {
	return r.pageLanguage() != "" && r.pageLanguage() != renderer.Tag()
}

// PageRenderer is for words that join a page which is open. It reads the settings only if the page has not given its tag.
func (r *Request) PageRenderer(tag string) *views.Renderer {
	if i18n.Supported(tag) {
		return views.RendererFor(tag)
	}
	return r.Renderer(r.Gateway.Viewer(r.ID).Settings)
}

// AnnounceLanguage names the answer's language. That depends on the cookie too, but no cache may store such an answer.
func (r *Request) AnnounceLanguage(renderer *views.Renderer) {
	header := r.Response().Header()
	header.Set("Content-Language", renderer.Tag())
	header.Add("Vary", "Accept-Language")
}

// SendText answers a script with one sentence, in the language of its page.
func (r *Request) SendText(status int, text i18n.Message) error {
	renderer := r.PageRenderer(r.pageLanguage())
	r.AnnounceLanguage(renderer)
	return r.String(status, renderer.Text(text))
}
