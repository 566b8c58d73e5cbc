package main

import (
	"context"
	cryptorand "crypto/rand"
	"errors"
	"io"
	"net"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"fourinarow/cmd/internal/process"
	"fourinarow/engine"
	"fourinarow/handlers/webtest"
)

// greedyClient is one address that keeps so many requests going, and ignores refusals.
type greedyClient struct {
	name           string
	atOnce         int
	hasInvitations bool // it has many expired invitations stored
	request        func(context.Context, *greedyRun, *webtest.Client) error
}

var greedyClients = []greedyClient{
	{"analysis", 40, false, askForAnalysis},
	{"hints", 40, false, askForHint},
	{"api", 40, false, floodAPI},
	{"invitations", 4, true, inviteAndCancel},
	{"deletion", 1, true, deleteEverything},
	{"connections", 300, false, stayIdle},
}

var greedyAddress = net.IPv4(127, 0, 0, 2)

// greedyRun is a greedy client at work on a server.
type greedyRun struct {
	testbed  *testbed
	server   *process.Server
	inviter  seededPlayer
	requests atomic.Int64
}

func (g *greedyRun) start(ctx context.Context, client greedyClient) (stop func() error) {
	ctx, cancel := context.WithCancel(ctx)
	var group errgroup.Group
	for range client.atOnce {
		group.Go(func() error {
			v := g.testbed.clientAt(g.server, greedyAddress)
			v.Cookie = g.inviter.cookie
			for first := true; first || ctx.Err() == nil; first = false {
				g.requests.Add(1)
				if err := client.request(ctx, g, v); errors.Is(err, webtest.ErrUnanswered) {
					return err
				}
			}
			return nil
		})
	}
	return func() error {
		cancel()
		return group.Wait()
	}
}

// costlyPosition is a random one of so many discs that the book knows least.
func costlyPosition() (game engine.Game) {
	const discs = 11
	for game.Len() < discs {
		if game, _ = game.Drop(webtest.RandomColumn(game)); game.Board().Over() || game.Board().Threats(engine.First)|game.Board().Threats(engine.Second) != 0 {
			game = engine.Game{}
		}
	}
	return game
}

func askForAnalysis(_ context.Context, _ *greedyRun, v *webtest.Client) error {
	return v.Get("/analysis?wait=1&moves=" + costlyPosition().String())
}

func askForHint(_ context.Context, _ *greedyRun, v *webtest.Client) error {
	if v.Cookie == "" {
		return v.Get("/")
	}
	if err := v.Submit("/play-from", "mode=local&moves="+costlyPosition().String()); err != nil {
		return err
	}
	return v.Post("/hint", "")
}

func inviteAndCancel(_ context.Context, _ *greedyRun, v *webtest.Client) error {
	if err := v.Submit("/invite", "invite="+cryptorand.Text()); err != nil {
		return err
	}
	return v.Submit(v.Header.Get("HX-Redirect")+"/cancel", "")
}

func deleteEverything(ctx context.Context, _ *greedyRun, v *webtest.Client) error {
	err := v.Submit("/stats/reset", "what=everything")
	<-ctx.Done()
	return err
}

// stayIdle says nothing, and connects again soon after it is cut off.
func stayIdle(ctx context.Context, g *greedyRun, _ *webtest.Client) error {
	conn, err := dialerAt(greedyAddress).DialContext(ctx, "tcp", g.server.Addr.String())
	if err == nil {
		defer conn.Close()
		defer context.AfterFunc(ctx, func() { conn.Close() })()
		_, err = io.Copy(io.Discard, conn)
	}
	select {
	case <-time.After(time.Second):
	case <-ctx.Done():
	}
	return err
}
