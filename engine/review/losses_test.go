package review_test

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/opponent/arena"
	"fourinarow/engine/solver"
)

// loss is a game that a stand-in for a person lost to a level.
type loss struct {
	game  engine.Game
	loser engine.Seat
	by    standIn // in an even game
}

// careless plays as Normal does, but one time in six anywhere at all, so it misses wins and blocks too.
func careless(ctx context.Context, b engine.Board, seed uint64) (engine.Column, error) {
	dice := rand.New(rand.NewPCG(seed, uint64(b.Occupied())))
	if cells := slices.Collect(b.Playable().All()); dice.IntN(6) == 0 {
		return cells[dice.IntN(len(cells))].Column, nil
	}
	return arena.Opponent(nil, engine.Normal)(ctx, b, seed)
}

// losses is distinct games in which five kinds of player lose to each level, from both seats.
func losses(t *testing.T, s *solver.Solver, count int) []loss {
	t.Helper()
	people := []arena.Player{careless, arena.Random, arena.Opponent(nil, engine.Easy), arena.Opponent(nil, engine.Normal), arena.Opponent(nil, engine.Hard)}
	levels := []engine.Opponent{engine.Normal, engine.Hard, engine.Easy}
	var found []loss
	for seed := uint64(0); len(found) < count; seed++ {
		loser := engine.Seat(seed % 2)
		var seats [2]arena.Player
		seats[loser], seats[loser.Other()] = people[seed%5], arena.Opponent(s, levels[seed/10%3])
		game, err := arena.Play(t.Context(), seats[engine.First], seats[engine.Second], seed)
		require.NoError(t, err)
		if l := (loss{game: game, loser: loser}); l.isNew(found) {
			found = append(found, l)
		}
	}
	return found
}

// evenLosses is distinct games that the stand-ins lose to their own rungs, from both seats.
func evenLosses(t testing.TB, count int, seed uint64) (found []loss) {
	t.Helper()
	for ; len(found) < count; seed++ {
		l := loss{loser: engine.Seat(seed % 2), by: standIns[int(seed/2)%len(standIns)]}
		var err error
		l.game, err = arena.PlayAs(t.Context(), l.loser, l.by.play, arena.Opponent(nil, engine.OnRung(l.by.rung)), seed)
		require.NoError(t, err)
		if l.isNew(found) {
			found = append(found, l)
		}
	}
	return found
}

// isNew reports whether the game was in fact lost, and is not among those found.
func (l loss) isNew(found []loss) bool {
	return l.game.Board().Result() == engine.Win(l.loser.Other()) && !slices.ContainsFunc(found, func(other loss) bool { return other.game == l.game })
}
