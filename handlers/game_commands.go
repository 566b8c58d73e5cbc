package handlers

import (
	"cmp"
	"context"
	"time"

	"fourinarow/engine/attempt"
	"fourinarow/engine/fact"
	"fourinarow/engine/player"
	"fourinarow/engine/review"
	"fourinarow/views"
)

// play is the form's own action: a drop, the sound switch, or else a sign of life.
func (g *gameRequest) play() (views.Notice, error) {
	switch {
	case g.Form.Has("column"):
		return g.drop()
	case g.Form.Has("toggle-sound"):
		notice, set := soundSwitch(g.Form)
		return notice, g.decide(func(p *player.Player, _ player.Seen, _ time.Time) error { return set(p) })
	case len(g.changes) > 0:
		return "", g.keepChanges()
	default:
		return "", ignoring(g.decide((*player.Player).Tick), player.ErrStale)
	}
}

func (g *gameRequest) drop() (notice views.Notice, err error) {
	err = g.decideAndRespond(func(p *player.Player, seen player.Seen, now time.Time) error {
		if p.ScoreAtStake(now) != (player.Tally{}) {
			notice = views.ScoreEnded
		}
		return p.Drop(seen, g.column(), now)
	}, func(after player.Player) response {
		if after.Settings.Warn {
			if reason, err := g.findBlunder(after.Attempt.Game()); err != nil {
				notice = views.DiscUnchecked
			} else if reason != (fact.Reason{}) {
				return response{to: after.Attempt, warning: reason}
			}
		}
		return g.quickReply(after)
	})
	return notice, err
}

func (g *gameRequest) playOn() (views.Notice, error) {
	return "", g.decideAndRespond((*player.Player).PlayOn, g.quickReply)
}

func (g *gameRequest) undo() (views.Notice, error) {
	return views.Undone, g.decide((*player.Player).Undo)
}

func (g *gameRequest) redo() (views.Notice, error) {
	return views.Redone, g.decide((*player.Player).Redo)
}

func (g *gameRequest) restart() (views.Notice, error) {
	return views.Restarted, g.decide((*player.Player).Restart)
}

func (g *gameRequest) pause() (views.Notice, error) {
	return views.ClockStopped, g.decide((*player.Player).Pause)
}

func (g *gameRequest) resume() (views.Notice, error) {
	return views.Resumed, g.decide(func(p *player.Player, _ player.Seen, now time.Time) error {
		p.Resume(now)
		return nil
	})
}

func (g *gameRequest) hint() (views.Notice, error) {
	var hint attempt.Hint
	advise := func(p *player.Player, seen player.Seen, now time.Time) error { return p.Advise(seen, hint, now) }
	if preview, ok := g.preview(advise); ok {
		err := g.area.coachNow(g.request, func(ctx context.Context) error {
			reason, err := review.Advise(ctx, g.area.solver, preview.Attempt.Board())
			hint = attempt.HintOf(reason)
			return err
		})
		if err != nil {
			return "", cmp.Or(g.keepChanges(), err)
		}
	}
	return views.Hinted, g.decide(func(p *player.Player, seen player.Seen, now time.Time) error {
		if !hint.Column.Valid() && p.Attempt.Ready() == nil && seen == p.Seen() {
			return player.ErrStale // the preview was refused, and the round has changed since
		}
		return advise(p, seen, now)
	})
}

func (g *gameRequest) analyse() (views.Notice, error) {
	err := g.decide((*player.Player).Analyse)
	if err == nil {
		g.next = views.AnalysisPath(g.round.load().Attempt.Game())
	}
	return "", err
}

func (g *gameRequest) endSitting() (views.Notice, error) {
	return views.SittingEnded, g.decide(func(p *player.Player, seen player.Seen, _ time.Time) error { return p.EndSitting(seen) })
}

func (g *gameRequest) invite() (notice views.Notice, err error) {
	if err := g.keepChanges(); err != nil {
		return "", err
	}
	g.next, err = g.area.matches.invite(g.request)
	return "", err
}
