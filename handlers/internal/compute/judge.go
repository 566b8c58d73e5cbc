package compute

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

// MaxQueued is how many players may wait to have their games judged.
const MaxQueued = 256

const (
	// idleWait is how long a game waits for an idle core. It then queues as a page does, so a busy server still judges.
	idleWait = time.Second
	// After each game the judge rests for as long as it worked, within these bounds.
	minRest, maxRest = 10 * time.Millisecond, 100 * time.Millisecond
)

var errPanicked = errors.New("judging the game panicked")

// Judge finds the faults in players' games. One goroutine serves the players in turn, a game
// each, and ends when none is left. The queue is not stored: a game is judged once because its
// findings are, and a page that needs more queues its player again.
type Judge struct {
	Store      *db.Store
	Solver     *solver.Solver
	Pool       *Pool
	Background *Background
	// LogStorage is told when the database fails.
	LogStorage func(error)

	mu      sync.Mutex
	waiting []*Judging
	running bool
}

// Judging is the judging of one player's newest unjudged game.
type Judging struct {
	Done chan struct{}
	Err  error // is set before Done is closed

	player string
}

// Queue gives the player's next turn, which fails with [ErrBusy] if there is no room. An urgent one goes first.
func (j *Judge) Queue(player string, urgent bool) *Judging {
	j.mu.Lock()
	defer j.mu.Unlock()
	turn := &Judging{player: player, Done: make(chan struct{})}
	switch i := slices.IndexFunc(j.waiting, func(t *Judging) bool { return t.player == player }); {
	case i >= 0 && !urgent:
		return j.waiting[i]
	case i >= 0:
		turn = j.waiting[i]
		j.waiting = slices.Delete(j.waiting, i, i+1)
	case len(j.waiting) >= MaxQueued:
		turn.Err = ErrBusy
		close(turn.Done)
		return turn
	}
	if urgent {
		j.waiting = slices.Insert(j.waiting, 0, turn)
	} else {
		j.waiting = append(j.waiting, turn)
	}
	if !j.running {
		j.running = true
		j.Background.Go(j.work)
	}
	return turn
}

// next takes the first turn. If there is none, the goroutine must end.
func (j *Judge) next() (turn *Judging) {
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.running = len(j.waiting) > 0; j.running {
		turn, j.waiting = j.waiting[0], j.waiting[1:]
	}
	return turn
}

func (j *Judge) work(ctx context.Context) {
	for turn := j.next(); turn != nil && ctx.Err() == nil; turn = j.next() {
		began := time.Now()
		j.serve(ctx, turn)
		sleep(ctx, min(max(time.Since(began), minRest), maxRest))
	}
}

// serve ends the turn even if it panics.
func (j *Judge) serve(ctx context.Context, turn *Judging) {
	defer close(turn.Done)
	turn.Err = errPanicked
	var more bool
	switch more, turn.Err = j.judgeNewest(ctx, turn.player); {
	case errors.Is(turn.Err, db.ErrUnavailable):
		j.LogStorage(turn.Err)
	case turn.Err == nil && more:
		j.Queue(turn.player, false)
	}
}

// judgeNewest judges and stores the discs that were taken back and one game, and reports whether the player has more.
func (j *Judge) judgeNewest(ctx context.Context, player string) (more bool, err error) {
	if err := j.judgeTakenBack(ctx, player); err != nil {
		return false, err
	}
	games, err := j.Store.Games(player)
	unjudged := slices.DeleteFunc(games, func(g train.Game) bool { return g.Judged })
	if err != nil || len(unjudged) == 0 {
		return false, err
	}
	var (
		found train.Findings
		cards []train.Card
	)
	err = j.runToEnd(ctx, func(ctx context.Context) (err error) {
		found, cards, err = train.Examine(ctx, j.Solver, unjudged[0].Entry)
		return err
	})
	if err != nil {
		return false, err
	}
	return len(unjudged) > 1, j.Store.SaveFindings(ctx, player, unjudged[0].Began, found, cards)
}

func (j *Judge) judgeTakenBack(ctx context.Context, player string) error {
	discs, err := j.Store.TakenBack(player)
	if err != nil || len(discs) == 0 {
		return err
	}
	var cards []train.Card
	err = j.runToEnd(ctx, func(ctx context.Context) (err error) {
		cards, err = train.ExamineTakenBack(ctx, j.Solver, discs)
		return err
	})
	if err != nil {
		return err
	}
	return j.Store.SaveTakenBack(ctx, player, discs, cards)
}

// runToEnd repeats a search that got no turn or ran out of time. It gets more time at each try, so every game ends.
func (j *Judge) runToEnd(ctx context.Context, search func(context.Context) error) error {
	for job := (Job{Priority: Idle, Wait: idleWait, Timeout: time.Second}); ; job.Priority = Page {
		switch err := j.Pool.Run(ctx, job, search); {
		case ctx.Err() != nil:
			return ctx.Err()
		case errors.Is(err, solver.ErrUnknown), errors.Is(err, context.Canceled), errors.Is(err, context.DeadlineExceeded):
			job.Timeout *= 2
		case !errors.Is(err, ErrBusy):
			return err
		}
	}
}
