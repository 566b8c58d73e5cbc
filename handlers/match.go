package handlers

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"time"

	"fourinarow/db"
	"fourinarow/engine/catalogue"
	"fourinarow/engine/match"
	"fourinarow/engine/player"
	"fourinarow/views"
)

// matchArea serves matches by link.
type matchArea struct {
	*services
	streams *hub
}

func newMatchArea(shared *services, options Options) *matchArea {
	return &matchArea{shared, newHub(shared.background.ctx, cmp.Or(options.MaxStreams, DefaultMaxStreams), 2*options.RateLimit)}
}

func (a *matchArea) route(r router) {
	r.get("/m/:link", a.showMatch)
	r.get("/m/:link/qr.png", a.showQRCode)
	r.stream("/m/:link/events", a.streamMatch)
	r.post("/m/:link", a.playMatch)
	r.post("/m/:link/join", a.joinMatch)
	r.post("/m/:link/resign", a.resignMatch)
	r.post("/m/:link/rematch", a.rematch)
}

var errNoSuchMatch = problemError{http.StatusNotFound, catalogue.Say("match.missing"), catalogue.Say("match.missing.text"), 0}

var matchRefusals = []refusal{
	{match.ErrStale, views.Stale},
	{match.ErrSeatTaken, views.SeatTaken},
	{match.ErrSeated, views.Seated},
	{match.ErrWatching, views.Watching},
	{match.ErrNoOpponent, views.NoOpponent},
	{match.ErrNotYourTurn, views.NotYourTurn},
	{match.ErrUnfinished, views.Unfinished},
	{match.ErrExpired, ""}, // looking the match up for the answer says so
}

func (a *matchArea) findMatch(link string) (db.Match, error) {
	m, err := a.store.Match(link)
	if errors.Is(err, db.ErrNotFound) || err == nil && m.Expired(a.now()) {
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

func (a *matchArea) visitTo(m db.Match, viewer, origin string) views.Visit {
	path := matchPath(m.Link)
	shared := origin + path
	return views.Visit{
		Match: m.Match, Path: path, Viewer: viewer, Settings: a.viewer(viewer).Settings,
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

func (a *matchArea) showMatch(r *request) error {
	m, err := a.findMatch(r.Param("link"))
	if err != nil {
		return err
	}
	visit := a.visitTo(m, r.id, r.origin())
	visit.Notice, visit.Full, visit.Manual = r.notice(), r.full(), r.form.Get("refresh") == "off"
	visit.Self = address(visit.Path, matchFields(r, m.Seen()))
	if seen := r.matchSeen(); r.form.Has("seen") && seen != m.Seen() {
		visit.Before = &seen
	}
	return r.sendPage(http.StatusOK, views.Match(visit), visit.Settings)
}

// playMatch is the form's own action: a drop, the sound switch, or else a request for the current state.
func (a *matchArea) playMatch(r *request) error {
	switch {
	case r.form.Has("column"):
		return a.changeMatch(r, func(m *match.Match, now time.Time) error { return m.Drop(r.id, r.matchSeen(), r.column(), now) })
	case r.form.Has("toggle-sound"):
		notice, set := soundSwitch(r.form)
		_, err := a.findMatch(r.Param("link"))
		if err == nil {
			err = a.admit(r)
		}
		if err == nil {
			_, err = a.store.UpdatePlayer(r.ctx(), r.id, func(p *player.Player, _ bool) error { return set(p) })
		}
		return a.answerMatch(r, false, notice, err)
	default:
		return a.answerMatch(r, false, "", nil)
	}
}

// joinMatch tries a copy first, so that a Join that is refused does not count as a new player.
func (a *matchArea) joinMatch(r *request) error {
	trial, err := a.findMatch(r.Param("link"))
	if err == nil {
		err = trial.Join(r.id, a.now())
	}
	if err == nil {
		err = a.admit(r)
	}
	if err != nil {
		return a.answerMatch(r, false, "", err)
	}
	return a.changeMatch(r, func(m *match.Match, now time.Time) error { return m.Join(r.id, now) })
}

func (a *matchArea) resignMatch(r *request) error {
	return a.changeMatch(r, func(m *match.Match, now time.Time) error { return m.Resign(r.id, r.matchSeen(), now) })
}

func (a *matchArea) rematch(r *request) error {
	return a.changeMatch(r, func(m *match.Match, now time.Time) error { return m.Rematch(r.id, r.matchSeen(), now) })
}

func (a *matchArea) changeMatch(r *request, change func(*match.Match, time.Time) error) error {
	err := a.store.UpdateMatch(r.ctx(), r.Param("link"), func(m *match.Match) error { return change(m, a.now()) })
	if err == nil {
		a.streams.wake(r.Param("link"))
	}
	return a.answerMatch(r, err == nil, "", ignoring(err, db.ErrNotFound))
}

// answerMatch shows the match as it stands after an action that ended with err.
func (a *matchArea) answerMatch(r *request, changed bool, done views.Notice, err error) error {
	notice, err := a.noticeFor(err, done)
	if err != nil {
		return err
	}
	m, err := a.findMatch(r.Param("link"))
	if err != nil {
		return err
	}
	seen := r.matchSeen()
	if !r.htmx() {
		fields := matchFields(r, seen)
		fields["notice"] = string(notice)
		return r.seeOther(matchPath(m.Link)+"#game", fields)
	}
	visit := a.visitTo(m, r.id, r.origin())
	if visit.Notice = notice; changed || seen != m.Seen() {
		visit.Before = &seen
	}
	return r.sendPartial(views.Match(visit))
}
