package handlers

import (
	"hash/fnv"
	"net/url"
	"time"

	"fourinarow/engine/attempt"
	"fourinarow/engine/player"
	"fourinarow/views"
)

// turn is one POST of the game page's form.
type turn struct {
	*request
	area  *gameArea
	round round

	action  uint64 // the request's fingerprint
	seen    player.Seen
	shown   views.Shown
	changes url.Values // the choices and settings to be saved, whatever the command
	tracked bool       // the form said which those are

	news views.News
	next string // the page to go to instead of the game's
}

// command carries out a turn. Its notice confirms that it was done.
type command func(*turn) (views.Notice, error)

func (a *gameArea) takeTurn(run command) handler {
	return func(r *request) error {
		t := &turn{request: r, area: a, round: round{services: a.services, request: r}}
		t.action, t.seen, t.shown = r.fingerprint(), views.ReadSeen(r.Form), views.ReadShown(r.Form)
		t.changes, t.tracked = views.ReadChanges(r.Form)
		var done views.Notice
		err := t.round.readForm()
		if err == nil {
			done, err = run(t)
		}
		if t.news.Notice, err = a.noticeFor(err, done); err != nil {
			return err
		}
		if t.next != "" {
			return r.Leave(t.next)
		}
		return t.answer()
	}
}

// decision is a command as the engine has it.
type decision func(p *player.Player, seen player.Seen, now time.Time) error

// decide saves the form's changes, and carries the decision out once, however often the request is sent.
func (t *turn) decide(d decision) error {
	var refusal error
	err := t.round.update(func(p *player.Player, now time.Time) error {
		before := *p
		if refusal = t.apply(d, p, now); *p == before {
			return refusal
		}
		return nil
	})
	if err != nil {
		return err
	}
	return refusal
}

func (t *turn) apply(d decision, p *player.Player, now time.Time) (err error) {
	if t.seen.Revision == p.Revision && !t.shown.Fits(p.Attempt) {
		t.seen.Revision = -1 // the page is of the player that this browser was before
	}
	action := player.Action{ID: t.action, Seen: t.seen}
	if action.Choice, err = parseMatchup(t.changes, p.Choice); err != nil {
		return err
	}
	if action.Settings, err = parseSettings(t.changes, p.Settings); err != nil {
		return err
	}
	action.Active, action.Counted = t.active()
	return p.Act(action, now, func(seen player.Seen) error { return d(p, seen, now) })
}

// active is the active time by the page's own clock, if it has one.
func (t *turn) active() (active time.Duration, counted bool) {
	milliseconds := t.Number("active", -1)
	return time.Duration(milliseconds) * time.Millisecond, milliseconds >= 0
}

// fingerprint is the same only for a request that is sent again, since a form names the revision that it showed.
func (r *request) fingerprint() uint64 {
	hash := fnv.New64a()
	hash.Write([]byte(r.Path() + "?" + r.Form.Encode()))
	return hash.Sum64() | 1
}

// takes makes those fields the changes of a form that did not say which its own are.
func (t *turn) takes(fields views.Fields) {
	if !t.tracked {
		t.changes = fields.Read(t.Form)
	}
}

// keepChanges is for a request that may have nothing else to save.
func (t *turn) keepChanges() error {
	if len(t.changes) == 0 {
		return nil
	}
	return t.decide(func(*player.Player, player.Seen, time.Time) error { return nil })
}

// answer shows the round. With JavaScript off it first finishes a pending reply, even
// after a refusal: a double click abandons the request that would have done so.
func (t *turn) answer() (err error) {
	known := min(t.seen.Discs, t.round.load().Attempt.Cursor)
	if !t.HTMX() && t.news.Notice != views.ReplyHeldUp {
		err := t.searchReply()
		if t.news.Notice, err = t.area.noticeFor(ignoring(err, attempt.ErrNoReplyPending), t.news.Notice); err != nil {
			return err
		}
	}
	p := t.round.load()
	t.news.Discs, t.news.Stars = p.Attempt.Cursor-max(known, p.Attempt.Start), t.round.newStars()
	overtaken := t.round.found != nil && t.round.found.Revision != t.seen.Revision
	t.news.Panels = t.news.Panels || overtaken || !views.ShowsChoices(t.Form, p)
	t.news.Chosen = t.news.Chosen || len(t.changes) > 0
	t.news.Unsaved = !t.round.saved() && !t.Form.Has("round")
	shown := views.Round{Player: p.AsSeen(t.seen), Now: t.area.Now(), News: t.news, Saving: t.round.saving}
	if shown.Token, err = t.round.token(); err != nil {
		return err
	}
	switch {
	case t.HTMX():
		return t.SendPartial(views.Game(shown), p.Settings)
	case !t.round.saved():
		return t.area.sendGame(t.request, shown)
	default:
		return t.area.leadToGame(t.request, shown)
	}
}
