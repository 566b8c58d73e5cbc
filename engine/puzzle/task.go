package puzzle

import "fourinarow/engine/exercise"

// Task is the puzzle as an exercise.
func (p Puzzle) Task() exercise.Task {
	if p.Grade == Save {
		return exercise.Task{Start: p.Start, Goal: exercise.BestMove}
	}
	return exercise.Task{Start: p.Start, Goal: exercise.Win, Moves: int(p.Grade)}
}
