// Package arena plays seeded games between computer players, to measure their
// strength and to supply plausible games.
package arena

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"fourinarow/engine"
	"fourinarow/engine/opponent"
	"fourinarow/engine/solver"
)

// Player chooses a column on an unfinished board, always the same for one board and seed.
type Player func(ctx context.Context, b engine.Board, seed uint64) (engine.Column, error)

// Computer plays as a level of the game does. Only Perfect needs the solver.
func Computer(s *solver.Solver, level engine.Level) Player {
	return func(ctx context.Context, b engine.Board, seed uint64) (engine.Column, error) {
		return opponent.Move(ctx, s, level, b, seed)
	}
}

// Random is the Player that wins if it can, else blocks a four, else takes any column.
// It is the yardstick for the levels, so it shares no code with them.
func Random(_ context.Context, b engine.Board, seed uint64) (engine.Column, error) {
	for _, wanted := range []engine.CellSet{b.Threats(b.Turn()), b.Threats(b.Turn().Other()), b.Playable()} {
		if cells := slices.Collect((wanted & b.Playable()).All()); len(cells) > 0 {
			return cells[rand.New(rand.NewPCG(seed, uint64(b.Occupied()))).IntN(len(cells))].Column, nil
		}
	}
	return 0, engine.ErrGameOver
}

// Play is one whole game.
func Play(ctx context.Context, first, second Player, seed uint64) (engine.Game, error) {
	players := [...]Player{engine.First: first, engine.Second: second}
	var game engine.Game
	for !game.Board().Over() {
		column, err := players[game.Board().Turn()](ctx, game.Board(), seed)
		if err == nil {
			game, err = game.Drop(column)
		}
		if err != nil {
			return game, fmt.Errorf("after %q with seed %d: %w", game, seed, err)
		}
	}
	return game, nil
}

// Tally counts results from one player's side.
type Tally struct {
	Wins, Draws, Losses int
}

// String is the tally as "wins-draws-losses".
func (t Tally) String() string { return fmt.Sprintf("%d-%d-%d", t.Wins, t.Draws, t.Losses) }

// Record is how a player did in a match.
type Record struct {
	BySeat   [2]Tally
	Distinct int // games with different moves
}

// Score is the player's share of the points, from 0 to 1. A draw is half a point.
func (r Record) Score() float64 {
	var halves, games int
	for _, t := range r.BySeat {
		halves += 2*t.Wins + t.Draws
		games += t.Wins + t.Draws + t.Losses
	}
	return float64(halves) / float64(2*games)
}

// Match plays games in which the player and the rival take turns to open.
func Match(ctx context.Context, player, rival Player, games int, seed uint64) (Record, error) {
	seeds := rand.New(rand.NewPCG(seed, 0))
	seen := map[engine.Game]bool{}
	var record Record
	for i := range games {
		seat := engine.Seat(i % 2)
		var seated [2]Player
		seated[seat], seated[seat.Other()] = player, rival
		game, err := Play(ctx, seated[engine.First], seated[engine.Second], seeds.Uint64())
		if err != nil {
			return Record{}, err
		}
		seen[game] = true
		switch tally := &record.BySeat[seat]; game.Board().Result() {
		case engine.Win(seat):
			tally.Wins++
		case engine.Draw:
			tally.Draws++
		default:
			tally.Losses++
		}
	}
	record.Distinct = len(seen)
	return record, nil
}
