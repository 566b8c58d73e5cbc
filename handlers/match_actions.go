package handlers

import (
	"errors"

	"fourinarow/db"
	"fourinarow/engine/match"
	"fourinarow/engine/player"
	"fourinarow/views"
)

// playMatch is the form's own action: a drop, the sound switch, a list's Put away, or else a request for the current state.
func (a *matchArea) playMatch(r *request) error {
	switch {
	case r.Form.Has("column"):
		err := a.act(r, match.Command{Action: match.Drop, Seen: r.matchSeen(), Column: r.column()})
		return a.answerMatch(r, err == nil, "", err)
	case r.Form.Has("archive"):
		err := a.Store.UpdateMatch(r.Ctx(), r.link(), func(m *match.Match) error { return m.Archive(r.ID) })
		return a.answerList(r, views.MatchArchived, err)
	case r.Form.Has("toggle-sound"):
		notice, set := soundSwitch(r.Form)
		_, err := a.Store.Match(r.link())
		if err == nil {
			err = r.EnsurePlayer()
		}
		if err == nil {
			_, err = a.Store.UpdatePlayer(r.Ctx(), r.ID, func(p *player.Player, _ bool) error { return set(p) })
		}
		return a.answerMatch(r, false, notice, err)
	default:
		return a.answerMatch(r, false, "", nil)
	}
}

// joinMatch stores a newcomer and a nickname only for somebody who can have the seat.
func (a *matchArea) joinMatch(r *request) error {
	m, err := a.Store.Match(r.link())
	if err == nil && m.Can(r.ID, match.Join) {
		err = a.admitPlayer(r)
	}
	if err == nil {
		err = a.act(r, match.Command{Action: match.Join})
	}
	return a.answerCommand(r, "", err)
}

// command serves a button that needs only the position.
func (a *matchArea) command(action match.Action, confirmation views.Notice) handler {
	return func(r *request) error {
		return a.answerCommand(r, confirmation, a.act(r, match.Command{Action: action, Seen: r.matchSeen()}))
	}
}

// answerCommand shows the match. A button in a list leads back to that with its confirmation or, having none, to the match.
func (a *matchArea) answerCommand(r *request, confirmation views.Notice, err error) error {
	switch {
	case !r.Form.Has("from"):
		return a.answerMatch(r, err == nil, "", err)
	case err == nil && confirmation == "":
		return r.Leave(views.MatchPath(r.link()))
	default:
		return a.answerList(r, confirmation, err)
	}
}

func (a *matchArea) act(r *request, c match.Command) error {
	return a.live.Act(r.Ctx(), r.link(), r.ID, c)
}

func (a *matchArea) readResult(r *request) error {
	return a.Store.UpdateMatch(r.Ctx(), r.link(), func(m *match.Match) error {
		m.Read(r.ID, r.matchSeen().Round)
		return nil
	})
}

// dismissResult is a list's Dismiss, and is also sent by a match's page on which the result has been shown.
func (a *matchArea) dismissResult(r *request) error {
	err := a.readResult(r)
	if r.Form.Has("from") {
		return a.answerList(r, views.ResultDismissed, err)
	}
	return a.answerMatch(r, false, "", err)
}

func (a *matchArea) openResult(r *request) error {
	switch err := a.readResult(r); {
	case errors.Is(err, db.ErrNotFound):
		return errNoSuchMatch
	case errors.Is(err, db.ErrUnavailable):
		a.LogStorage(err) // it can still be looked at
	case err != nil:
		return err
	}
	return r.Leave(views.MatchPath(r.link()))
}

// answerList leads back to the list whose button was pressed. A refusal is explained on the friends' page.
func (a *matchArea) answerList(r *request, done views.Notice, err error) error {
	if err == nil && r.Form.Get("from") == "game" {
		return r.SeeOther("/#waiting", nil)
	}
	for _, moved := range []error{match.ErrStale, match.ErrClosed, match.ErrExpired, match.ErrWatching, match.ErrNoOpponent, db.ErrNotFound} {
		if errors.Is(err, moved) {
			done, err = views.MatchChanged, nil
		}
	}
	return a.answerFriends(r, done, err)
}
