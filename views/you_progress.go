package views

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"fourinarow/engine"
	"fourinarow/engine/lesson"
	"fourinarow/views/i18n"
)

// A plot's units are about a pixel each on a phone. The marks lie between top and floor.
const (
	plotWidth = 300
	plotTop   = 18
	plotFloor = 138

	rungLabels  = 64 // the width that the levels' names take
	maxFaults   = 3
	maxRungs    = 20
	maxBuckets  = 10
	maxBarWidth = 48
)

var progressStyles = append(slices.Clip(learnStyles), "css/you.css", "css/thumbnail.css")

type progressPage struct {
	Learning
	Judged judging
}

// Progress is the page that shows whether a player is getting better.
func Progress(l Learning, j Judged) Page { return progressPage{l, judging{j}} }

func (p progressPage) head() head {
	return head{
		template: "progress-page", Styles: progressStyles, Title: i18n.Say("progress.name"), Section: youSection,
		Refresh: p.Judged.Progress().refresh("/progress"), Say: p.Judged.Say(),
	}
}

// Tabs leads to the player's other pages.
func (progressPage) Tabs() []youTab { return youTabs(youSection) }

// plotMark is a point, a bar or a rule, with the label that it carries.
type plotMark struct {
	X, Y, Width, Height int
	Label               i18n.Message
}

// Middle is where a bar's label goes.
func (m plotMark) Middle() int { return m.X + m.Width/2 }

type plot struct {
	Rules, Marks []plotMark
	Empty        bool   // every value is 0
	Line         string // through the marks
	Caption      i18n.Message
	Alternative  i18n.Message // every value, in words
}

// Rungs plots the latest Match me rounds, if there are any.
func (p progressPage) Rungs() *plot {
	rungs := p.Games.Rungs()
	if rungs = rungs[max(0, len(rungs)-maxRungs):]; len(rungs) == 0 {
		return nil
	}
	height := func(n int) int { return plotFloor - (n-1)*(plotFloor-plotTop)/(engine.Rungs-1) }
	now := p.Player.MatchMe.Opponent()
	drawn := &plot{Caption: i18n.Say("you.rungs.dots")}
	for _, level := range engine.Levels() {
		drawn.Rules = append(drawn.Rules, plotMark{X: rungLabels, Y: height(level.Rung()), Label: rung{level}.Name()})
	}
	var line strings.Builder
	var values []i18n.Message
	rungs = append(rungs, now.Rung())
	for i, n := range rungs {
		mark := plotMark{X: rungLabels + 8 + i*(plotWidth-rungLabels-16)/(len(rungs)-1), Y: height(n)}
		fmt.Fprintf(&line, "%d,%d ", mark.X, mark.Y)
		if values = append(values, i18n.Numeral(n)); i == 0 || i == len(rungs)-1 {
			mark.Label = values[i]
		}
		drawn.Marks = append(drawn.Marks, mark)
	}
	drawn.Line, drawn.Alternative = line.String(), i18n.Say("progress.rung.values").Part("Values", i18n.List(values...))
	return drawn
}

// Blunders plots the blunders per game, if a game has been judged.
func (p progressPage) Blunders() *plot {
	buckets := p.Games.Buckets(maxBuckets)
	if len(buckets) == 0 {
		return nil
	}
	most, slot := 2.0, min(maxBarWidth, plotWidth/len(buckets))
	for _, bucket := range buckets {
		most = max(most, bucket.PerGame())
	}
	drawn := &plot{Caption: i18n.Say("progress.blunders.bars").Count(buckets[len(buckets)-1].Games), Empty: true}
	var values []i18n.Message
	for i, bucket := range buckets {
		height := 2 + int(bucket.PerGame()/most*(plotFloor-plotTop-2))
		value := i18n.Say("progress.decimal").Decimal("Number", math.Round(10*bucket.PerGame())/10)
		bar := plotMark{X: i*slot + 3, Y: plotFloor - height, Width: slot - 6, Height: height}
		if bucket.PerGame() > 0 {
			bar.Label, drawn.Empty = value, false
		}
		drawn.Marks = append(drawn.Marks, bar)
		values = append(values, value)
	}
	drawn.Alternative = i18n.Say("progress.blunders.values").Part("Values", i18n.List(values...))
	return drawn
}

// faultRow is a kind of fault, as a link to its lesson.
type faultRow struct {
	link
	Name, Times i18n.Message
}

// Faults is the commonest kinds, in the games that the blunders are plotted for.
func (p progressPage) Faults() (rows []faultRow) {
	faults := p.Games.Faults()
	for _, f := range faults[:min(len(faults), maxFaults)] {
		toLesson := link{lessonPath(f.Lesson), i18n.Say("train.lesson").Part("Lesson", lessonTitle(f.Lesson))}
		rows = append(rows, faultRow{toLesson, faultNames[f.Lesson], i18n.Say("progress.faults.times").Count(f.Times)})
	}
	return rows
}

// Ladder is every opponent, from the weakest.
func (p progressPage) Ladder() []standing { return standings(p.Player, false) }

// Place says where on the ladder Match me stands.
func (p progressPage) Place() i18n.Message {
	return i18n.Say("you.rung-of").Number("Rung", p.Matched().Rung()).Number("Total", engine.Rungs)
}

// Matched is the opponent on whose rung Match me stands.
func (p progressPage) Matched() rung { return rung{p.Player.MatchMe.Opponent()} }

// Beaten counts the opponents that the player has beaten, if there are any.
func (p progressPage) Beaten() i18n.Message {
	beaten := len(slices.DeleteFunc(p.Ladder(), func(s standing) bool { return !s.Beaten() }))
	if beaten == 0 {
		return i18n.Message{}
	}
	return i18n.Say("ladder.count").Number("Beaten", beaten).Number("Total", engine.Rungs)
}

// faultNames is what goes wrong for a player who needs each lesson.
var faultNames = map[lesson.Name]i18n.Message{
	lesson.FourInARow:     i18n.Say("progress.fault.four-in-a-row"),
	lesson.Blocking:       i18n.Say("progress.fault.blocking"),
	lesson.OpenThree:      i18n.Say("progress.fault.open-three"),
	lesson.StopOpenThree:  i18n.Say("progress.fault.stop-the-open-three"),
	lesson.UnderThreat:    i18n.Say("progress.fault.under-a-threat"),
	lesson.DoubleThreat:   i18n.Say("progress.fault.double-threat"),
	lesson.StackedThreats: i18n.Say("progress.fault.stacked-threats"),
	lesson.Seven:          i18n.Say("progress.fault.stacked-threats"),
	lesson.ForcingRuns:    i18n.Say("progress.fault.forcing-runs"),
	lesson.Centre:         i18n.Say("progress.fault.centre"),
	lesson.OddAndEven:     i18n.Say("progress.fault.odd-and-even"),
	lesson.Zugzwang:       i18n.Say("progress.fault.zugzwang"),
}

// Days is the run of daily puzzles, or how to start one.
func (p progressPage) Days() i18n.Message {
	var best i18n.Message
	if p.Daily.Best > p.Daily.At(p.Now) {
		best = i18n.Say("progress.days.best").Count(p.Daily.Best)
	}
	if days := daysInARow(p.Daily, p.Now); !days.Empty() {
		return i18n.Sentences(asSentence(days), best)
	}
	return i18n.Sentences(i18n.Say("progress.days.none"), best)
}
