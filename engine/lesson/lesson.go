// Package lesson holds the lessons: each one idea, in a few sentences and a few positions to play.
package lesson

import (
	"slices"

	"fourinarow/engine"
	"fourinarow/engine/exercise"
	"fourinarow/views/i18n"
)

// Name identifies a lesson. Names are stored and are part of addresses, so they never change.
type Name string

// The lessons.
const (
	FourInARow     Name = "four-in-a-row"
	Blocking       Name = "blocking"
	OpenThree      Name = "open-three"
	StopOpenThree  Name = "stop-the-open-three"
	UnderThreat    Name = "under-a-threat"
	DoubleThreat   Name = "double-threat"
	StackedThreats Name = "stacked-threats"
	Seven          Name = "seven"
	ForcingRuns    Name = "forcing-runs"
	Centre         Name = "centre"
	OddAndEven     Name = "odd-and-even"
	Zugzwang       Name = "zugzwang"
)

// Title is the lesson's heading, or nothing if no lesson has the name.
func (n Name) Title() i18n.Message {
	l, _ := ByName(n)
	return l.Title
}

// Lesson is one idea and its exercises.
type Lesson struct {
	Name      Name
	Title     i18n.Message
	Idea      i18n.Message
	Exercises []Exercise
}

// Exercise is a position that the lesson's idea solves.
type Exercise struct {
	exercise.Task
	Ask    i18n.Message // what to look for
	Praise i18n.Message // why the answer works
	// Avoids means that the point is which columns not to play. Praise then tells the answer too,
	// since the reason for the best column is another one.
	Avoids bool
}

// All is the lessons, in the order in which to take them.
func All() []Lesson { return slices.Clone(course) }

// ByName finds a lesson.
func ByName(name Name) (l Lesson, ok bool) {
	if i := indexOf(name); i >= 0 {
		return course[i], true
	}
	return Lesson{}, false
}

// Next is the first lesson after that one, going round, that is not finished.
// After no name it is the first of all that is not.
func Next(after Name, finished map[Name]bool) (l Lesson, ok bool) {
	from := indexOf(after) + 1
	for i := range course {
		if l := course[(from+i)%len(course)]; !finished[l.Name] && l.Name != after {
			return l, true
		}
	}
	return Lesson{}, false
}

func indexOf(name Name) int {
	return slices.IndexFunc(course, func(l Lesson) bool { return l.Name == name })
}

func win(discs int, moves string, ask, praise i18n.Message) Exercise {
	e := find(exercise.Win, moves, ask, praise)
	e.Moves = discs
	return e
}

func avoid(moves string, ask, praise i18n.Message) Exercise {
	e := find(exercise.SoundMove, moves, ask, praise)
	e.Avoids = true
	return e
}

func find(goal exercise.Goal, moves string, ask, praise i18n.Message) Exercise {
	start, err := engine.Parse(moves)
	if err != nil {
		panic("a lesson's position: " + err.Error())
	}
	return Exercise{Task: exercise.Task{Start: start, Goal: goal}, Ask: ask, Praise: praise}
}
