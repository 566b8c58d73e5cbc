package main

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"

	"fourinarow/engine"
	"fourinarow/engine/dragon"
	"fourinarow/engine/exercise"
	"fourinarow/engine/solver"
)

// maxDragonGames bounds the search for a stage that has fewer starts than are asked for, as the earliest have.
const maxDragonGames = 3000

// writeDragon writes up to that many starts for each stage of Beat the Dragon. No two are alike, mirrored or not.
func writeDragon(ctx context.Context, text io.Writer, each int, seed uint64) error {
	exact, random := solver.New(solver.Options{}), rand.New(rand.NewPCG(seed, 0))
	for stage := dragon.Stage(1); stage.Valid(); stage++ {
		seen, found := map[engine.Board]bool{}, 0
		for games := 0; games < maxDragonGames && found < each; games++ {
			game, err := wonOpening(ctx, exact, stage.Discs(), random)
			if err != nil {
				return err
			}
			if seen[game.Board()] {
				continue
			}
			seen[game.Board()], seen[game.Board().Mirror()] = true, true
			start, ok, err := stage.StartAt(ctx, exact, game)
			if err != nil {
				return err
			}
			if ok {
				found++
				fmt.Fprintln(text, start)
			}
		}
	}
	return nil
}

// wonOpening is the first discs of a game in which the first seat plays perfectly against a varied defence.
// It is shorter if the game ends sooner.
func wonOpening(ctx context.Context, exact *solver.Solver, discs int, random *rand.Rand) (game engine.Game, err error) {
	seed := 1 + random.Uint64N(1<<32)
	for err == nil && game.Len() < discs && !game.Board().Over() {
		if game.Board().Turn() == engine.Second {
			game, err = exercise.Defend(ctx, exact, game, seed)
			continue
		}
		var column engine.Column
		if column, err = exact.Best(ctx, game.Board(), seed); err == nil {
			game, err = game.Drop(column)
		}
	}
	return game, err
}
