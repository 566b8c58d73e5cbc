package handlers

import (
	"net/http"

	"fourinarow/engine/player"
	"fourinarow/views"
)

// statsArea serves a player's results, their resets, and the ladder.
type statsArea struct {
	*services
	data *dataArea
}

// showStats serves /ladder too.
func (a *statsArea) showStats(r *request) error {
	p, _, err := a.Store.Player(r.ID)
	if err != nil {
		return err
	}
	page := views.StatsData{Player: p, Who: r.who(), Notice: r.notice(), Host: a.host, ByRung: r.Path() == "/ladder"}
	return r.SendPage(http.StatusOK, views.Stats(page), p.Settings)
}

func (a *statsArea) reset(r *request) error {
	done, err := a.forget(r, r.Form.Get("what"))
	notice, err := a.noticeFor(err, done)
	if err != nil {
		return err
	}
	return r.SeeOther("/stats#outcome", map[string]string{"notice": string(notice)})
}

// forget resets or deletes, unless that has been done since the form's page was drawn.
func (a *statsArea) forget(r *request, what string) (done views.Notice, err error) {
	if what == "everything" {
		return a.data.deletePlayer(r)
	}
	if err := r.samePlayer(); err != nil {
		return "", err
	}
	p, stored, err := a.Store.Player(r.ID)
	if err != nil {
		return "", err
	}
	shown := p.Slate // the field is optional
	if r.Form.Has("slate") {
		if shown, err = views.ReadSlate(r.Form.Get("slate")); err != nil {
			return "", errNotUnderstood
		}
	}
	var change func(*player.Player)
	switch what {
	case "stats":
		done, change = views.StatsReset, func(p *player.Player) {
			if shown.SameStats(p.Slate) {
				p.ResetStats()
			} else if p.Stats != (player.Stats{}) {
				done = views.StatsKept
			}
		}
	case "stars":
		done, change = views.StarsReset, func(p *player.Player) {
			if shown.SameStars(p.Slate) {
				p.ResetStars()
			} else if p.Stars != 0 {
				done = views.StarsKept
			}
		}
	default:
		return "", errNotUnderstood
	}
	if stored {
		_, err = a.Store.UpdatePlayer(r.Ctx(), r.ID, func(p *player.Player, _ bool) error {
			change(p)
			return nil
		})
	}
	return done, err
}
