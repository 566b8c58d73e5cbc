package views

import (
	"cmp"
	"fmt"
	"time"

	"fourinarow/engine/exercise"
	"fourinarow/engine/lesson"
	"fourinarow/engine/player"
	"fourinarow/engine/train"
	"fourinarow/views/i18n"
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
func Lesson(state ExerciseState, l lesson.Lesson, at int, finished map[lesson.Name]bool) Page {
	e, text := l.Exercises[at-1], lessonTexts[l.Name]
	f := exerciseOptions{
		Title: text.title, Task: text.title, Place: i18n.Say("lessons.place").Number("At", at).Number("Total", len(l.Exercises)),
		Ask: text.exercises[at-1].ask, Cheer: i18n.Say("lessons.right"),
		Idea: text.idea, Replay: true,
		Onward: link{ExercisePath(l.Name, at+1), i18n.Say("exercise.next")},
		Links:  []link{{learnSection, i18n.Say("lessons.all")}},
	}
	if state.Status == exercise.Solved || state.Status == exercise.Shown && e.Avoids {
		f.Verdict = text.exercises[at-1].praise
	}
	if l.Name == lesson.OddAndEven {
		f.Reminder = bySeat(state.Start.Board().Turn(), i18n.Say("lessons.odd-rows"), i18n.Say("lessons.even-rows"))
	}
	if at == len(l.Exercises) {
		f.endLesson(l.Name, state.Status, finished)
	}
	p := newExercisePage(state, f)
	p.pointOutThreats(e.Avoids)
	return p
}

func (f *exerciseOptions) endLesson(name lesson.Name, status exercise.Status, finished map[lesson.Name]bool) {
	f.Cheer, f.Onward = i18n.Say("lessons.finished"), link{TrainPath, i18n.Say("train.name")}
	if next, ok := lesson.Next(name, finished); ok && status == exercise.Solved {
		f.Onward, f.Also = link{lessonPath(next.Name), i18n.Say("lessons.next")}, link{TrainPath, i18n.Say("lessons.to-train")}
		f.Notes = append(f.Notes, i18n.Say("lessons.next-is").Part("Lesson", lessonTitle(next.Name)))
	}
}

// pointOutThreats marks the threats that a lesson's words speak of: the player's own, but for one that
// is the answer, and the opponent's once the way round them is known.
func (p *exercisePage) pointOutThreats(avoids bool) {
	b, seat := p.Game.Board(), p.Start.Board().Turn()
	own := b.Threats(seat)
	switch {
	case avoids && (p.Status == exercise.Solved || p.Status == exercise.Shown):
		p.Board.Coaching.Marks = nil
		p.Board.mark(b.Threats(seat.Other()), b.Threats(seat.Other()), seat.Other())
		return
	case b.Over() || p.Status == exercise.Wrong || p.Status == exercise.Shown || p.Goal == exercise.SoundMove:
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
		return nextStep{lessonTitle(advice.Lesson), i18n.Say("next.lesson"), take}
	case train.SolveDaily:
		daily := link{DailyPath(l.Now), i18n.Say("puzzles.solve")}
		return nextStep{i18n.Say("puzzles.daily"), i18n.Say("next.daily"), daily}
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

// daysInARow is nothing if there are none.
func daysInARow(s train.Streak, now time.Time) i18n.Message {
	if days := s.At(now); days > 0 {
		return i18n.Say("puzzles.days").Count(days)
	}
	return i18n.Message{}
}

type lessonsPage struct{ Learning }

// Lessons is the way in to learning: what to do next, the other ways to practise, and the lessons.
func Lessons(l Learning) Page { return lessonsPage{l} }

func (lessonsPage) head() head {
	return head{template: "lessons", Styles: learnStyles, Title: i18n.Say("lessons.hub"), Section: learnSection}
}

// Next is what the player should do next.
func (p lessonsPage) Next() nextStep { return p.next() }

type way struct {
	link
	Icon string
	Help i18n.Message
}

// Ways is the pages that the hub leads to.
func (p lessonsPage) Ways() []way {
	return []way{
		{link{TrainPath, i18n.Say("train.name")}, "restart", cmp.Or(p.due(), i18n.Say("lessons.train-help"))},
		{link{"/puzzles", i18n.Say("menu.puzzles")}, "hint", cmp.Or(daysInARow(p.Daily, p.Now), i18n.Say("lessons.puzzles-help"))},
		{link{"/progress", i18n.Say("progress.name")}, "chart", i18n.Say("lessons.progress-help")},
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
		rows = append(rows, lessonRow{link{lessonPath(l.Name), lessonTitle(l.Name)}, i + 1, p.Finished[l.Name]})
	}
	return rows
}

// Course counts the lessons that are finished.
func (l Learning) Course() i18n.Message {
	return i18n.Say("lessons.count").Number("Finished", len(l.Finished)).Number("Total", len(lesson.All()))
}
