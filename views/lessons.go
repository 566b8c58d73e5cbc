package views

import (
	"cmp"
	"fmt"
	"time"

	"fourinarow/engine/catalogue"
	"fourinarow/engine/lesson"
	"fourinarow/engine/player"
	"fourinarow/engine/pose"
	"fourinarow/engine/puzzle"
	"fourinarow/engine/train"
)

// ExercisePath is the address of a lesson's position, counted from 1.
func ExercisePath(name lesson.Name, at int) string {
	if at == 1 {
		return lessonPath(name)
	}
	return fmt.Sprintf("%s?at=%d", lessonPath(name), at)
}

func lessonPath(name lesson.Name) string { return "/lessons/" + string(name) }

// Lesson is the page of a lesson's position, counted from 1.
func Lesson(posed Posed, l lesson.Lesson, at int, finished map[lesson.Name]bool) Page {
	exercise := l.Exercises[at-1]
	f := framing{
		Title: l.Title, Task: l.Title, Place: catalogue.Say("lessons.place").Number("At", at).Number("Total", len(l.Exercises)),
		Ask: exercise.Ask, Cheer: catalogue.Say("lessons.right"),
		Idea: l.Idea, Replay: true,
		Onward: link{ExercisePath(l.Name, at+1), catalogue.Say("posed.next")},
		Links:  []link{{learnSection, catalogue.Say("lessons.all")}},
	}
	if posed.Status == pose.Solved || posed.Status == pose.Shown && exercise.Avoids {
		f.Verdict = exercise.Praise
	}
	if l.Name == lesson.OddAndEven {
		f.Reminder = bySeat(posed.Start.Board().Turn(), catalogue.Say("lessons.odd-rows"), catalogue.Say("lessons.even-rows"))
	}
	if at == len(l.Exercises) {
		f.endLesson(l.Name, posed.Status, finished)
	}
	p := newPosedPage(posed, f)
	p.pointOutThreats(exercise.Avoids)
	return p
}

func (f *framing) endLesson(name lesson.Name, status pose.Status, finished map[lesson.Name]bool) {
	f.Cheer, f.Onward = catalogue.Say("lessons.finished"), link{TrainPath, catalogue.Say("train.name")}
	if next, ok := lesson.Next(name, finished); ok && status == pose.Solved {
		f.Onward, f.Also = link{lessonPath(next.Name), catalogue.Say("lessons.next")}, link{TrainPath, catalogue.Say("lessons.to-train")}
		f.Notes = append(f.Notes, catalogue.Say("lessons.next-is").Part("Lesson", next.Title))
	}
}

// pointOutThreats marks the threats that a lesson's words speak of: the player's own, but for one that
// is the answer, and the opponent's once the way round them is known.
func (p *posedPage) pointOutThreats(avoids bool) {
	b, seat := p.Game.Board(), p.Start.Board().Turn()
	own := b.Threats(seat)
	switch {
	case avoids && (p.Status == pose.Solved || p.Status == pose.Shown):
		p.Board.Coaching.Marks = nil
		p.Board.mark(b.Threats(seat.Other()), b.Threats(seat.Other()), seat.Other())
		return
	case b.Over() || p.Status == pose.Wrong || p.Status == pose.Shown || p.Goal == pose.SoundMove:
		return
	case p.Game == p.Start:
		own &^= b.Playable()
	}
	p.Board.mark(own, own, seat)
}

// Learning is how a player stands.
type Learning struct {
	train.Standing
	Player player.Player
	Now    time.Time
}

// nextStep is advice, in words.
type nextStep struct {
	Title, Why catalogue.Message
	Go         link
}

func (l Learning) next() nextStep {
	advice := l.Advise(train.DayOf(l.Now))
	take := link{lessonPath(advice.Lesson), catalogue.Say("next.take")}
	switch advice.Step {
	case train.MendFault:
		_, faults := l.Games.Commonest()
		return nextStep{advice.Lesson.Title(), catalogue.Say("next.fault").Count(faults), take}
	case train.Repeat:
		return nextStep{catalogue.Say("train.name"), cmp.Or(l.due(), catalogue.Say("next.latest-game")), link{TrainPath, catalogue.Say("next.train")}}
	case train.NextLesson:
		return nextStep{advice.Lesson.Title(), catalogue.Say("next.lesson"), take}
	case train.SolveDaily:
		daily := link{PuzzlePath(puzzle.Daily(l.Now.UTC())), catalogue.Say("puzzles.solve")}
		return nextStep{catalogue.Say("puzzles.daily"), catalogue.Say("next.daily"), daily}
	default:
		return nextStep{catalogue.Say("next.play"), catalogue.Say("next.play.why"), link{"/", catalogue.Say("next.play")}}
	}
}

func (l Learning) due() catalogue.Message {
	switch {
	case l.Due == 0:
		return catalogue.Message{}
	case l.Due >= train.MostDue:
		return catalogue.Say("next.many-due")
	default:
		return catalogue.Say("next.due").Count(l.Due)
	}
}

// daysInARow is nothing if there are none.
func daysInARow(s train.Streak, now time.Time) catalogue.Message {
	if days := s.On(train.DayOf(now)); days > 0 {
		return catalogue.Say("puzzles.days").Count(days)
	}
	return catalogue.Message{}
}

type lessonsPage struct{ Learning }

// Lessons is the way in to learning: what to do next, the other ways to practise, and the lessons.
func Lessons(l Learning) Page { return lessonsPage{l} }

func (lessonsPage) head() head {
	return head{template: "lessons", Styles: learnStyles, Title: catalogue.Say("lessons.hub"), Section: learnSection}
}

// Next is what the player should do next.
func (p lessonsPage) Next() nextStep { return p.next() }

type way struct {
	link
	Icon string
	Help catalogue.Message
}

// Ways is the pages that the hub leads to.
func (p lessonsPage) Ways() []way {
	return []way{
		{link{TrainPath, catalogue.Say("train.name")}, "restart", cmp.Or(p.due(), catalogue.Say("lessons.train-help"))},
		{link{"/puzzles", catalogue.Say("menu.puzzles")}, "hint", cmp.Or(daysInARow(p.Daily, p.Now), catalogue.Say("lessons.puzzles-help"))},
		{link{"/progress", catalogue.Say("progress.name")}, "chart", catalogue.Say("lessons.progress-help")},
	}
}

type lessonRow struct {
	link
	Number   int
	Finished bool
}

// Rows is the lessons in order.
func (p lessonsPage) Rows() (rows []lessonRow) {
	for i, l := range lesson.All() {
		rows = append(rows, lessonRow{link{lessonPath(l.Name), l.Title}, i + 1, p.Finished[l.Name]})
	}
	return rows
}

// Course counts the lessons that are finished.
func (l Learning) Course() catalogue.Message {
	return catalogue.Say("lessons.count").Number("Finished", len(l.Finished)).Number("Total", len(lesson.All()))
}
