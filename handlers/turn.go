package handlers

import (
	"fourinarow/engine/attempt"
	"fourinarow/engine/player"
	"fourinarow/views"
)

// turn is one POST of the game page's form.
type turn struct {
	*request
	area  *gameArea
	round round
	seen  player.Seen

	news views.News
	next string // the page to go to instead of the game's
}

// command carries out a turn. Its notice confirms that it was done.
type command func(*turn) (views.Notice, error)

func (a *gameArea) takeTurn(run command) handler {
	return func(r *request) error {
		t := &turn{request: r, area: a, round: round{services: a.services, request: r}, seen: views.ReadSeen(r.form.Get("seen"))}
		var done views.Notice
		err := t.round.readForm()
		if err == nil {
			done, err = run(t)
		}
		if t.news.Notice, err = a.noticeFor(err, done); err != nil {
			return err
		}
		if t.next != "" {
			return r.leave(t.next)
		}
		return t.answer()
	}
}

// answer shows the round. With JavaScript off it first finishes a pending reply, even
// after a refusal: a double click abandons the request that would have done so.
func (t *turn) answer() (err error) {
	known := min(t.seen.Discs, t.round.load().Attempt.Cursor)
	if !t.htmx() && t.news.Notice != views.ReplyHeldUp {
		_, err := t.reply()
		if t.news.Notice, err = t.area.noticeFor(ignoring(err, attempt.ErrNoReplyPending), t.news.Notice); err != nil {
			return err
		}
	}
	p := t.round.load()
	t.news.Discs, t.news.Stars = p.Attempt.Cursor-max(known, p.Attempt.Start), t.round.newStars()
	if found := t.round.found; found != nil && found.Revision != t.seen.Revision {
		t.news.Panels = true // another page has acted since this one was shown
	}
	shown := views.Round{Player: p.AsSeen(t.seen), Now: t.area.now(), News: t.news, Saving: t.round.saving}
	if shown.Token, err = t.round.token(); err != nil {
		return err
	}
	switch {
	case t.htmx():
		return t.sendPartial(views.Game(shown))
	case !t.round.saved():
		return t.area.sendGame(t.request, shown)
	default:
		return leadToGame(t.request, shown)
	}
}
