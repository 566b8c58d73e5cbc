package views

import "fourinarow/engine/catalogue"

// The notices of a reset.
const (
	StatsReset  Notice = "stats-reset"
	StarsReset  Notice = "stars-reset"
	DataDeleted Notice = "deleted"

	// The reset had been done before, and there is something newer, which it leaves.
	StatsKept Notice = "stats-kept"
	StarsKept Notice = "stars-kept"
	DataKept  Notice = "data-kept"
)

var statsNotices = noticeTable{
	StatsReset:  shown(catalogue.Say("stats.notice.stats-reset")),
	StarsReset:  shown(catalogue.Say("stats.notice.stars-reset")),
	DataDeleted: shown(catalogue.Say("stats.notice.data-deleted")),
	StatsKept:   shown(catalogue.Say("stats.notice.stats-kept")),
	StarsKept:   shown(catalogue.Say("stats.notice.stars-kept")),
	DataKept:    shown(catalogue.Say("stats.notice.data-kept")),
}
