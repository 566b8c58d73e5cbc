package web

import (
	"bytes"
	"context"
	"net/http"
	"net/url"
	"strconv"
	"sync"

	"github.com/labstack/echo/v4"

	"fourinarow/engine"
	"fourinarow/engine/player"
	"fourinarow/views"
)

// Request is one request of a known or new visitor.
type Request struct {
	echo.Context
	Gateway *Gateway

	ID   string
	Form url.Values
	// Cookieless means that no cookie came, or none that works or can be replaced. Nothing may be stored under ID.
	Cookieless bool
	Unsaved    bool   // the answer holds a round that is kept nowhere else
	Room       string // the link of a room that the visitor waits in, to which a page leads back

	identity
}

// Ctx ends with the request.
func (r *Request) Ctx() context.Context { return r.Request().Context() }

// HTMX reports whether htmx sent the request.
func (r *Request) HTMX() bool { return r.Request().Header.Get("HX-Request") == "true" }

// Number is a form field as a number, or fallback if it is none.
func (r *Request) Number(name string, fallback int) int {
	if n, err := strconv.Atoi(engine.PlainDigits(r.Form.Get(name))); err == nil {
		return n
	}
	return fallback
}

// Leave sends the browser to another page, also from an htmx request.
func (r *Request) Leave(path string) error {
	if r.HTMX() {
		r.Response().Header().Set("HX-Redirect", path)
		return r.NoContent(http.StatusNoContent)
	}
	return r.SeeOther(path, nil)
}

// SeeOther redirects to a path with those of the fields that are not empty.
func (r *Request) SeeOther(path string, fields map[string]string) error {
	return r.Redirect(http.StatusSeeOther, Address(path, fields))
}

// Address is one of our paths with those of the fields that are not empty.
func Address(path string, fields map[string]string) string {
	u, _ := url.Parse(path) // the paths are our own
	query := u.Query()
	for name, value := range fields {
		if value != "" {
			query.Set(name, value)
		}
	}
	u.RawQuery = query.Encode()
	return u.String()
}

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// SendHTML sends nothing until the page is whole, so a failure can still get its own page.
func (r *Request) SendHTML(status int, renderer *views.Renderer, render func(*bytes.Buffer) error) error {
	buffer := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(buffer)
	buffer.Reset()
	if err := render(buffer); err != nil {
		return err
	}
	r.AnnounceLanguage(renderer)
	r.reloadOldPage(renderer)
	return r.HTMLBlob(status, buffer.Bytes())
}

// reloadOldPage has a tab that stayed open across an upgrade, or a change of language, load the whole
// page anew, now that its request is carried out. An unsaved round would not survive that.
func (r *Request) reloadOldPage(renderer *views.Renderer) {
	header := r.Request().Header
	switch {
	case header.Get("HX-Current-URL") == "" || r.Unsaved:
	case header.Get("Page-Version") == views.Version() && !r.PageDiffersFrom(renderer):
	case r.Request().Method == http.MethodGet:
		r.Response().Header().Set("HX-Redirect", r.Request().URL.RequestURI())
	default:
		r.Response().Header().Set("HX-Refresh", "true")
	}
}

// SendPage answers with a whole page.
func (r *Request) SendPage(status int, page views.Page, settings player.Settings) error {
	renderer := r.Renderer(settings)
	return r.SendHTML(status, renderer, func(w *bytes.Buffer) error {
		return renderer.RenderIn(w, page, views.Surroundings{Theme: settings.Theme, Origin: r.Origin(), Room: r.Room})
	})
}

// SendPartial answers htmx with the part of a page that it swaps.
func (r *Request) SendPartial(page views.Live, settings player.Settings) error {
	renderer := r.Renderer(settings)
	return r.SendHTML(http.StatusOK, renderer, func(w *bytes.Buffer) error {
		if err := renderer.RenderPartial(w, page); err != nil || !r.Unsaved || !r.PageDiffersFrom(renderer) {
			return err
		}
		return renderer.RenderRenewal(w)
	})
}
