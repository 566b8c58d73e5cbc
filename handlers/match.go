package handlers

import (
	"cmp"
	"errors"
	"net/http"
	"strings"

	"fourinarow/db"
	"fourinarow/engine/match"
	"fourinarow/handlers/internal/web"
	"fourinarow/views"
	"fourinarow/views/i18n"
)

// matchArea serves matches by link, and the lists of them.
type matchArea struct {
	*services
	streams *hub
	timers  *timekeeper
}

func newMatchArea(shared *services, options Options) *matchArea {
	streams := newHub(shared.background.Context(), cmp.Or(options.MaxStreams, DefaultMaxStreams), 2*options.RateLimit)
	return &matchArea{shared, streams, startTimekeeper(shared, streams)}
}

var errNoSuchMatch = web.Problem(http.StatusNotFound, i18n.Say("match.missing"), i18n.Say("match.missing.text"), 0)

var matchRefusals = []refusal{
	{match.ErrStale, views.Stale},
	{match.ErrSeatTaken, views.SeatTaken},
	{match.ErrSeated, views.Seated},
	{match.ErrWatching, views.Watching},
	{match.ErrNoOpponent, views.NoOpponent},
	{match.ErrNotYourTurn, views.NotYourTurn},
	{match.ErrUnfinished, views.Unfinished},
	{match.ErrClosed, views.MatchClosed},
	{match.ErrExpired, views.MatchClosed},
	{match.ErrLongNickname, views.NicknameTooLong},
	{match.ErrTooManyInvitations, views.TooManyInvitations},
	{db.ErrForgotten, views.NoChallenges},
	{errNoSuchRival, views.NoSuchRival},
}

// link names the match. Messaging programs tend to take the mark that follows a link as part of it.
func (r *request) link() string {
	return strings.ToLower(strings.TrimRight(r.Param("link"), `.,;:!?)]>'"`))
}

func (r *request) matchSeen() match.Seen { return views.ReadMatchSeen(r.Form.Get("seen")) }

func (a *matchArea) findMatch(link string) (db.NamedMatch, error) {
	m, err := a.Store.NamedMatch(link)
	if errors.Is(err, db.ErrNotFound) {
		return m, errNoSuchMatch
	}
	return m, err
}

// visitTo is the match as it stands for that person.
func (a *matchArea) visitTo(link, viewer, origin string) (views.Visit, error) {
	m, err := a.findMatch(link)
	if err != nil {
		return views.Visit{}, err
	}
	path := views.MatchPath(link)
	visit := views.Visit{
		Match: m.Match.Match, Names: m.Names, Path: path, Viewer: viewer, Settings: a.Viewer(viewer).Settings, Now: a.Now(),
		Address: origin + path, LocalOnly: web.LocalOnly(origin),
	}
	switch _, seated := m.Seat(viewer); {
	case m.Can(viewer, match.Join):
		visit.Nickname, err = a.Store.Nickname(viewer)
	case seated && m.Over():
		visit.Entry, err = a.Store.LatestEntry(viewer, link)
		fallthrough
	case seated:
		visit.FriendHere = a.streams.here(link, m.Friend(viewer))
	}
	return visit, err
}

// matchFields keeps the way a page with JavaScript off is shown, and tells the next one what it saw.
func matchFields(r *request, seen match.Seen) map[string]string {
	return map[string]string{
		"seen":    views.WriteMatchSeen(seen),
		"full":    when(r.full(), "1"),
		"refresh": when(r.Form.Get("refresh") == "off", "off"),
		"sent":    when(r.Form.Has("sent") && seen == match.Seen{}, "1"),
	}
}

// requestedVisit adds what the request says of the page, and counts it as a sign that its player is there.
func (a *matchArea) requestedVisit(r *request) (views.Visit, error) {
	visit, err := a.visitTo(r.link(), r.ID, r.Origin())
	if err != nil {
		return visit, err
	}
	visit.Full, visit.Manual = r.full(), r.Form.Get("refresh") == "off"
	visit.Sent, visit.Resigning = r.Form.Has("sent"), r.Form.Get("confirm") == "resign"
	visit.Self = web.Address(visit.Path, matchFields(r, visit.Match.Seen()))
	if r.Form.Has("nickname") {
		visit.Nickname = r.typedNickname()
	}
	if _, seated := visit.Match.Seat(r.ID); seated {
		stays := stillPageStays
		if r.HTMX() || visit.Refreshes() {
			stays = askingPageStays
		}
		a.streams.notice(r.link(), r.ID, stays)
	}
	return visit, nil
}

func (a *matchArea) showMatch(r *request) error {
	visit, err := a.requestedVisit(r)
	if err != nil {
		return err
	}
	visit.Notice = r.notice()
	if seen := r.matchSeen(); r.Form.Has("seen") && (seen != visit.Match.Seen() || r.Form.Has("done")) {
		visit.Before = &seen
	}
	status := http.StatusOK
	if visit.Match.Closure == match.Expired {
		status = http.StatusNotFound
	}
	return r.SendPage(status, views.Match(visit), visit.Settings)
}

// answerMatch shows the match as it stands after an action that ended with err.
func (a *matchArea) answerMatch(r *request, changed bool, done views.Notice, err error) error {
	notice, err := a.noticeFor(ignoring(err, db.ErrNotFound), done)
	if err != nil {
		return err
	}
	visit, err := a.requestedVisit(r)
	if errors.Is(err, errNoSuchMatch) && r.HTMX() {
		return r.Leave(views.MatchPath(r.link())) // where the page says so, and offers nothing that cannot work
	} else if err != nil {
		return err
	}
	seen := r.matchSeen()
	if !r.HTMX() {
		fields := matchFields(r, seen)
		fields["notice"], fields["done"] = string(notice), when(changed, "1")
		fields["nickname"] = when(visit.Match.Can(r.ID, match.Join), r.typedNickname())
		return r.SeeOther(visit.Path+"#game", fields)
	}
	if visit.Notice = notice; changed || seen != visit.Match.Seen() {
		visit.Before = &seen
	}
	return r.SendPartial(views.Match(visit), visit.Settings)
}
