package main

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"

	"fourinarow/cmd/internal/process"
	"fourinarow/handlers/webtest"
)

const starts = 10

func footprint(ctx context.Context, bed *testbed, out io.Writer) error {
	return measureFootprint(ctx, bed, bed.database("footprint"), out)
}

// measureFootprint counts a server as ready once it has sent its first page.
func measureFootprint(ctx context.Context, bed *testbed, database string, out io.Writer) error {
	var (
		server *process.Server
		ready  latencies
	)
	for range starts {
		if server != nil {
			if err := server.Stop(); err != nil {
				return err
			}
		}
		err := ready.time(func() (err error) {
			if server, err = bed.serve(ctx, database); err != nil {
				return err
			}
			return bed.client(server, "").Get("/")
		})
		if err != nil {
			return err
		}
	}
	fmt.Fprintf(out, "ready        median %v, slowest of %d starts %v\n", ready.percentile(50), starts, ready.percentile(100))
	fmt.Fprintf(out, "at rest      %s\n", memory(server, resident))

	for _, phase := range []struct {
		name, opponent string
		next           step
	}{
		{"two players", webtest.TwoPlayers, play},
		{"with solver", "perfect", playAndAnalyse},
		{"and again", webtest.TwoPlayers, play}, // the most garbage, now on top of the solver's table
	} {
		players, err := bed.newPlayers(server, phase.opponent)
		if err != nil {
			return err
		}
		if _, err := load(ctx, players, bed.duration, phase.next); err != nil {
			return err
		}
		fmt.Fprintf(out, "%-12s peak %s\n", phase.name, memory(server, peakResident))
	}
	return nil
}

// playAndAnalyse is play by someone who also keeps the coach busy, in another tab.
func playAndAnalyse(v *webtest.Client, t *results) error {
	if err := play(v, t); err != nil || v.Board.Game.Len() == 0 {
		return err
	}
	board := v.Board
	defer func() { v.Board = board }()
	return v.Get([]string{"/analysis", "/review"}[rand.IntN(2)] + "?moves=" + board.Game.String())
}
