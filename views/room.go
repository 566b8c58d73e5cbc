package views

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"fourinarow/engine/match"
	"fourinarow/engine/player"
	"fourinarow/engine/room"
	"fourinarow/engine/swiss"
	"fourinarow/views/i18n"
)

// RoomData is a room as one person sees it.
type RoomData struct {
	Room       *room.Room
	Link, Code string // the code is empty once it has ended
	Viewer     string
	Screen     bool                   // it is the big screen
	Boards     map[string]match.Match // the latest round's matches by their links, for the big screen
	Entry      time.Time              // names the viewer's latest game in their history, if it is there
	Origin     string
	LocalOnly  bool

	Notice  Notice
	Asking  string   // the host's question that is open: "player", "draw", "finish" or "remove"
	Subject swiss.ID // whom it is about
	Name    string   // that was typed and refused
	Manual  bool     // with JavaScript off, the page does not refresh itself
}

// RoomPath is the address of the room with that link.
func RoomPath(link string) string { return "/r/" + link }

// Path is the address of the room's page.
func (d RoomData) Path() string { return RoomPath(d.Link) }

// MyGame is the address of the viewer's game, while it is in play.
func (d RoomData) MyGame() string {
	me := d.Room.MemberOf(d.Viewer)
	if g, ok := d.Room.GameOf(me.Number); ok && me.In() && g.Result == swiss.Unfinished {
		return MatchPath(g.Link)
	}
	return ""
}

type roomPage struct {
	RoomData
	Me               room.Member
	Host, Admitted   bool
	Ended, CanStart  bool
	Headline, Status i18n.Message
	Rows             []tableRow
	Games            []roomGame
}

// tableRow is a player's line in the table.
type tableRow struct {
	swiss.Row
	Name      string
	You, Away bool
}

// roomGame is one board of the latest round.
type roomGame struct {
	Path, Link string
	Sides      [2]gameSide
	Over       bool
	Board      thumbnail
}

type gameSide struct {
	Number swiss.ID
	Name   string
	Disc   colour
	Score  string // once the game is over
	ToMove bool
}

// Room is a room's page, or its big screen. Somebody who is not in the room sees only the way to join.
func Room(d RoomData) Live {
	r := d.Room
	p := &roomPage{
		RoomData: d, Me: r.MemberOf(d.Viewer), Host: r.IsHost(d.Viewer), Admitted: r.Admits(d.Viewer),
		Ended: r.End != room.NotEnded, CanStart: r.CanStart() == nil,
	}
	if !p.Admitted {
		p.Headline = i18n.Say("room.join")
		return p
	}
	p.Headline, p.Status = roomHeadline(r), p.status()
	for _, row := range r.Table() {
		m := r.Member(row.Player)
		p.Rows = append(p.Rows, tableRow{row, m.Name, m == p.Me && !d.Screen, m.Status == room.SittingOut && !p.Ended})
	}
	if d.Screen && r.Round == 0 {
		slices.Reverse(p.Rows) // so that whoever joins sees their name, however long the list is
	}
	for _, g := range r.Current() {
		if g.Result != swiss.Bye {
			p.Games = append(p.Games, p.gameOf(g))
		}
	}
	return p
}

func (p *roomPage) gameOf(g room.Game) roomGame {
	colours, board := paletteOf(player.Settings{}), p.Boards[g.Link].Game.Board()
	shown := roomGame{Path: MatchPath(g.Link), Link: g.Link, Over: g.Result != swiss.Unfinished, Board: thumbnailOf(board, colours)}
	for seat, number := range g.Seats() {
		toMove := p.Screen && !shown.Over && int(board.Turn()) == seat
		shown.Sides[seat] = gameSide{number, p.Room.Member(number).Name, colours[seat], "", toMove}
		if shown.Over {
			shown.Sides[seat].Score = g.Points(number).String()
		}
	}
	return shown
}

func roomHeadline(r *room.Room) i18n.Message {
	switch {
	case r.End == room.HostLeft:
		return i18n.Say("room.host-left")
	case r.End == room.Finished:
		return i18n.Say("room.finished")
	case r.Round == 0:
		return i18n.Say("room.gathering")
	default:
		return i18n.Say("room.round").Number("Round", r.Round).Number("Total", r.TotalRounds())
	}
}

// status is what the viewer waits for.
func (p *roomPage) status() i18n.Message {
	r := p.Room
	game, paired := r.GameOf(p.Me.Number)
	switch own := p.Me.In() && !p.Screen; {
	case r.End == room.HostLeft:
		return i18n.Say("room.host-left.text")
	case p.Ended:
		return i18n.Message{}
	case own && p.Me.Status == room.SittingOut:
		return i18n.Say("room.sitting-out")
	case own && r.InPlay() > 0 && game.Result == swiss.Bye:
		return i18n.Say("room.bye")
	case own && r.InPlay() > 0 && !paired:
		return i18n.Say("room.late")
	case r.InPlay() > 0:
		return i18n.Say("room.in-play").Number("Games", r.InPlay())
	case !p.CanStart:
		return TooFewPlayers.Message()
	case p.Host:
		return i18n.Say("room.ready")
	default:
		return i18n.Say("room.waiting")
	}
}

