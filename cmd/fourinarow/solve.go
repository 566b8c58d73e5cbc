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
	"sync"
	"time"

	"fourinarow/engine"
	"fourinarow/engine/solver"
)

const solveUsage = `Usage: fourinarow solve [flags] [FILE...]

Reads a game from each line of the files, or of standard input, and prints the game
and its score. A game is its columns in order, such as 4453; - is the empty board.
Cells (d1 d2), numbered moves, lists, links and a board of 42 cells are read too.
The score is for the side to move: 0 for a draw, else 22 minus the winner's discs at
the end, negative when losing.

`

const (
	maxThreads = 256
	// linesAhead is how far the other threads may go on past a slow line.
	linesAhead = 4096
)

// solveCommand is one run of solve: its flags and its tally.
type solveCommand struct {
	solver         *solver.Solver
	columns, check bool
	threads        int
	timeout        time.Duration
	stdout, stderr io.Writer

	solved    int
	searching stopwatch
	status    int
}

func solve(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	c := solveCommand{stdout: stdout, stderr: stderr}
	flags := flag.NewFlagSet("solve", flag.ContinueOnError)
	flags.BoolVar(&c.columns, "columns", false, "print the score of each of the seven columns, x for a full one")
	flags.BoolVar(&c.check, "check", false, "read the last field of each line as the expected score, and fail if it differs")
	flags.DurationVar(&c.timeout, "timeout", 0, "give up on a game after this `duration`, such as 5s; 0 never does")
	flags.IntVar(&c.threads, "threads", 1, "search on this `number` of threads; the output is the same")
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
	case c.threads < 1 || c.threads > maxThreads:
		return misuse(stderr, fmt.Errorf("--threads must be from 1 to %d", maxThreads))
	}
	c.solver = solver.New(solver.Options{TableBytes: *tableMB << 20, NoBook: *noBook, Threads: c.threads})
	if err := c.answerAll(ctx, readLines(ctx, files, stdin)); err != nil {
		c.status = fail(stderr, err)
	}
	if *stats {
		c.printStats()
	}
	return c.status
}

// task is a line and, once done is closed, what came of it.
type task struct {
	inputLine
	answer string
	done   chan struct{}
}

// answerAll reports each bad line and goes on. Its error is one that ends the run.
func (c *solveCommand) answerAll(ctx context.Context, lines <-chan inputLine) error {
	ctx, cancel := context.WithCancel(ctx)
	var workers sync.WaitGroup
	defer workers.Wait()
	defer cancel()

	inOrder, toSolve := make(chan *task, linesAhead), make(chan *task, linesAhead+1)
	workers.Go(func() {
		defer close(inOrder)
		defer close(toSolve)
		for line, more := receive(ctx, lines); more; line, more = receive(ctx, lines) {
			t := &task{inputLine: line, done: make(chan struct{})}
			select {
			case inOrder <- t:
				toSolve <- t
			case <-ctx.Done():
			}
		}
	})
	for range c.threads {
		workers.Go(func() {
			for t := range toSolve {
				if t.err == nil {
					t.answer, t.err = c.answer(ctx, t.text)
				}
				close(t.done)
			}
		})
	}
	for t := range inOrder {
		if <-t.done; ctx.Err() != nil {
			break
		}
		if t.answer != "" {
			c.solved++
			if _, err := fmt.Fprintln(c.stdout, t.answer); err != nil {
				return err
			}
		}
		if t.err != nil {
			c.status = fail(c.stderr, fmt.Errorf("%s: %w", t.place, t.err))
		}
	}
	if ctx.Err() != nil {
		return errors.New("interrupted")
	}
	return nil
}

func receive(ctx context.Context, lines <-chan inputLine) (line inputLine, more bool) {
	select {
	case line, more = <-lines:
	case <-ctx.Done():
	}
	return line, more && ctx.Err() == nil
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
	c.searching.start()
	score, scores, err := c.scores(ctx, game.Board())
	c.searching.stop()
	if errors.Is(err, context.DeadlineExceeded) {
		return "", fmt.Errorf("%w after %v", solver.ErrUnknown, c.timeout)
	} else if err != nil {
		return "", err
	}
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
		c.solved, c.searching.total.Round(time.Microsecond), nodes,
		(c.searching.total / time.Duration(count)).Round(time.Microsecond), nodes/uint64(count))
}

// stopwatch adds up the time during which anything runs.
type stopwatch struct {
	mu      sync.Mutex
	running int
	since   time.Time
	total   time.Duration
}

func (w *stopwatch) start() {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.running++; w.running == 1 {
		w.since = time.Now()
	}
}

func (w *stopwatch) stop() {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.running--; w.running == 0 {
		w.total += time.Since(w.since)
	}
}
