package views

import (
	"cmp"
	"fmt"
	"slices"

	"fourinarow/engine/exercise"
	"fourinarow/engine/lesson"
	"fourinarow/views/i18n"
)

// lessonPath leads to the player's place in a lesson.
func lessonPath(name lesson.Name) string { return "/lessons/" + string(name) }

// LessonPlace is one position of a lesson.
type LessonPlace struct {
	lesson.Lesson
	At   int  // counted from 1
	Last bool // it was the only one left to solve when it was opened
}

// Path is the address.
func (p LessonPlace) Path() string {
	path := fmt.Sprintf("%s?at=%d", lessonPath(p.Name), p.At)
	if p.Last && p.At < len(p.Exercises) {
		return withQuery(path, "last", "1")
	}
	return path
}

// Lesson is the page of a lesson's position.
func Lesson(state ExerciseState, place LessonPlace, progress lesson.Progress) Page {
	e, text := place.Exercises[place.At-1], lessonTexts[place.Name]
	words, unsolved := text.exercises[place.At-1], progress.Unsolved(place.Name)
	f := exerciseOptions{
		Title: text.title, Task: text.title, Place: i18n.Say("lessons.place").Number("At", place.At).Number("Total", len(place.Exercises)),
		Ask: words.ask, Cheer: i18n.Say("lessons.right"), Idea: text.idea, Replay: true,
		Early: slices.Contains([]lesson.Name{lesson.Centre, lesson.Openings, lesson.SecondSeat}, place.Name),
		Links: []link{{learnSection, i18n.Say("lessons.all")}},
	}
	for i := range place.Exercises {
		f.Pips = append(f.Pips, pip{Done: !slices.Contains(unsolved, i+1), Current: i+1 == place.At})
	}
	opening, _, _ := lesson.Opening(e.Start)
	if state.Status == exercise.Solved || state.Status == exercise.Shown && (e.Avoids || opening == place.Name) {
		f.Verdict = words.praise
	}
	switch place.Name {
	case lesson.Centre:
		f.Reminder = i18n.Say("lessons.centre")
	case lesson.OddAndEven:
		f.Reminder = bySeat(state.Start.Board().Turn(), i18n.Say("lessons.odd-rows"), i18n.Say("lessons.even-rows"))
	}
	if state.Status == exercise.Solved {
		f.leadOn(place, progress, state.Notice == "")
	}
	p := newExercisePage(state, f)
	p.pointOut(e)
	return p
}

// leadOn goes to the next position that is unsolved, or to the next in order if the lesson is being repeated or cannot be saved.
func (f *exerciseOptions) leadOn(place LessonPlace, progress lesson.Progress, saving bool) {
	unsolved := slices.DeleteFunc(progress.Unsolved(place.Name), func(at int) bool { return at == place.At })
	next := LessonPlace{Lesson: place.Lesson, At: place.At + 1}
	if i := slices.IndexFunc(unsolved, func(at int) bool { return at > place.At }); i >= 0 {
		next.At = unsolved[i]
	} else if len(unsolved) > 0 && saving {
		next.At = unsolved[0]
	}
	finished := progress.Finished(place.Name)
	if next.At <= len(place.Exercises) && (!finished || !place.Last) {
		f.Onward = link{next.Path(), i18n.Say("exercise.next")}
		return
	}
	if finished {
		f.Cheer = i18n.Say("lessons.finished")
	}
	f.Onward = link{dragonPath, i18n.Say("dragon.name")}
	if name, ok := progress.Next(place.Name); ok {
		f.Onward = link{lessonPath(name), i18n.Say("lessons.next")}
		f.Notes = append(f.Notes, i18n.Say("lessons.next-is").Part("Lesson", lessonTitle(name)))
	}
}

// pointOut marks what a lesson's words speak of: its shape, the player's own threats but for one that
// is the answer, and the opponent's once the way round them is known.
func (p *exercisePage) pointOut(e lesson.Exercise) {
	b, seat := p.Game.Board(), p.Start.Board().Turn()
	own, shape := b.Threats(seat), e.Shape
	switch {
	case e.Avoids && (p.Status == exercise.Solved || p.Status == exercise.Shown):
		p.Board.Coaching.Marks = nil
		p.Board.mark(b.Threats(seat.Other()), b.Threats(seat.Other()), seat.Other())
		return
	case p.Status == exercise.Wrong || p.Status == exercise.Shown:
		return
	case p.Game == p.Start:
		own, shape = own&^b.Playable(), shape&b.Occupied()
	}
	if b.Over() || p.Goal == exercise.SoundMove {
		own = 0
	}
	p.Board.Coaching.Marks = nil
	p.Board.mark(cmp.Or(shape, own), own, seat)
}
