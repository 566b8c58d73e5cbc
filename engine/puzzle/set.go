package puzzle

import (
	_ "embed" // for the shipped puzzles
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"time"

	"fourinarow/engine"
)

//go:generate go run fourinarow/cmd/puzzlegen -o puzzles.txt
//go:embed puzzles.txt
var file string

var shipped = sync.OnceValue(func() []Puzzle {
	puzzles, err := parse(file)
	if err != nil {
		panic("embedded puzzles: " + err.Error())
	}
	return puzzles
})

func parse(text string) ([]Puzzle, error) {
	var puzzles []Puzzle
	for line := range strings.Lines(text) {
		name, moves, _ := strings.Cut(line, " ")
		var p Puzzle
		var err error
		if p.Grade, err = ParseGrade(name); err == nil {
			p.Start, err = engine.Parse(moves)
		}
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", len(puzzles)+1, err)
		}
		puzzles = append(puzzles, p)
	}
	return puzzles, nil
}

// All is the shipped puzzles, in the order of [Grades].
func All() []Puzzle { return slices.Clone(shipped()) }

// ByGrade is the shipped puzzles of one grade.
func ByGrade(grade Grade) []Puzzle {
	return slices.DeleteFunc(All(), func(p Puzzle) bool { return p.Grade != grade })
}

// ByID finds a shipped puzzle. For any other, parse the ID and call [FromPosition].
func ByID(id string) (p Puzzle, ok bool) {
	i := slices.IndexFunc(shipped(), func(p Puzzle) bool { return p.ID() == id })
	if i < 0 {
		return Puzzle{}, false
	}
	return shipped()[i], true
}

// calendar is the order in which the shipped puzzles have their day.
var calendar = sync.OnceValue(func() []int { return rand.New(rand.NewPCG(1, 1)).Perm(len(shipped())) })

// Daily is the puzzle of the day that the time falls on, in its own location.
// None comes again until every other has had its day.
func Daily(t time.Time) Puzzle {
	const secondsPerDay = 24 * 60 * 60
	year, month, day := t.Date()
	days := int(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / secondsPerDay)
	n := len(calendar())
	return shipped()[calendar()[(days%n+n)%n]]
}
