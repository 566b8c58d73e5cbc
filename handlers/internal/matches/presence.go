package matches

import (
	"slices"
	"time"
)

// How long a player counts as having a match open after the last sign of it.
const (
	// ClosedPageGrace bridges a reload, or a stream that reconnects.
	ClosedPageGrace = 3 * time.Second
	// PollingPageGrace is for a page with no stream that asks for the match every few seconds.
	PollingPageGrace = 12 * time.Second
	// StaticPageGrace is for a page with JavaScript off, which is silent while its player thinks.
	StaticPageGrace = 2 * time.Minute
)

// presence lasts while a viewer has a subscription, and then until its timer fires.
type presence struct {
	subscriptions int
	leaving       *time.Timer
	shownUntil    time.Time // by a visible page that has no subscription
}

// Present reports whether that person has the link open, if only in a hidden tab.
func (h *Hub) Present(who Viewer) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.present[who] != nil
}

// Showing reports whether that person has the link open on a page that they can see.
func (h *Hub) Showing(who Viewer) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	for s := range h.byLink[who.Link] {
		if s.Viewer == who && s.visible {
			return true
		}
	}
	p := h.present[who]
	return p != nil && time.Now().Before(p.shownUntil)
}

// Touch takes a request as a sign that its sender will have the link open for so long.
func (h *Hub) Touch(who Viewer, grace time.Duration, visible bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if p := h.updatePresence(who, 0, grace); visible {
		p.shownUntil = time.Now().Add(ClosedPageGrace)
	}
}

// updatePresence adds to a viewer's subscriptions. One who then has none stays for the grace. The lock is held.
func (h *Hub) updatePresence(who Viewer, subscriptions int, grace time.Duration) *presence {
	p := h.present[who]
	if p == nil {
		p = &presence{}
		h.present[who] = p
		h.signalFollowers(who)
	}
	if p.leaving != nil {
		p.leaving.Stop()
		p.leaving = nil
	}
	if p.subscriptions += subscriptions; p.subscriptions > 0 {
		return p
	}
	var leaving *time.Timer
	leaving = time.AfterFunc(grace, func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		if p.leaving == leaving { // else it was stopped too late
			delete(h.present, who)
			h.signalFollowers(who)
		}
	})
	p.leaving = leaving
	return p
}

func (h *Hub) signalFollowers(who Viewer) {
	for s := range h.byLink[who.Link] {
		if s.ID != who.ID && slices.Contains(s.people, who.ID) {
			signal(s.changed)
		}
	}
}
