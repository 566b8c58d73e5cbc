package handlers

import (
	"fourinarow/engine"
	"fourinarow/handlers/internal/web"
	"fourinarow/views"
)

// request adds the fields of this site's forms to a visitor's request. Each area adds its own.
type request struct {
	*webRequest
}

// webRequest is an alias, so that embedding it does not hide the method Request.
type webRequest = web.Request

type handler func(*request) error

// column is the form's column, which is invalid if it names none.
func (r *request) column() engine.Column { return engine.Column(r.Number("column", 0)) }

func (r *request) notice() views.Notice { return views.Notice(r.Form.Get("notice")) }

// full reports whether a page with JavaScript off is in, or asks for, the full-screen layout.
func (r *request) full() bool {
	if r.Form.Has("screen") {
		return r.Form.Get("screen") == "full"
	}
	return r.Form.Has("full")
}

// when is the value if the condition holds, and else empty.
func when(condition bool, value string) string {
	if condition {
		return value
	}
	return ""
}
