package main

import (
	"context"
	"fmt"
	"io"
	"time"

	"fourinarow/cmd/internal/process"
	"fourinarow/cmd/internal/visitor"
)

// turns is how often the two servers take turns, so that a busy moment slows both.
const turns = 10

func speed(ctx context.Context, l *lab, out io.Writer) error {
	if err := measureDisk(l, out); err != nil {
		return err
	}
	game, err := l.serve(ctx, l.database("speed"))
	if err != nil {
		return err
	}
	if err := compareWithBare(ctx, l, game, out); err != nil {
		return err
	}
	for _, level := range []string{"normal", "hard"} {
		players, err := l.crowd(game, level)
		if err != nil {
			return err
		}
		t, err := load(ctx, players, l.duration, play)
		if err != nil {
			return err
		}
		fmt.Fprintf(out, "%-12s %8.0f games/s     %.0f replies/s, p99 of a reply %v, of a drop %v\n",
			level, t.perSecond(t.games), t.perSecond(len(t.replies)), t.replies.percentile(99), t.drops.percentile(99))
	}
	return nil
}

func compareWithBare(ctx context.Context, l *lab, game *process.Server, out io.Writer) error {
	bare, err := l.startBare(ctx)
	if err != nil {
		return err
	}
	players, err := l.crowd(game, visitor.TwoPlayers)
	if err != nil {
		return err
	}
	twins := make([]*visitor.Visitor, len(players)) // send the bare handler the same requests
	for i, player := range players {
		twins[i] = l.visitor(bare, visitor.TwoPlayers)
		twins[i].Cookie, twins[i].Board = player.Cookie, player.Board
	}
	sides := [...]struct {
		name, unit string
		server     *process.Server
		players    []*visitor.Visitor
		next       step
		tally
	}{
		{name: "bare Echo", unit: "requests/s", server: bare, players: twins, next: func(v *visitor.Visitor, t *tally) error {
			return t.drops.time(func() error { return v.Post("/play", "column=4") })
		}},
		{name: "two players", unit: "drops/s", server: game, players: players, next: play},
	}
	for turn := range turns * len(sides) {
		side := &sides[turn%len(sides)]
		t, err := load(ctx, side.players, l.duration/turns, side.next)
		if err != nil {
			return err
		}
		side.add(t)
	}
	var rates [len(sides)]float64
	for i, side := range sides {
		rates[i] = side.perSecond(len(side.drops))
		fmt.Fprintf(out, "%-12s %8.0f %-11s median %v, p99 %v", side.name, rates[i], side.unit, side.drops.percentile(50), side.drops.percentile(99))
		if used, err := processorTime(side.server); err == nil {
			fmt.Fprintf(out, ", server CPU %v each", (used / time.Duration(len(side.drops))).Round(time.Microsecond))
		}
		fmt.Fprintln(out)
	}
	fmt.Fprintf(out, "%-12s %8.1f %% at %d connections\n", "share", 100*rates[1]/rates[0], l.connections)
	return nil
}
