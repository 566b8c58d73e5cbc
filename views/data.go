package views

import (
	"slices"
	"strings"
	"time"

	"fourinarow/engine/player"
	"fourinarow/views/i18n"
)

// endedCodeShown is how long after it was made a code that has ended is still spoken of.
const endedCodeShown = time.Hour

var dataStyles = []string{"css/site.css", "css/you.css", "css/data.css"}

// AccountData is what the page of a player's data shows.
type AccountData struct {
	Settings player.Settings
	Who      string // stands for the player in forms
	Nonce    string // for the next code or key
	Now      time.Time
	Notice   Notice
	Host     Host

	Code      DeviceCode // the player's latest
	CodeNews  bool       // its state has just changed
	Address   string     // at which another device finds this page
	LocalOnly bool       // and it cannot

	Devices []Device
	KeyMade time.Time // zero if there is no recovery key

	// A code that was entered here, and why it changed nothing.
	Typed   string
	Refusal i18n.Message
}

// WayBack reports whether anything but this browser is known to lead to the player. A legacy cookie may be its own old one.
func (d AccountData) WayBack() bool {
	return !d.KeyMade.IsZero() || slices.ContainsFunc(d.Devices, func(d Device) bool { return !d.Own && !d.Legacy })
}

// DeviceCode is a code for another device.
type DeviceCode struct {
	Digits string
	State  string // "live", "used", "cancelled" or "expired"
	Made   time.Time
	Left   time.Duration
	Link   string // of the match to which it leads, if any
}

// Spaced is the digits in threes.
func (c DeviceCode) Spaced() string { return grouped(c.Digits, 3) }

func grouped(digits string, size int) string {
	var groups []string
	for group := range slices.Chunk([]byte(digits), size) {
		groups = append(groups, string(group))
	}
	return strings.Join(groups, " ")
}

// Device is a browser that is signed in as the player.
type Device struct {
	Handle          string // stands for it in the form
	Browser, System string // product names, or empty
	Added, Used     time.Time
	Own             bool // it is the one that shows the page
	Legacy          bool // it stands for all that have a cookie of release 1 or 2
}

// Name is what the list calls the device.
func (d Device) Name() i18n.Message {
	switch {
	case d.Legacy:
		return i18n.Say("data.device.legacy")
	case d.Browser != "" && d.System != "":
		return i18n.Say("data.device.on").Text("Browser", d.Browser).Text("System", d.System)
	case d.Browser+d.System != "":
		return i18n.Verbatim(d.Browser + d.System)
	default:
		return i18n.Say("data.device.unknown")
	}
}

type dataPage struct{ AccountData }

// Data is the page of the codes for another device, the recovery key, Devices, the download, Detach and Delete.
func Data(d AccountData) Page { return dataPage{d} }

// Tabs leads to the player's other pages.
func (dataPage) Tabs() []youTab { return youTabs("/data") }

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

// Refused reports whether the notice is anything but good news.
func (p dataPage) Refused() bool {
	return !p.Joined() && !slices.Contains([]Notice{Detached, DataDeleted, DataKept, DeviceSignedOut, OthersSignedOut, KeyRevoked}, p.Notice)
}

// OffersNewKey reports whether a browser that may have seen the recovery key has just been signed out.
func (p dataPage) OffersNewKey() bool {
	return (p.Notice == DeviceSignedOut || p.Notice == OthersSignedOut) && !p.KeyMade.IsZero()
}

// Ago is how long before now that was.
func (p dataPage) Ago(then time.Time) i18n.Message { return ago(then, p.Now) }

// Live reports whether the player has a code that can be used.
func (p dataPage) Live() bool { return p.Code.State == "live" }

// Countdown is the time that the live code has left.
func (p dataPage) Countdown() countdown { return countdownOf(p.Code.Left) }

func countdownOf(left time.Duration) countdown {
	return countdown{left.Milliseconds(), clockText(left + time.Second - 1)}
}

// Ended says what became of a recent code, unless the notice does.
func (p dataPage) Ended() i18n.Message {
	if p.Joined() || p.Now.Sub(p.Code.Made) >= endedCodeShown {
		return i18n.Message{}
	}
	return codeEnds[p.Code.State]
}

var codeEnds = map[string]i18n.Message{
	"used":      i18n.Say("data.last.used"),
	"cancelled": i18n.Say("data.last.cancelled"),
	"expired":   i18n.Say("data.last.expired"),
}

// The notices of the page of a player's data.
const (
	CodeAccepted    Notice = "code-accepted"
	CodeDone        Notice = "code-done"
	Detached        Notice = "detached"
	DeviceSignedOut Notice = "device-signed-out"
	OthersSignedOut Notice = "others-signed-out"
	KeyRevoked      Notice = "key-revoked"

	SignedOut     Notice = "signed-out"
	CodeMalformed Notice = "code-malformed"
	CodeWrong     Notice = "code-wrong"
	CodeUsed      Notice = "code-used"
	CodeCancelled Notice = "code-cancelled"
	CodeExpired   Notice = "code-expired"
	CodeOwn       Notice = "code-own"
	KeyWrong      Notice = "key-wrong"
	KeyChanged    Notice = "key-changed"
	LastBrowser   Notice = "last-browser"
	OtherPlayer   Notice = "other-player"
)

var dataNotices = noticeTable{
	CodeAccepted:    shown(i18n.Say("data.joined")),
	CodeDone:        shown(i18n.Say("data.code.done")),
	Detached:        shown(i18n.Say("data.detached")),
	DeviceSignedOut: shown(i18n.Say("data.device.signed-out")),
	OthersSignedOut: shown(i18n.Say("data.devices.signed-out")),
	KeyRevoked:      shown(i18n.Say("data.key.revoked")),
	SignedOut:       shown(i18n.Say("data.signed-out")),
	CodeMalformed:   shown(i18n.Say("data.code.malformed")),
	CodeWrong:       shown(i18n.Say("data.code.wrong")),
	CodeUsed:        shown(i18n.Say("data.code.used")),
	CodeCancelled:   shown(i18n.Say("data.code.cancelled")),
	CodeExpired:     shown(i18n.Say("data.code.expired")),
	CodeOwn:         shown(i18n.Say("data.code.own")),
	KeyWrong:        shown(i18n.Say("data.key.wrong")),
	KeyChanged:      shown(i18n.Say("data.key.changed")),
	LastBrowser:     shown(i18n.Say("data.detach-stopped")),
	OtherPlayer:     shown(i18n.Say("data.other-player")),
}
