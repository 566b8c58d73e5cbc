package views

import (
	"cmp"
	"fmt"
	"time"

	"fourinarow/engine"
	"fourinarow/views/i18n"
)

func levelName(level engine.Opponent) i18n.Message {
	return [...]i18n.Message{
		engine.Easy: i18n.Say("level.easy"), engine.Normal: i18n.Say("level.normal"),
		engine.Hard: i18n.Say("level.hard"), engine.Perfect: i18n.Say("level.perfect"),
	}[level]
}

// bySeat chooses between the two wordings of a sentence that names a seat.
func bySeat(seat engine.Seat, first, second i18n.Message) i18n.Message {
	if seat == engine.First {
		return first
	}
	return second
}

// dotted sets two labels side by side, unless one is empty.
func dotted(first, second i18n.Message) i18n.Message {
	if first.Empty() || second.Empty() {
		return cmp.Or(first, second)
	}
	return i18n.Say("join.dotted").Part("First", first).Part("Second", second)
}

// asSentence ends a label, so that a screen reader pauses after it.
func asSentence(label i18n.Message) i18n.Message {
	return i18n.Say("join.full-stop").Part("Label", label)
}

// clockText is a duration as 4:07 or 1:04:07.
func clockText(d time.Duration) string {
	seconds := int(d.Seconds())
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// ago is the time since then, in its largest whole unit.
func ago(then, now time.Time) i18n.Message {
	const day = 24 * time.Hour
	for _, unit := range []struct {
		length time.Duration
		words  i18n.Message
	}{
		{365 * day, i18n.Say("ago.years")},
		{30 * day, i18n.Say("ago.months")},
		{7 * day, i18n.Say("ago.weeks")},
		{day, i18n.Say("ago.days")},
		{time.Hour, i18n.Say("ago.hours")},
		{time.Minute, i18n.Say("ago.minutes")},
	} {
		if n := int(now.Sub(then) / unit.length); n > 0 {
			return unit.words.Count(n)
		}
	}
	return i18n.Say("ago.now")
}
