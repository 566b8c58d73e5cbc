package train

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"fourinarow/engine/exercise"
	"fourinarow/engine/puzzle"
)

var (
	california = time.FixedZone("America/Los_Angeles", -8*60*60)
	auckland   = time.FixedZone("Pacific/Auckland", 13*60*60)
)

// local is an hour of a day after noon's date, in a zone.
func local(day, hour int, zone *time.Location) time.Time {
	return time.Date(2030, time.March, 5+day, hour, 0, 0, 0, zone)
}

func (l *Learner) solve(p puzzle.Puzzle, opened, at time.Time) {
	l.Record(&Card{Position: p.Start}, Event{Status: exercise.Solved, At: at, Opened: opened})
}

func (l *Learner) solveDaily(at time.Time) { l.solve(DayOf(at).Puzzle(), time.Time{}, at) }

func TestADayIsTheLocalDate(t *testing.T) {
	for _, zone := range []*time.Location{time.UTC, california, auckland} {
		assert.Equal(t, "2030-03-05", DayOf(local(0, 0, zone)).String())
		assert.Equal(t, "2030-03-05", DayOf(local(1, 0, zone).Add(-time.Second)).String())
	}
	assert.Equal(t, "win-6 145445424425355256667", DayOf(noon).Puzzle().String(), "every version has the same calendar")
}

func TestDaysInARow(t *testing.T) {
	var l Learner
	for _, at := range []time.Time{local(0, 15, california), local(1, 17, california), local(1, 23, california), local(2, 1, california)} {
		l.solveDaily(at)
	}
	assert.Equal(t, 3, l.Daily.At(local(3, 23, california)), "there is all day to go on")
	l.solve(DayOf(days(2)).Puzzle(), time.Time{}, local(3, 12, california))
	assert.Zero(t, l.Daily.At(local(4, 0, california)), "yesterday's puzzle does not count")
	l.solveDaily(local(4, 0, california))
	assert.Equal(t, Streak{DayOf(days(4)), 1, 3, california.String(), FirstTry}, l.Daily)
}

func TestTheDailyPuzzleCountsHoweverItWasSolved(t *testing.T) {
	for before, want := range map[exercise.Status]Effort{exercise.Wrong: Retried, exercise.Shown: AfterAnswer, exercise.Solved: FirstTry} {
		var l Learner
		card := Card{Position: DayOf(noon).Puzzle().Start}
		l.Record(&card, Event{Status: exercise.Solved, At: days(-30)})
		l.Record(&card, Event{Status: before, At: noon})
		l.Record(&card, Event{Status: exercise.Solved, At: noon})
		assert.Equal(t, Streak{DayOf(noon), 1, 1, "UTC", want}, l.Daily)
	}
}

func TestAChangeOfZoneForgivesOneDateAndCountsNoneTwice(t *testing.T) {
	stored := Streak{Last: DayOf(noon), Days: 30, Best: 30, Zone: "UTC"}
	for at, want := range map[time.Time]int{
		local(-1, 23, california): 30, local(0, 20, california): 30, local(1, 1, auckland): 31,
		local(2, 1, auckland): 31, local(2, 1, time.UTC): 1, local(3, 1, auckland): 1,
	} {
		l := Learner{Daily: stored}
		l.solveDaily(at)
		assert.Equal(t, want, l.Daily.Days, at)
	}
}

func TestAPuzzleOpenedAsTodaysCountsForThatDay(t *testing.T) {
	for name, c := range map[string]struct {
		opened, solved time.Time
		want           Day
	}{
		"across midnight":        {local(0, 23, california), local(1, 1, california), DayOf(noon)},
		"a newcomer in the west": {local(0, 17, california).UTC(), local(0, 17, california), DayOf(noon)},
		"a newcomer in the east": {local(0, 9, auckland).UTC(), local(0, 9, auckland), DayOf(noon)},
		"but not two days later": {local(0, 23, california), local(2, 0, california), Never},
	} {
		var l Learner
		l.solve(DayOf(c.opened).Puzzle(), c.opened, c.solved)
		assert.Equal(t, c.want, l.Daily.Last, name)
	}
	var l Learner
	l.solve(DayOf(days(9)).Puzzle(), noon, noon)
	assert.Zero(t, l.Daily, "no other puzzle counts")
}