func (p *roomPage) head() head {
	h := head{template: "room-page", Title: p.Headline, Section: roomSection, Styles: roomStyles, Say: p.Notice.spoken()}
	switch {
	case p.Screen:
		h.template, h.Refresh = "room-screen-page", p.Path()+"/screen"
		h.Styles = append([]string{"css/thumbnail.css", "css/room-screen.css"}, roomStyles...)
	case p.Refreshes():
		h.Refresh, h.RefreshIn = p.Path(), 5
	}
	if p.Ended {
		h.Refresh = ""
	}
	return h
}

func (p *roomPage) partial() string {
	if p.Screen {
		return "room-screen"
	}
	return "room"
}

func (p *roomPage) preview() preview {
	return preview{Title: i18n.Say("room.join"), Text: i18n.Say("room.lead"), Unlisted: true, colours: paletteOf(player.Settings{})}
}

// Refreshes reports whether the page reloads with JavaScript off. It keeps still while it has a field or a notice.
func (p *roomPage) Refreshes() bool {
	return p.Admitted && !p.Ended && !p.Manual && p.Question() == "" && p.Notice == ""
}

// Question is the one that the host has opened, if it still applies.
func (p *roomPage) Question() string {
	game, _ := p.Room.GameOf(p.Subject)
	applies := map[string]bool{
		"player": p.Room.Member(p.Subject).In(), "draw": game.Link != "" && game.Result == swiss.Unfinished,
		"play": !p.Me.In() && p.Room.CanJoin(p.Viewer) == nil, "finish": !p.Ended, "remove": true,
	}
	if !p.Host || !applies[p.Asking] {
		return ""
	}
	return p.Asking
}

// SubjectName is the name of the player whom the question is about.
func (p *roomPage) SubjectName() string { return p.Room.Member(p.Subject).Name }

// SubjectGame is that player's game.
func (p *roomPage) SubjectGame() roomGame {
	game, _ := p.Room.GameOf(p.Subject)
	return p.gameOf(game)
}

// Refusal is why a visitor cannot join, if there is a reason.
func (p *roomPage) Refusal() Notice {
	return map[error]Notice{
		room.ErrRemoved: RemovedFromRoom, room.ErrEnded: RoomEnded, room.ErrDoorClosed: DoorClosed, room.ErrFull: RoomFull,
	}[p.Room.CanJoin(p.Viewer)]
}

// Inviting reports whether the page shows the ways to join.
func (p *roomPage) Inviting() bool { return !p.Ended && !p.Room.DoorClosed && (p.Host || p.Screen) }

// SpacedCode is the code in two halves.
func (p *roomPage) SpacedCode() string { return p.Code[:len(p.Code)/2] + " " + p.Code[len(p.Code)/2:] }

// JoinAddress is where a code is typed.
func (p *roomPage) JoinAddress() string {
	_, host, _ := strings.Cut(p.Origin, "://")
	return host + "/join"
}

// Terms is the room's rules in a line.
func (p *roomPage) Terms() i18n.Message { return roomTerms(p.Room.Terms, p.Room.TotalRounds()) }

func roomTerms(t room.Terms, rounds int) i18n.Message {
	words := dotted(i18n.Say("room.rounds.count").Number("Rounds", rounds), timerName(t.Timer))
	if t.EvenStart {
		return dotted(words, i18n.Say("friends.board.even"))
	}
	return words
}

// SittingOut reports whether the viewer must say that they are back.
func (p *roomPage) SittingOut() bool { return p.Me.Status == room.SittingOut && !p.Ended }

// Review is the address of the viewer's latest game, once it is over, unless they missed it.
func (p *roomPage) Review() string {
	if p.Entry.IsZero() || p.Me.Status == room.SittingOut {
		return ""
	}
	return entryPath(player.Entry{Began: p.Entry})
}

// Ranked reports whether places mean anything yet. Until somebody scores, all share the first.
func (p *roomPage) Ranked() bool { return len(p.Rows) > 0 && p.Rows[0].Points > 0 }

// Podium is those in the first three places, once the room has finished. It has at most six, so a wide tie leaves it empty.
func (p *roomPage) Podium() (rows []tableRow) {
	const maxOnPodium = 6
	for place := 1; place <= 3 && p.Room.End == room.Finished; place++ {
		step := slices.DeleteFunc(slices.Clone(p.Rows), func(row tableRow) bool { return row.Place != place || row.Points == 0 })
		if len(rows)+len(step) > maxOnPodium {
			break
		}
		rows = append(rows, step...)
	}
	return rows
}

// Crowd is a class for the big screen, by which its styles fit that many boards.
func (p *roomPage) Crowd() string {
	sizes := []int{2, 6, 12, 20, 30, 50}
	size, _ := slices.BinarySearch(sizes, len(p.Games))
	return fmt.Sprint("up-to-", sizes[min(size, len(sizes)-1)])
}
