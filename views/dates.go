package views

import (
	"time"

	"fourinarow/views/i18n"
)

// months are short names, in the form that they take beside a day.
var months = [...]i18n.Message{
	time.January:   i18n.Say("date.january"),
	time.February:  i18n.Say("date.february"),
	time.March:     i18n.Say("date.march"),
	time.April:     i18n.Say("date.april"),
	time.May:       i18n.Say("date.may"),
	time.June:      i18n.Say("date.june"),
	time.July:      i18n.Say("date.july"),
	time.August:    i18n.Say("date.august"),
	time.September: i18n.Say("date.september"),
	time.October:   i18n.Say("date.october"),
	time.November:  i18n.Say("date.november"),
	time.December:  i18n.Say("date.december"),
}

// dateWords is the date of then in the time zone of now, with the year only if that is another.
func dateWords(then, now time.Time) i18n.Message {
	year, month, day := then.In(now.Location()).Date()
	daysAgo := func(n int) bool {
		y, m, d := time.Date(now.Year(), now.Month(), now.Day()-n, 0, 0, 0, 0, time.UTC).Date()
		return y == year && m == month && d == day
	}
	switch {
	case daysAgo(0):
		return i18n.Say("date.today")
	case daysAgo(1):
		return i18n.Say("date.yesterday")
	case year == now.Year():
		return i18n.Say("date.this-year").Number("Day", day).Part("Month", months[month])
	default:
		return i18n.Say("date.with-year").Number("Day", day).Part("Month", months[month]).Number("Year", year)
	}
}
