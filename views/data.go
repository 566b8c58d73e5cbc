package views

import (
	"time"

	"fourinarow/engine/pairing"
	"fourinarow/engine/player"
	"fourinarow/views/i18n"
)

// endedCodeShown is how long after it was made a code that has ended is still spoken of.
const endedCodeShown = time.Hour

var dataStyles = []string{"css/site.css", "css/data.css"}

// Holdings is what the page of a player's data shows.
type Holdings struct {
	Player player.Player
	Who    string // stands for the player in forms
	Now    time.Time
	Notice Notice

	Code      pairing.Code // the player's latest
	CodeNews  bool         // its state has just changed
	Nonce     string       // for the next
	Address   string       // at which another device finds this page
	LocalOnly bool         // and it cannot

	// A code that was entered here, and why it changed nothing.
	Typed   string
	Refusal i18n.Message
}

type dataPage struct{ Holdings }

// Data is the page of the download, the codes for another device, Detach and Delete.
func Data(h Holdings) Page { return dataPage{h} }

func (p dataPage) head() head {
	return head{template: "data", Styles: dataStyles, Title: i18n.Say("menu.data"), Section: "/data", Say: p.Say()}
}

// Say is what has just happened. It goes into the title, so it never holds the code.
func (p dataPage) Say() i18n.Message {
	switch {
	case !p.Refusal.Empty():
		return p.Refusal
	case !p.CodeNews:
		return p.Notice.Message()
	case p.Live():
		return i18n.Say("data.ready")
	default:
		return p.Ended()
	}
}

// Joined reports whether a code has just made the browser this player.
func (p dataPage) Joined() bool { return p.Notice == CodeAccepted || p.Notice == CodeDone }

// Refused reports whether the notice says that something was not done.
func (p dataPage) Refused() bool {
	return !p.Joined() && p.Notice != Detached && p.Notice != DataDeleted && p.Notice != DataKept
}

// Live reports whether the player has a code that can be used.
func (p dataPage) Live() bool { return p.Code.State(p.Now) == pairing.Live }

// Countdown is the time that the live code has left.
func (p dataPage) Countdown() countdown { return countdownOf(p.Code.Left(p.Now)) }

func countdownOf(left time.Duration) countdown {
	return countdown{left.Milliseconds(), clockText(left + time.Second - 1)}
}

// Ended says what became of a recent code, unless the notice does.
func (p dataPage) Ended() i18n.Message {
	if p.Joined() || p.Now.Sub(p.Code.Made) >= endedCodeShown {
		return i18n.Message{}
	}
	return codeEnds[p.Code.State(p.Now)]
}

var codeEnds = map[pairing.State]i18n.Message{
	pairing.Used:      i18n.Say("data.last.used"),
	pairing.Cancelled: i18n.Say("data.last.cancelled"),
	pairing.Expired:   i18n.Say("data.last.expired"),
}

// Slate says which records the page would delete.
func (p dataPage) Slate() string { return slateField(p.Player.Slate) }

// Offer is a code that this browser could use.
type Offer struct {
	Ticket      string // the code, as the server has signed it
	Who         string
	Here, There pairing.Progress
	Settings    player.Settings
}

// TicketPath is the address at which a browser is asked whether to use a code.
func TicketPath(ticket string) string { return "/data?code=" + ticket }

type confirmPage struct{ Offer }

// ConfirmCode is the page that asks.
func ConfirmCode(o Offer) Page { return confirmPage{o} }

func (p confirmPage) head() head {
	return head{template: "confirm-code", Styles: dataStyles, Title: i18n.Say("data.confirm.title"), Section: "/data"}
}

// Path is the page's own address.
func (p confirmPage) Path() string { return TicketPath(p.Ticket) }

// The notices of the page of a player's data.
const (
	CodeAccepted Notice = "code-accepted"
	CodeDone     Notice = "code-done"
	Detached     Notice = "detached"

	CodeMalformed Notice = "code-malformed"
	CodeWrong     Notice = "code-wrong"
	CodeUsed      Notice = "code-used"
	CodeCancelled Notice = "code-cancelled"
	CodeExpired   Notice = "code-expired"
	CodeOwn       Notice = "code-own"
	OtherPlayer   Notice = "other-player"
)

var dataNotices = noticeTable{
	CodeAccepted:  shown(i18n.Say("data.joined")),
	CodeDone:      shown(i18n.Say("data.code.done")),
	Detached:      shown(i18n.Say("data.detached")),
	CodeMalformed: shown(i18n.Say("data.code.malformed")),
	CodeWrong:     shown(i18n.Say("data.code.wrong")),
	CodeUsed:      shown(i18n.Say("data.code.used")),
	CodeCancelled: shown(i18n.Say("data.code.cancelled")),
	CodeExpired:   shown(i18n.Say("data.code.expired")),
	CodeOwn:       shown(i18n.Say("data.code.own")),
	OtherPlayer:   shown(i18n.Say("data.other-player")),
}
