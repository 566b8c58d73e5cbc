package views

import (
	"fourinarow/engine/match"
	"fourinarow/views/i18n"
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
	MatchArchived      Notice = "archived"
	MatchRestored      Notice = "restored"
	InviteCancelled    Notice = "cancelled"
	OfferDeclined      Notice = "declined"
)

var matchNotices = noticeTable{
	SeatTaken:          shown(i18n.Say("match.notice.seat-taken")),
	Seated:             shown(i18n.Say("match.notice.seated")),
	Watching:           shown(i18n.Say("match.notice.watching")),
	NoOpponent:         shown(i18n.Say("match.notice.no-opponent")),
	NotYourTurn:        shown(i18n.Say("match.notice.not-your-turn")),
	Unfinished:         shown(i18n.Say("match.notice.unfinished")),
	MatchClosed:        shown(i18n.Say("match.notice.closed")),
	MatchChanged:       shown(i18n.Say("friends.notice.changed")),
	NicknameTooLong:    spoken(longNickname),
	NicknameSaved:      shown(i18n.Say("friends.notice.nickname")),
	TooManyInvitations: shown(i18n.Say("friends.notice.invitations").Count(match.MaxInvitations)),
	NoChallenges:       shown(i18n.Say("friends.notice.no-challenges")),
	NoSuchRival:        shown(i18n.Say("friends.notice.no-rival")),
	RivalForgotten:     shown(i18n.Say("friends.notice.forgotten")),
	ResultDismissed:    spoken(i18n.Say("friends.notice.dismissed")),
	MatchArchived:      shown(i18n.Say("friends.notice.archived")),
	MatchRestored:      shown(i18n.Say("match.notice.restored")),
	InviteCancelled:    shown(i18n.Say("friends.notice.cancelled")),
	OfferDeclined:      shown(i18n.Say("friends.notice.declined")),
}

var longNickname = i18n.Say("friends.nickname.long").Count(match.MaxNickname)

// Problem says why the nickname was refused. It is shown beside the field.
func (nicknameField) Problem() i18n.Message { return longNickname }
