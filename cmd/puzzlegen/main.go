// Puzzlegen finds the shipped puzzles in seeded games between the computer's levels.
//
//	go run ./cmd/puzzlegen -o engine/puzzle/puzzles.txt
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, os.Args[1:], os.Stdout)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "puzzlegen:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, out io.Writer) error {
	flags := flag.NewFlagSet("puzzlegen", flag.ExitOnError)
	each := flags.Int("each", 90, "puzzles of each grade")
	seed := flags.Uint64("seed", 1, "the same seed finds the same puzzles")
	path := flags.String("o", "", "the file to write once all are found (default: standard output)")
	if err := flags.Parse(args); err != nil {
		return err
	}
	if flags.NArg() > 0 {
		return fmt.Errorf("unexpected argument %q: name the file with -o", flags.Arg(0))
	}
	if *each < 1 {
		return errors.New("-each must be at least 1")
	}
	puzzles, err := generate(ctx, *each, *seed)
	if err != nil {
		return err
	}
	var text strings.Builder
	for _, p := range puzzles {
		fmt.Fprintln(&text, p)
	}
	if *path != "" {
		return os.WriteFile(*path, []byte(text.String()), 0o644)
	}
	_, err = io.WriteString(out, text.String())
	return err
}
