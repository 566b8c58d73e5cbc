package handlers

import (
	"cmp"
	cryptorand "crypto/rand"
	"encoding/base32"
	"errors"
	"fmt"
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
	if err := errors.Join(err, pick(r.Form, "timer", timers, &terms.Timer)); err != nil {
		return "", err
	}
	if err := r.EnsurePlayer(); err != nil {
		return "", err
	}
	if err := a.saveNickname(r); err != nil {
		return "", err
	}
	m := db.Match{Link: a.newLink(r, terms), Match: match.Invite(r.ID, seat, terms, a.Now())}
	if err := a.Store.Invite(r.Ctx(), m); err != nil {
		return "", err
	}
	a.timers.expect(m.Due())
	return views.MatchPath(m.Link), nil
}

// newLink is 120 bits that nobody can guess. It is the same for a form that is sent
// twice, and differs if the page is gone back to and something else is chosen.
func (a *matchArea) newLink(r *request, terms match.Terms) string {
	text := fmt.Sprintf("link %s %s", r.ID, cmp.Or(r.Form.Get("invite"), cryptorand.Text()))
	if r.Form.Has("timer") || terms.Challenged != "" { // a form of release 1 keeps the link that it had
		text += fmt.Sprintf(" %s %s %s", r.Form.Get("host"), terms.Timer, terms.Challenged)
	}
	return strings.ToLower(base32.StdEncoding.EncodeToString(r.Gateway.Cookies.Sign("%s", text)[:15]))
}

// saveNickname names the visitor as the form does. A form without the field changes nothing.
func (a *matchArea) saveNickname(r *request) error {
	if !r.Form.Has("nickname") {
		return nil
	}
	name, err := match.Nickname(r.Form.Get("nickname"))
	if err != nil {
		return err
	}
	if old, err := a.Store.Nickname(r.ID); err != nil || old == name {
		return err
	}
	return a.Store.SetNickname(r.Ctx(), r.ID, name)
}

// typedNickname is the field as it was typed, up to a length that an address can carry.
func (r *request) typedNickname() string {
	const longest = 2000
	typed := r.Form.Get("nickname")
	return strings.ToValidUTF8(typed[:min(len(typed), longest)], "")
}

// inviteDraft is those of an invitation's fields that the visitor has changed, for the address of the next page.
func (a *matchArea) inviteDraft(r *request) map[string]string {
	_, seated := seats[r.Form.Get("host")]
	draft := map[string]string{
		"host":  when(seated, r.Form.Get("host")),
		"timer": when(timers[r.Form.Get("timer")] != match.NoTimer, r.Form.Get("timer")),
	}
	if typed := r.typedNickname(); typed != "" {
		saved, _ := a.Store.Nickname(r.ID) // without it, what was typed is carried
		draft["nickname"] = when(typed != saved, typed)
	}
	return draft
}

// invitation fills an invitation's fields from the draft, or else with the defaults.
func (a *matchArea) invitation(r *request) (fields views.Invitation, err error) {
	fields = views.Invitation{Timer: timers[r.Form.Get("timer")], Nickname: r.typedNickname(), Nonce: cryptorand.Text()}
	if _, seated := seats[r.Form.Get("host")]; seated {
		fields.Seat = r.Form.Get("host")
	}
	if fields.Nickname == "" {
		fields.Nickname, err = a.Store.Nickname(r.ID)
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
