// Package lesson holds the lessons: each one idea and a few positions to play. Their words are in package views.
//
// A new lesson is a name, a row of course.go, and its words. It holds no answers: the package's
// tests list the right columns, and have the solver confirm them and every refutation.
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
	Openings       Name = "openings"
	SecondSeat     Name = "going-second"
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
	// Shape is the cells that the words speak of, such as the five of a 7, whether filled yet or not.
	Shape engine.CellSet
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

// Opening finds a position of the lessons on openings, which are learnt by heart.
func Opening(position engine.Game) (name Name, task exercise.Task, ok bool) {
	for _, name := range []Name{Openings, SecondSeat} {
		for _, e := range course[indexOf(name)].Exercises {
			if e.Start == position {
				return name, e.Task, true
			}
		}
	}
	return "", exercise.Task{}, false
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

// keep accepts any move that keeps the outcome.
func keep(moves string) Exercise {
	e := find(exercise.SoundMove, moves)
	e.Rule.KeepOutcome = true
	return e
}

// about takes cells as a column and a row: 43 is column 4, row 3.
func (e Exercise) about(cells ...int) Exercise {
	for _, cell := range cells {
		e.Shape |= engine.Cell{Column: engine.Column(cell / 10), Row: cell % 10}.Set()
	}
	return e
}

func find(goal exercise.Goal, moves string) Exercise {
	start, err := engine.Parse(moves)
	if err != nil {
		panic("a lesson's position: " + err.Error())
	}
	return Exercise{Task: exercise.Task{Start: start, Goal: goal}}
}
