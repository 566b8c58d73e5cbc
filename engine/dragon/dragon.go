// Package dragon is Beat the Dragon: the first seat's proven win, taught from the end of the game back to the empty board.
//
// Each of nine stages starts four discs earlier than the one before. A game of a stage is named by a seed, which chooses
// its start and varies the defence. The player plays it to the end, and any move that keeps the win is right.
//
// starts.txt has a line for each start: its moves, and the column and row of the cell that its [Idea] is about.
// `go generate ./engine/dragon` finds them in games that the solver wins against the same varied defence, and
// `go test ./engine/dragon` has the solver confirm each.
package dragon

import (
	_ "embed" // for the starts
	"fmt"
	"strings"
	"sync"

	"fourinarow/engine"
	"fourinarow/engine/exercise"
)

// Stage counts from 1 to [Stages].
type Stage int

const (
	// Stages is the number of the last stage, which starts on the empty board.
	Stages Stage = 9
	// WinsToPass is how many games of a stage must be won with no slip.
	WinsToPass = 3
	// MaxSeed is the last seed of a stage. The first is 1.
	MaxSeed = 999
)

// Valid reports whether there is such a stage.
func (s Stage) Valid() bool { return s >= 1 && s <= Stages }

// Discs is how many are on the board at the stage's start.
func (s Stage) Discs() int { return 4 * int(Stages-s) }

// Idea is what wins at each of the stage's starts.
func (s Stage) Idea() Idea {
	return [...]Idea{KeepThreat, AvoidThreat, KeepThreat, MakeThreat, AnswerOnTop, MakeThreat, AnswerOnTop, OnlyColumn, OnlyColumn}[s-1]
}

// Start is a won position with the first seat to move.
type Start struct {
	Game engine.Game
	Cell engine.Cell // that the stage's idea is about
}

// String is the start's line in starts.txt.
func (s Start) String() string {
	moves := s.Game.String()
	if moves == "" {
		moves = "-"
	}
	return fmt.Sprint(moves, " ", int(s.Cell.Column), " ", s.Cell.Row)
}

//go:generate go run fourinarow/cmd/puzzlegen -dragon 12 -o starts.txt
//go:embed starts.txt
var file string

// startsByDiscs panics if the embedded file is damaged.
var startsByDiscs = sync.OnceValue(func() map[int][]Start {
	starts := map[int][]Start{}
	for line := range strings.Lines(file) {
		var s Start
		var moves string
		_, err := fmt.Sscan(line, &moves, &s.Cell.Column, &s.Cell.Row)
		if err == nil {
			s.Game, err = engine.Parse(moves)
		}
		if err != nil {
			panic(fmt.Sprintf("embedded start %q: %v", line, err))
		}
		starts[s.Game.Len()] = append(starts[s.Game.Len()], s)
	}
	return starts
})

// Game is one game of a stage.
type Game struct {
	Stage Stage
	Seed  int // from 1 to MaxSeed
}

// Start is where the game begins. Consecutive seeds take the stage's starts in turn.
func (g Game) Start() Start {
	starts := startsByDiscs()[g.Stage.Discs()]
	return starts[(g.Seed-1)%len(starts)]
}

// Task is the game as an exercise.
func (g Game) Task() exercise.Task {
	return exercise.Task{Start: g.Start().Game, Goal: exercise.KeepWin, Seed: uint64(g.Seed)}
}
