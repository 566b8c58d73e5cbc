package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"slices"
	"time"

	"fourinarow/cmd/internal/process"
	"fourinarow/handlers/webtest"
)

// turns is how often the servers take turns, so that a busy moment slows them all.
const turns = 10

func speed(ctx context.Context, bed *testbed, out io.Writer) error {
	database := bed.database("speed")
	game, err := bed.serve(ctx, database)
	if err != nil {
		return err
	}
	var other *process.Server
	if bed.against != "" {
		if other, err = bed.start(serveCommand(ctx, bed.against, bed.database("other"), "--rate-limit", "0")); err != nil {
			return err
		}
	}
	if err := compareDrops(ctx, bed, game, other, out); err != nil || bed.dropsOnly {
		return err
	}
	if err := measureDisk(bed, out); err != nil {
		return err
	}
	if wal, err := os.Stat(database + "-wal"); err == nil {
		fmt.Fprintf(out, "%-12s %8.1f MB of write-ahead log after that\n", "log", float64(wal.Size())/1e6)
	}
	for _, level := range []string{"normal", "hard"} {
		if err := playComputer(ctx, bed, level, game, other, out); err != nil {
			return err
		}
	}
	return nil
}

// playComputer measures whole games against a level, on the other server too unless that is nil.
func playComputer(ctx context.Context, bed *testbed, level string, server, other *process.Server, out io.Writer) error {
	var targets []*target
	for _, server := range slices.DeleteFunc([]*process.Server{server, other}, func(s *process.Server) bool { return s == nil }) {
		players, err := bed.newPlayers(server, level)
		if err != nil {
			return err
		}
		targets = append(targets, &target{players: players, next: play})
	}
	if err := takeTurns(ctx, bed, targets); err != nil {
		return err
	}
	t := targets[0]
	fmt.Fprintf(out, "%-12s %8.0f games/s     p99 of a drop %v; %.0f replies/s needed a second request\n",
		level, t.perSecond(t.games), t.drops.percentile(99), t.perSecond(len(t.replies)))
	for _, other := range targets[1:] {
		rate := other.perSecond(other.games)
		fmt.Fprintf(out, "%-12s %8.2f times the other's %.0f games/s\n", "against", t.perSecond(t.games)/rate, rate)
	}
	return nil
}

func takeTurns(ctx context.Context, bed *testbed, targets []*target) error {
	for turn := range turns * len(targets) {
		target := targets[turn%len(targets)]
		t, err := load(ctx, target.players, bed.duration/turns, target.next)
		if err != nil {
			return err
		}
		target.add(t)
	}
	return nil
}

// target is a server that takes turns with others.
type target struct {
	name, unit string
	server     *process.Server
	players    []*webtest.Client
	next       step
	cpuAtStart time.Duration // of the processor, before the first turn
	results
}

func (s *target) rate() float64 { return s.perSecond(len(s.drops)) }

func (s *target) report(out io.Writer) {
	fmt.Fprintf(out, "%-12s %8.0f %-11s median %v, p99 %v", s.name, s.rate(), s.unit, s.drops.percentile(50), s.drops.percentile(99))
	if used, err := cpuTime(s.server); err == nil {
		fmt.Fprintf(out, ", server CPU %v each", ((used - s.cpuAtStart) / time.Duration(len(s.drops))).Round(time.Microsecond))
	}
	fmt.Fprintln(out)
}

func (bed *testbed) playingTarget(name string, server *process.Server) (*target, error) {
	players, err := bed.newPlayers(server, webtest.TwoPlayers)
	return &target{name: name, unit: "drops/s", server: server, players: players, next: play}, err
}

// bareTarget sends the bare handler the same requests as those players send.
func (bed *testbed) bareTarget(ctx context.Context, players []*webtest.Client) (*target, error) {
	server, err := bed.startBare(ctx)
	if err != nil {
		return nil, err
	}
	bare := &target{name: "bare Echo", unit: "requests/s", server: server, next: func(v *webtest.Client, t *results) error {
		return t.drops.time(func() error { return v.Post("/play", "column=4") })
	}}
	for _, player := range players {
		client := bed.client(server, webtest.TwoPlayers)
		client.Cookie, client.Board = player.Cookie, player.Board
		bare.players = append(bare.players, client)
	}
	return bare, nil
}

// compareDrops measures saved drops beside the other server, unless that is nil, and beside the bare handler.
func compareDrops(ctx context.Context, bed *testbed, server, otherServer *process.Server, out io.Writer) error {
	game, err := bed.playingTarget("two players", server)
	if err != nil {
		return err
	}
	var bare, other *target
	if !bed.dropsOnly {
		if bare, err = bed.bareTarget(ctx, game.players); err != nil {
			return err
		}
	}
	if otherServer != nil {
		if other, err = bed.playingTarget("the other", otherServer); err != nil {
			return err
		}
	}
	targets := slices.DeleteFunc([]*target{bare, game, other}, func(s *target) bool { return s == nil })
	for _, target := range targets {
		// An uncounted turn parses the templates, prepares the statements and opens the connections.
		if _, err := load(ctx, target.players, bed.duration/turns/2, target.next); err != nil {
			return err
		}
		target.cpuAtStart, _ = cpuTime(target.server) // report leaves the figure out where this fails
	}
	if err := takeTurns(ctx, bed, targets); err != nil {
		return err
	}
	for _, target := range targets {
		target.report(out)
	}
	if bare != nil {
		fmt.Fprintf(out, "%-12s %8.1f %% at %d connections\n", "share", 100*game.rate()/bare.rate(), bed.connections)
	}
	if other != nil {
		fmt.Fprintf(out, "%-12s %8.1f %% of the other's saved drops\n", "against", 100*game.rate()/other.rate())
	}
	return nil
}
