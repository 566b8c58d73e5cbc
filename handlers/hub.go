package handlers

import (
	"context"
	"net/http"
	"net/netip"
	"sync"

	"fourinarow/handlers/internal/web"
	"fourinarow/views/i18n"
)

var errTooManyStreams = web.Problem(http.StatusServiceUnavailable, i18n.Say("match.crowded"), i18n.Say("match.crowded.text"), 10)

// hub tells the open streams of a match that it has changed. It passes no data: a stream
// reads the match itself, so one that is slow only skips ahead, and holds up nobody.
type hub struct {
	limit, limitPerClient int // the second may be 0, for none

	mu        sync.Mutex
	byLink    map[string]map[*listener]bool
	perClient map[netip.Addr]int
	open      int
	present   map[attendee]*attendance

	closing context.Context
}

type listener struct {
	attendee
	client  netip.Addr
	friend  string // whose coming and going wakes it too
	changed chan struct{}
}

func newHub(closing context.Context, limit, limitPerClient int) *hub {
	return &hub{
		closing: closing, limit: limit, limitPerClient: limitPerClient,
		byLink: map[string]map[*listener]bool{}, perClient: map[netip.Addr]int{}, present: map[attendee]*attendance{},
	}
}

func (h *hub) join(who attendee, client netip.Addr) (*listener, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.open >= h.limit || h.limitPerClient > 0 && h.perClient[client] >= h.limitPerClient || h.closing.Err() != nil {
		return nil, errTooManyStreams
	}
	l := &listener{attendee: who, client: client, changed: make(chan struct{}, 1)}
	if h.byLink[who.link] == nil {
		h.byLink[who.link] = map[*listener]bool{}
	}
	h.byLink[who.link][l] = true
	h.perClient[client]++
	h.open++
	h.attend(who, 1, 0)
	return l, nil
}

func (h *hub) leave(l *listener) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if delete(h.byLink[l.link], l); len(h.byLink[l.link]) == 0 {
		delete(h.byLink, l.link)
	}
	if h.perClient[l.client]--; h.perClient[l.client] == 0 {
		delete(h.perClient, l.client)
	}
	h.open--
	h.attend(l.attendee, -1, closedPageStays)
}

func (h *hub) wake(links ...string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, link := range links {
		for l := range h.byLink[link] {
			signal(l.changed)
		}
	}
}

// signal never waits: a signal that has yet to be acted on serves for this one too.
func signal(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
