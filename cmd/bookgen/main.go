// Bookgen computes the solver's opening book. It can be stopped at any time,
// and goes on from its checkpoint when it is started again.
//
//	go run ./cmd/bookgen -threads 2
//
// "bookgen check" proves a sample of a book's entries again, and "bookgen slowest"
// looks for the positions that it leaves slowest.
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

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, os.Args[1:], os.Stdout)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "bookgen:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, report io.Writer) error {
	switch {
	case len(args) > 0 && args[0] == "check":
		return check(ctx, args[1:], report)
	case len(args) > 0 && args[0] == "slowest":
		return slowest(ctx, args[1:], report)
	default:
		return generate(ctx, args, report)
	}
}

func parse(flags *flag.FlagSet, args []string) error {
	err := flags.Parse(args)
	if err == nil && flags.NArg() > 0 {
		return fmt.Errorf("unexpected argument %q", flags.Arg(0))
	}
	return err
}

func generate(ctx context.Context, args []string, progress io.Writer) error {
	flags := flag.NewFlagSet("bookgen", flag.ExitOnError)
	var (
		out        = flags.String("out", "engine/solver/book/book.bin", "the `file` for the finished book")
		checkpoint = flags.String("checkpoint", ".cache/book.bin", "the `file` for the work so far, itself a usable book")
		tableMB    = flags.Int("table-mb", 1024, "the solver's memory in `megabytes`")
		threads    = flags.Int("threads", 1, "searches to run at once")
		saveEvery  = flags.Duration("save-every", 2*time.Minute, "the `time` between checkpoints")
		restart    = flags.Bool("restart", false, "go through the plan from its start, keeping the checkpoint's entries")
	)
	if err := parse(flags, args); err != nil {
		return err
	}
	switch {
	case *tableMB < 1 || *tableMB > 1<<16:
		return errors.New("-table-mb must be from 1 to 65536")
	case *threads < 1:
		return errors.New("-threads must be at least 1")
	}
	g := &generator{plan: shipped, threads: *threads, checkpoint: *checkpoint, saveEvery: *saveEvery, progress: progress}
	if err := g.resume(*tableMB << 20); err != nil {
		return err
	}
	if *restart {
		g.done = 0
	}
	if err := g.build(ctx); err != nil {
		return err
	}
	return g.save(*out)
}
