package handlers

import (
	"net/http"
	"strings"

	"fourinarow/handlers/internal/matches"
	"fourinarow/views"
)

// callBack lets a player who waits in a room use the rest of the site. Each page leads back to the room, and asks
// it for the next game. A page that is loaded while that game waits for the player's first disc leads there instead.
func (a *roomArea) callBack(h handler) handler {
	return func(r *request) error {
		path := r.Request().URL.Path
		if r.Cookieless || !r.IsPageLoad() || strings.HasPrefix(path, "/r/") || strings.HasPrefix(path, "/rooms") || strings.HasPrefix(path, "/data") {
			return h(r)
		}
		roomLink, game, _ := a.Store.RoomCall(r.ID, a.Now()) // the page works without it
		if game != "" && !strings.HasPrefix(path, views.MatchPath(game)) {
			return r.SeeOther(views.MatchPath(game), nil)
		}
		if r.Room = roomLink; roomLink != "" {
			a.live.Touch(matches.Viewer{Link: roomLink, ID: r.ID}, 2*matches.PollingPageGrace, false)
		}
		return h(r)
	}
}

// answerCall gives the address of the game that waits for the visitor's first disc, or no content.
func (a *roomArea) answerCall(r *request) error {
	roomLink, game, err := a.Store.RoomCall(r.ID, a.Now())
	if err != nil {
		return err
	}
	if roomLink != "" {
		a.live.Touch(matches.Viewer{Link: roomLink, ID: r.ID}, matches.PollingPageGrace, false)
	}
	if game == "" {
		return r.NoContent(http.StatusNoContent)
	}
	return r.String(http.StatusOK, views.MatchPath(game))
}
