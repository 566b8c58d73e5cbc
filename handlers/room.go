package handlers

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"net/http"
	"time"

	"fourinarow/db"
	"fourinarow/engine/match"
	"fourinarow/engine/room"
	"fourinarow/engine/swiss"
	"fourinarow/handlers/internal/matches"
	"fourinarow/handlers/internal/web"
	"fourinarow/views"
	"fourinarow/views/i18n"
)

// The least time between two updates of a stream, so that a hundred pages do not each draw every result.
const (
	roomInterval   = time.Second
	screenInterval = 50 * time.Millisecond
)

// roomArea serves tournaments. Their games are matches.
type roomArea struct {
	*matchArea
}

var errNoSuchRoom = web.Problem(http.StatusNotFound, i18n.Say("room.missing"), i18n.Say("room.missing.text"), 0)

var roomRefusals = []refusal{
	{room.ErrNotHost, views.NotHost},
	{room.ErrEnded, views.RoomEnded},
	{room.ErrDoorClosed, views.DoorClosed},
	{room.ErrFull, views.RoomFull},
	{room.ErrRemoved, views.RemovedFromRoom},
	{room.ErrNoName, views.NameNeeded},
	{room.ErrNameTaken, views.NameTaken},
	{room.ErrNoSuchMember, views.Stale},
	{room.ErrInPlay, views.RoundInPlay},
	{room.ErrTooFew, views.TooFewPlayers},
	{room.ErrTooManyRooms, views.TooManyRooms},
	{errRoomCodeMalformed, views.RoomCodeMalformed},
	{errRoomCodeWrong, views.RoomCodeWrong},
}

func (a *roomArea) showRooms(r *request) error {
	return a.sendRooms(r, views.DefaultRoomTerms, r.notice())
}

func (a *roomArea) sendRooms(r *request, terms room.Terms, notice views.Notice) error {
	rooms, err := a.Store.Rooms(r.ID, 2*room.MaxHosted)
	if err != nil {
		return err
	}
	data := views.RoomsData{Terms: terms, Nonce: rand.Text(), Notice: notice, Viewer: r.ID, Now: a.Now()}
	for _, listed := range rooms {
		data.Rooms = append(data.Rooms, views.ListedRoom{Link: listed.Link, Room: listed.Room, Used: listed.Used})
	}
	return r.SendPage(http.StatusOK, views.Rooms(data), a.Viewer(r.ID).Settings)
}

// openRoom derives the link from the form's nonce, so a form that is sent twice opens one room.
func (a *roomArea) openRoom(r *request) error {
	terms := views.DefaultRoomTerms
	if r.Form.Has("rounds") {
		terms.Rounds = r.Number("rounds", 0)
	}
	err := errors.Join(pick(r.Form, "timer", timers, &terms.Timer), pick(r.Form, "start", evenStarts, &terms.EvenStart))
	if err != nil || !terms.Valid() {
		return a.sendRooms(r, views.DefaultRoomTerms, views.NotUnderstood)
	}
	link := r.signedLink("room %s %s %v", r.ID, cmp.Or(r.Form.Get("nonce"), rand.Text()), terms)
	if err = r.store(); err == nil {
		err = a.Store.OpenRoom(r.Ctx(), link, r.ID, terms, a.Now())
	}
	if err == nil {
		return r.Leave(views.RoomPath(link))
	}
	notice, err := a.noticeFor(err, "")
	if err != nil {
		return err
	}
	return a.sendRooms(r, terms, notice)
}

// store saves a visitor who is a newcomer, within the limit on those.
func (r *request) store() error {
	if err := r.EnsurePlayer(); err != nil {
		return err
	}
	return r.SaveDevice()
}

func (a *roomArea) findRoom(link string) (db.Room, error) {
	found, err := a.Store.Room(link)
	if errors.Is(err, db.ErrNotFound) {
		return found, errNoSuchRoom
	}
	return found, err
}

