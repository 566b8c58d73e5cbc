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
	"fourinarow/engine/fact"
	"fourinarow/engine/opponent"
	"fourinarow/engine/player"
	"fourinarow/engine/review"
	"fourinarow/engine/solver"
	"fourinarow/handlers/internal/compute"
	"fourinarow/handlers/internal/limit"
	"fourinarow/handlers/internal/web"
	"fourinarow/views"
)

const (
	// defaultQuickReplyTimeout is less than any disc takes to fall, so the player never waits for it.
	defaultQuickReplyTimeout = 100 * time.Millisecond
	// How long a pending reply may wait for its turn to search, and then search.
	replyWait    = 3 * time.Second
	replyTimeout = 10 * time.Second
)

var errReplyHeldUp = errors.New("the reply could not be searched for")

// SetQuickReplyTimeout changes how long the answer to a drop waits for the computer's reply, which is
// otherwise left pending. With 0 every reply is. Call it before serving.
func (s *Server) SetQuickReplyTimeout(timeout time.Duration) { s.game.quickReplyTimeout = timeout }

// yieldingReply lets moves pass while it searches. A drop goes from goroutine to goroutine several
// times, and with the threads full it would wait for the end of a time slice at each.
func yieldingReply(ctx context.Context, s *solver.Solver, o engine.Opponent, b engine.Board, seed uint64) (engine.Column, error) {
	return opponent.ReplyYielding(ctx, s, o, b, seed, runtime.Gosched)
}

func (g *gameRequest) reply() (views.Notice, error) {
	if err := g.keepChanges(); err != nil {
		return "", err
	}
	return "", g.playReply()
}

// response is what follows a decision at once, if anything does: the coach's warning, or else the computer's reply.
type response struct {
	to      attempt.Attempt // as the decision leaves it
	warning fact.Reason
	column  engine.Column
}

// decideAndRespond is decide for a decision after which the computer may have to move. The
// response is searched for first and saved with it, so the turn takes one request and one commit.
func (g *gameRequest) decideAndRespond(d decision, respond func(after player.Player) response) error {
	var r response
	if !g.shown.TwoPlayers() { // who need no second read of their round
		if preview, ok := g.preview(d); ok && preview.Attempt.Thinking() {
			r = respond(preview)
		}
	}
	// A player who leaves during the search has still made the move.
	return g.decideWithin(context.WithoutCancel(g.Ctx()), func(p *player.Player, seen player.Seen, now time.Time) error {
		switch err := d(p, seen, now); {
		case err != nil || !p.Attempt.SameTurn(r.to):
			return err
		case r.warning != fact.Reason{}:
			return p.Attempt.Warn(r.warning)
		case r.column.Valid():
			return p.Reply(p.Seen(), r.column, now)
		default:
			return nil
		}
	})
}

// quickReply has no column if the search takes too long, and the reply is then pending.
func (g *gameRequest) quickReply(p player.Player) response {
	r := response{to: p.Attempt}
	if timeout := g.area.quickReplyTimeout; timeout > 0 {
		ctx, cancel := context.WithTimeout(g.Ctx(), timeout)
		defer cancel()
		r.column, _ = g.searchReply(ctx, p.Attempt)
	}
	return r
}

// findBlunder is the coach's reason against the last disc, or none.
func (g *gameRequest) findBlunder(game engine.Game) (reason fact.Reason, err error) {
	last := game.Len() - 1
	err = g.area.coachNow(g.request, func(ctx context.Context) (err error) {
		var blunder bool
		if reason, blunder, err = review.Blunder(ctx, g.area.solver, game.Prefix(last).Board(), game.Move(last)); !blunder {
			reason = fact.Reason{}
		}
		return err
	})
	return reason, err
}

// playReply searches for a pending reply outside any transaction, and plays it only if it is still wanted.
func (g *gameRequest) playReply() error {
	p := g.round.load().AsSeen(g.seen)
	if !p.Attempt.Thinking() {
		return attempt.ErrNoReplyPending
	}
	asked, searched := g.area.Now(), p.Seen()
	column, err := g.searchReply(g.Ctx(), p.Attempt)
	if err != nil {
		return cmp.Or(g.Ctx().Err(), errReplyHeldUp)
	}
	err = g.round.update(g.Ctx(), func(p *player.Player, now time.Time) error {
		if active, counted := g.active(); counted && g.seen == searched && p.Seen() == searched {
			p.Attempt.Count(active+now.Sub(asked), now)
		}
		return p.Reply(searched, column, now)
	})
	if errors.Is(err, db.ErrBusy) || errors.Is(err, web.ErrDatabaseBusy) {
		return errReplyHeldUp // the page asks again by itself
	}
	return err
}

// searchReply is the computer's column, or 0 with an error.
func (g *gameRequest) searchReply(ctx context.Context, a attempt.Attempt) (column engine.Column, err error) {
	area, pool := g.area, g.area.replies
	if opponent.AsksSolver(a.Matchup.Opponent()) {
		if err := area.Limits.Searches.Take(g.RealIP(), area.Now()); err != nil {
			return 0, err
		}
		pool = area.perfectReplies
	}
	job := compute.Job{Client: limit.Client(g.RealIP()), Priority: compute.Move, Wait: replyWait, Timeout: replyTimeout}
	err = pool.Run(ctx, job, func(ctx context.Context) (err error) {
		column, err = area.opponent(ctx, area.solver, a.Matchup.Opponent(), a.Board(), a.Seed)
		return err
	})
	if err != nil {
		return 0, err
	}
	return column, nil
}
