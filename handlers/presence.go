package handlers

import "time"

// How long a player counts as having a match open after the last sign of it.
const (
	// closedPageStays bridges a reload, or a stream that reconnects.
	closedPageStays = 3 * time.Second
	// askingPageStays is for a page with no stream that asks for the match every few seconds.
	askingPageStays = 12 * time.Second
	// stillPageStays is for a page with JavaScript off, which is silent while its player thinks.
	stillPageStays = 2 * time.Minute
)

// attendee is one person at one match.
type attendee struct {
	link, id string
}

// attendance lasts while an attendee has a stream, and then until its timer fires.
type attendance struct {
	streams int
	leaving *time.Timer
}

// here reports whether that person has the match open.
func (h *hub) here(link, id string) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.present[attendee{link, id}] != nil
}

// follow reports whether the friend is here, and has the listener woken when that changes.
func (h *hub) follow(l *listener, friend string) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	l.friend = friend
	return h.present[attendee{l.link, friend}] != nil
}

// notice takes a request as a sign that its sender will have the match open for so long.
func (h *hub) notice(link, id string, stays time.Duration) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.attend(attendee{link, id}, 0, stays)
}

// attend adds to a person's streams. One who then has none stays for so long. The lock is held.
func (h *hub) attend(who attendee, streams int, stays time.Duration) {
	a := h.present[who]
	if a == nil {
		a = &attendance{}
		h.present[who] = a
		h.tellFriend(who)
	}
	if a.leaving != nil {
		a.leaving.Stop()
		a.leaving = nil
	}
	if a.streams += streams; a.streams > 0 {
		return
	}
	var leaving *time.Timer
	leaving = time.AfterFunc(stays, func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		if a.leaving == leaving { // else it was stopped too late
			delete(h.present, who)
			h.tellFriend(who)
		}
	})
	a.leaving = leaving
}

func (h *hub) tellFriend(who attendee) {
	for l := range h.byLink[who.link] {
		if l.friend == who.id {
			signal(l.changed)
		}
	}
}
