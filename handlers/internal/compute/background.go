package compute

import (
	"context"
	"log/slog"
	"runtime/debug"
	"sync"
	"time"
)

// restartDelay keeps work that panics at once from filling the log.
const restartDelay = time.Second

// Background runs the work that outlives a request, and ends it at shutdown.
type Background struct {
	ctx    context.Context
	cancel context.CancelFunc
	log    *slog.Logger

	starting sync.Mutex // so that nothing starts while the rest is waited for
	running  sync.WaitGroup
}

// NewBackground logs the panics of its work.
func NewBackground(log *slog.Logger) *Background {
	ctx, cancel := context.WithCancel(context.Background())
	return &Background{ctx: ctx, cancel: cancel, log: log}
}

// Context ends when the server shuts down.
func (b *Background) Context() context.Context { return b.ctx }

// Go runs work on a goroutine, unless the server is shutting down, and runs it again if it panics.
// The work must end with its context.
func (b *Background) Go(work func(context.Context)) {
	b.starting.Lock()
	defer b.starting.Unlock()
	if b.ctx.Err() != nil {
		return
	}
	b.running.Go(func() {
		for !b.finishes(work) {
			if !sleep(b.ctx, restartDelay) {
				return
			}
		}
	})
}

// finishes runs work, and reports whether it ended without a panic.
func (b *Background) finishes(work func(context.Context)) (ok bool) {
	defer func() {
		if cause := recover(); cause != nil {
			b.log.Error("a job failed", "panic", cause, "stack", string(debug.Stack()))
		}
	}()
	work(b.ctx)
	return true
}

// Stop ends the context.
func (b *Background) Stop() {
	b.starting.Lock()
	defer b.starting.Unlock()
	b.cancel()
}

// Wait returns when all work has ended.
func (b *Background) Wait() { b.running.Wait() }

// sleep reports whether the context outlasted it.
func sleep(ctx context.Context, length time.Duration) bool {
	select {
	case <-time.After(length):
		return true
	case <-ctx.Done():
		return false
	}
}
