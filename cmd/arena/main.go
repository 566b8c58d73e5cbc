// Arena plays seeded matches between the computer's levels, from both sides.
//
//	go run ./cmd/arena                      the ladder from random to hard
//	go run ./cmd/arena -games 500 perfect hard
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"time"

	"fourinarow/engine"
	"fourinarow/engine/opponent/arena"
	"fourinarow/engine/solver"
)

const usage = `Usage: arena [flags] [PLAYER RIVAL]...

Plays a match for each pair of random, easy, normal, hard or perfect.
With no pair, it plays random-easy, normal-easy and hard-normal.
Results (wins-draws-losses) and reply times are the first-named player's.

`

var ladder = []string{"random", "easy", "normal", "easy", "hard", "normal"}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, os.Args[1:], os.Stdout)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "arena:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, out io.Writer) error {
	flags := flag.NewFlagSet("arena", flag.ExitOnError)
	games := flags.Int("games", 400, "games in each match")
	seed := flags.Uint64("seed", 1, "the same seed plays the same games")
	audit := flags.Bool("audit", false, "also count the player's moves that give up a win or a draw")
	flags.Usage = func() {
		fmt.Fprint(flags.Output(), usage)
		flags.PrintDefaults()
	}
	if err := flags.Parse(args); err != nil {
		return err
	}
	names := flags.Args()
	if len(names) == 0 {
		names = ladder
	}
	if *games < 1 {
		return errors.New("a match needs at least one game")
	}
	players, err := playersNamed(names)
	if err != nil {
		return err
	}

	const row = "%-8s %-8s %6s %12s %12s %9v %10v %10v %10v\n"
	fmt.Fprintf(out, row, "player", "rival", "score", "as first", "as second", "distinct", "median", "p99", "slowest")
	for pair := range slices.Chunk(names, 2) {
		var watch stopwatch
		var judge auditor
		player := watch.timed(players[pair[0]])
		if *audit {
			player = judge.audited(player)
		}
		record, err := arena.Match(ctx, player, players[pair[1]], *games, *seed)
		if err != nil {
			return err
		}
		fmt.Fprintf(out, row, pair[0], pair[1], fmt.Sprintf("%.1f%%", 100*record.Score()),
			record.BySeat[engine.First], record.BySeat[engine.Second], record.Distinct,
			watch.percentile(50), watch.percentile(99), watch.percentile(100))
		if *audit {
			fmt.Fprintf(out, "%8s %d of %d moves gave up a win or a draw\n", "", judge.mistakes, len(watch))
		}
	}
	return nil
}

func playersNamed(names []string) (map[string]arena.Player, error) {
	if len(names)%2 != 0 {
		return nil, errors.New("name the players in pairs, such as: hard normal")
	}
	s := solver.New(solver.Options{})
	players := map[string]arena.Player{"random": arena.Random}
	for _, name := range names {
		if players[name] != nil {
			continue
		}
		level, err := engine.ParseLevel(name)
		if err != nil {
			return nil, fmt.Errorf("%w, or random", err)
		}
		players[name] = arena.Computer(s, level)
	}
	return players, nil
}

// stopwatch collects the time of each reply.
type stopwatch []time.Duration

func (w *stopwatch) timed(player arena.Player) arena.Player {
	return func(ctx context.Context, b engine.Board, seed uint64) (engine.Column, error) {
		start := time.Now()
		column, err := player(ctx, b, seed)
		*w = append(*w, time.Since(start))
		return column, err
	}
}

func (w *stopwatch) percentile(percent int) time.Duration {
	slices.Sort(*w)
	return (*w)[(len(*w)-1)*percent/100].Round(time.Microsecond)
}
