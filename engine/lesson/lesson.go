// Package lesson holds the lessons: each one idea, in a few sentences and a few positions to play.
package lesson

import (
	"slices"

	"fourinarow/engine"
	"fourinarow/engine/exercise"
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

// Lesson is one idea and its exercises.
type Lesson struct {
	Name      Name
	Exercises []Exercise
}

// Exercise is a position that the lesson's idea solves.
type Exercise struct {
	exercise.Task
	// Avoids means that the point is which columns not to play. The best column has another reason.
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

func win(discs int, moves string) Exercise {
	e := find(exercise.Win, moves)
	e.Moves = discs
	return e
}

func avoid(moves string) Exercise {
	e := find(exercise.SoundMove, moves)
	e.Avoids = true
	return e
}

func find(goal exercise.Goal, moves string) Exercise {
	start, err := engine.Parse(moves)
	if err != nil {
		panic("a lesson's position: " + err.Error())
	}
	return Exercise{Task: exercise.Task{Start: start, Goal: goal}}
}
