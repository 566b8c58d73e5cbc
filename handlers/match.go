package handlers

import (
	"errors"
	"fmt"
	"net/http"
	"time"

	"fourinarow/db"
	"fourinarow/engine/match"
	"fourinarow/engine/player"
	"fourinarow/views"
)

func (s *Server) findMatch(link string) (db.Match, error) {
	m, err := s.store.Match(link)
	if errors.Is(err, db.ErrNotFound) || err == nil && m.Expired(s.now()) {
		return m, errNoSuchMatch
	}
	return m, err
}

// matchSeen reads "round.discs". Anything else is a position that no match has.
func (r *request) matchSeen() (seen match.Seen) {
	if _, err := fmt.Sscanf(r.form.Get("seen"), "%d.%d", &seen.Round, &seen.Discs); err != nil {
		return match.Seen{Round: -1}
	}
	return seen
}

func (s *Server) visitTo(m db.Match, viewer, origin string) views.Visit {
	path := matchPath(m.Link)
	shared := origin + path
	return views.Visit{
		Match: m.Match, Path: path, Viewer: viewer, Settings: s.viewer(viewer).Settings,
		Address: shared, LocalOnly: localOnly(shared),
	}
}

// matchFields keeps the way a page with JavaScript off is shown, and tells the next one what it saw.
func matchFields(r *request, seen match.Seen) map[string]string {
	return map[string]string{
		"seen":    fmt.Sprint(seen.Round, ".", seen.Discs),
		"full":    when(r.full(), "1"),
		"refresh": when(r.form.Get("refresh") == "off", "off"),
	}
}

func (s *Server) showMatch(r *request) error {
	m, err := s.findMatch(r.Param("link"))
	if err != nil {
		return err
	}
	visit := s.visitTo(m, r.id, s.origin(r))
	visit.Notice, visit.Full, visit.Manual = r.notice(), r.full(), r.form.Get("refresh") == "off"
	visit.Self = address(visit.Path, matchFields(r, m.Seen()))
	if seen := r.matchSeen(); r.form.Has("seen") && seen != m.Seen() {
		visit.Before = &seen
	}
	return sendPage(r, http.StatusOK, views.Match(visit), visit.Settings)
}

// playMatch is the form's own action: a drop, the sound switch, or else a request for the current state.
func (s *Server) playMatch(r *request) error {
	switch {
	case r.form.Has("column"):
		return s.changeMatch(r, func(m *match.Match, now time.Time) error { return m.Drop(r.id, r.matchSeen(), r.column(), now) })
	case r.form.Has("toggle-sound"):
		notice, set := soundSwitch(r.form)
		_, err := s.findMatch(r.Param("link"))
		if err == nil {
			err = s.admit(r)
		}
		if err == nil {
			_, err = s.store.UpdatePlayer(r.ctx(), r.id, func(p *player.Player, _ bool) error { return set(p) })
		}
		return s.answerMatch(r, false, notice, err)
	default:
		return s.answerMatch(r, false, "", nil)
	}
}

// joinMatch tries a copy first, so that a Join that is refused does not count as a new player.
func (s *Server) joinMatch(r *request) error {
	trial, err := s.findMatch(r.Param("link"))
	if err == nil {
		err = trial.Join(r.id, s.now())
	}
	if err == nil {
		err = s.admit(r)
	}
	if err != nil {
		return s.answerMatch(r, false, "", err)
	}
	return s.changeMatch(r, func(m *match.Match, now time.Time) error { return m.Join(r.id, now) })
}

func (s *Server) resignMatch(r *request) error {
	return s.changeMatch(r, func(m *match.Match, now time.Time) error { return m.Resign(r.id, r.matchSeen(), now) })
}

func (s *Server) rematch(r *request) error {
	return s.changeMatch(r, func(m *match.Match, now time.Time) error { return m.Rematch(r.id, r.matchSeen(), now) })
}

func (s *Server) changeMatch(r *request, change func(*match.Match, time.Time) error) error {
	err := s.store.UpdateMatch(r.ctx(), r.Param("link"), func(m *match.Match) error { return change(m, s.now()) })
	if err == nil {
		s.streams.wake(r.Param("link"))
	}
	return s.answerMatch(r, err == nil, "", ignoring(err, db.ErrNotFound))
}

// answerMatch shows the match as it stands after an action that ended with err.
func (s *Server) answerMatch(r *request, changed bool, done views.Notice, err error) error {
	notice, err := s.noticeFor(err, done)
	if err != nil {
		return err
	}
	m, err := s.findMatch(r.Param("link"))
	if err != nil {
		return err
	}
	seen := r.matchSeen()
	if !r.htmx() {
		fields := matchFields(r, seen)
		fields["notice"] = string(notice)
		return r.seeOther(matchPath(m.Link)+"#game", fields)
	}
	visit := s.visitTo(m, r.id, s.origin(r))
	if visit.Notice = notice; changed || seen != m.Seen() {
		visit.Before = &seen
	}
	return sendPartial(r, views.Match(visit))
}
