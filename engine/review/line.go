package review

import (
	"cmp"
	"slices"

	"fourinarow/engine"
	"fourinarow/engine/fact"
	"fourinarow/engine/solver"
)

// line is a column that has that score, followed by best play to the end of the game.
func (cs cachedSolver) line(b engine.Board, column engine.Column, score solver.Score) (fact.Line, error) {
	var line fact.Line
	for {
		var err error
		if b, err = b.Drop(column); err != nil {
			return "", err
		}
		if line, score = line.Then(column), -score; b.Over() {
			return line, nil
		}
		if column, err = cs.easiest(b, score); err != nil {
			return "", err
		}
	}
}

// easiest is the best column that is easiest to follow, on a board that has that score.
func (cs cachedSolver) easiest(b engine.Board, score solver.Score) (engine.Column, error) {
	columns := candidates(b, score)
	last := len(columns) - 1 // one of them is best, so the last needs no search
	found, err := cs.reaching(b, columns[:last], score, 1)
	return append(found, columns[last])[0], err
}

// candidates is some columns of a board that has that score, among them a best one. The
// easiest to follow come first: those that force a reply, then those that make threats.
func candidates(b engine.Board, score solver.Score) []engine.Column {
	own := sidesOf(b)
	if urgent := cmp.Or(own.wins(), own.swapped().wins()); urgent != 0 {
		return []engine.Column{fact.Leftmost(urgent).Column}
	}
	if score > 0 {
		if run := own.runWithin(min(score.Distance(b), maxRun)); run != "" {
			return []engine.Column{run.Column(0)}
		}
	}
	open := cmp.Or(own.safe(), own.playable())
	var columns []engine.Column
	var urgency [engine.Columns + 1]int
	for _, column := range fromCentre {
		if disc := landing(b, column); disc&open != 0 {
			after := own.after(disc).swapped()
			columns, urgency[column] = append(columns, column), after.threats().Len()
			if (after.wins() &^ (disc << 1)) != 0 { // a threat directly above the disc is only given away
				urgency[column] += engine.Cells
			} else if after.wins() != 0 {
				urgency[column] = -1
			}
		}
	}
	slices.SortStableFunc(columns, func(a, b engine.Column) int { return urgency[b] - urgency[a] })
	return columns
}

// decisive is the winner's threats that a line uses: those of its ending, and those
// that the loser has to block one after another on the way there.
func decisive(b engine.Board, line fact.Line) (fact.Ending, engine.CellSet) {
	ending, won := line.Ending(b)
	if !won {
		return fact.Ending{}, 0
	}
	used, boards := ending.Threats|ending.Won.Set(), line.Boards(b)
	for i := len(boards) - 3; i >= 0; i -= 2 {
		blocked := sidesOf(boards[i]).swapped().wins()
		if blocked == 0 {
			break
		}
		used |= blocked
	}
	return ending, used
}
