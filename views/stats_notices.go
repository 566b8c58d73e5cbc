package views

import "fourinarow/engine/catalogue"

// The notices of a reset.
const (
	StatsReset  Notice = "stats-reset"
	StarsReset  Notice = "stars-reset"
	DataDeleted Notice = "deleted"
)

var statsNotices = noticeTable{
	StatsReset:  shown(catalogue.Say("stats.notice.stats-reset")),
	StarsReset:  shown(catalogue.Say("stats.notice.stars-reset")),
	DataDeleted: shown(catalogue.Say("stats.notice.data-deleted")),
}
