// Puzzlegen finds the shipped puzzles in seeded games between the computer's levels.
//
//	go run ./cmd/puzzlegen                                         # a new set, by grade
//	go run ./cmd/puzzlegen -themes 60 -o engine/puzzle/puzzles.txt # the shipped set, with enough of each theme
//	go run ./cmd/puzzlegen -dragon 12 -o engine/dragon/starts.txt  # the starts of Beat the Dragon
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
	themes := flags.Int("themes", 0, "keep the shipped puzzles instead, name their themes, and add to them until each theme has this many")
	starts := flags.Int("dragon", 0, "find this many starts for each stage of Beat the Dragon instead")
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
	if *themes < 0 || *starts < 0 {
		return errors.New("-themes and -dragon must not be negative")
	}
	var text strings.Builder
	var err error
	switch {
	case *starts > 0:
		err = writeDragon(ctx, &text, *starts, *seed)
	case *themes > 0:
		err = writeThemed(ctx, &text, *themes, *seed)
	default:
		err = writeGraded(ctx, &text, *each, *seed)
	}
	if err != nil {
		return err
	}
	if *path != "" {
		return os.WriteFile(*path, []byte(text.String()), 0o644)
	}
	_, err = io.WriteString(out, text.String())
	return err
}

func writeGraded(ctx context.Context, text *strings.Builder, each int, seed uint64) error {
	puzzles, err := generate(ctx, each, seed)
	for _, p := range puzzles {
		fmt.Fprintln(text, p)
	}
	return err
}
