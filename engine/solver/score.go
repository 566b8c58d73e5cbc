package solver

import (
	"cmp"

	"fourinarow/engine"
)

// Score is the value of a position to the side to move, when both sides play
// perfectly: 0 for a draw, else 22 minus the winner's discs at the end,
// negative when losing. A faster win and a slower loss score higher.
type Score int

// Outcome is the score without its distance.
func (s Score) Outcome() Outcome { return Outcome(cmp.Compare(s, 0)) }

// Distance is how many more discs the winner drops, the winning one included,
// if s is the score of the board or of one of its columns. It is 0 for a draw.
func (s Score) Distance(b engine.Board) int {
	const discsAtZero = engine.Cells/2 + 1
	switch s.Outcome() {
	case Win:
		return discsAtZero - int(s) - b.Discs(b.Turn()).Len()
	case Loss:
		return discsAtZero + int(s) - b.Discs(b.Turn().Other()).Len()
	default:
		return 0
	}
}

// Outcome is how a game ends for the side to move. Greater is better, and
// its negation is the outcome for the other side.
type Outcome int

// The outcomes, from worst to best.
const (
	Loss Outcome = iota - 1
	Draw
	Win
)

// String is "loss", "draw" or "win".
func (o Outcome) String() string {
	switch o {
	case Loss:
		return "loss"
	case Win:
		return "win"
	default:
		return "draw"
	}
}

// ColumnScore is what the side to move gets by dropping a disc in one column.
type ColumnScore struct {
	Column engine.Column
	Full   bool // the column takes no disc, and Score means nothing
	Score  Score
}

// Summarize is the score of the board whose columns these are, and each column's: nil for a full one.
func Summarize(columns [engine.Columns]ColumnScore) (best Score, scores []*Score) {
	best, scores = -engine.Cells, make([]*Score, len(columns))
	for i, column := range columns {
		if !column.Full {
			best, scores[i] = max(best, column.Score), &column.Score
		}
	}
	return best, scores
}
