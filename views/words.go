package views

import (
	"cmp"
	"fmt"
	"time"

	"fourinarow/engine"
	"fourinarow/engine/attempt"
	"fourinarow/engine/catalogue"
)

func levelName(level engine.Level) catalogue.Message {
	return [...]catalogue.Message{
		engine.Easy: catalogue.Say("level.easy"), engine.Normal: catalogue.Say("level.normal"),
		engine.Hard: catalogue.Say("level.hard"), engine.Perfect: catalogue.Say("level.perfect"),
	}[level]
}

func matchupName(m attempt.Matchup) catalogue.Message {
	if m.Mode == attempt.Local {
		return catalogue.Say("matchup.local")
	}
	return bySeat(m.Side, catalogue.Say("matchup.as-first"), catalogue.Say("matchup.as-second")).Part("Level", opponentName(m))
}

// bySeat chooses between the two wordings of a sentence that names a seat.
func bySeat(seat engine.Seat, first, second catalogue.Message) catalogue.Message {
	if seat == engine.First {
		return first
	}
	return second
}

// dotted sets two labels side by side, unless one is empty.
func dotted(first, second catalogue.Message) catalogue.Message {
	if first.Empty() || second.Empty() {
		return cmp.Or(first, second)
	}
	return catalogue.Say("join.dotted").Part("First", first).Part("Second", second)
}

// asSentence ends a label, so that a screen reader pauses after it.
func asSentence(label catalogue.Message) catalogue.Message {
	return catalogue.Say("join.full-stop").Part("Label", label)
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
func ago(then, now time.Time) catalogue.Message {
	const day = 24 * time.Hour
	for _, unit := range []struct {
		length time.Duration
		words  catalogue.Message
	}{
		{365 * day, catalogue.Say("ago.years")},
		{30 * day, catalogue.Say("ago.months")},
		{7 * day, catalogue.Say("ago.weeks")},
		{day, catalogue.Say("ago.days")},
		{time.Hour, catalogue.Say("ago.hours")},
		{time.Minute, catalogue.Say("ago.minutes")},
	} {
		if n := int(now.Sub(then) / unit.length); n > 0 {
			return unit.words.Count(n)
		}
	}
	return catalogue.Say("ago.now")
}
