package engine

import (
	"fmt"
	"slices"
)

// Level is one of the four named strengths of the computer; [Opponent] has the rungs
// between them too. The values are stored, so they never change.
type Level uint8

// The levels, from the weakest.
const (
	Easy Level = iota
	Normal
	Hard
	Perfect
)

var levelNames = []string{"easy", "normal", "hard", "perfect"}

// Levels lists every level, from the weakest.
func Levels() []Level { return []Level{Easy, Normal, Hard, Perfect} }

// String is the name that ParseLevel reads.
func (l Level) String() string { return levelNames[l] }

// ParseLevel reads "easy", "normal", "hard" or "perfect", and takes "medium" for Normal.
func ParseLevel(name string) (Level, error) {
	if name == "medium" {
		return Normal, nil
	}
	if i := slices.Index(levelNames, name); i >= 0 {
		return Level(i), nil
	}
	return Normal, fmt.Errorf("no level is called %q: choose easy, normal, hard or perfect", name)
}
