package handlers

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

// request is one request of a known or new visitor.
type request struct {
	echo.Context
	gateway *gateway

	id   string
	form url.Values
	// cookieless means that no cookie came. Every page sets one, so on a POST they are blocked.
	cookieless bool
	unsaved    bool // the answer holds a round that is kept nowhere else
}

type handler func(*request) error

func (r *request) ctx() context.Context { return r.Request().Context() }

func (r *request) htmx() bool { return r.Request().Header.Get("HX-Request") == "true" }

// number is a form field as a number, or fallback if it is none.
func (r *request) number(name string, fallback int) int {
	if n, err := strconv.Atoi(engine.PlainDigits(r.form.Get(name))); err == nil {
		return n
	}
	return fallback
}

// column is the form's column, which is invalid if it names none.
func (r *request) column() engine.Column { return engine.Column(r.number("column", 0)) }

func (r *request) notice() views.Notice { return views.Notice(r.form.Get("notice")) }

// full reports whether a page with JavaScript off is in, or asks for, the full-screen layout.
func (r *request) full() bool {
	if r.form.Has("screen") {
		return r.form.Get("screen") == "full"
	}
	return r.form.Has("full")
}

// leave sends the browser to another page, also from an htmx request.
func (r *request) leave(path string) error {
	if r.htmx() {
		r.Response().Header().Set("HX-Redirect", path)
		return r.NoContent(http.StatusNoContent)
	}
	return r.seeOther(path, nil)
}

// seeOther redirects to a path with those of the fields that are not empty.
func (r *request) seeOther(path string, fields map[string]string) error {
	return r.Redirect(http.StatusSeeOther, address(path, fields))
}

func address(path string, fields map[string]string) string {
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

// when is the value if the condition holds, and else empty.
func when(condition bool, value string) string {
	if condition {
		return value
	}
	return ""
}

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// sendHTML sends nothing until the page is whole, so a failure can still get its own page.
func (r *request) sendHTML(status int, edition *views.Edition, render func(*bytes.Buffer) error) error {
	buffer := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(buffer)
	buffer.Reset()
	if err := render(buffer); err != nil {
		return err
	}
	r.announce(edition)
	r.renewOldPage(edition)
	return r.HTMLBlob(status, buffer.Bytes())
}

// renewOldPage has a tab that stayed open across an upgrade, or a change of language, load the whole
// page anew, now that its request is carried out. An unsaved round would not survive that.
func (r *request) renewOldPage(edition *views.Edition) {
	header := r.Request().Header
	switch {
	case header.Get("HX-Current-URL") == "" || r.unsaved:
	case header.Get("Page-Version") == views.Version() && !r.pageDiffersFrom(edition):
	case r.Request().Method == http.MethodGet:
		r.Response().Header().Set("HX-Redirect", r.Request().URL.RequestURI())
	default:
		r.Response().Header().Set("HX-Refresh", "true")
	}
}

func (r *request) sendPage(status int, page views.Page, settings player.Settings) error {
	edition := r.edition(settings)
	return r.sendHTML(status, edition, func(w *bytes.Buffer) error { return edition.Render(w, page, settings.Theme) })
}

func (r *request) sendPartial(page views.Live, settings player.Settings) error {
	edition := r.edition(settings)
	return r.sendHTML(http.StatusOK, edition, func(w *bytes.Buffer) error {
		if err := edition.RenderPartial(w, page); err != nil || !r.unsaved || !r.pageDiffersFrom(edition) {
			return err
		}
		return edition.RenderRenewal(w)
	})
}
