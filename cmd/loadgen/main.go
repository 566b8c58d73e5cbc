// Command loadgen measures the server's speed, growth and footprint. It starts the
// servers itself, on loopback and on databases of its own, so it can reach no other.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"
)

const usage = `Usage: go run ./cmd/loadgen MEASUREMENT [flags]

  speed      saved drops a second against a bare Echo handler, and games against the computer
  fairness   what ordinary players feel of each kind of greedy client, within the default limits
  api        answers of /solve a second, to positions that it has met, against a bare Echo handler
  growth     latency with many players stored, against a tenth as many
  footprint  time to start, and memory at rest and under load

To compare two binaries in 15 seconds: speed --drops-only --duration 7s --program NEW --against OLD

`

// The bounds on a run.
const (
	maxConnections = 512
	maxDuration    = time.Minute
	maxPlayers     = 1_000_000
	maxVisits      = 100_000
)

type options struct {
	connections              int
	duration                 time.Duration
	gzip, dropsOnly          bool
	players, visits          int
	program, against, folder string
}

var measurements = map[string]func(context.Context, *testbed, io.Writer) error{
	"speed": speed, "fairness": fairness, "api": api, "growth": growth, "footprint": footprint,
}

func main() {
	if os.Getenv(bareVariable) != "" {
		serveBare()
	}
	signal.Ignore(syscall.SIGPIPE) // a reader that stops early must not leave the servers running
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, os.Args[1:], os.Stdout)
	stop()
	if err != nil && !errors.Is(err, flag.ErrHelp) {
		fmt.Fprintln(os.Stderr, "loadgen:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, out io.Writer) (err error) {
	var o options
	flags := flag.NewFlagSet("loadgen", flag.ContinueOnError)
	flags.SetOutput(out)
	flags.Usage = func() {
		fmt.Fprint(out, usage)
		flags.PrintDefaults()
	}
	flags.IntVar(&o.connections, "connections", 32, "players who play at once")
	flags.DurationVar(&o.duration, "duration", 10*time.Second, "how long each kind of load lasts")
	flags.BoolVar(&o.gzip, "gzip", true, "accept compressed answers, as browsers do")
	flags.IntVar(&o.players, "players", 100_000, "growth: players in the larger database, with ten attempts each; fairness: five times the expired invitations")
	flags.IntVar(&o.visits, "visits", 2000, "growth: requests of each kind to time")
	flags.StringVar(&o.program, "program", "", "the server's `binary`, instead of one built from this module")
	flags.StringVar(&o.against, "against", "", "speed: another version's `binary`, which takes turns with the server")
	flags.BoolVar(&o.dropsOnly, "drops-only", false, "speed: only the saved drops of two players, which with --against takes twice the duration")
	flags.StringVar(&o.folder, "folder", "", "where to put the databases, instead of the temporary folder; it must be on a real disk")

	var measure func(context.Context, *testbed, io.Writer) error
	if len(args) > 0 && measurements[args[0]] != nil {
		measure, args = measurements[args[0]], args[1:]
	}
	switch err := flags.Parse(args); {
	case err != nil:
		return err
	case measure == nil || flags.NArg() > 0:
		return errors.New("name one measurement: speed, fairness, api, growth or footprint (see --help)")
	case o.connections < 1 || o.connections > maxConnections:
		return fmt.Errorf("--connections must be from 1 to %d", maxConnections)
	case o.duration <= 0 || o.duration > maxDuration:
		return fmt.Errorf("--duration must be more than 0 and at most %v", maxDuration)
	case o.players < 100 || o.players > maxPlayers:
		return fmt.Errorf("--players must be from 100 to %d", maxPlayers)
	case o.visits < 1 || o.visits > maxVisits:
		return fmt.Errorf("--visits must be from 1 to %d", maxVisits)
	}
	bed, err := newTestbed(ctx, o)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, bed.close()) }()
	return measure(ctx, bed, out)
}
