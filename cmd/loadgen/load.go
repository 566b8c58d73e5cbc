package main

import (
	"context"
	"errors"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"fourinarow/handlers/webtest"
)

// results is what a load got done.
type results struct {
	drops, replies latencies
	games          int
	hints          latencies
	elapsed        time.Duration
}

func (t *results) add(other results) {
	t.drops, t.replies = append(t.drops, other.drops...), append(t.replies, other.replies...)
	t.hints = append(t.hints, other.hints...)
	t.games += other.games
	t.elapsed += other.elapsed
}

func (t *results) perSecond(count int) float64 { return float64(count) / t.elapsed.Seconds() }

type latencies []time.Duration

func (l *latencies) time(request func() error) error {
	took, err := timed(request)
	*l = append(*l, took)
	return err
}

// percentile is the least latency that so many in a hundred do not exceed, or 0 if there are none.
func (l latencies) percentile(p int) time.Duration {
	if len(l) == 0 {
		return 0
	}
	slices.Sort(l)
	return l[(len(l)*p+99)/100-1].Round(time.Microsecond)
}

// step is one request of a player.
type step func(*webtest.Client, *results) error

// load has every player take step after step, at least one, with no pause. Any failure ends it.
func load(ctx context.Context, players []*webtest.Client, duration time.Duration, next step) (total results, err error) {
	group, ctx := errgroup.WithContext(ctx)
	each := make([]results, len(players))
	start := time.Now()
	for i, player := range players {
		group.Go(func() error {
			for ctx.Err() == nil {
				if err := next(player, &each[i]); err != nil || time.Since(start) >= duration {
					return err
				}
			}
			return ctx.Err()
		})
	}
	err = group.Wait()
	total.elapsed = time.Since(start)
	for _, t := range each {
		total.add(t)
	}
	return total, err
}

var errNotSaved = errors.New("the server did not save a move")

// play is the next request of whole games with random discs.
func play(v *webtest.Client, t *results) (err error) {
	switch v.Board.State {
	case "playing":
		err = t.drops.time(func() error { return v.Drop(webtest.RandomColumn(v.Board.Game)) })
	case "thinking":
		err = t.replies.time(func() error { return v.Post("/reply", "") })
	default:
		t.games++
		err = v.NewRound()
	}
	if err == nil && !v.Board.Saved {
		return errNotSaved
	}
	return err
}
