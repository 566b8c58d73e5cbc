package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"text/tabwriter"

	"fourinarow/cmd/internal/process"
	"fourinarow/handlers/webtest"
)

// site is a server on a seeded database.
type site struct {
	seededPlayers
	database string
	server   *process.Server
	client   *webtest.Client

	anyTimes, veteranTimes visitTimes
}

// visitTimes is in the order of visitRequests.
type visitTimes [len(visitRequests)]latencies

var visitRequests = [...]string{"/", "/stats", "/ladder", "/friends", "/lessons", "/puzzles", "/train", "/progress", "/data", "/history", "drop"}

// dropRequest follows the pages, of which the history is the last.
const dropRequest = len(visitRequests) - 1

// growth times one request at a time, on the two servers in turn.
func growth(ctx context.Context, bed *testbed, out io.Writer) error {
	small, err := openSite(ctx, bed, bed.players/10, out)
	if err != nil {
		return err
	}
	large, err := openSite(ctx, bed, bed.players, out)
	if err != nil {
		return err
	}
	for range bed.visits {
		for _, s := range []*site{small, large} {
			if err := errors.Join(s.visit(s.players[rand.IntN(len(s.players))], &s.anyTimes), s.visit(s.veteran, &s.veteranTimes)); err != nil {
				return err
			}
		}
	}
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "\nmedian latency\t\tsmall\tlarge\tratio")
	compare := func(who string, small, large visitTimes) {
		for i, request := range visitRequests {
			before, after := small[i].percentile(50), large[i].percentile(50)
			fmt.Fprintf(table, "%s\t%s\t%v\t%v\t%.2f\n", who, request, before, after, after.Seconds()/before.Seconds())
		}
	}
	compare("any player", small.anyTimes, large.anyTimes)
	compare("the veteran", small.veteranTimes, large.veteranTimes)
	if err := errors.Join(table.Flush(), small.server.Stop(), large.server.Stop()); err != nil {
		return err
	}
	fmt.Fprintln(out, "\nfootprint on the large database")
	return measureFootprint(ctx, bed, large.database, out)
}

func openSite(ctx context.Context, bed *testbed, players int, out io.Writer) (s *site, err error) {
	s = &site{database: bed.database(fmt.Sprint(players))}
	if s.seededPlayers, err = seed(ctx, s.database, players); err != nil {
		return nil, err
	}
	file, err := os.Stat(s.database)
	if err != nil {
		return nil, err
	}
	fmt.Fprintf(out, "%d players with %d attempts, and a veteran with %d, and as many matches: %.1f MB\n", players, players*attemptsEach, players/10, float64(file.Size())/1e6)
	if s.server, err = bed.serve(ctx, s.database); err != nil {
		return nil, err
	}
	s.client = bed.client(s.server, webtest.TwoPlayers)
	return s, nil
}

// visit times the pages and a disc of that player. It starts a
// round only after a finished one, so visits add few attempts.
func (s *site) visit(who seededPlayer, times *visitTimes) error {
	v := s.client
	v.Cookie = who.cookie
	for i, path := range visitRequests[:dropRequest] {
		if err := times[i].time(func() error { return v.Get(path) }); err != nil {
			return err
		}
	}
	if !bytes.Contains(v.Body.Bytes(), []byte(`href="/history/`)) {
		return errors.New("a seeded player has no history")
	}
	err := v.Post("/resume", "")
	if err == nil && v.Board.State != "playing" {
		err = v.NewRound()
	}
	if err != nil {
		return err
	}
	var t results
	err = play(v, &t)
	times[dropRequest] = append(times[dropRequest], t.drops...)
	return err
}
