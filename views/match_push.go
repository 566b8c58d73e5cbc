package views

import (
	"cmp"
	"time"

	"fourinarow/engine/match"
	"fourinarow/static"
	"fourinarow/views/i18n"
)

// PushData is how notifications stand for one browser.
type PushData struct {
	Key string // the server's public one, or empty if the host has turned notifications off
	// The browser's subscription as the server has it, if it has one.
	Endpoint, Language string
}

// pushDrawer is where notifications are turned on and off.
type pushDrawer struct {
	PushData
	Open bool
}

// Subscribed is the end of the endpoint, by which the script knows whether the browser has changed it.
func (d PushData) Subscribed() string { return d.Endpoint[max(len(d.Endpoint)-12, 0):] }

// PushDrawer is open in a slow match, in which a player who is not told may lose on time.
func (p *matchPage) PushDrawer() pushDrawer {
	return pushDrawer{p.Push, p.Push.Key != "" && p.Push.Endpoint == "" && p.Match.Terms.Timer.Turn() > time.Hour}
}

// PushDrawer is for all the viewer's matches.
func (p friendsPage) PushDrawer() pushDrawer { return pushDrawer{PushData: p.Push} }

// Notification is a push message, as push-worker.js shows it.
type Notification struct {
	Title     string `json:"title"`
	Body      string `json:"body"`
	Path      string `json:"path"`
	Language  string `json:"lang"`
	Direction string `json:"dir"`
	Icon      string `json:"icon"`
}

// maxNotifiedName is the most bytes of a nickname that a message has room for. Only long runs of emoji or accents take more.
const maxNotifiedName = 160

// Notification tells one of a match's people how it stands. It is false if there is nothing to tell.
func (r *Renderer) Notification(listed ListedMatch, viewer string, now time.Time) (Notification, bool) {
	for seat, name := range listed.Names {
		if len(name) > maxNotifiedName {
			listed.Names[seat] = ""
		}
	}
	m, row := listed.Match, newMatchRow(listed, viewer, now)
	seat, seated := m.Seat(viewer)
	title, body := row.line, timerSentence(m.Terms.Timer)
	switch opening := seated && m.State() == match.Opening && m.Dropped() <= int(seat.Other()); {
	case opening && m.Round == 0 && seat == m.Host():
		friend := person{name: nickname(listed.Names[seat.Other()])}
		title, body = friend.about(i18n.Say("push.joined.friend"), i18n.Say("push.joined.named")), row.Status
	case seated && m.State() == match.Opening && m.Round > 0 && m.Dropped() == 0:
		title, body = dotted(i18n.Say("push.rematch"), row.Title), row.Status
	case m.ListGroup(viewer) < match.NewResult:
		return Notification{}, false
	case row.New || row.Join:
		body = row.Status
	}
	icon, _ := static.Path("icons/icon-192.png") // it is embedded
	return Notification{r.Text(title), r.Text(cmp.Or(body, i18n.Say("site.name"))), row.Path, r.Tag(), r.direction(), icon}, true
}
