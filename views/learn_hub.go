package views

import (
	"cmp"
	"time"

	"fourinarow/engine"
	"fourinarow/engine/dragon"
	"fourinarow/engine/lesson"
	"fourinarow/engine/player"
	"fourinarow/engine/train"
	"fourinarow/views/i18n"
)

// Learning is how a player stands.
type Learning struct {
	train.Standing
	Player player.Player
	Now    time.Time
}

// nextStep is advice, in words.
type nextStep struct {
	Title, Why i18n.Message
	Go         link
}

func (l Learning) next() nextStep {
	advice := l.Advise(l.Now)
	take := link{lessonPath(advice.Lesson), i18n.Say("next.take")}
	switch advice.Kind {
	case train.MendFault:
		return nextStep{lessonTitle(advice.Lesson), i18n.Say("next.fault").Count(advice.Times), take}
	case train.Repeat:
		return nextStep{i18n.Say("train.name"), cmp.Or(l.due(), i18n.Say("next.latest-game")), link{TrainPath, i18n.Say("next.train")}}
	case train.NextLesson:
		return nextStep{lessonTitle(advice.Lesson), cmp.Or(l.begun(advice.Lesson), i18n.Say("next.lesson")), take}
	case train.SolveDaily:
		return nextStep{i18n.Say("puzzles.daily"), i18n.Say("next.daily"), link{DailyPath(l.Now), i18n.Say("puzzles.solve")}}
	case train.NextStage:
		return nextStep{i18n.Say("dragon.name"), i18n.Say("dragon.help"), playStage(advice.Stage)}
	default:
		return nextStep{i18n.Say("next.play"), i18n.Say("next.play.why"), link{"/", i18n.Say("next.play")}}
	}
}

func (l Learning) due() i18n.Message {
	switch {
	case l.Due == 0:
		return i18n.Message{}
	case l.Due >= train.MaxDue:
		return i18n.Say("next.many-due")
	default:
		return i18n.Say("next.due").Count(l.Due)
	}
}

// begun counts a lesson's solved positions, if some are and some are not.
func (l Learning) begun(name lesson.Name) i18n.Message {
	total, left := len(lessonTexts[name].exercises), len(l.Lessons.Unsolved(name))
	if left == 0 || left == total {
		return i18n.Message{}
	}
	return i18n.Say("puzzles.count").Number("Solved", total-left).Number("Total", total)
}

// Finished is how many lessons are.
func (l Learning) Finished() int { return l.Lessons.Count() }

// Course says that in words.
func (l Learning) Course() i18n.Message {
	return i18n.Say("lessons.count").Number("Finished", l.Finished()).Number("Total", len(lesson.All()))
}

type lessonsPage struct{ Learning }

// Lessons is the way in to learning: the next step, daily practice, and the path through the lessons to Dragon.
func Lessons(l Learning) Page { return lessonsPage{l} }

func (lessonsPage) head() head {
	return head{template: "lessons", Styles: learnStyles, Title: i18n.Say("lessons.hub"), Section: learnSection}
}

// Next is what the player should do next.
func (p lessonsPage) Next() nextStep { return p.next() }

// practiceTile leads to something that can be done every day.
type practiceTile struct {
	link
	Icon string
	Help i18n.Message
}

// Practice leaves out Train if that is the next step.
func (p lessonsPage) Practice() []practiceTile {
	tiles := []practiceTile{
		{link{"/puzzles", i18n.Say("menu.puzzles")}, "puzzle", cmp.Or(daysInARow(p.Daily, p.Now), i18n.Say("lessons.puzzles-help"))},
	}
	if p.next().Go.Href != TrainPath {
		tiles = append(tiles, practiceTile{link{TrainPath, i18n.Say("train.name")}, "restart", cmp.Or(p.due(), i18n.Say("lessons.train-help"))})
	}
	return tiles
}

// lessonStop is a lesson on the path.
type lessonStop struct {
	link
	Number            int
	Finished, Current bool
	Begun             i18n.Message
}

// Stops is the lessons in order. The first that is not finished is the player's place.
func (p lessonsPage) Stops() (stops []lessonStop) {
	current, _ := p.Lessons.Next("")
	for i, l := range lesson.All() {
		stops = append(stops, lessonStop{link{lessonPath(l.Name), lessonTitle(l.Name)}, i + 1, p.Lessons.Finished(l.Name), l.Name == current, p.begun(l.Name)})
	}
	return stops
}

// Goal is the opponent at the end of the path.
func (lessonsPage) Goal() rung { return rung{engine.Perfect} }

// Stages has a pip for each stage of Beat the Dragon.
func (p lessonsPage) Stages() (row []pip) {
	for stage := dragon.Stage(1); stage.Valid(); stage++ {
		row = append(row, pip{Done: p.Dragon.Passed(stage)})
	}
	return row
}
