package views

import (
	"cmp"
	"fmt"
	"time"

	"fourinarow/views/i18n"
)

// matchControls is the buttons that the viewer is offered.
type matchControls struct {
	Join, Cancel, Resign, End, Rematch, Withdraw, Decline bool
}

// confirmation is a button that asks first.
type confirmation struct {
	Name, ID, Action string // the name is its path's end, and its value of [MatchData.Confirming]
	Ask, Warning, Do i18n.Message
	Open             bool
	// A page that refreshes itself would close the question, so there it has an address of its own.
	Address, Back string
}

// Confirmations is Resign and End match, where they are offered.
func (p *matchPage) Confirmations() (all []confirmation) {
	add := func(name string, ask, warning, do i18n.Message) {
		c := confirmation{
			Name: name, ID: fmt.Sprint(name, "-", p.Match.Round), Action: p.Path() + "/" + name,
			Ask: ask, Warning: warning, Do: do, Open: p.Confirming == name, Back: cmp.Or(p.Self, p.Path()),
		}
		if p.Refreshing {
			c.Address = p.Path() + "?confirm=" + name
			if p.Full {
				c.Address += "&full=1"
			}
		}
		all = append(all, c)
	}
	if p.Offers.Resign {
		warning := p.friend().about(i18n.Say("match.resign-warning.friend"), i18n.Say("match.resign-warning.named"))
		add("resign", i18n.Say("match.resign-ask"), warning, i18n.Say("match.resign"))
	}
	if p.Offers.End {
		warning := i18n.Say("match.end-warning.playing")
		if p.Match.Over() {
			warning = i18n.Say("match.end-warning")
		}
		add("end", i18n.Say("match.end-ask"), warning, i18n.Say("match.end"))
	}
	return all
}

// FriendsTurn reports whether the viewer is a player who waits for a move.
func (p *matchPage) FriendsTurn() bool { return p.Seated && p.Offers.Resign && !p.YourTurn }

// EndLater says when End match will be offered to a player who waits with no timer running.
func (p *matchPage) EndLater() i18n.Message {
	if !p.FriendsTurn() || p.Offers.End || p.Match.Timed() || p.Match.InRoom() {
		return i18n.Message{}
	}
	hours := max(int((p.Match.StallsAt().Sub(p.Now)+time.Hour-1)/time.Hour), 1)
	return i18n.Say("match.end-later").Part("When", i18n.Say("match.in.hours").Count(hours))
}
