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

// Opponent plays as that rung of the ladder does. The solver may be nil unless the rung asks it.
func Opponent(s *solver.Solver, o engine.Opponent) Player {
	return func(ctx context.Context, b engine.Board, seed uint64) (engine.Column, error) {
		return opponent.Reply(ctx, s, o, b, seed)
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

// PlayAs is one whole game with the player in that seat.
func PlayAs(ctx context.Context, seat engine.Seat, player, rival Player, seed uint64) (engine.Game, error) {
	if seat == engine.Second {
		player, rival = rival, player
	}
	return Play(ctx, player, rival, seed)
}

// Tally counts results from one player's side.
type Tally struct {
	Wins, Draws, Losses int
}

// String is the tally as "wins-draws-losses".
func (t Tally) String() string { return fmt.Sprintf("%d-%d-%d", t.Wins, t.Draws, t.Losses) }

// With is the tally with one more finished game, played from the seat.
func (t Tally) With(result engine.Result, seat engine.Seat) Tally {
	switch result {
	case engine.Win(seat):
		t.Wins++
	case engine.Draw:
		t.Draws++
	default:
		t.Losses++
	}
	return t
}

// Games counts results of every kind.
func (t Tally) Games() int { return t.Wins + t.Draws + t.Losses }

// Score is the player's share of the points, from 0 to 1. A draw is half a point.
func (t Tally) Score() float64 { return float64(2*t.Wins+t.Draws) / float64(2*t.Games()) }

// Record is how a player did in a match.
type Record struct {
	BySeat   [2]Tally
	Distinct int // games with different moves
}

// Score is that of both seats together.
func (r Record) Score() float64 {
	first, second := r.BySeat[engine.First], r.BySeat[engine.Second]
	return Tally{first.Wins + second.Wins, first.Draws + second.Draws, first.Losses + second.Losses}.Score()
}

// Match plays games in which the player and the rival take turns to open.
func Match(ctx context.Context, player, rival Player, games int, seed uint64) (Record, error) {
	seeds := rand.New(rand.NewPCG(seed, 0))
	seen := map[engine.Game]bool{}
	var record Record
	for i := range games {
		seat := engine.Seat(i % 2)
		game, err := PlayAs(ctx, seat, player, rival, seeds.Uint64())
		if err != nil {
			return Record{}, err
		}
		seen[game] = true
		record.BySeat[seat] = record.BySeat[seat].With(game.Board().Result(), seat)
	}
	record.Distinct = len(seen)
	return record, nil
}
