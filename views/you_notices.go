package views

import "fourinarow/views/i18n"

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
	StatsReset:  shown(i18n.Say("stats.notice.stats-reset")),
	StarsReset:  shown(i18n.Say("stats.notice.stars-reset")),
	DataDeleted: shown(i18n.Say("stats.notice.data-deleted")),
	StatsKept:   shown(i18n.Say("stats.notice.stats-kept")),
	StarsKept:   shown(i18n.Say("stats.notice.stars-kept")),
	DataKept:    shown(i18n.Say("stats.notice.data-kept")),
}
