package handlers

import (
	"crypto/rand"
	"errors"
	"fmt"
	mathrand "math/rand/v2"
	"net/http"
	"strconv"
	"strings"
	"time"

	"fourinarow/db"
	"fourinarow/engine/attempt"
	"fourinarow/engine/player"
	"fourinarow/views"
)

const (
	// liveFor is how long the address that follows a plain POST shows the round without Resume.
	liveFor       = 30 * time.Second
	listedMatches = 20
)

// turn is one POST of the game page's form.
type turn struct {
	*request
	server *Server
	seen   player.Seen

	player player.Player
	loaded bool // player holds the round
	saving views.Saving
	news   views.News
	next   string // the page to go to instead of the game's
}

// command carries out a turn. Its notice confirms that it was done.
type command func(*turn) (views.Notice, error)

func (s *Server) takeTurn(run command) handler {
	return func(r *request) error {
		t := &turn{request: r, server: s, seen: parseSeen(r.form.Get("seen"))}
		var done views.Notice
		err := t.open()
		if err == nil {
			done, err = run(t)
		}
		if t.news.Notice, err = s.noticeFor(err, done); err != nil {
			return err
		}
		if t.next != "" {
			return r.leave(t.next)
		}
		return t.answer()
	}
}

// parseSeen reads "revision.resumes.discs.paused". Anything else is a page that is out of date.
func parseSeen(text string) player.Seen {
	if fields := strings.Split(text, "."); len(fields) == 4 {
		revision, err1 := strconv.Atoi(fields[0])
		resumes, err2 := strconv.Atoi(fields[1])
		discs, err3 := strconv.Atoi(fields[2])
		if errors.Join(err1, err2, err3) == nil {
			return player.Seen{Revision: revision, Resumes: resumes, Discs: discs, Paused: fields[3] == "true"}
		}
	}
	return player.Seen{Revision: -1}
}

// open takes the round from the form, if it is not one that the database holds.
func (t *turn) open() error {
	if t.cookieless {
		t.playUnsaved(player.New(mathrand.Uint64()), views.CookiesBlocked)
	}
	if !t.form.Has("round") {
		return nil
	}
	round, err := t.server.cookies.readRound(t.form.Get("round"))
	if err != nil {
		return errNotUnderstood
	}
	t.playUnsaved(round.Player, round.Why)
	return nil
}

func (t *turn) playUnsaved(p player.Player, why views.Saving) {
	p.Unsaved = true
	t.player, t.loaded, t.saving = p, true, why
}

// load is the round as it stands.
func (t *turn) load() player.Player {
	if !t.loaded {
		p, _, err := t.server.store.Player(t.id)
		if t.player, t.loaded = p, true; err != nil {
			t.server.logStorage(err)
			t.playUnsaved(p, views.NotWritable)
		}
		t.catchUp(p)
	}
	return t.player
}

// catchUp asks for the whole of a page to be renewed if another has acted since it was shown.
func (t *turn) catchUp(stored player.Player) {
	t.news.Panels = t.news.Panels || stored.Revision != t.seen.Revision
}

// update changes the round. If that cannot be saved, the round goes on unsaved.
func (t *turn) update(change func(p *player.Player, now time.Time) error) error {
	s := t.server
	if t.saving != views.Saved {
		return change(&t.player, s.now())
	}
	var before player.Stars
	p, err := s.store.UpdatePlayer(t.ctx(), t.id, func(p *player.Player, stored bool) error {
		before = p.Stars
		t.catchUp(*p)
		if err := change(p, s.now()); err != nil || stored {
			return err
		}
		return s.limits.newcomers.take(t.RealIP(), s.now())
	})
	if errors.Is(err, db.ErrUnavailable) {
		s.logStorage(err)
		t.playUnsaved(t.load(), views.NotWritable)
		return change(&t.player, s.now())
	}
	t.player, t.loaded = p, true
	t.news.Stars |= p.Stars &^ before
	return err
}

// answer shows the round. With JavaScript off it first finishes a pending reply, even
// after a refusal: a double click abandons the request that would have done so.
func (t *turn) answer() error {
	known := min(t.seen.Discs, t.load().Attempt.Cursor)
	if !t.htmx() && t.news.Notice != views.ReplyHeldUp {
		_, err := t.reply()
		if t.news.Notice, err = t.server.noticeFor(ignoring(err, attempt.ErrNoReplyPending), t.news.Notice); err != nil {
			return err
		}
	}
	t.news.Discs = t.player.Attempt.Cursor - max(known, t.player.Attempt.Start)
	round := views.Round{Player: t.player.AsSeen(t.seen), Now: t.server.now(), News: t.news, Saving: t.saving}
	if t.saving != views.Saved {
		var err error
		if round.Token, err = t.server.cookies.signRound(unsavedRound{t.player, t.saving}); err != nil {
			return err
		}
	}
	switch {
	case t.htmx():
		return sendPartial(t, views.Game(round))
	case t.saving != views.Saved:
		return t.server.sendGame(t.request, round)
	default:
		return t.seeOther("/#game", map[string]string{
			"live":   fmt.Sprint(round.Player.Revision, "-", round.Now.Unix()),
			"paused": when(round.Player.Attempt.Paused, "1"),
			"notice": string(t.news.Notice),
			"discs":  when(t.news.Discs > 0, strconv.Itoa(t.news.Discs)),
			"stars":  when(t.news.Stars != 0, strconv.Itoa(int(t.news.Stars))),
			"full":   when(t.full(), "1"),
		})
	}
}

func ignoring(err, harmless error) error {
	if errors.Is(err, harmless) {
		return nil
	}
	return err
}

// showGame shows a started round behind Resume, unless a plain POST has just led here.
// It cannot go by the stored pause: a page that is reloaded sends its pause after this request.
func (s *Server) showGame(r *request) error {
	t := &turn{request: r, server: s}
	round := views.Round{Player: t.load(), Now: s.now(), Saving: t.saving}

	var revision, sent int64
	_, err := fmt.Sscanf(r.form.Get("live"), "%d-%d", &revision, &sent)
	live := err == nil && revision == int64(round.Player.Revision) && round.Now.Sub(time.Unix(sent, 0)).Abs() < liveFor
	if live {
		round.News = views.News{Notice: r.notice(), Discs: r.number("discs", 0), Stars: player.Stars(r.number("stars", 0))}
	}
	if !live || r.form.Has("paused") {
		round.Player.Attempt.Hold()
	}
	return s.sendGame(r, round)
}

func (s *Server) sendGame(r *request, round views.Round) error {
	round.Full, round.Invite = r.full(), rand.Text()
	var err error
	if round.Matches, err = s.openMatches(r); err != nil {
		s.logStorage(err) // the round can be played without them
	}
	return sendPage(r, http.StatusOK, views.Game(round), round.Player.Settings)
}
