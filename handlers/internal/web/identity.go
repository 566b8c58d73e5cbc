package web

import (
	"errors"

	"fourinarow/engine/player"
)

// ErrNeedsCookies refuses what cannot be done for a browser that keeps no cookie.
var ErrNeedsCookies = errors.New("cookies are blocked")

// Viewer is the player, or a newcomer if the database cannot be read, so that pages which need only
// the settings still work. A page that shows what the player has done must ask the store, and fail with it.
func (g *Gateway) Viewer(id string) player.Player {
	p, _, err := g.Store.Player(id)
	if err != nil {
		g.LogStorage(err)
	}
	return p
}

// EnsurePlayer reports whether the visitor may be stored, and counts one who is not yet as a new player.
func (r *Request) EnsurePlayer() error {
	if r.Cookieless {
		return ErrNeedsCookies
	}
	g := r.Gateway
	if _, stored, err := g.Store.Player(r.ID); stored || err != nil {
		return err
	}
	return g.Limits.NewPlayers.Take(r.RealIP(), g.Now())
}

// SwitchPlayer makes the browser that player. Release 1's cookie goes, since it leads to the one before.
func (r *Request) SwitchPlayer(id string) error {
	r.ID = id
	if err := r.Gateway.Cookies.write(r, id); err != nil {
		return err
	}
	r.Gateway.Cookies.dropFirst(r)
	return nil
}
