package views

import (
	"fourinarow/engine/catalogue"
	"fourinarow/engine/match"
)

// The notices of a match by link.
const (
	SeatTaken          Notice = "taken"
	Seated             Notice = "seated"
	Watching           Notice = "watching"
	NoOpponent         Notice = "no-opponent"
	NotYourTurn        Notice = "not-your-turn"
	Unfinished         Notice = "unfinished"
	MatchClosed        Notice = "closed"
	MatchChanged       Notice = "moved-on"
	NicknameTooLong    Notice = "long-nickname"
	NicknameSaved      Notice = "nickname"
	TooManyInvitations Notice = "invitations"
	NoChallenges       Notice = "no-challenges"
	NoSuchRival        Notice = "no-rival"
	RivalForgotten     Notice = "forgotten"
	ResultDismissed    Notice = "dismissed"
	InviteCancelled    Notice = "cancelled"
	OfferDeclined      Notice = "declined"
)

var matchNotices = noticeTable{
	SeatTaken:          shown(catalogue.Say("match.notice.seat-taken")),
	Seated:             shown(catalogue.Say("match.notice.seated")),
	Watching:           shown(catalogue.Say("match.notice.watching")),
	NoOpponent:         shown(catalogue.Say("match.notice.no-opponent")),
	NotYourTurn:        shown(catalogue.Say("match.notice.not-your-turn")),
	Unfinished:         shown(catalogue.Say("match.notice.unfinished")),
	MatchClosed:        shown(catalogue.Say("match.notice.closed")),
	MatchChanged:       shown(catalogue.Say("friends.notice.changed")),
	NicknameTooLong:    spoken(longNickname),
	NicknameSaved:      shown(catalogue.Say("friends.notice.nickname")),
	TooManyInvitations: shown(catalogue.Say("friends.notice.invitations").Count(match.MostInvitations)),
	NoChallenges:       shown(catalogue.Say("friends.notice.no-challenges")),
	NoSuchRival:        shown(catalogue.Say("friends.notice.no-rival")),
	RivalForgotten:     shown(catalogue.Say("friends.notice.forgotten")),
	ResultDismissed:    spoken(catalogue.Say("friends.notice.dismissed")),
	InviteCancelled:    shown(catalogue.Say("friends.notice.cancelled")),
	OfferDeclined:      shown(catalogue.Say("friends.notice.declined")),
}

var longNickname = catalogue.Say("friends.nickname.long").Count(match.LongestNickname)

// Problem says why the nickname was refused. It is shown beside the field.
func (nicknameField) Problem() catalogue.Message { return longNickname }
