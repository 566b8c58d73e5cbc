package puzzle

import (
	"context"
	"errors"
	"fmt"

	"fourinarow/engine"
	"fourinarow/engine/review"
	"fourinarow/engine/solver"
)

// Grade is a puzzle's task: [Save], or else to win with that many discs, from 2 to 7.
type Grade uint8

// Save is the task of finding the only move that does not lose.
const Save Grade = 0

const (
	shortestWin Grade = 2
	longestWin  Grade = 7
)

// Grades lists the wins from the shortest, then Save.
func Grades() []Grade {
	var grades []Grade
	for grade := shortestWin; grade <= longestWin; grade++ {
		grades = append(grades, grade)
	}
	return append(grades, Save)
}

// String is the name that ParseGrade reads: "win-2" to "win-7", or "save".
func (g Grade) String() string {
	if g == Save {
		return "save"
	}
	return fmt.Sprintf("win-%d", uint8(g))
}

// ParseGrade reads what [Grade.String] writes.
func ParseGrade(name string) (Grade, error) {
	for _, grade := range Grades() {
		if grade.String() == name {
			return grade, nil
		}
	}
	return Save, fmt.Errorf("no grade is called %q: choose %v to %v, or %v", name, shortestWin, longestWin, Save)
}

// Puzzle is a position and a task for the seat to move. It does not hold the answer.
type Puzzle struct {
	Start engine.Game
	Grade Grade
}

// ID is the moves that lead to the position, so it means the same in every set of puzzles.
func (p Puzzle) ID() string { return p.Start.String() }

// String is how the puzzle's line in the embedded file starts, such as "win-2 4455".
func (p Puzzle) String() string { return p.Grade.String() + " " + p.ID() }

// ErrNoPuzzle marks a position that fits no grade.
var ErrNoPuzzle = errors.New("this position makes no puzzle")

// FromPosition makes a puzzle of the game's last position, such as the one before
// a player's mistake. There must be a choice of columns, and either only one wins,
// in 2 to 7, or only one does not lose. Otherwise it fails with ErrNoPuzzle.
func FromPosition(ctx context.Context, s *solver.Solver, game engine.Game) (Puzzle, error) {
	b := game.Board()
	if b.Playable().Len() < 2 || b.Threats(b.Turn())&b.Playable() != 0 {
		return Puzzle{}, ErrNoPuzzle
	}
	score, err := s.Score(ctx, b)
	if err != nil {
		return Puzzle{}, err
	}
	p, needed := Puzzle{game, Save}, solver.Draw
	switch distance := Grade(score.Distance(b)); {
	case score.Outcome() == solver.Loss:
		return Puzzle{}, ErrNoPuzzle
	case score.Outcome() == solver.Win && distance <= longestWin:
		p.Grade, needed = distance, solver.Win
	}
	answers, err := review.Keeping(ctx, s, b, needed)
	if err != nil {
		return Puzzle{}, err
	}
	if len(answers) != 1 {
		return Puzzle{}, ErrNoPuzzle
	}
	return p, nil
}
