package views

import (
	"net/url"

	"fourinarow/views/i18n"
)

// Work is how far the coach has got with what a page asked for.
type Work uint8

// A page that is Working asks again by itself. One that is Busy offers a retry.
const (
	Ready Work = iota
	Working
	Busy
)

// progress is the view model of work that is not ready.
type progress struct {
	Work        Work
	Done, Total int // of its steps, if they can be counted
}

// Pending reports whether the page has yet to get its answer.
func (p progress) Pending() bool { return p.Work != Ready }

// Refused reports whether the coach had no room for the work.
func (p progress) Refused() bool { return p.Work == Busy }

// refresh is where a page at that address goes for more with JavaScript off, if it should.
func (p progress) refresh(address string) string {
	if p.Work != Working {
		return ""
	}
	return withQuery(address, "wait", "1")
}

func (p progress) spoken() i18n.Message {
	if p.Refused() {
		return CoachBusy.Message()
	}
	return i18n.Message{}
}

func withQuery(address, name, value string) string {
	u, _ := url.Parse(address) // the addresses are our own
	query := u.Query()
	query.Set(name, value)
	u.RawQuery = query.Encode()
	return u.String()
}
