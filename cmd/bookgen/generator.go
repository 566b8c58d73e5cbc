package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"fourinarow/engine/solver"
	"fourinarow/engine/solver/book"
)

// batchPositions is how many positions are solved before they count as done.
const batchPositions = 256

// generator works through a plan, and keeps what it learns in a checkpoint.
type generator struct {
	plan       plan
	threads    int
	checkpoint string
	saveEvery  time.Duration
	progress   io.Writer

	solver *solver.Solver
	done   int // of the plan's positions

	mu    sync.Mutex
	known map[book.Position]book.Bounds
}

// resume reads the checkpoint, if there is one. The searches look up what it holds.
func (g *generator) resume(tableBytes int) error {
	saved, err := readBook(g.checkpoint)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	g.known, g.done = maps.Collect(saved.All()), saved.Progress()
	g.solver = solver.New(solver.Options{TableBytes: tableBytes, Book: saved, NoBook: saved.Len() == 0})
	g.solver.Watch(g.plan.proofNodes, g.record)
	return nil
}

func readBook(path string) (book.Book, error) {
	file, err := os.ReadFile(path)
	if err != nil {
		return book.Book{}, err
	}
	b, err := book.Parse(file)
	if err != nil {
		return b, fmt.Errorf("%s: %w", path, err)
	}
	return b, nil
}

// build solves the plan's positions that are not done. It saves as it goes, and when it is stopped.
func (g *generator) build(ctx context.Context) error {
	start, end, saved := 0, 0, time.Now()
	for stage := range g.plan.stages() {
		for start, end = end, end+len(stage); g.done < end; {
			batch := stage[g.done-start : min(g.done-start+batchPositions, len(stage))]
			err := g.solveAll(ctx, batch)
			if err == nil {
				g.done += len(batch)
			}
			if err != nil || g.done == end || time.Since(saved) >= g.saveEvery {
				if err := g.save(g.checkpoint); err != nil {
					return err
				}
				saved = time.Now()
				fmt.Fprintf(g.progress, "%s: %d of this stage's %d positions, %d entries, %d million nodes\n",
					saved.Format(time.TimeOnly), g.done-start, len(stage), len(g.known), g.solver.Nodes()/1e6)
			}
			if err != nil { // only the end of the context stops a search
				return fmt.Errorf("stopped; the next run goes on from %s", g.checkpoint)
			}
		}
	}
	return nil
}

func (g *generator) solveAll(ctx context.Context, batch []book.Position) error {
	var searches errgroup.Group
	searches.SetLimit(g.threads)
	for _, position := range batch {
		searches.Go(func() error { return g.solve(ctx, position) })
	}
	return searches.Wait()
}

// solve keeps the position's score if the plan wants it, or if it has proved costly.
func (g *generator) solve(ctx context.Context, position book.Position) error {
	if known, ok := g.find(position); ok && known.Exact() {
		return nil
	}
	game, _ := position.Game() // the plan came to it by one
	score, err := g.solver.Score(ctx, game.Board())
	if err != nil {
		return err
	}
	if _, costly := g.find(position); costly || g.plan.wants(game.Board(), score) {
		g.record(position, book.Bounds{Low: int(score), High: int(score)})
	}
	return nil
}

func (g *generator) find(position book.Position) (known book.Bounds, ok bool) {
	g.mu.Lock()
	defer g.mu.Unlock()
	known, ok = g.known[position]
	return known, ok
}

func (g *generator) record(position book.Position, proved book.Bounds) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if old, ok := g.known[position]; ok {
		proved = proved.And(old)
	}
	g.known[position] = proved
}

// save replaces the file in one step, so that a stop cannot leave half of it. No search may be running.
func (g *generator) save(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	if err := os.WriteFile(path+".new", g.plan.pack(g.known, g.done), 0o644); err != nil {
		return err
	}
	return os.Rename(path+".new", path)
}
