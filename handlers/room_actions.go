package handlers

import (
	"errors"
	"math/rand/v2"
	"net/http"
	"strconv"
	"strings"
	"unicode"

	"fourinarow/db"
	"fourinarow/engine"
	"fourinarow/engine/match"
	"fourinarow/engine/room"
	"fourinarow/engine/swiss"
	"fourinarow/handlers/internal/matches"
	"fourinarow/handlers/internal/web"
	"fourinarow/views"
)

var (
	errRoomCodeMalformed = errors.New("a room's code is eight digits")
	errRoomCodeWrong     = errors.New("no room has that code")
)

func (a *roomArea) showJoin(r *request) error {
	return r.SendPage(http.StatusOK, views.JoinRoom(views.JoinData{}), a.Viewer(r.ID).Settings)
}

// joinByCode answers a refusal in place, so that what was typed is kept without passing through an address.
func (a *roomArea) joinByCode(r *request) error {
	link, err := a.findByCode(r)
	if err == nil {
		err = a.join(r, link)
	}
	if err == nil {
		return r.Leave(views.RoomPath(link))
	}
	data := views.JoinData{Code: strings.ToValidUTF8(r.Form.Get("code"), ""), Name: strings.ToValidUTF8(r.Form.Get("nickname"), "")}
	if data.Notice, err = a.noticeFor(err, ""); err != nil {
		return err
	}
	return r.SendPage(http.StatusOK, views.JoinRoom(data), a.Viewer(r.ID).Settings)
}

// findByCode reads digits of any script, with anything but a letter between them. Only a wrong code counts as a guess.
func (a *roomArea) findByCode(r *request) (link string, err error) {
	typed := engine.PlainDigits(r.Form.Get("code"))
	code := strings.Join(strings.FieldsFunc(typed, func(r rune) bool { return !unicode.IsDigit(r) }), "")
	if len(code) != db.RoomCodeDigits || strings.ContainsFunc(typed, unicode.IsLetter) {
		return "", errRoomCodeMalformed
	}
	limited := a.Limits.RoomGuesses.Try(r.RealIP(), a.Now(), func() (wrong bool) {
		if link, err = a.Store.RoomByCode(code, a.Now()); errors.Is(err, db.ErrNotFound) {
			err = errRoomCodeWrong
		}
		return errors.Is(err, errRoomCodeWrong)
	})
	if limited != nil {
		return "", tooManyGuesses(limited)
	}
	return link, err
}

// join stores a newcomer only if the room would take them.
func (a *roomArea) join(r *request, link string) error {
	name := r.Form.Get("nickname")
	trial, err := a.findRoom(link)
	if err == nil {
		err = trial.Join(r.ID, name)
	}
	if err == nil {
		err = r.store()
	}
	if err != nil {
		return err
	}
	return a.live.UpdateRoom(r.Ctx(), link, func(found *room.Room) error { return found.Join(r.ID, name) })
}

func (a *roomArea) joinByLink(r *request) error { return a.answerRoom(r, a.join(r, r.link()), nil) }

func (a *roomArea) comeBack(r *request) error {
	return a.answerRoom(r, a.live.UpdateRoom(r.Ctx(), r.link(), func(found *room.Room) error {
		if !found.MemberOf(r.ID).In() {
			return room.ErrNoSuchMember
		}
		found.Return(r.ID)
		return nil
	}), nil)
}

// answerRoom leads back to the page whose button was pressed. After a refusal it has the fields, and any name that was typed.
func (a *roomArea) answerRoom(r *request, err error, fields map[string]string) error {
	path := views.RoomPath(r.link())
	if r.Form.Has("screen") {
		path += "/screen"
	}
	if err == nil || errors.Is(err, db.ErrNotFound) {
		return r.SeeOther(path, nil)
	}
	notice, err := a.noticeFor(err, "")
	if err != nil {
		return err
	}
	return r.SeeOther(web.Address(path, fields), map[string]string{"notice": string(notice), "draft": a.drafts.keep(r)})
}

// asHost changes the room if the visitor hosts it.
func (a *roomArea) asHost(r *request, change func(*room.Room) error) error {
	return a.live.UpdateRoom(r.Ctx(), r.link(), func(found *room.Room) error {
		if !found.IsHost(r.ID) {
			return room.ErrNotHost
		}
		return change(found)
	})
}

// startRound leads a host who plays to their game, unless the button was the big screen's.
func (a *roomArea) startRound(r *request) error {
	err := a.asHost(r, func(found *room.Room) error {
		present := func(m room.Member) bool {
			last, _ := found.GameOf(m.Number)
			return a.live.Present(matches.Viewer{Link: r.link(), ID: m.Player}) || a.live.Present(matches.Viewer{Link: last.Link, ID: m.Player})
		}
		return found.StartRound(r.Number("round", found.Round), present, rand.Uint64())
	})
	if _, game, _ := a.Store.RoomCall(r.ID, a.Now()); err == nil && game != "" && !r.Form.Has("screen") {
		return r.SeeOther(views.MatchPath(game), nil)
	}
	return a.answerRoom(r, err, nil)
}

func (a *roomArea) setDoor(r *request) error {
	return a.answerRoom(r, a.asHost(r, func(found *room.Room) error {
		return pick(r.Form, "door", map[string]bool{"closed": true, "open": false}, &found.DoorClosed)
	}), nil)
}

func (r *request) member() swiss.ID { return swiss.ID(r.Number("player", 0)) }

func (a *roomArea) renameMember(r *request) error {
	err := a.asHost(r, func(found *room.Room) error { return found.Rename(r.member(), r.Form.Get("nickname")) })
	return a.answerRoom(r, err, map[string]string{"ask": "player", "player": strconv.Itoa(int(r.member()))})
}

func (a *roomArea) removeMember(r *request) error {
	return a.answerRoom(r, a.asHost(r, func(found *room.Room) error {
		found.Remove(r.member())
		return nil
	}), nil)
}

// declareDraw ends the game that the form names, if it is one of the room's and is still in play.
func (a *roomArea) declareDraw(r *request) error {
	found, err := a.findRoom(r.link())
	if err == nil && !found.IsHost(r.ID) {
		err = room.ErrNotHost
	}
	if err == nil {
		err = a.Store.UpdateMatch(r.Ctx(), r.Form.Get("game"), func(m *match.Match) error {
			if m.Terms.Room != found.Link {
				return errNotUnderstood
			}
			m.DeclareDraw(a.Now())
			return nil
		})
		a.live.Changed(r.Form.Get("game"))
	}
	return a.answerRoom(r, err, nil)
}

func (a *roomArea) finishRoom(r *request) error {
	return a.answerRoom(r, a.asHost(r, func(found *room.Room) error {
		found.Finish()
		return nil
	}), nil)
}

func (a *roomArea) removeRoom(r *request) error {
	links, err := a.Store.RemoveRoom(r.Ctx(), r.link(), r.ID, a.Now())
	a.live.Changed(links...)
	if ignoring(err, db.ErrNotFound) != nil {
		return a.answerRoom(r, err, nil)
	}
	return r.SeeOther("/rooms", map[string]string{"notice": string(views.RoomRemoved)})
}
