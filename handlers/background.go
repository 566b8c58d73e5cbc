package handlers

import (
	"context"
	"log/slog"
	"runtime/debug"
	"sync"
)

// background is the work that outlives a request.
type background struct {
	ctx    context.Context // ends when the server shuts down
	cancel context.CancelFunc
	log    *slog.Logger

	starting sync.Mutex // so that nothing starts while the rest is waited for
	running  sync.WaitGroup
}

func newBackground(log *slog.Logger) *background {
	ctx, cancel := context.WithCancel(context.Background())
	return &background{ctx: ctx, cancel: cancel, log: log}
}

// start runs work on a goroutine, unless the server is shutting down. The work must end with its context.
func (b *background) start(work func(context.Context)) {
	b.starting.Lock()
	defer b.starting.Unlock()
	if b.ctx.Err() != nil {
		return
	}
	b.running.Go(func() {
		defer func() {
			if cause := recover(); cause != nil {
				b.log.Error("a job failed", "panic", cause, "stack", string(debug.Stack()))
			}
		}()
		work(b.ctx)
	})
}

func (b *background) stop() {
	b.starting.Lock()
	defer b.starting.Unlock()
	b.cancel()
}

func (b *background) wait() { b.running.Wait() }
