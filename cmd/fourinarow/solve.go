package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"fourinarow/engine"
	"fourinarow/engine/solver"
)

const solveUsage = `Usage: fourinarow solve [flags] [FILE...]

Reads a game from each line of the files, or of standard input, and prints the game
and its score. A game is its columns in order, such as 4453; - is the empty board.
The score is for the side to move: 0 for a draw, else 22 minus the winner's discs at
the end, negative when losing.

`

// solveCommand is one run of solve: its flags and its tally.
type solveCommand struct {
	solver         *solver.Solver
	columns, check bool
	timeout        time.Duration
	stdout, stderr io.Writer

	solved    int
	searching time.Duration
	status    int
}

func solve(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	c := solveCommand{stdout: stdout, stderr: stderr}
	flags := flag.NewFlagSet("solve", flag.ContinueOnError)
	flags.BoolVar(&c.columns, "columns", false, "print the score of each of the seven columns, x for a full one")
	flags.BoolVar(&c.check, "check", false, "read the last field of each line as the expected score, and fail if it differs")
	flags.DurationVar(&c.timeout, "timeout", 0, "give up on a game after this `duration`, such as 5s; 0 never does")
	var (
		noBook  = flags.Bool("no-book", false, "search the openings instead of looking them up")
		stats   = flags.Bool("stats", false, "report time and nodes on standard error at the end")
		tableMB = flags.Int("table-mb", solver.DefaultTableBytes>>20, "the solver's memory in `megabytes`")
	)
	files, status, ok := parseFlags(flags, solveUsage, args, stdout, stderr)
	switch {
	case !ok:
		return status
	case !validTable(*tableMB):
		return misuse(stderr, errTableSize)
	case c.timeout < 0:
		return misuse(stderr, errors.New("--timeout must not be negative"))
	}
	c.solver = solver.New(solver.Options{TableBytes: *tableMB << 20, NoBook: *noBook})
	if err := c.answerAll(ctx, readLines(ctx, files, stdin)); err != nil {
		c.status = fail(stderr, err)
	}
	if *stats {
		c.printStats()
	}
	return c.status
}

// answerAll reports each bad line and goes on. Its error is one that ends the run.
func (c *solveCommand) answerAll(ctx context.Context, lines <-chan inputLine) error {
	for {
		var line inputLine
		var more bool
		select {
		case line, more = <-lines:
		case <-ctx.Done():
		}
		if ctx.Err() != nil {
			return errors.New("interrupted")
		}
		if !more {
			return nil
		}
		answer, err := "", line.err
		if err == nil {
			answer, err = c.answer(ctx, line.text)
		}
		if answer != "" {
			if _, err := fmt.Fprintln(c.stdout, answer); err != nil {
				return err
			}
		}
		if err != nil && ctx.Err() == nil {
			c.status = fail(c.stderr, fmt.Errorf("%s: %w", line.place, err))
		}
	}
}

// answer is the output for one line. A score that fails --check gives both an answer and an error.
func (c *solveCommand) answer(ctx context.Context, text string) (string, error) {
	game, expected, err := parseLine(text, c.check)
	if err != nil {
		return "", err
	}
	if c.timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, c.timeout)
		defer cancel()
	}
	start := time.Now()
	score, scores, err := c.scores(ctx, game.Board())
	c.searching += time.Since(start)
	if errors.Is(err, context.DeadlineExceeded) {
		return "", fmt.Errorf("%w after %v", solver.ErrUnknown, c.timeout)
	} else if err != nil {
		return "", err
	}
	c.solved++
	if c.check && score != expected {
		err = fmt.Errorf("the score is %d, not %d", score, expected)
	}
	return cmp.Or(game.String(), "-") + " " + scores, err
}

// scores is the board's score, and what to print after its game.
func (c *solveCommand) scores(ctx context.Context, b engine.Board) (solver.Score, string, error) {
	if !c.columns {
		score, err := c.solver.Score(ctx, b)
		return score, strconv.Itoa(int(score)), err
	}
	columns, err := c.solver.Columns(ctx, b)
	best, fields := solver.Score(-engine.Cells), make([]string, len(columns))
	for i, column := range columns {
		if fields[i] = "x"; !column.Full {
			best, fields[i] = max(best, column.Score), strconv.Itoa(int(column.Score))
		}
	}
	return best, strings.Join(fields, " "), err
}

func (c *solveCommand) printStats() {
	count, nodes := max(c.solved, 1), c.solver.Nodes()
	fmt.Fprintf(c.stderr, "%d solved in %v with %d nodes: %v and %d nodes a position\n",
		c.solved, c.searching.Round(time.Microsecond), nodes,
		(c.searching / time.Duration(count)).Round(time.Microsecond), nodes/uint64(count))
}
