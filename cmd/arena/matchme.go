package main

import (
	"context"
	"fmt"
	"math/rand/v2"

	"fourinarow/engine"
	"fourinarow/engine/opponent/arena"
	"fourinarow/engine/player"
	"fourinarow/engine/solver"
)

// Each newcomer plays settling rounds that are not counted, and then so many that are.
const settling, counted = 8, 20

var outcomes = map[engine.Result][2]player.Outcome{ // by seat
	engine.FirstWins:  {player.Won, player.Lost},
	engine.SecondWins: {player.Lost, player.Won},
	engine.Draw:       {player.Drew, player.Drew},
}

// career is the counted Match me rounds of one kind of player.
type career struct {
	total  arena.Tally
	byRung map[engine.Opponent]arena.Tally
}

// playMatchMe has one newcomer after another play Match me, until so many rounds have been counted.
// Each keeps one seat, as people do: the first newcomer opens, the next does not, and so on.
func playMatchMe(ctx context.Context, s *solver.Solver, who arena.Player, rounds int, seed uint64) (career, error) {
	seeds := rand.New(rand.NewPCG(seed, 0))
	c := career{byRung: map[engine.Opponent]arena.Tally{}}
	for seat := engine.First; c.total.Games() < rounds; seat = seat.Other() {
		var me player.MatchMe
		for round := 0; round < settling+counted && c.total.Games() < rounds; round++ {
			rung := me.Opponent()
			game, err := arena.PlayAs(ctx, seat, who, arena.Opponent(s, rung), seeds.Uint64())
			if err != nil {
				return c, err
			}
			result := game.Board().Result()
			if round >= settling {
				c.total, c.byRung[rung] = c.total.With(result, seat), c.byRung[rung].With(result, seat)
			}
			me = me.After(outcomes[result][seat])
		}
	}
	return c, nil
}

// home is the rung on which most rounds were played.
func (c career) home() engine.Opponent {
	home := engine.OnRung(1)
	for _, rung := range engine.Ladder() {
		if c.byRung[rung].Games() > c.byRung[home].Games() {
			home = rung
		}
	}
	return home
}

// matchMe prints how each of the players fares under Match me.
func (t tournament) matchMe(ctx context.Context, names []string) error {
	const row = "%-9s %6s %10v %8s %6s\n"
	fmt.Fprintf(t.out, row, "player", "score", "home rung", "rounds", "score")
	for _, name := range names {
		c, err := playMatchMe(ctx, t.solver, t.players[name], t.games, t.seed)
		if err != nil {
			return err
		}
		home := c.byRung[c.home()]
		fmt.Fprintf(t.out, row, name, percent(c.total.Score()), c.home().Rung(),
			percent(float64(home.Games())/float64(c.total.Games())), percent(home.Score()))
	}
	return nil
}
