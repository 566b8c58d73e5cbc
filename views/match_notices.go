package views

import "fourinarow/engine/catalogue"

// The notices of a match by link.
const (
	SeatTaken   Notice = "taken"
	Seated      Notice = "seated"
	Watching    Notice = "watching"
	NoOpponent  Notice = "no-opponent"
	NotYourTurn Notice = "not-your-turn"
	Unfinished  Notice = "unfinished"
)

var matchNotices = noticeTable{
	SeatTaken:   shown(catalogue.Say("match.notice.seat-taken")),
	Seated:      shown(catalogue.Say("match.notice.seated")),
	Watching:    shown(catalogue.Say("match.notice.watching")),
	NoOpponent:  shown(catalogue.Say("match.notice.no-opponent")),
	NotYourTurn: shown(catalogue.Say("match.notice.not-your-turn")),
	Unfinished:  shown(catalogue.Say("match.notice.unfinished")),
}
