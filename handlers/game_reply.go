package handlers

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"time"

	"fourinarow/db"
	"fourinarow/engine"
	"fourinarow/engine/attempt"
	"fourinarow/engine/opponent"
	"fourinarow/engine/player"
	"fourinarow/engine/solver"
	"fourinarow/handlers/internal/compute"
	"fourinarow/handlers/internal/limit"
	"fourinarow/handlers/internal/web"
	"fourinarow/views"
)

// How long a reply may wait for its turn to search, and then search.
const (
	replyWait    = 3 * time.Second
	replyTimeout = 10 * time.Second
)

var errReplyHeldUp = errors.New("the reply could not be searched for")

// yieldingReply lets moves pass while it searches. A drop goes from goroutine to goroutine several
// times, and with the threads full it would wait for the end of a time slice at each.
func yieldingReply(ctx context.Context, s *solver.Solver, o engine.Opponent, b engine.Board, seed uint64) (engine.Column, error) {
	return opponent.ReplyYielding(ctx, s, o, b, seed, runtime.Gosched)
}

func (t *turn) reply() (views.Notice, error) {
	if err := t.keepChanges(); err != nil {
		return "", err
	}
	return "", t.searchReply()
}

// searchReply searches outside any transaction. The move is then played only if it is still wanted.
func (t *turn) searchReply() error {
	area, p := t.area, t.round.load().AsSeen(t.seen)
	a := p.Attempt
	if !a.Thinking() {
		return attempt.ErrNoReplyPending
	}
	pool := area.replies
	if opponent.AsksSolver(a.Matchup.Opponent()) {
		if pool = area.perfectReplies; area.Limits.Searches.Take(t.RealIP(), area.Now()) != nil {
			return errReplyHeldUp
		}
	}
	asked := area.Now()
	var column engine.Column
	err := pool.Run(t.Ctx(), compute.Job{Client: limit.Client(t.RealIP()), Priority: compute.Move, Wait: replyWait, Timeout: replyTimeout}, func(ctx context.Context) (err error) {
		column, err = area.opponent(ctx, area.solver, a.Matchup.Opponent(), a.Board(), a.Seed)
		return err
	})
	if err != nil {
		return cmp.Or(t.Ctx().Err(), errReplyHeldUp)
	}
	searched := p.Seen()
	err = t.round.update(func(p *player.Player, now time.Time) error {
		if active, counted := t.active(); counted && t.seen == searched && p.Seen() == searched {
			p.Attempt.Count(active+now.Sub(asked), now)
		}
		return p.Reply(searched, column, now)
	})
	if errors.Is(err, db.ErrBusy) || errors.Is(err, web.ErrDatabaseBusy) {
		return errReplyHeldUp // the page asks again by itself
	}
	return err
}
