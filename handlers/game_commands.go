package handlers

import (
	"cmp"
	"context"
	"time"

	"fourinarow/engine/attempt"
	"fourinarow/engine/player"
	"fourinarow/engine/review"
	"fourinarow/views"
)

// play is the form's own action: a drop, the sound switch, or else a sign of life.
func (t *turn) play() (views.Notice, error) {
	switch {
	case t.Form.Has("column"):
		return "", t.decide(func(p *player.Player, seen player.Seen, now time.Time) error { return p.Drop(seen, t.column(), now) })
	case t.Form.Has("toggle-sound"):
		notice, set := soundSwitch(t.Form)
		return notice, t.decide(func(p *player.Player, _ player.Seen, _ time.Time) error { return set(p) })
	case len(t.changes) > 0:
		return "", t.keepChanges()
	default:
		return "", ignoring(t.decide((*player.Player).Tick), player.ErrStale)
	}
}

func (t *turn) undo() (views.Notice, error) { return views.Undone, t.decide((*player.Player).Undo) }

func (t *turn) redo() (views.Notice, error) { return views.Redone, t.decide((*player.Player).Redo) }

func (t *turn) restart() (views.Notice, error) {
	return views.Restarted, t.decide((*player.Player).Restart)
}

func (t *turn) pause() (views.Notice, error) {
	return views.ClockStopped, t.decide((*player.Player).Pause)
}

func (t *turn) resume() (views.Notice, error) {
	return views.Resumed, t.decide(func(p *player.Player, _ player.Seen, now time.Time) error {
		p.Resume(now)
		return nil
	})
}

// hint tries a copy first, to learn whether there is anything to search for.
func (t *turn) hint() (views.Notice, error) {
	var hint attempt.Hint
	advise := func(p *player.Player, seen player.Seen, now time.Time) error { return p.Advise(seen, hint, now) }
	trial := t.round.load()
	if revision := trial.Revision; t.apply(advise, &trial, t.area.Now()) == nil && trial.Revision != revision {
		err := t.area.coachNow(t.request, func(ctx context.Context) error {
			reason, err := review.Advise(ctx, t.area.solver, trial.Attempt.Board())
			hint = attempt.HintOf(reason)
			return err
		})
		if err != nil {
			return "", cmp.Or(t.keepChanges(), err)
		}
	}
	return views.Hinted, t.decide(func(p *player.Player, seen player.Seen, now time.Time) error {
		if !hint.Column.Valid() && p.Attempt.Ready() == nil && seen == p.Seen() {
			return player.ErrStale // the copy was refused, and the round has changed since
		}
		return advise(p, seen, now)
	})
}

func (t *turn) analyse() (views.Notice, error) {
	err := t.decide((*player.Player).Analyse)
	if err == nil {
		t.next = views.AnalysisPath(t.round.load().Attempt.Game())
	}
	return "", err
}

func (t *turn) endSitting() (views.Notice, error) {
	return views.SittingEnded, t.decide(func(p *player.Player, seen player.Seen, _ time.Time) error { return p.EndSitting(seen) })
}

func (t *turn) invite() (notice views.Notice, err error) {
	if err := t.keepChanges(); err != nil {
		return "", err
	}
	t.next, err = t.area.matches.invite(t.request)
	return "", err
}
