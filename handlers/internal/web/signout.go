package web

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"

	"fourinarow/db"
)

// openStreams is the requests that last, by their player's id.
type openStreams struct {
	mu       sync.Mutex
	byPlayer map[string]map[*openStream]struct{}
}

type openStream struct {
	cookie session
	player string
	cancel context.CancelFunc
}

// WhileSignedIn gives a stream a context that ends with the request, and also once its cookie
// is signed out or leads to another player. Call stop when the stream has ended.
func (r *Request) WhileSignedIn() (ctx context.Context, stop func()) {
	ctx, cancel := context.WithCancel(r.Ctx())
	g, s := r.Gateway, &openStream{r.cookie, r.ID, cancel}
	g.streams.add(s)
	g.recheck(s) // it may have been signed out since the request began
	return ctx, func() {
		cancel()
		g.streams.remove(s)
	}
}

// EndSignedOutStreams follows any change to whose browsers those players' are.
func (g *Gateway) EndSignedOutStreams(players ...string) {
	for _, id := range players {
		for _, s := range g.streams.of(id) {
			g.recheck(s)
		}
	}
}

// recheck leaves a stream open if the database cannot be read, since the stream cannot read it either.
func (g *Gateway) recheck(s *openStream) {
	d, err := g.Store.Identify(s.cookie.player, s.cookie.device)
	if errors.Is(err, db.ErrSignedOut) || err == nil && d.Player != s.player {
		s.cancel()
	}
}

func (o *openStreams) add(s *openStream) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.byPlayer == nil {
		o.byPlayer = map[string]map[*openStream]struct{}{}
	}
	if o.byPlayer[s.player] == nil {
		o.byPlayer[s.player] = map[*openStream]struct{}{}
	}
	o.byPlayer[s.player][s] = struct{}{}
}

func (o *openStreams) remove(s *openStream) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if delete(o.byPlayer[s.player], s); len(o.byPlayer[s.player]) == 0 {
		delete(o.byPlayer, s.player)
	}
}

func (o *openStreams) of(id string) []*openStream {
	o.mu.Lock()
	defer o.mu.Unlock()
	return slices.Collect(maps.Keys(o.byPlayer[id]))
}
