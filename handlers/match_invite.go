package handlers

import (
	"cmp"
	cryptorand "crypto/rand"
	"encoding/base32"
	"errors"
	"math/rand/v2"
	"strings"

	"fourinarow/db"
	"fourinarow/engine"
	"fourinarow/engine/match"
	"fourinarow/views"
)

var timers = func() map[string]match.Timer {
	named := map[string]match.Timer{}
	for _, timer := range match.Timers() {
		named[timer.String()] = timer
	}
	return named
}()

var evenStarts = map[string]bool{"empty": false, "even": true}

// invite answers the Invite button of the game's form. It gives the page to go to,
// which is the friends' page if there is something there for the host to put right.
func (a *matchArea) invite(r *request) (path string, err error) {
	path, err = a.startMatch(r, "")
	if errors.Is(err, match.ErrLongNickname) || errors.Is(err, match.ErrTooManyInvitations) {
		return a.friendsAddress(r, "", err)
	}
	return path, err
}

// startMatch stores an invitation on the form's terms, for anybody or for the one challenged.
func (a *matchArea) startMatch(r *request, challenged string) (path string, err error) {
	seat := engine.Seat(rand.IntN(2))
	terms := match.Terms{YellowFirst: a.Viewer(r.ID).Settings.YellowFirst, Challenged: challenged}
	if r.Form.Get("host") != "random" {
		err = pick(r.Form, "host", seats, &seat)
	}
	err = errors.Join(err, pick(r.Form, "timer", timers, &terms.Timer), pick(r.Form, "start", evenStarts, &terms.EvenStart))
	if err != nil {
		return "", err
	}
	if err := a.admitPlayer(r); err != nil {
		return "", err
	}
	if link := a.equalChallenge(r, terms); link != "" {
		return views.MatchPath(link), nil
	}
	m := db.Match{Link: a.newLink(r, terms), Match: match.Invite(r.ID, seat, terms, a.Now())}
	if err := a.live.Invite(r.Ctx(), m); err != nil {
		return "", err
	}
	return views.MatchPath(m.Link), nil
}

// equalChallenge is the link of an open challenge between the same two, from either, on those terms and with the form's seat.
func (a *matchArea) equalChallenge(r *request, terms match.Terms) string {
	if terms.Challenged == "" {
		return ""
	}
	wanted, chosen := seats[r.Form.Get("host")]
	for _, group := range []match.ListGroup{match.Asked, match.Sent} {
		open, _ := a.Store.Matches(r.ID, db.ListCursor{Group: group + 1}, group, friendsPageSize) // without them there is one more
		for _, m := range open {
			seat := m.Host()
			if group == match.Asked {
				seat = seat.Other()
			}
			same := m.Terms.Timer == terms.Timer && m.Terms.EvenStart == terms.EvenStart && (!chosen || seat == wanted)
			if same && m.Inviting() && m.Friend(r.ID) == terms.Challenged {
				return m.Link
			}
		}
	}
	return ""
}

// newLink is 120 bits that nobody can guess. It is the same for a form that is sent
// twice, and differs if the page is gone back to and something else is chosen.
func (a *matchArea) newLink(r *request, terms match.Terms) string {
	nonce := cmp.Or(r.Form.Get("invite"), cryptorand.Text())
	return r.signedLink("link %s %s %s %s %s%s", r.ID, nonce, r.Form.Get("host"), terms.Timer, terms.Challenged, when(terms.EvenStart, " even"))
}

// signedLink is 120 bits that only this server can derive from the text.
func (r *request) signedLink(format string, args ...any) string {
	signature := r.Gateway.Cookies.Sign(format, args...)
	return strings.ToLower(base32.StdEncoding.EncodeToString(signature[:15]))
}

// inviteDraft is those of an invitation's fields that the visitor has changed, for the address of the next page.
func (a *matchArea) inviteDraft(r *request) map[string]string {
	_, seated := seats[r.Form.Get("host")]
	return map[string]string{
		"host":  when(seated, r.Form.Get("host")),
		"timer": when(timers[r.Form.Get("timer")] != match.NoTimer, r.Form.Get("timer")),
		"start": when(evenStarts[r.Form.Get("start")], "even"),
		"draft": a.drafts.keep(r),
	}
}

// invitation fills an invitation's fields from the draft, or else with the defaults.
func (a *matchArea) invitation(r *request) (views.Invitation, error) {
	saved, err := a.savedNickname(r.ID)
	fields := views.Invitation{
		Timer: timers[r.Form.Get("timer")], EvenStart: evenStarts[r.Form.Get("start")],
		Nickname: a.drafts.apply(r, saved), Nonce: cryptorand.Text(),
	}
	if _, seated := seats[r.Form.Get("host")]; seated {
		fields.Seat = r.Form.Get("host")
	}
	return fields, err
}

// findLive is for what an invitation that has expired no longer has: a code to scan, and events.
func (a *matchArea) findLive(link string) error {
	m, err := a.findMatch(link)
	if err == nil && m.Expired(a.Now()) {
		return errNoSuchMatch
	}
	return err
}

func (a *matchArea) showQRCode(r *request) error {
	if err := a.findLive(r.link()); err != nil {
		return err
	}
	return r.SendQRCode(views.MatchPath(r.link()))
}