// loadRoom is the room as it stands for the visitor. The boards are read only for the big screen.
func (a *roomArea) loadRoom(r *request, screen bool) (views.RoomData, error) {
	found, err := a.findRoom(r.link())
	if err != nil {
		return views.RoomData{}, err
	}
	data := views.RoomData{
		Room: &found.Room, Link: found.Link, Code: found.Code(a.Now()), Viewer: r.ID, Screen: screen,
		Origin: r.Origin(), LocalOnly: web.LocalOnly(r.Origin()), Boards: map[string]match.Match{},
	}
	if screen {
		var current []db.Match
		current, err = a.Store.RoomMatches(found.Link, found.Round)
		for _, m := range current {
			data.Boards[m.Link] = m.Match
		}
	} else if game, ok := found.GameOf(found.MemberOf(r.ID).Number); ok && game.Link != "" {
		data.Entry, err = a.Store.LatestEntry(r.ID, game.Link)
	}
	return data, err
}

// showRoom leads a player who has a game to it. The host stays, for the controls.
func (a *roomArea) showRoom(r *request) error {
	data, err := a.loadRoom(r, false)
	if err != nil {
		return err
	}
	if game := data.MyGame(); game != "" && !data.Room.IsHost(r.ID) {
		return r.SeeOther(game, nil)
	}
	if data.Room.Admits(r.ID) {
		a.live.Touch(r.matchViewer(), matches.PollingPageGrace, true)
	}
	data.Notice, data.Asking, data.Subject = r.notice(), r.Form.Get("ask"), swiss.ID(r.Number("player", 0))
	data.Name, data.Manual = a.drafts.apply(r, views.Nickname{}).Typed, r.Form.Get("refresh") == "off"
	return r.SendPage(http.StatusOK, views.Room(data), a.Viewer(r.ID).Settings)
}

func (a *roomArea) showScreen(r *request) error {
	data, err := a.loadRoom(r, true)
	if err != nil {
		return err
	}
	if !data.Room.Admits(r.ID) {
		return r.SeeOther(data.Path(), nil)
	}
	data.Notice = r.notice()
	return r.SendPage(http.StatusOK, views.Room(data), a.Viewer(r.ID).Settings)
}

// streamRoom sends the live part of the room's page, or of the big screen, when it starts and after each change.
// The event "gone" tells a page that its visitor is no longer in the room, or that the room has been removed.
func (a *roomArea) streamRoom(r *request) error {
	screen, link, interval := r.Form.Has("screen"), r.link(), roomInterval
	if screen {
		link, interval = matches.ScreenLink(link), screenInterval
	}
	sent := time.Now() // the page has just been drawn
	return a.serveStream(r, a.live.Hub, link, func(st *stream) error {
		st.Follow(nil)
		select {
		case <-time.After(interval - time.Since(sent)):
		case <-st.ctx.Done():
			return st.ctx.Err()
		}
		sent = time.Now()
		data, err := a.loadRoom(r, screen)
		if errors.Is(err, errNoSuchRoom) || err == nil && !data.Room.Admits(r.ID) {
			return errors.Join(st.write([]byte("event: gone\ndata:\n\n")), errNoSuchRoom)
		} else if err != nil {
			return err
		}
		return st.send("", views.Room(data))
	})
}

func (a *roomArea) showRoomQRCode(r *request) error {
	if _, err := a.findRoom(r.link()); err != nil {
		return err
	}
	return r.SendQRCode(views.RoomPath(r.link()))
}

func (a *roomArea) sendResults(r *request) error {
	found, err := a.findRoom(r.link())
	if err != nil {
		return err
	}
	if !found.IsHost(r.ID) {
		return web.Problem(http.StatusForbidden, i18n.Say("room.name"), views.NotHost.Message(), 0)
	}
	renderer := r.Renderer(a.Viewer(r.ID).Settings)
	r.AnnounceLanguage(renderer)
	r.Response().Header().Set("Content-Disposition", fmt.Sprintf(`attachment; filename="results-%s.csv"`, found.Used.UTC().Format(time.DateOnly)))
	return r.Blob(http.StatusOK, "text/csv; charset=utf-8", renderer.ResultsCSV(&found.Room))
}
