package handlers

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"fourinarow/db"
	"fourinarow/engine/solver"
	"fourinarow/engine/train"
)

const (
	mostQueued = 256 // players
	// glance is the time between two looks at whether others are searching.
	glance = 2 * time.Millisecond
	// longestWayGiven keeps a server that is never idle from judging nothing.
	longestWayGiven = time.Second
	// After each game the job rests for as long as it worked, within these bounds.
	shortestRest, longestRest = 10 * time.Millisecond, 100 * time.Millisecond
)

// judging is the background job that finds the faults in players' games. One goroutine serves
// the players in turn, a game each, and ends when none is left. The queue is not stored: a game
// is judged once because its findings are, and a page that needs more queues its player again.
type judging struct {
	*searches

	mu      sync.Mutex
	waiting []*judgingTurn
	running bool
}

// judgingTurn is the judging of one player's newest unjudged game.
type judgingTurn struct {
	player string
	over   chan struct{}
	err    error // is set before over is closed
}

func newJudging(searches *searches) *judging { return &judging{searches: searches} }

// queue gives the player's next turn, which fails with errBusy if there is no room. An urgent one goes first.
func (j *judging) queue(player string, urgent bool) *judgingTurn {
	j.mu.Lock()
	defer j.mu.Unlock()
	turn := &judgingTurn{player: player, over: make(chan struct{})}
	switch i := slices.IndexFunc(j.waiting, func(t *judgingTurn) bool { return t.player == player }); {
	case i >= 0 && !urgent:
		return j.waiting[i]
	case i >= 0:
		turn = j.waiting[i]
		j.waiting = slices.Delete(j.waiting, i, i+1)
	case len(j.waiting) >= mostQueued:
		turn.err = errBusy
		close(turn.over)
		return turn
	}
	if urgent {
		j.waiting = slices.Insert(j.waiting, 0, turn)
	} else {
		j.waiting = append(j.waiting, turn)
	}
	if !j.running {
		j.running = true
		j.background.start(j.work)
	}
	return turn
}

// next takes the first turn. If there is none, the job has ended.
func (j *judging) next() (turn *judgingTurn) {
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.running = len(j.waiting) > 0; j.running {
		turn, j.waiting = j.waiting[0], j.waiting[1:]
	}
	return turn
}

func (j *judging) work(ctx context.Context) {
	for turn := j.next(); turn != nil && ctx.Err() == nil; turn = j.next() {
		began, more := time.Now(), false
		switch more, turn.err = j.judgeNewest(ctx, turn.player); {
		case errors.Is(turn.err, db.ErrUnavailable):
			j.logStorage(turn.err)
		case turn.err == nil && more:
			j.queue(turn.player, false)
		}
		close(turn.over)
		pause(ctx, min(max(time.Since(began), shortestRest), longestRest))
	}
}

// judgeNewest judges and stores one game, and reports whether the player has more.
func (j *judging) judgeNewest(ctx context.Context, player string) (more bool, err error) {
	games, err := j.store.Games(player)
	unjudged := slices.DeleteFunc(games, func(g train.Game) bool { return g.Judged })
	if err != nil || len(unjudged) == 0 {
		return false, err
	}
	for least := glance; ; least *= 2 { // so that every game ends, however often it is interrupted
		searching, stop := j.lull(ctx, least)
		found, cards, err := train.Examine(searching, j.solver, unjudged[0].Entry)
		stop()
		if err == nil {
			return len(unjudged) > 1, j.store.SaveFindings(ctx, player, unjudged[0].Began, found, cards)
		}
		if !errors.Is(err, solver.ErrUnknown) || ctx.Err() != nil {
			return false, err
		}
	}
}

// lull waits until no request is searching. The context that it gives lasts for at least that long, and then until one is.
func (j *judging) lull(ctx context.Context, least time.Duration) (context.Context, context.CancelFunc) {
	for waited := time.Duration(0); waited < longestWayGiven && !j.idle() && pause(ctx, glance); {
		waited += glance
	}
	ctx, stop := context.WithCancel(ctx)
	go func() {
		defer stop()
		for length := least; pause(ctx, length) && j.idle(); {
			length = glance
		}
	}()
	return ctx, stop
}

// pause sleeps, and reports whether the context outlasted that.
func pause(ctx context.Context, length time.Duration) bool {
	select {
	case <-time.After(length):
		return true
	case <-ctx.Done():
		return false
	}
}
