// Bookgen computes the solver's opening book. It can be stopped at any time,
// and goes on from its checkpoint when it is started again.
//
//	go run ./cmd/bookgen -threads 2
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

	"fourinarow/engine/solver"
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

func run(ctx context.Context, args []string, progress io.Writer) error {
	flags := flag.NewFlagSet("bookgen", flag.ExitOnError)
	var (
		out        = flags.String("out", "engine/solver/book/book.bin", "the `file` for the finished book")
		checkpoint = flags.String("checkpoint", ".cache/book.bin", "the `file` for the work so far, itself a usable book")
		tableMB    = flags.Int("table-mb", 1024, "the solver's memory in `megabytes`")
		threads    = flags.Int("threads", 1, "searches to run at once")
	)
	if err := flags.Parse(args); err != nil {
		return err
	}
	switch {
	case flags.NArg() > 0:
		return fmt.Errorf("unexpected argument %q", flags.Arg(0))
	case *tableMB < 1 || *tableMB > 1<<16:
		return errors.New("-table-mb must be from 1 to 65536")
	case *threads < 1:
		return errors.New("-threads must be at least 1")
	}
	g := &generator{
		solver:     solver.New(solver.Options{TableBytes: *tableMB << 20, NoBook: true}),
		threads:    *threads,
		checkpoint: *checkpoint,
		progress:   progress,
	}
	if err := g.resume(); err != nil {
		return err
	}
	if err := g.build(ctx, shipped); err != nil {
		return err
	}
	return g.save(*out)
}
