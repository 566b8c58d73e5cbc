package handlers

import (
	"cmp"
	"errors"
	"net/http"
	"strings"

	"fourinarow/db"
	"fourinarow/engine/match"
	"fourinarow/handlers/internal/matches"
	"fourinarow/handlers/internal/push"
	"fourinarow/handlers/internal/web"
	"fourinarow/views"
	"fourinarow/views/i18n"
)

// matchArea serves matches by link, and the lists of them.
type matchArea struct {
	*services
	live   *matches.Service
	push   *push.Sender // nil if notifications are off
	drafts nicknameDrafts
}

func newMatchArea(shared *services, options Options) *matchArea {
	live := matches.Start(matches.Config{
		Store: shared.Store, Background: shared.background, Now: shared.Now, LogStorage: shared.LogStorage,
		MaxSubscribers: cmp.Or(options.MaxStreams, DefaultMaxStreams), MaxPerClient: 2 * options.RateLimit,
	})
	a := &matchArea{services: shared, live: live, drafts: newNicknameDrafts()}
	a.startPush(options.PushTransport)
	return a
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

func (r *request) matchViewer() matches.Viewer { return matches.Viewer{Link: r.link(), ID: r.ID} }

func (r *request) matchSeen() match.Seen { return views.ReadMatchSeen(r.Form.Get("seen")) }

func (a *matchArea) findMatch(link string) (db.NamedMatch, error) {
	m, err := a.Store.NamedMatch(link)
	if errors.Is(err, db.ErrNotFound) {
		return m, errNoSuchMatch
	}
	return m, err
}

// loadMatch is the match as it stands for that person.
func (a *matchArea) loadMatch(who matches.Viewer, origin string) (views.MatchData, error) {
	m, err := a.findMatch(who.Link)
	if err != nil {
		return views.MatchData{}, err
	}
	data := views.MatchData{
		Match: m.Match.Match, Names: m.Names, Link: who.Link, Viewer: who.ID, Settings: a.Viewer(who.ID).Settings, Now: a.Now(),
		Epoch: a.live.Epoch, Address: origin + views.MatchPath(who.Link), LocalOnly: web.LocalOnly(origin),
	}
	if m.InRoom() {
		if data.InRoom, err = a.Store.InRoom(m.Terms.Room, who.ID); err != nil {
			return data, err
		} else if !data.InRoom {
			data.Names = [2]string{}
		}
	}
	switch _, seated := m.Seat(who.ID); {
	case m.Can(who.ID, match.Join):
		data.Nickname, err = a.savedNickname(who.ID)
	case seated && m.Over():
		data.Entry, err = a.Store.LatestEntry(who.ID, who.Link)
		fallthrough
	case seated:
		data.FriendHere = a.friendHere(data)
	}
	return data, err
}

func (a *matchArea) friendHere(data views.MatchData) bool {
	return a.live.Present(matches.Viewer{Link: data.Link, ID: data.Match.Friend(data.Viewer)})
}

// isAheadOf reports whether the page has shown a later state than the match has, as after a restore from a backup.
func (r *request) isAheadOf(m match.Match) bool {
	seen, now := r.matchSeen(), m.Seen()
	return r.Number("version", 0) > m.Version ||
		cmp.Or(seen.Round-now.Round, seen.Discs-now.Discs, seen.Offers-now.Offers) > 0
}

// matchFields keeps the way a page with JavaScript off is shown, and tells the next one what it saw.
func matchFields(r *request, m match.Match) map[string]string {
	return map[string]string{
		"seen":    views.WriteMatchSeen(m.Seen()),
		"full":    when(r.full(), "1"),
		"refresh": when(r.Form.Get("refresh") == "off", "off"),
		"sent":    when(r.Form.Has("sent") && !m.Joined(), "1"),
	}
}

// requestedMatch adds what the request says of the page, and counts it as a sign that its player is there.
func (a *matchArea) requestedMatch(r *request, notice views.Notice) (views.MatchData, error) {
	data, err := a.loadMatch(r.matchViewer(), r.Origin())
	if err != nil {
		return data, err
	}
	if data.Notice = notice; r.isAheadOf(data.Match) {
		data.Notice = views.MatchRestored
	}
	data.Full, data.Manual = r.full(), r.Form.Get("refresh") == "off"
	data.Sent, data.Confirming = r.Form.Has("sent"), r.Form.Get("confirm")
	data.Self = web.Address(data.Path(), matchFields(r, data.Match))
	data.Nickname = a.drafts.apply(r, data.Nickname)
	if _, seated := data.Match.Seat(r.ID); seated {
		grace := matches.StaticPageGrace
		if r.HTMX() || data.Refreshes() {
			grace = matches.PollingPageGrace
		}
		a.live.Touch(r.matchViewer(), grace, !r.Form.Has("hidden"))
	}
	return data, nil
}

func (a *matchArea) showMatch(r *request) error {
	data, err := a.requestedMatch(r, r.notice())
	if err != nil {
		return err
	}
	if seen := r.matchSeen(); r.Form.Has("seen") && (seen != data.Match.Seen() || r.Form.Has("done")) {
		data.Before = &seen
	}
	if data.Push, err = a.pushData(r); err != nil {
		return err
	}
	status := http.StatusOK
	if data.Match.Closure == match.Expired {
		status = http.StatusNotFound
	}
	return r.SendPage(status, views.Match(data), data.Settings)
}

// answerMatch shows the match as it stands after an action that ended with err.
func (a *matchArea) answerMatch(r *request, changed bool, done views.Notice, err error) error {
	notice, err := a.noticeFor(ignoring(err, db.ErrNotFound), done)
	if err != nil {
		return err
	}
	data, err := a.requestedMatch(r, notice)
	if errors.Is(err, errNoSuchMatch) && r.HTMX() {
		return r.Leave(views.MatchPath(r.link())) // where the page says so, and offers nothing that cannot work
	} else if err != nil {
		return err
	}
	seen := r.matchSeen()
	if !r.HTMX() {
		fields := matchFields(r, data.Match)
		fields["seen"], fields["notice"], fields["done"] = views.WriteMatchSeen(seen), string(data.Notice), when(changed, "1")
		if data.Match.Can(r.ID, match.Join) {
			fields["draft"] = a.drafts.keep(r)
		}
		return r.SeeOther(data.Path()+"#game", fields)
	}
	if changed || seen != data.Match.Seen() {
		data.Before = &seen
	}
	return r.SendPartial(views.Match(data), data.Settings)
}
