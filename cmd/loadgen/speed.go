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

func speed(ctx context.Context, l *lab, out io.Writer) error {
	if err := measureDisk(l, out); err != nil {
		return err
	}
	database := l.database("speed")
	game, err := l.serve(ctx, database)
	if err != nil {
		return err
	}
	var other *process.Server
	if l.against != "" {
		if other, err = l.start(serving(ctx, l.against, l.database("other"), "--rate-limit", "0")); err != nil {
			return err
		}
	}
	if err := compareWithBare(ctx, l, game, other, out); err != nil {
		return err
	}
	if wal, err := os.Stat(database + "-wal"); err == nil {
		fmt.Fprintf(out, "%-12s %8.1f MB of write-ahead log after that\n", "log", float64(wal.Size())/1e6)
	}
	for _, level := range []string{"normal", "hard"} {
		if err := playComputer(ctx, l, level, game, other, out); err != nil {
			return err
		}
	}
	return nil
}

// playComputer measures whole games against a level, on the other server too unless that is nil.
func playComputer(ctx context.Context, l *lab, level string, server, other *process.Server, out io.Writer) error {
	var sides []*side
	for _, server := range slices.DeleteFunc([]*process.Server{server, other}, func(s *process.Server) bool { return s == nil }) {
		players, err := l.crowd(server, level)
		if err != nil {
			return err
		}
		sides = append(sides, &side{players: players, next: play})
	}
	if err := takeTurns(ctx, l, sides); err != nil {
		return err
	}
	t := sides[0]
	fmt.Fprintf(out, "%-12s %8.0f games/s     p99 of a drop %v; %.0f replies/s needed a second request\n",
		level, t.perSecond(t.games), t.drops.percentile(99), t.perSecond(len(t.replies)))
	for _, other := range sides[1:] {
		rate := other.perSecond(other.games)
		fmt.Fprintf(out, "%-12s %8.2f times the other's %.0f games/s\n", "against", t.perSecond(t.games)/rate, rate)
	}
	return nil
}

func takeTurns(ctx context.Context, l *lab, sides []*side) error {
	for turn := range turns * len(sides) {
		side := sides[turn%len(sides)]
		t, err := load(ctx, side.players, l.duration/turns, side.next)
		if err != nil {
			return err
		}
		side.add(t)
	}
	return nil
}

// side is a server that takes turns with others.
type side struct {
	name, unit string
	server     *process.Server
	players    []*webtest.Client
	next       step
	startUp    time.Duration // of the processor, before the first turn
	tally
}

func (s *side) rate() float64 { return s.perSecond(len(s.drops)) }

func (s *side) report(out io.Writer) {
	fmt.Fprintf(out, "%-12s %8.0f %-11s median %v, p99 %v", s.name, s.rate(), s.unit, s.drops.percentile(50), s.drops.percentile(99))
	if used, err := processorTime(s.server); err == nil {
		fmt.Fprintf(out, ", server CPU %v each", ((used - s.startUp) / time.Duration(len(s.drops))).Round(time.Microsecond))
	}
	fmt.Fprintln(out)
}

func (l *lab) playingSide(name string, server *process.Server) (*side, error) {
	players, err := l.crowd(server, webtest.TwoPlayers)
	return &side{name: name, unit: "drops/s", server: server, players: players, next: play}, err
}

// bareSide sends the bare handler the same requests as those players send.
func (l *lab) bareSide(ctx context.Context, players []*webtest.Client) (*side, error) {
	server, err := l.startBare(ctx)
	if err != nil {
		return nil, err
	}
	bare := &side{name: "bare Echo", unit: "requests/s", server: server, next: func(v *webtest.Client, t *tally) error {
		return t.drops.time(func() error { return v.Post("/play", "column=4") })
	}}
	for _, player := range players {
		twin := l.visitor(server, webtest.TwoPlayers)
		twin.Cookie, twin.Board = player.Cookie, player.Board
		bare.players = append(bare.players, twin)
	}
	return bare, nil
}

func compareWithBare(ctx context.Context, l *lab, server, otherServer *process.Server, out io.Writer) error {
	game, err := l.playingSide("two players", server)
	if err != nil {
		return err
	}
	bare, err := l.bareSide(ctx, game.players)
	if err != nil {
		return err
	}
	sides := []*side{bare, game}
	if otherServer != nil {
		other, err := l.playingSide("the other", otherServer)
		if err != nil {
			return err
		}
		sides = append(sides, other)
	}
	for _, side := range sides {
		side.startUp, _ = processorTime(side.server) // report leaves the figure out where this fails
	}
	if err := takeTurns(ctx, l, sides); err != nil {
		return err
	}
	for _, side := range sides {
		side.report(out)
	}
	fmt.Fprintf(out, "%-12s %8.1f %% at %d connections\n", "share", 100*game.rate()/bare.rate(), l.connections)
	for _, other := range sides[2:] {
		fmt.Fprintf(out, "%-12s %8.1f %% of the other's saved drops\n", "against", 100*game.rate()/other.rate())
	}
	return nil
}
