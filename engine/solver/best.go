package solver

import (
	"context"
	"math/rand/v2"

	"fourinarow/engine"
)

// Best is a perfect move: the fastest win, else a draw, else the slowest loss.
// It blocks an immediate four even when the game is lost anyway. Among equal
// moves the choice depends on the seed and the board, and on nothing else.
func (s *Solver) Best(ctx context.Context, b engine.Board, seed uint64) (engine.Column, error) {
	if b.Over() {
		return 0, engine.ErrGameOver
	}
	for _, seat := range [...]engine.Seat{b.Turn(), b.Turn().Other()} {
		if urgent := b.Threats(seat) & b.Playable(); urgent != 0 {
			return shuffledColumns(b, urgent, seed)[0], nil
		}
	}
	columns := shuffledColumns(b, b.Playable(), seed)
	last := len(columns) - 1
	if last == 0 {
		return columns[0], nil
	}
	score, err := s.Score(ctx, b)
	if err != nil {
		return 0, err
	}
	for _, column := range columns[:last] {
		next, _ := b.Drop(column) // playable, and neither a win nor the last cell
		worse, err := s.AtLeast(ctx, next, 1-score)
		if err != nil {
			return 0, err
		}
		if !worse {
			return column, nil
		}
	}
	return columns[last], nil
}

// shuffledColumns lists the columns of the cells in an order drawn from the seed and the board.
func shuffledColumns(b engine.Board, cells engine.CellSet, seed uint64) []engine.Column {
	columns := make([]engine.Column, 0, engine.Columns)
	for cell := range cells.All() {
		columns = append(columns, cell.Column)
	}
	random := rand.New(rand.NewPCG(seed, uint64(b.Occupied()+b.Discs(engine.First))))
	random.Shuffle(len(columns), func(i, j int) { columns[i], columns[j] = columns[j], columns[i] })
	return columns
}
