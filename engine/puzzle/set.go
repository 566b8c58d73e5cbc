package puzzle

import (
	_ "embed" // for the shipped puzzles
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"sync"

	"fourinarow/engine"
)

//go:generate go run fourinarow/cmd/puzzlegen -themes 60 -o puzzles.txt
//go:embed puzzles.txt
var file string

type set struct {
	puzzles []Puzzle
	traits  map[Puzzle]Traits
}

var shipped = sync.OnceValue(func() set {
	puzzles, err := parse(file)
	if err != nil {
		panic("embedded puzzles: " + err.Error())
	}
	return puzzles
})

func parse(text string) (set, error) {
	s := set{traits: map[Puzzle]Traits{}}
	for line := range strings.Lines(text) {
		p, traits, err := parseLine(line)
		if err != nil {
			return set{}, fmt.Errorf("line %d: %w", len(s.puzzles)+1, err)
		}
		s.puzzles, s.traits[p] = append(s.puzzles, p), traits
	}
	return s, nil
}

// parseLine reads a grade and moves, and then any depth and theme.
func parseLine(line string) (p Puzzle, traits Traits, err error) {
	var fields [4]string
	copy(fields[:], strings.Fields(line))
	if p.Grade, err = ParseGrade(fields[0]); err == nil {
		p.Start, err = engine.Parse(fields[1])
	}
	if err == nil && fields[2] != "" {
		traits.Depth, err = strconv.Atoi(fields[2])
	}
	traits.Theme = Theme(fields[3])
	return p, traits, err
}

// All is the shipped puzzles, in the order of [Grades].
func All() []Puzzle { return slices.Clone(shipped().puzzles) }

// ByGrade is the shipped puzzles of one grade.
func ByGrade(grade Grade) []Puzzle {
	return slices.DeleteFunc(All(), func(p Puzzle) bool { return p.Grade != grade })
}

// ByID finds a shipped puzzle. For any other, parse the ID and call [FromPosition].
func ByID(id string) (p Puzzle, ok bool) {
	i := slices.IndexFunc(shipped().puzzles, func(p Puzzle) bool { return p.ID() == id })
	if i < 0 {
		return Puzzle{}, false
	}
	return shipped().puzzles[i], true
}

// calendar is the order in which the shipped puzzles have their day.
var calendar = sync.OnceValue(func() []int { return rand.New(rand.NewPCG(1, 1)).Perm(len(shipped().puzzles)) })

// Daily is the puzzle of a day, counted from 1970. None comes again until every other has had its day.
func Daily(day int) Puzzle {
	n := len(calendar())
	return shipped().puzzles[calendar()[(day%n+n)%n]]
}
