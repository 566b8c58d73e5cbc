package views

import (
	"fourinarow/engine/player"
	"fourinarow/views/i18n"
)

// PlayerSummary sums up what a player has.
type PlayerSummary struct {
	Games, Stars int // finished, and earned
	Any          bool
	Nickname     string
	HasKey       bool
}

// SignInData is what using a code or a recovery key in this browser would do.
type SignInData struct {
	Secret      string // a code as the server has signed it, or a key
	IsKey       bool
	Who         string
	Here, There PlayerSummary
	HereKeeps   bool // this browser's round and settings would stay
	Settings    player.Settings
}

// TicketPath is the address at which a browser is asked whether to use a code.
func TicketPath(ticket string) string { return "/data?code=" + ticket }

type confirmPage struct{ SignInData }

// ConfirmSignIn is the page that asks.
func ConfirmSignIn(d SignInData) Page { return confirmPage{d} }

func (p confirmPage) head() head {
	return head{template: "confirm-code", Styles: dataStyles, Title: p.Question(), Section: "/data"}
}

// Question is the page's heading.
func (p confirmPage) Question() i18n.Message {
	if p.Here.Any {
		return i18n.Say("data.join.title")
	}
	return i18n.Say("data.confirm.title")
}

// Path is the page's own address, which never holds a key.
func (p confirmPage) Path() string {
	if p.IsKey {
		return "/data"
	}
	return TicketPath(p.Secret)
}

type keyPage struct {
	Key, Address string
	Settings     player.Settings
}

// RecoveryKey is the one page that ever shows a key. The address is where it can be used.
func RecoveryKey(key, address string, settings player.Settings) Page {
	return keyPage{key, address, settings}
}

func (keyPage) head() head {
	return head{template: "recovery-key", Styles: dataStyles, Title: i18n.Say("data.key.title"), Section: "/data"}
}

// Spaced is the key in fours.
func (p keyPage) Spaced() string { return grouped(p.Key, 4) }
