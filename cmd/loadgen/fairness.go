package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"slices"
	"text/tabwriter"
	"time"

	"fourinarow/cmd/internal/process"
	"fourinarow/handlers/webtest"
)

const (
	ordinaryPlayers = 30
	// maxPause is twice an ordinary player's mean pause before a request.
	maxPause = 400 * time.Millisecond
	// movesPerHint is how seldom an ordinary player asks for one.
	movesPerHint = 6
	// fairTurns is how often the greedy client comes and goes.
	fairTurns = 2
	// lowDescriptorLimit is what some systems allow a process.
	lowDescriptorLimit = 256
)

// fairness times the same ordinary players alone, and beside each greedy client. Each has a
// loopback address of its own, which macOS does not offer. A refused player ends the run.
func fairness(ctx context.Context, bed *testbed, out io.Writer) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "greedy client\tits requests\tordinary ones\tp99 alone\tbeside it\tratio\tof drops alone\tbeside it\tratio")
	for _, client := range greedyClients {
		alone, beside, requests, err := bed.compareBeside(ctx, client)
		if err != nil {
			return fmt.Errorf("%s: %w", client.name, err)
		}
		fmt.Fprintf(table, "%s\t%d\t%d\t%s\t%s\n", client.name, requests, len(beside.requests()),
			compareP99(alone.requests(), beside.requests()), compareP99(alone.drops, beside.drops))
	}
	fmt.Fprintf(table, "None of the %d ordinary players was refused.\n", ordinaryPlayers)
	return table.Flush()
}

func (t *results) requests() latencies { return slices.Concat(t.drops, t.replies, t.hints) }

func compareP99(before, after latencies) string {
	was, is := before.percentile(99), after.percentile(99)
	return fmt.Sprintf("%v\t%v\t%.2f", was, is, is.Seconds()/was.Seconds())
}

func (bed *testbed) compareBeside(ctx context.Context, client greedyClient) (alone, beside results, requests int64, err error) {
	database, g := bed.database(client.name), &greedyRun{testbed: bed}
	if client.hasInvitations {
		if g.inviter, err = seedInvitations(ctx, database, bed.players/5); err != nil {
			return alone, beside, 0, err
		}
	}
	cmd := serveCommand(ctx, bed.program, database)
	process.LimitDescriptors(cmd, lowDescriptorLimit)
	if g.server, err = bed.start(cmd); err != nil {
		return alone, beside, 0, err
	}
	defer g.server.Kill()

	players := make([]*webtest.Client, ordinaryPlayers)
	for i := range players {
		players[i] = bed.clientAt(g.server, net.IPv4(127, 0, 1, byte(1+i)))
		players[i].Opponent = []string{"normal", "hard", "perfect"}[i%3]
		if err := errors.Join(players[i].Get("/"), players[i].NewRound()); err != nil {
			return alone, beside, 0, err
		}
	}
	phase := func(total *results) error {
		t, err := load(ctx, players, bed.duration/fairTurns, playWithPauses)
		total.add(t)
		return err
	}
	err = phase(&results{}) // the solver takes its memory, and the games leave their openings
	for turn := 0; turn < fairTurns && err == nil; turn++ {
		if err = phase(&alone); err == nil {
			stop := g.start(ctx, client)
			err = errors.Join(phase(&beside), stop())
		}
	}
	return alone, beside, g.requests.Load(), err
}

func dialerAt(address net.IP) *net.Dialer { return &net.Dialer{LocalAddr: &net.TCPAddr{IP: address}} }

func (bed *testbed) clientAt(server *process.Server, address net.IP) *webtest.Client {
	v := bed.client(server, webtest.TwoPlayers)
	v.Transport = &http.Transport{DialContext: dialerAt(address).DialContext, ResponseHeaderTimeout: time.Minute}
	return v
}

var errRefused = errors.New("an ordinary player's hint or reply was refused")

// playWithPauses is play with pauses and hints.
func playWithPauses(v *webtest.Client, t *results) error {
	if v.Board.State == "thinking" {
		err := play(v, t)
		if err == nil && v.Board.State == "thinking" {
			return errRefused
		}
		return err
	}
	time.Sleep(rand.N(maxPause))
	if v.Board.State != "playing" || rand.IntN(movesPerHint) > 0 {
		return play(v, t)
	}
	err := t.hints.time(func() error { return v.Post("/hint", "") })
	if err == nil && !bytes.Contains(v.Body.Bytes(), []byte("data-reason=")) {
		return errRefused
	}
	if err != nil {
		return err
	}
	return play(v, t)
}
