package matches

import (
	"context"
	"errors"
	"net/netip"
	"slices"
	"sync"
	"time"
)

// ErrTooManySubscribers refuses a subscription beyond the caps, or during shutdown.
var ErrTooManySubscribers = errors.New("there are too many subscribers")

// Hub tells the subscribers to a link that what it leads to has changed, and knows who is present there.
// It passes no data: a subscriber reads for itself, so one that is slow only skips ahead, and holds up nobody.
type Hub struct {
	closing           context.Context
	max, maxPerClient int
	published         chan struct{}

	mu        sync.Mutex
	byLink    map[string]map[*Subscription]bool
	perClient map[netip.Addr]int
	open      int
	present   map[Viewer]*presence
}

// Viewer is one person at one link.
type Viewer struct {
	Link, ID string
}

// Subscription is one open page.
type Subscription struct {
	Viewer
	hub     *Hub
	client  netip.Addr
	visible bool
	people  []string // whom the page shows; nil until it says
	changed chan struct{}
}

func newHub(closing context.Context, maxOpen, maxPerClient int) *Hub {
	return &Hub{
		closing: closing, max: maxOpen, maxPerClient: maxPerClient, published: make(chan struct{}, 1),
		byLink: map[string]map[*Subscription]bool{}, perClient: map[netip.Addr]int{}, present: map[Viewer]*presence{},
	}
}

// Subscribe counts the viewer as present until the subscription is closed. A page in a hidden tab is not visible.
func (h *Hub) Subscribe(who Viewer, client netip.Addr, visible bool) (*Subscription, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.open >= h.max || h.maxPerClient > 0 && h.perClient[client] >= h.maxPerClient || h.closing.Err() != nil {
		return nil, ErrTooManySubscribers
	}
	s := &Subscription{Viewer: who, hub: h, client: client, visible: visible, changed: make(chan struct{}, 1)}
	if h.byLink[who.Link] == nil {
		h.byLink[who.Link] = map[*Subscription]bool{}
	}
	h.byLink[who.Link][s] = true
	h.perClient[client]++
	h.open++
	h.updatePresence(who, 1, 0)
	return s, nil
}

// Subscribers is how many subscriptions are open.
func (h *Hub) Subscribers() int {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.open
}

// Changed delivers a value when there is something new to read.
func (s *Subscription) Changed() <-chan struct{} { return s.changed }

// Follow also signals the subscription when one of these people comes, goes or is renamed.
func (s *Subscription) Follow(people []string) {
	s.hub.mu.Lock()
	defer s.hub.mu.Unlock()
	s.people = append([]string{}, people...)
}

// Close must be called once.
func (s *Subscription) Close() {
	h := s.hub
	h.mu.Lock()
	defer h.mu.Unlock()
	if delete(h.byLink[s.Link], s); len(h.byLink[s.Link]) == 0 {
		delete(h.byLink, s.Link)
	}
	if h.perClient[s.client]--; h.perClient[s.client] == 0 {
		delete(h.perClient, s.client)
	}
	h.open--
	h.updatePresence(s.Viewer, -1, ClosedPageGrace).shownUntil = time.Time{}
}

// Publish signals the subscribers to those links.
func (h *Hub) Publish(links ...string) {
	signal(h.published)
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, link := range links {
		for s := range h.byLink[link] {
			signal(s.changed)
		}
	}
}

// Published delivers a value to its one reader when anything has been published.
func (h *Hub) Published() <-chan struct{} { return h.published }

// publishPerson signals every subscriber whose page may show that person.
func (h *Hub) publishPerson(id string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, subscriptions := range h.byLink {
		for s := range subscriptions {
			if s.people == nil || slices.Contains(s.people, id) {
				signal(s.changed)
			}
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
