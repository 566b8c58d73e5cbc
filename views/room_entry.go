package views

import (
	"strconv"
	"time"

	"fourinarow/engine/match"
	"fourinarow/engine/room"
	"fourinarow/engine/swiss"
	"fourinarow/views/i18n"
)

const roomSection = "/rooms"

var roomStyles = []string{"css/room.css"}

// DefaultRoomTerms fit a lesson.
var DefaultRoomTerms = room.Terms{Timer: match.FifteenSeconds, Rounds: 5}

// The notices of rooms.
const (
	NotHost           Notice = "not-host"
	RoomEnded         Notice = "room-ended"
	DoorClosed        Notice = "door-closed"
	RoomFull          Notice = "room-full"
	RemovedFromRoom   Notice = "removed"
	NameNeeded        Notice = "name-needed"
	NameTaken         Notice = "name-taken"
	RoundInPlay       Notice = "in-play"
	TooFewPlayers     Notice = "too-few"
	TooManyRooms      Notice = "too-many-rooms"
	RoomCodeMalformed Notice = "room-code-malformed"
	RoomCodeWrong     Notice = "room-code-wrong"
	RoomRemoved       Notice = "room-removed"
)

var roomNotices = noticeTable{
	NotHost:           shown(i18n.Say("room.notice.not-host")),
	RoomEnded:         shown(i18n.Say("room.notice.ended")),
	DoorClosed:        shown(i18n.Say("room.notice.door")),
	RoomFull:          shown(i18n.Say("room.notice.full")),
	RemovedFromRoom:   shown(i18n.Say("room.notice.removed")),
	NameNeeded:        shown(i18n.Say("room.notice.no-name")),
	NameTaken:         shown(i18n.Say("room.notice.name-taken")),
	RoundInPlay:       shown(i18n.Say("room.notice.in-play")),
	TooFewPlayers:     shown(i18n.Say("room.notice.too-few")),
	TooManyRooms:      shown(i18n.Say("room.notice.too-many")),
	RoomCodeMalformed: shown(i18n.Say("room.notice.malformed")),
	RoomCodeWrong:     shown(i18n.Say("room.notice.wrong")),
	RoomRemoved:       shown(i18n.Say("room.notice.gone")),
}

// RoomsData is the page on which a room is opened.
type RoomsData struct {
	Terms  room.Terms
	Nonce  string
	Rooms  []ListedRoom
	Viewer string
	Notice Notice
	Now    time.Time
}

// ListedRoom is one that the viewer hosts or is in, without its members and games.
type ListedRoom struct {
	Link string
	Room room.Room
	Used time.Time
}

type roomsPage struct{ RoomsData }

// Rooms is the form that opens a room, and the viewer's rooms.
func Rooms(d RoomsData) Page { return roomsPage{d} }

func (p roomsPage) head() head {
	return head{template: "rooms", Title: i18n.Say("room.name"), Section: roomSection, Styles: roomStyles, Say: p.Notice.spoken()}
}

// Choices is the room's terms.
func (p roomsPage) Choices() []choice {
	rounds := choice{Name: "rounds", Legend: i18n.Say("room.rounds"), Checked: strconv.Itoa(p.Terms.Rounds)}
	for n := 1; n <= swiss.MaxRounds; n++ {
		rounds.Options = append(rounds.Options, option{strconv.Itoa(n), i18n.Numeral(n)})
	}
	return []choice{timerChoice(p.Terms.Timer, room.Timers()), rounds, startChoice(p.Terms.EvenStart)}
}

type roomRow struct {
	Path         string
	Title, About i18n.Message
}

// Rows is the viewer's rooms.
func (p roomsPage) Rows() (rows []roomRow) {
	for _, listed := range p.Rooms {
		r, title := listed.Room, i18n.Say("room.playing")
		if r.IsHost(p.Viewer) {
			title = i18n.Say("room.hosting")
		}
		about := dotted(timerName(r.Timer), ago(listed.Used, p.Now))
		if r.End != room.NotEnded {
			about = dotted(roomHeadline(&r), about)
		}
		rows = append(rows, roomRow{RoomPath(listed.Link), title, about})
	}
	return rows
}

// JoinData is the form with which a player joins by code.
type JoinData struct {
	Code, Name string // as they were typed
	Notice     Notice
}

type joinPage struct{ JoinData }

// JoinRoom is the page on which a code and a name are typed.
func JoinRoom(d JoinData) Page { return joinPage{d} }

func (p joinPage) head() head {
	return head{template: "join-room", Title: i18n.Say("room.join"), Section: roomSection, Styles: roomStyles, Say: p.Notice.spoken()}
}

// CodeRefused reports whether the notice is about the code.
func (p joinPage) CodeRefused() bool {
	return p.Notice == RoomCodeMalformed || p.Notice == RoomCodeWrong
}

// AboutName reports whether a notice refuses the name that was typed.
func (n Notice) AboutName() bool { return n == NameNeeded || n == NameTaken || n == NicknameTooLong }

type teachersPage struct{}

// Teachers is the guide's page on running a room in a lesson.
func Teachers() Page { return teachersPage{} }

func (teachersPage) head() head {
	return head{template: "teachers", Title: i18n.Say("room.teachers"), Section: "/guide", Styles: roomStyles}
}
