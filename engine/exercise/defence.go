package exercise

import (
	"context"

	"fourinarow/engine"
	"fourinarow/engine/solver"
)

const (
	// perfectFrom is the first disc at which a varied defence is perfect.
	perfectFrom = 8
	// hopeless is the length of a loss that no sensible opening reply allows.
	hopeless = 7
)

// Continue is the game with one more best move, always the same one.
func Continue(ctx context.Context, s *solver.Solver, game engine.Game) (engine.Game, error) {
	return Defend(ctx, s, game, 0)
}

// PlayOut is the game at the end of best play by both seats, as [Continue] plays it.
func PlayOut(ctx context.Context, s *solver.Solver, game engine.Game) (_ engine.Game, err error) {
	for err == nil && !game.Board().Over() {
		game, err = Continue(ctx, s, game)
	}
	return game, err
}

// Defend is the game with the defender's reply, which depends only on the board and the seed. It is a best move
// from the eighth disc on, and always with seed 0. Before that it is any sensible column, and consecutive seeds take them in turn.
func Defend(ctx context.Context, s *solver.Solver, game engine.Game, seed uint64) (engine.Game, error) {
	b := game.Board()
	if seed != 0 && game.Len()+1 < perfectFrom {
		columns, err := sensible(ctx, s, b)
		if err != nil {
			return game, err
		}
		if len(columns) > 0 {
			// The later replies each add another digit of the seed, in base 7, so that every combination has a seed.
			pick := seed + [...]uint64{0, seed / 7, seed / 49, 0}[game.Len()/2]
			return game.Drop(columns[pick%uint64(len(columns))])
		}
	}
	column, err := s.Best(ctx, b, seed)
	if err != nil {
		return game, err
	}
	return game.Drop(column)
}

// sensible is the columns that do not lose quickly.
func sensible(ctx context.Context, s *solver.Solver, b engine.Board) (columns []engine.Column, err error) {
	scores, err := s.Columns(ctx, b)
	for _, c := range scores {
		if !c.Full && (c.Score >= 0 || c.Score.Distance(b) > hopeless) {
			columns = append(columns, c.Column)
		}
	}
	return columns, err
}
