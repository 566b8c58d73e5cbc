// Package opponent chooses the computer's moves.
package opponent

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"fourinarow/engine"
	"fourinarow/engine/solver"
)

// Move is the column that the level plays on the board. The same level, board
// and seed always give the same column; other seeds vary among similar moves.
// Only Perfect uses the solver, which may be nil for the other levels.
//
// It fails with engine.ErrGameOver on a finished board, and with the context's
// error once that is done: it never answers with a weaker move.
func Move(ctx context.Context, s *solver.Solver, level engine.Level, b engine.Board, seed uint64) (engine.Column, error) {
	if err := ctx.Err(); err != nil {
		return 0, err
	}
	if b.Over() {
		return 0, engine.ErrGameOver
	}
	dice := diceFor(b, seed)
	if cells := urgent(b); cells != 0 {
		return slices.Collect(cells.All())[dice.IntN(cells.Len())].Column, nil
	}
	switch level {
	case engine.Easy:
		return looseMove(b, dice), nil
	case engine.Normal:
		return normal.move(ctx, b, dice)
	case engine.Hard:
		return hard.move(ctx, b, dice)
	case engine.Perfect:
		return s.Best(ctx, b, seed)
	default:
		return 0, fmt.Errorf("no level has the number %d", uint8(level))
	}
}

// diceFor is a stream of random numbers that depends on the seed and the position alone.
func diceFor(b engine.Board, seed uint64) *rand.Rand {
	position := b.Discs(engine.First) + b.Occupied() // unique to the position
	return rand.New(rand.NewPCG(seed, uint64(position)))
}

// urgent is the cells that win at once or, failing that, the cells that block a four.
func urgent(b engine.Board) engine.CellSet {
	if wins := b.Threats(b.Turn()) & b.Playable(); wins != 0 {
		return wins
	}
	return b.Threats(b.Turn().Other()) & b.Playable()
}

// looseMove is any column, with no look ahead and a slight liking for the middle.
func looseMove(b engine.Board, dice *rand.Rand) engine.Column {
	liking := [engine.Columns]int{4, 5, 5, 6, 5, 5, 4}
	var tickets []engine.Column
	for cell := range b.Playable().All() {
		for range liking[cell.Column-1] {
			tickets = append(tickets, cell.Column)
		}
	}
	return tickets[dice.IntN(len(tickets))]
}
