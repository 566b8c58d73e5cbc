package main

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"

	"fourinarow/cmd/internal/process"
	"fourinarow/handlers/webtest"
)

// knownPositions is how many different ones the API is asked for, again and again.
const knownPositions = 100

// api compares /solve, on positions that it has met, with a bare handler.
func api(ctx context.Context, bed *testbed, out io.Writer) error {
	game, err := bed.serve(ctx, bed.database("api"))
	if err != nil {
		return err
	}
	bare, err := bed.startBare(ctx)
	if err != nil {
		return err
	}
	paths := make([]string, knownPositions)
	for i := range paths {
		paths[i] = "/solve?pos=" + costlyPosition().Prefix(7).String()
		if err := bed.client(game, webtest.TwoPlayers).Get(paths[i]); err != nil {
			return err
		}
	}
	asking := func(name string, server *process.Server) *target {
		s := &target{name: name, unit: "requests/s", server: server, next: func(v *webtest.Client, t *results) error {
			return t.drops.time(func() error { return v.Get(paths[rand.IntN(len(paths))]) })
		}}
		for range bed.connections {
			s.players = append(s.players, bed.client(server, webtest.TwoPlayers))
		}
		return s
	}
	targets := []*target{asking("bare Echo", bare), asking("/solve", game)}
	if err := takeTurns(ctx, bed, targets); err != nil {
		return err
	}
	for _, target := range targets {
		target.report(out)
	}
	fmt.Fprintf(out, "%-12s %8.1f %% at %d connections\n", "share", 100*targets[1].rate()/targets[0].rate(), bed.connections)
	return nil
}

// floodAPI asks for costly positions, as fast as the answers come.
func floodAPI(_ context.Context, _ *greedyRun, v *webtest.Client) error {
	paths := []string{"/solve?pos=", "/api/position?moves=", "/api/reply?level=hard&moves="}
	return v.Get(paths[rand.IntN(len(paths))] + costlyPosition().String())
}
