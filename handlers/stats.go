package handlers

import (
	"net/http"

	"fourinarow/engine/player"
	"fourinarow/views"
)

func (s *Server) showStats(r *request) error {
	p, _, err := s.store.Player(r.id)
	if err != nil {
		return err
	}
	return sendPage(r, http.StatusOK, views.Stats(p, r.notice()), p.Settings)
}

func (s *Server) reset(r *request) error {
	forget := func(reset func(*player.Player)) error {
		if _, stored, err := s.store.Player(r.id); !stored {
			return err
		}
		_, err := s.store.UpdatePlayer(r.ctx(), r.id, func(p *player.Player, _ bool) error {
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
		done, err = views.DataDeleted, s.deletePlayer(r)
	}
	notice, err := s.noticeFor(err, done)
	if err != nil {
		return err
	}
	return r.seeOther("/stats#outcome", map[string]string{"notice": string(notice)})
}

func (s *Server) deletePlayer(r *request) error {
	links, err := s.store.DeletePlayer(r.ctx(), r.id, s.now())
	for _, link := range links {
		s.streams.wake(link)
	}
	return err
}
