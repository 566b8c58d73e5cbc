package handlers

import (
	"net/http"

	"fourinarow/engine/player"
	"fourinarow/views"
)

// statsArea serves a player's results, and their resets.
type statsArea struct {
	*services
	matches *matchArea
}

func (a *statsArea) route(r router) {
	r.get("/stats", a.showStats)
	r.post("/stats/reset", a.reset)
}

func (a *statsArea) showStats(r *request) error {
	p, _, err := a.store.Player(r.id)
	if err != nil {
		return err
	}
	return r.sendPage(http.StatusOK, views.Stats(p, r.notice()), p.Settings)
}

func (a *statsArea) reset(r *request) error {
	forget := func(reset func(*player.Player)) error {
		if _, stored, err := a.store.Player(r.id); !stored {
			return err
		}
		_, err := a.store.UpdatePlayer(r.ctx(), r.id, func(p *player.Player, _ bool) error {
			reset(p)
			return nil
		})
		return err
	}
	done, err := views.Notice(""), errNotUnderstood
	switch r.form.Get("what") {
	case "stats":
		done, err = views.StatsReset, forget((*player.Player).ResetStats)
	case "stars":
		done, err = views.StarsReset, forget((*player.Player).ResetStars)
	case "everything":
		done, err = views.DataDeleted, a.deletePlayer(r)
	}
	notice, err := a.noticeFor(err, done)
	if err != nil {
		return err
	}
	return r.seeOther("/stats#outcome", map[string]string{"notice": string(notice)})
}

func (a *statsArea) deletePlayer(r *request) error {
	links, err := a.store.DeletePlayer(r.ctx(), r.id, a.now())
	for _, link := range links {
		a.matches.streams.wake(link)
	}
	return err
}
