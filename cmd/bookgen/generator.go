package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"fourinarow/engine"
	"fourinarow/engine/solver"
	"fourinarow/engine/solver/book"
)

const checkpointEvery = 30 * time.Second

// generator collects entries, and keeps them in a checkpoint.
type generator struct {
	solver     *solver.Solver
	threads    int
	checkpoint string
	progress   io.Writer

	mu      sync.Mutex
	entries map[book.Key]book.Entry
}

func (g *generator) find(b engine.Board) (entry book.Entry, ok bool) {
	key := book.KeyOf(b)
	g.mu.Lock()
	defer g.mu.Unlock()
	entry, ok = g.entries[key]
	return entry, ok
}

// record keeps the entry unless the position has a better one: exact, or a higher bound.
func (g *generator) record(b engine.Board, entry book.Entry) {
	key := book.KeyOf(b)
	g.mu.Lock()
	defer g.mu.Unlock()
	if old, ok := g.entries[key]; !ok || old.OrMore && entry.Score >= old.Score {
		g.entries[key] = entry
	}
}

// resume reads the checkpoint, if there is one.
func (g *generator) resume() error {
	file, err := os.ReadFile(g.checkpoint)
	if errors.Is(err, fs.ErrNotExist) {
		file = book.Encode(nil)
	} else if err != nil {
		return err
	}
	saved, err := book.Parse(file)
	if err != nil {
		return fmt.Errorf("%s: %w", g.checkpoint, err)
	}
	g.entries = saved.Entries()
	return nil
}

// save replaces the file in one step, so that a stop cannot leave half of it.
func (g *generator) save(path string) error {
	g.mu.Lock()
	file := book.Encode(g.entries)
	g.mu.Unlock()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	if err := os.WriteFile(path+".new", file, 0o644); err != nil {
		return err
	}
	return os.Rename(path+".new", path)
}

// each does the work for every board, starting them in their order, and saves as it goes.
func (g *generator) each(ctx context.Context, stage string, boards []engine.Board, work func(context.Context, engine.Board) error) error {
	ctx, cancel := context.WithCancel(ctx)
	var workers sync.WaitGroup
	defer workers.Wait()
	defer cancel()

	var started, done atomic.Int64
	for range g.threads {
		workers.Go(func() {
			for i := started.Add(1); int(i) <= len(boards); i = started.Add(1) {
				if work(ctx, boards[i-1]) != nil {
					return // only the end of the context stops a search
				}
				done.Add(1)
			}
		})
	}
	idle := make(chan struct{})
	go func() { workers.Wait(); close(idle) }()

	began, tick := time.Now(), time.Tick(checkpointEvery)
	for running := true; running; {
		select {
		case <-tick:
		case <-idle:
			running = false
		}
		if err := g.save(g.checkpoint); err != nil {
			return err
		}
		fmt.Fprintf(g.progress, "%s: %d of %d positions after %v, %d million nodes\n",
			stage, done.Load(), len(boards), time.Since(began).Round(time.Second), g.solver.Nodes()/1e6)
	}
	if int(done.Load()) < len(boards) {
		return fmt.Errorf("stopped; the next run goes on from %s", g.checkpoint)
	}
	return nil
}
