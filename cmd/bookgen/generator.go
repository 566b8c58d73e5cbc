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

// generator collects scores, and keeps them in a checkpoint.
type generator struct {
	solver     *solver.Solver
	threads    int
	checkpoint string
	progress   io.Writer

	mu     sync.Mutex
	scores map[book.Key]int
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
	g.scores = saved.Scores()
	return nil
}

// save replaces the file in one step, so that a stop cannot leave half of it.
func (g *generator) save(path string) error {
	g.mu.Lock()
	file := book.Encode(g.scores)
	g.mu.Unlock()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	if err := os.WriteFile(path+".new", file, 0o644); err != nil {
		return err
	}
	return os.Rename(path+".new", path)
}

// solveAll scores the boards, starting them in their order, and saves as it goes.
func (g *generator) solveAll(ctx context.Context, stage string, boards []engine.Board) error {
	ctx, cancel := context.WithCancel(ctx)
	var workers sync.WaitGroup
	defer workers.Wait()
	defer cancel()

	var started, done atomic.Int64
	for range g.threads {
		workers.Go(func() {
			for i := started.Add(1); int(i) <= len(boards); i = started.Add(1) {
				if _, err := g.score(ctx, boards[i-1]); err != nil {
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

// score finds the board's score and records it. Short of completeDiscs it
// follows from the children's, with no search.
func (g *generator) score(ctx context.Context, b engine.Board) (int, error) {
	key := book.KeyOf(b)
	g.mu.Lock()
	score, ok := g.scores[key]
	g.mu.Unlock()
	if ok {
		return score, nil
	}
	if b.Count() >= completeDiscs || winsAtOnce(b) {
		searched, err := g.solver.Score(ctx, b)
		if score = int(searched); err != nil || winsAtOnce(b) {
			return score, err
		}
	} else {
		score = -engine.Cells
		for _, next := range children(b) {
			reply, err := g.score(ctx, next)
			if err != nil {
				return 0, err
			}
			score = max(score, -reply)
		}
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	g.scores[key] = score
	return score, nil
}
