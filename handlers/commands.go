package handlers

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"fourinarow/engine"
	"fourinarow/engine/attempt"
	"fourinarow/engine/opponent"
	"fourinarow/engine/player"
	"fourinarow/engine/review"
	"fourinarow/views"
)

// How long a reply may wait for its turn to search, and then search.
const (
	replyPatience = 3 * time.Second
	replyLimit    = 10 * time.Second
)

var errReplyHeldUp = errors.New("the reply could not be searched for")

// play is the form's own action: a drop, the sound switch, or else a sign of life.
func (t *turn) play() (views.Notice, error) {
	switch {
	case t.form.Has("column"):
		return "", t.round.update(func(p *player.Player, now time.Time) error { return p.Drop(t.seen, t.column(), now) })
	case t.form.Has("toggle-sound"):
		t.news.Panels = true
		notice, set := soundSwitch(t.form)
		return notice, t.round.update(func(p *player.Player, _ time.Time) error { return set(p) })
	default:
		err := t.decide((*player.Player).Tick)
		t.news.Panels = !t.showsStoredChoices()
		return "", ignoring(err, player.ErrStale)
	}
}

// showsStoredChoices is false once another tab has changed the match-up or a setting, which makes no page stale.
func (t *turn) showsStoredChoices() bool {
	choice, _ := parseMatchup(t.form, t.round.player.Choice) // a form that no page sends needs no mending
	settings, _ := parseSettings(t.form, t.round.player.Settings)
	return choice == t.round.player.Choice && settings == t.round.player.Settings
}

// reply searches outside any transaction. The move is then played only if it is still wanted.
func (t *turn) reply() (views.Notice, error) {
	s, p := t.area, t.round.load().AsSeen(t.seen)
	a := p.Attempt
	if !a.Thinking() {
		return "", attempt.ErrNoReplyPending
	}
	allowance := s.replies
	if opponent.AsksSolver(a.Matchup.Opponent()) {
		if allowance = s.perfectReplies; s.limits.searches.take(t.RealIP(), s.now()) != nil {
			return "", errReplyHeldUp
		}
	}
	var column engine.Column
	err := allowance.run(t.ctx(), replyPatience, replyLimit, func(ctx context.Context) (err error) {
		column, err = s.opponent(ctx, s.solver, a.Matchup.Opponent(), a.Board(), a.Seed)
		return err
	})
	if err != nil {
		return "", cmp.Or(t.ctx().Err(), errReplyHeldUp)
	}
	searched := p.Seen()
	return "", t.round.update(func(p *player.Player, now time.Time) error { return p.Reply(searched, column, now) })
}

func (t *turn) decide(decision func(*player.Player, player.Seen, time.Time) error) error {
	return t.round.update(func(p *player.Player, now time.Time) error { return decision(p, t.seen, now) })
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
	return views.Resumed, t.round.update(func(p *player.Player, now time.Time) error {
		p.Resume(now)
		return nil
	})
}

func (t *turn) hint() (views.Notice, error) {
	s, trial := t.area, t.round.load()
	if err := trial.Advise(t.seen, attempt.Hint{}, s.now()); err != nil {
		return "", err // it would be refused, so there is no need to search
	}
	var advice review.Advice
	err := s.coachNow(t.request, func(ctx context.Context) (err error) {
		advice, err = review.Hint(ctx, s.solver, trial.Attempt.Board(), trial.Attempt.Seed)
		return err
	})
	if err != nil {
		return "", err
	}
	hint := attempt.Hint{Column: advice.Column, Reason: advice.Sentence, Cells: advice.Cells}
	return views.Hinted, t.round.update(func(p *player.Player, now time.Time) error { return p.Advise(t.seen, hint, now) })
}

func (t *turn) analyse() (views.Notice, error) {
	err := t.decide((*player.Player).Analyse)
	if err == nil {
		t.next = views.AnalysisPath(t.round.player.Attempt.Game())
	}
	return "", err
}

func (t *turn) newRound() (views.Notice, error) {
	t.retrySaving()
	return views.RoundStarted, t.round.update(func(p *player.Player, now time.Time) error {
		choice, err := parseMatchup(t.form, p.Choice)
		if err != nil {
			return err
		}
		return p.NewRound(t.seen, choice, rand.Uint64(), now)
	})
}

func (t *turn) playAgain() (views.Notice, error) {
	last := t.round.player.Attempt.Matchup
	retrying := t.retrySaving()
	return views.RoundStarted, t.round.update(func(p *player.Player, now time.Time) error {
		if retrying {
			return p.NewRound(t.seen, last, rand.Uint64(), now) // the stored round is not the last one
		}
		return p.PlayAgain(t.seen, rand.Uint64(), now)
	})
}

// retrySaving leaves an unsaved round for the stored player, if there can be one.
func (t *turn) retrySaving() bool {
	if !t.round.retrySaving() {
		return false
	}
	t.seen, t.news.Panels = t.round.load().Seen(), true
	return true
}

func (t *turn) playFrom() (views.Notice, error) {
	position, err := engine.Parse(t.form.Get("moves"))
	if err != nil {
		return "", errNotUnderstood
	}
	return views.RoundStarted, t.round.update(func(p *player.Player, now time.Time) error {
		matchup, err := parseMatchup(t.form, p.Choice)
		if err != nil {
			return err
		}
		return p.PlayFrom(position, matchup, rand.Uint64(), now)
	})
}

func (t *turn) choose() (views.Notice, error) {
	return views.ChoiceSaved, t.round.update(func(p *player.Player, now time.Time) error {
		choice, err := parseMatchup(t.form, p.Choice)
		if err != nil {
			return err
		}
		return p.Choose(t.seen, choice, now)
	})
}

func (t *turn) saveSettings() (views.Notice, error) {
	return views.ChoiceSaved, t.round.update(func(p *player.Player, _ time.Time) (err error) {
		p.Settings, err = parseSettings(t.form, p.Settings)
		return err
	})
}

func (t *turn) endSitting() (views.Notice, error) {
	return views.SittingEnded, t.round.update(func(p *player.Player, _ time.Time) error { return p.EndSitting(t.seen) })
}

func (t *turn) invite() (notice views.Notice, err error) {
	t.next, err = t.area.matches.invite(t.request)
	return "", err
}
