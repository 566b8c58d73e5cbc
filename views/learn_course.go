package views

import (
	"fourinarow/engine/lesson"
	"fourinarow/views/i18n"
)

// lessonText is the words of a lesson.
type lessonText struct {
	title, idea i18n.Message
	exercises   []exerciseText
}

// exerciseText says what to look for at a lesson's position, and why the answer works.
type exerciseText struct{ ask, praise i18n.Message }

// lessonTitle is a lesson's heading, or nothing if no lesson has the name.
func lessonTitle(name lesson.Name) i18n.Message { return lessonTexts[name].title }

var lessonTexts = map[lesson.Name]lessonText{
	lesson.FourInARow: {i18n.Say("lesson.four-in-a-row.title"), i18n.Say("lesson.four-in-a-row.idea"), []exerciseText{
		{i18n.Say("lesson.four-in-a-row.ask-1"), i18n.Say("lesson.four-in-a-row.praise-1")},
		{i18n.Say("lesson.four-in-a-row.ask-2"), i18n.Say("lesson.four-in-a-row.praise-2")},
		{i18n.Say("lesson.four-in-a-row.ask-3"), i18n.Say("lesson.four-in-a-row.praise-3")},
		{i18n.Say("lesson.four-in-a-row.ask-4"), i18n.Say("lesson.four-in-a-row.praise-4")},
	}},
	lesson.Blocking: {i18n.Say("lesson.blocking.title"), i18n.Say("lesson.blocking.idea"), []exerciseText{
		{i18n.Say("lesson.blocking.ask-1"), i18n.Say("lesson.blocking.praise-1")},
		{i18n.Say("lesson.blocking.ask-2"), i18n.Say("lesson.blocking.praise-2")},
		{i18n.Say("lesson.blocking.ask-3"), i18n.Say("lesson.blocking.praise-3")},
		{i18n.Say("lesson.blocking.ask-4"), i18n.Say("lesson.blocking.praise-4")},
	}},
	lesson.OpenThree: {i18n.Say("lesson.open-three.title"), i18n.Say("lesson.open-three.idea"), []exerciseText{
		{i18n.Say("lesson.open-three.ask-1"), i18n.Say("lesson.open-three.praise-1")},
		{i18n.Say("lesson.open-three.ask-2"), i18n.Say("lesson.open-three.praise-2")},
		{i18n.Say("lesson.open-three.ask-3"), i18n.Say("lesson.open-three.praise-3")},
		{i18n.Say("lesson.open-three.ask-4"), i18n.Say("lesson.open-three.praise-4")},
	}},
	lesson.StopOpenThree: {i18n.Say("lesson.stop-the-open-three.title"), i18n.Say("lesson.stop-the-open-three.idea"), []exerciseText{
		{i18n.Say("lesson.stop-the-open-three.ask-1"), i18n.Say("lesson.stop-the-open-three.praise-1")},
		{i18n.Say("lesson.stop-the-open-three.ask-2"), i18n.Say("lesson.stop-the-open-three.praise-2")},
		{i18n.Say("lesson.stop-the-open-three.ask-3"), i18n.Say("lesson.stop-the-open-three.praise-3")},
	}},
	lesson.UnderThreat: {i18n.Say("lesson.under-a-threat.title"), i18n.Say("lesson.under-a-threat.idea"), []exerciseText{
		{i18n.Say("lesson.under-a-threat.ask-1"), i18n.Say("lesson.under-a-threat.praise-1")},
		{i18n.Say("lesson.under-a-threat.ask-2"), i18n.Say("lesson.under-a-threat.praise-2")},
		{i18n.Say("lesson.under-a-threat.ask-3"), i18n.Say("lesson.under-a-threat.praise-3")},
		{i18n.Say("lesson.under-a-threat.ask-4"), i18n.Say("lesson.under-a-threat.praise-4")},
	}},
	lesson.DoubleThreat: {i18n.Say("lesson.double-threat.title"), i18n.Say("lesson.double-threat.idea"), []exerciseText{
		{i18n.Say("lesson.double-threat.ask-1"), i18n.Say("lesson.double-threat.praise-1")},
		{i18n.Say("lesson.double-threat.ask-2"), i18n.Say("lesson.double-threat.praise-2")},
		{i18n.Say("lesson.double-threat.ask-3"), i18n.Say("lesson.double-threat.praise-3")},
		{i18n.Say("lesson.double-threat.ask-4"), i18n.Say("lesson.double-threat.praise-4")},
	}},
	lesson.StackedThreats: {i18n.Say("lesson.stacked-threats.title"), i18n.Say("lesson.stacked-threats.idea"), []exerciseText{
		{i18n.Say("lesson.stacked-threats.ask-1"), i18n.Say("lesson.stacked-threats.praise-1")},
		{i18n.Say("lesson.stacked-threats.ask-2"), i18n.Say("lesson.stacked-threats.praise-2")},
		{i18n.Say("lesson.stacked-threats.ask-3"), i18n.Say("lesson.stacked-threats.praise-3")},
		{i18n.Say("lesson.stacked-threats.ask-4"), i18n.Say("lesson.stacked-threats.praise-4")},
	}},
	lesson.Seven: {i18n.Say("lesson.seven.title"), i18n.Say("lesson.seven.idea"), []exerciseText{
		{i18n.Say("lesson.seven.ask-1"), i18n.Say("lesson.seven.praise-1")},
		{i18n.Say("lesson.seven.ask-2"), i18n.Say("lesson.seven.praise-2")},
		{i18n.Say("lesson.seven.ask-3"), i18n.Say("lesson.seven.praise-3")},
		{i18n.Say("lesson.seven.ask-4"), i18n.Say("lesson.seven.praise-4")},
	}},
	lesson.ForcingRuns: {i18n.Say("lesson.forcing-runs.title"), i18n.Say("lesson.forcing-runs.idea"), []exerciseText{
		{i18n.Say("lesson.forcing-runs.ask-1"), i18n.Say("lesson.forcing-runs.praise-1")},
		{i18n.Say("lesson.forcing-runs.ask-2"), i18n.Say("lesson.forcing-runs.praise-2")},
		{i18n.Say("lesson.forcing-runs.ask-3"), i18n.Say("lesson.forcing-runs.praise-3")},
		{i18n.Say("lesson.forcing-runs.ask-4"), i18n.Say("lesson.forcing-runs.praise-4")},
	}},
	lesson.Centre: {i18n.Say("lesson.centre.title"), i18n.Say("lesson.centre.idea"), []exerciseText{
		{i18n.Say("lesson.centre.ask-1"), i18n.Say("lesson.centre.praise-1")},
		{i18n.Say("lesson.centre.ask-2"), i18n.Say("lesson.centre.praise-2")},
		{i18n.Say("lesson.centre.ask-3"), i18n.Say("lesson.centre.praise-3")},
		{i18n.Say("lesson.centre.ask-4"), i18n.Say("lesson.centre.praise-4")},
	}},
	lesson.OddAndEven: {i18n.Say("lesson.odd-and-even.title"), i18n.Say("lesson.odd-and-even.idea"), []exerciseText{
		{i18n.Say("lesson.odd-and-even.ask-1"), i18n.Say("lesson.odd-and-even.praise-1")},
		{i18n.Say("lesson.odd-and-even.ask-2"), i18n.Say("lesson.odd-and-even.praise-2")},
		{i18n.Say("lesson.odd-and-even.ask-3"), i18n.Say("lesson.odd-and-even.praise-3")},
		{i18n.Say("lesson.odd-and-even.ask-4"), i18n.Say("lesson.odd-and-even.praise-4")},
	}},
	lesson.Zugzwang: {i18n.Say("lesson.zugzwang.title"), i18n.Say("lesson.zugzwang.idea"), []exerciseText{
		{i18n.Say("lesson.zugzwang.ask-1"), i18n.Say("lesson.zugzwang.praise-1")},
		{i18n.Say("lesson.zugzwang.ask-2"), i18n.Say("lesson.zugzwang.praise-2")},
		{i18n.Say("lesson.zugzwang.ask-3"), i18n.Say("lesson.zugzwang.praise-3")},
	}},
	lesson.Openings: {i18n.Say("lesson.openings.title"), i18n.Say("lesson.openings.idea"), []exerciseText{
		{i18n.Say("lesson.openings.ask-1"), i18n.Say("lesson.openings.praise-1")},
		{i18n.Say("lesson.openings.ask-2"), i18n.Say("lesson.openings.praise-2")},
		{i18n.Say("lesson.openings.ask-3"), i18n.Say("lesson.openings.praise-3")},
		{i18n.Say("lesson.openings.ask-4"), i18n.Say("lesson.openings.praise-4")},
	}},
	lesson.SecondSeat: {i18n.Say("lesson.going-second.title"), i18n.Say("lesson.going-second.idea"), []exerciseText{
		{i18n.Say("lesson.going-second.ask-1"), i18n.Say("lesson.going-second.praise-1")},
		{i18n.Say("lesson.going-second.ask-2"), i18n.Say("lesson.going-second.praise-2")},
		{i18n.Say("lesson.going-second.ask-3"), i18n.Say("lesson.going-second.praise-3")},
		{i18n.Say("lesson.going-second.ask-4"), i18n.Say("lesson.going-second.praise-4")},
		{i18n.Say("lesson.going-second.ask-5"), i18n.Say("lesson.going-second.praise-5")},
	}},
}
