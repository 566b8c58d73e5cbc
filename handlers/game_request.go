package handlers

import (
	"context"
	"hash/fnv"
	"net/url"
	"time"

	"fourinarow/engine/attempt"
	"fourinarow/engine/player"
	"fourinarow/views"
)

// gameRequest is one POST of the game page's form.
type gameRequest struct {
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

// command carries out a request. Its notice confirms that it was done.
type command func(*gameRequest) (views.Notice, error)

func (a *gameArea) handle(run command) handler {
	return func(r *request) error {
		g := &gameRequest{request: r, area: a, round: round{services: a.services, request: r}}
		g.action, g.seen, g.shown = r.fingerprint(), views.ReadSeen(r.Form), views.ReadShown(r.Form)
		g.changes, g.tracked = views.ReadChanges(r.Form)
		var done views.Notice
		err := g.round.readForm()
		if err == nil {
			done, err = run(g)
		}
		if g.news.Notice, err = a.noticeFor(err, done); err != nil {
			return err
		}
		if g.next != "" {
			return r.Leave(g.next)
		}
		return g.answer()
	}
}

// decision is a command as the engine has it.
type decision func(p *player.Player, seen player.Seen, now time.Time) error

// decide saves the form's changes, and carries the decision out once, however often the request is sent.
func (g *gameRequest) decide(d decision) error { return g.decideWithin(g.Ctx(), d) }

func (g *gameRequest) decideWithin(ctx context.Context, d decision) error {
	var refusal error
	err := g.round.update(ctx, func(p *player.Player, now time.Time) error {
		before := *p
		if refusal = g.apply(d, p, now); *p == before {
			return refusal
		}
		return nil
	})
	if err != nil {
		return err
	}
	return refusal
}

// preview is a copy of the player after the decision, for a search that must
// run before the transaction. It is false if the decision is refused, or is a repeat.
func (g *gameRequest) preview(d decision) (after player.Player, ok bool) {
	after = g.round.load()
	revision := after.Revision
	err := g.apply(d, &after, g.area.Now())
	return after, err == nil && after.Revision != revision
}

func (g *gameRequest) apply(d decision, p *player.Player, now time.Time) (err error) {
	if g.seen.Revision == p.Revision && !g.shown.Fits(p.Attempt) {
		g.seen.Revision = -1 // the page is of the player that this browser was before
	}
	action := player.Action{ID: g.action, Seen: g.seen}
	if action.Choice, err = parseMatchup(g.changes, p.Choice); err != nil {
		return err
	}
	if action.Settings, err = parseSettings(g.changes, p.Settings); err != nil {
		return err
	}
	action.Active, action.Counted = g.active()
	return p.Act(action, now, func(seen player.Seen) error { return d(p, seen, now) })
}

// active is the active time by the page's own clock, if it has one.
func (g *gameRequest) active() (active time.Duration, counted bool) {
	milliseconds := g.Number("active", -1)
	return time.Duration(milliseconds) * time.Millisecond, milliseconds >= 0
}

// fingerprint is the same only for a request that is sent again, since a form names the revision that it showed.
func (r *request) fingerprint() uint64 {
	hash := fnv.New64a()
	hash.Write([]byte(r.Path() + "?" + r.Form.Encode()))
	return hash.Sum64() | 1
}

// assumeChanged makes those fields the changes of a form that did not say which its own are.
func (g *gameRequest) assumeChanged(fields views.Fields) {
	if !g.tracked {
		g.changes = fields.Read(g.Form)
	}
}

// keepChanges is for a request that may have nothing else to save.
func (g *gameRequest) keepChanges() error {
	if len(g.changes) == 0 {
		return nil
	}
	return g.decide(func(*player.Player, player.Seen, time.Time) error { return nil })
}

// answer shows the round. With JavaScript off it first finishes a pending reply, even
// after a refusal: a double click abandons the request that would have done so.
func (g *gameRequest) answer() (err error) {
	known := min(g.seen.Discs, g.round.load().Attempt.Cursor)
	if !g.HTMX() && g.news.Notice != views.ReplyHeldUp {
		err := g.playReply()
		if g.news.Notice, err = g.area.noticeFor(ignoring(err, attempt.ErrNoReplyPending), g.news.Notice); err != nil {
			return err
		}
	}
	p := g.round.load()
	g.news.Discs, g.news.Stars = p.Attempt.Cursor-max(known, p.Attempt.Start), g.round.newStars()
	overtaken := g.round.original != nil && g.round.original.Revision != g.seen.Revision
	g.news.Panels = g.news.Panels || overtaken || !views.ShowsChoices(g.Form, p)
	g.news.Chosen = g.news.Chosen || len(g.changes) > 0
	g.news.Unsaved = !g.round.saved() && !g.Form.Has("round")
	g.news.ToolsShown = g.shown.Tools
	shown := views.Round{Player: p.AsSeen(g.seen), Now: g.area.Now(), News: g.news, Saving: g.round.saving}
	if shown.Token, err = g.round.token(); err != nil {
		return err
	}
	switch {
	case g.HTMX():
		return g.SendPartial(views.Game(shown), p.Settings)
	case !g.round.saved():
		return g.area.sendGame(g.request, shown)
	default:
		return g.area.leadToGame(g.request, shown)
	}
}
