// Arena plays seeded matches between the computer's opponents, from both sides.
//
//	go run ./cmd/arena -ladder 1            each rung against the one below
//	go run ./cmd/arena -match-me            the stand-ins under Match me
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
	"strings"
	"time"

	"fourinarow/engine"
	"fourinarow/engine/opponent/arena"
	"fourinarow/engine/solver"
)

const usage = `Usage: arena [flags] [PLAYER RIVAL]...
       arena [flags] -ladder N
       arena [flags] -match-me [PLAYER]...

Plays a match for each pair. A player is easy, normal, hard, perfect, rung-1 to rung-12,
or a stand-in: careless, random, or ahead-N or centre-N for 2, 4, 6 or 8 discs.
With no pair, it plays random-easy, normal-easy and hard-normal.
Results (wins-draws-losses) and reply times are the first-named player's.

`

var defaultPairs = []string{"random", "easy", "normal", "easy", "hard", "normal"}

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
	show := flags.Bool("show", false, "print the moves of some games for each pair, in place of its row")
	below := flags.Int("ladder", 0, "play each rung against the one `N` rungs below")
	matchMe := flags.Bool("match-me", false, "have the players, or else all the stand-ins, play Match me")
	flags.Usage = func() {
		fmt.Fprint(flags.Output(), usage)
		flags.PrintDefaults()
	}
	if err := flags.Parse(args); err != nil {
		return err
	}
	if *games < 1 {
		return errors.New("a match needs at least one game")
	}
	names := flags.Args()
	switch rungs := len(engine.Ladder()); {
	case *below < 0 || *below >= rungs:
		return fmt.Errorf("-ladder takes 1 to %d", rungs-1)
	case *below > 0 && (*matchMe || len(names) > 0):
		return errors.New("-ladder chooses its own players")
	case *below > 0:
		for rung := 1 + *below; rung <= rungs; rung++ {
			names = append(names, engine.OnRung(rung).String(), engine.OnRung(rung-*below).String())
		}
	case len(names) == 0 && *matchMe:
		names = standInNames()
	case len(names) == 0:
		names = defaultPairs
	}
	t := tournament{out: out, games: *games, seed: *seed, audit: *audit, solver: solver.New(solver.Options{})}
	if err := t.enter(names); err != nil {
		return err
	}
	if *matchMe {
		return t.matchMe(ctx, names)
	}
	if len(names)%2 != 0 {
		return errors.New("name the players in pairs, such as: hard normal")
	}
	if *show {
		return t.show(ctx, names)
	}
	return t.matches(ctx, names)
}

// tournament is one run of the program.
type tournament struct {
	out     io.Writer
	games   int
	seed    uint64
	audit   bool
	solver  *solver.Solver
	players map[string]arena.Player
}

func standInNames() (names []string) {
	for _, s := range standIns() {
		names = append(names, s.name)
	}
	return names
}

// enter finds the players with those names.
func (t *tournament) enter(names []string) error {
	t.players = map[string]arena.Player{}
	for _, s := range standIns() {
		t.players[s.name] = s.play
	}
	for _, name := range names {
		if t.players[name] != nil {
			continue
		}
		rung, err := engine.ParseOpponent(name)
		if err != nil {
			return fmt.Errorf("%w, or one of %s", err, strings.Join(standInNames(), ", "))
		}
		t.players[name] = arena.Opponent(t.solver, rung)
	}
	return nil
}

// matches prints a row for each pair of names.
func (t tournament) matches(ctx context.Context, names []string) error {
	const row = "%-8s %-8s %6s %12s %12s %9v %10v %10v %10v\n"
	fmt.Fprintf(t.out, row, "player", "rival", "score", "as first", "as second", "distinct", "median", "p99", "slowest")
	for pair := range slices.Chunk(names, 2) {
		var watch stopwatch
		var judge auditor
		player := watch.timed(t.players[pair[0]])
		if t.audit {
			player = judge.audited(player)
		}
		record, err := arena.Match(ctx, player, t.players[pair[1]], t.games, t.seed)
		if err != nil {
			return err
		}
		fmt.Fprintf(t.out, row, pair[0], pair[1], percent(record.Score()),
			record.BySeat[engine.First], record.BySeat[engine.Second], record.Distinct,
			watch.percentile(50), watch.percentile(99), watch.percentile(100))
		if t.audit {
			fmt.Fprintf(t.out, "%8s %d of %d moves gave up a win or a draw\n", "", judge.mistakes, len(watch))
		}
	}
	return nil
}

// show prints games as the analysis board reads them, each after the names in its first and second seats.
func (t tournament) show(ctx context.Context, names []string) error {
	for pair := range slices.Chunk(names, 2) {
		for i := range t.games {
			first, second := pair[i%2], pair[1-i%2]
			game, err := arena.Play(ctx, t.players[first], t.players[second], t.seed+uint64(i))
			if err != nil {
				return err
			}
			fmt.Fprintf(t.out, "%-8s %-8s %s\n", first, second, game)
		}
	}
	return nil
}

func percent(share float64) string { return fmt.Sprintf("%.1f%%", 100*share) }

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
