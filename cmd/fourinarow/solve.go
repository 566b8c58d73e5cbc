package main

import (
	"cmp"
	"context"
	"encoding/json"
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
	solver               *solver.Solver
	columns, check, json bool
	threads              int
	timeout              time.Duration
	stdout, stderr       io.Writer

	solved    int
	searching stopwatch
	status    int
}

func solve(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	c := solveCommand{stdout: stdout, stderr: stderr}
	flags := flag.NewFlagSet("solve", flag.ContinueOnError)
	flags.BoolVar(&c.columns, "columns", false, "print the score of each of the seven columns, x for a full one")
	flags.BoolVar(&c.check, "check", false, "read the last field of each line as the expected score, and fail if it differs")
	flags.BoolVar(&c.json, "json", false, "print one JSON object for every line, a bad or blank one too")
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
	if err := checkTableMemory(*tableMB); err != nil {
		return fail(stderr, err)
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
	solution *solution
	done     chan struct{}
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
			if line.blank() && !c.json {
				continue
			}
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
					t.solution, t.err = c.answer(ctx, t.inputLine)
				}
				close(t.done)
			}
		})
	}
	for t := range inOrder {
		if <-t.done; ctx.Err() != nil {
			break
		}
		if err := c.print(t); err != nil {
			return err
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

// print writes a line's answer. With --json its error is part of that, as a caller may not read standard error.
func (c *solveCommand) print(t *task) (err error) {
	if t.solution != nil {
		c.solved++
	}
	if c.json {
		object := struct {
			Line int `json:"line"`
			*solution
			Error string `json:"error,omitempty"`
		}{Line: t.number, solution: t.solution}
		if t.err != nil {
			object.Error, c.status = t.err.Error(), exitFailure
		}
		return json.NewEncoder(c.stdout).Encode(object)
	}
	if t.solution != nil {
		_, err = fmt.Fprintln(c.stdout, t.solution)
	}
	if t.err != nil {
		c.status = fail(c.stderr, fmt.Errorf("%s: %w", t.place, t.err))
	}
	return err
}

// solution is a game's score and, with --columns, each column's. A full column has none.
type solution struct {
	Moves   engine.Game     `json:"moves"`
	Score   solver.Score    `json:"score"`
	Columns []*solver.Score `json:"columns,omitempty"`
}

func (s *solution) String() string {
	fields := []string{cmp.Or(s.Moves.String(), "-")}
	if s.Columns == nil {
		fields = append(fields, strconv.Itoa(int(s.Score)))
	}
	for _, score := range s.Columns {
		if score == nil {
			fields = append(fields, "x")
		} else {
			fields = append(fields, strconv.Itoa(int(*score)))
		}
	}
	return strings.Join(fields, " ")
}

// answer solves one line. A score that fails --check gives both a solution and an error.
func (c *solveCommand) answer(ctx context.Context, line inputLine) (*solution, error) {
	if line.blank() {
		return nil, errors.New("the line is blank: - is the empty board")
	}
	game, expected, err := parseLine(line.text, c.check)
	if err != nil {
		return nil, err
	}
	if c.timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, c.timeout)
		defer cancel()
	}
	c.searching.start()
	found, err := c.search(ctx, game)
	c.searching.stop()
	if errors.Is(err, context.DeadlineExceeded) {
		return nil, fmt.Errorf("%w after %v", solver.ErrUnknown, c.timeout)
	} else if err != nil {
		return nil, err
	}
	if c.check && found.Score != expected {
		err = fmt.Errorf("the score is %d, not %d", found.Score, expected)
	}
	return found, err
}

func (c *solveCommand) search(ctx context.Context, game engine.Game) (found *solution, err error) {
	found = &solution{Moves: game}
	if !c.columns {
		found.Score, err = c.solver.Score(ctx, game.Board())
		return found, err
	}
	columns, err := c.solver.Columns(ctx, game.Board())
	found.Score, found.Columns = solver.Summarize(columns)
	return found, err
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
