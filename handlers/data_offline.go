package handlers

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"sync"
	"time"
	"unicode/utf8"

	"github.com/labstack/echo/v4"

	"fourinarow/db"
	"fourinarow/engine"
	"fourinarow/engine/player"
	"fourinarow/handlers/internal/web"
	"fourinarow/static"
	"fourinarow/views"
	"fourinarow/views/i18n"
)

// maxOffline is the most that is believed of a game's age, and of its active time.
const maxOffline = web.CookieMaxAge * time.Second

// offlineArea serves the offline board and its service worker, and takes the games that come back.
type offlineArea struct {
	*services
	workers sync.Map // of each language's script, by its tag
}

// showBoard is the same for everybody who reads a language. It starts no player.
func (a *offlineArea) showBoard(c echo.Context) error {
	r := a.Peek(c)
	renderer := r.PageRenderer(c.QueryParam("language"))
	return r.SendHTML(http.StatusOK, renderer, func(w *bytes.Buffer) error {
		err := renderer.Render(w, views.Offline(), player.System)
		if err == nil && c.Request().URL.RequestURI() == views.OfflineAddress(renderer.Tag()) {
			c.Response().Header().Set("Cache-Control", "max-age=86400") // the address does not change with the wording
		} else {
			r.ReplaceSignedOut() // so that the board does not show the games of who the browser was
		}
		return err
	})
}

func (a *offlineArea) serveWorker(c echo.Context) error {
	renderer := views.RendererFor(c.QueryParam("language"))
	cached, ok := a.workers.Load(renderer.Tag())
	if !ok {
		script, err := workerScript(renderer)
		if err != nil {
			return err
		}
		cached, _ = a.workers.LoadOrStore(renderer.Tag(), script)
	}
	script := cached.(static.File)
	return c.Blob(http.StatusOK, script.ContentType, script.Content)
}

// workerScript starts with a digest of the page that the worker keeps. A browser
// replaces a worker whose text has changed, so any change to the page or its files does that.
func workerScript(renderer *views.Renderer) (static.File, error) {
	digest := sha256.New()
	err := renderer.Render(digest, views.Offline(), player.System)
	script, _ := static.Find("", "js/worker.js") // they are embedded
	push, _ := static.Find("", "js/push-worker.js")
	head := fmt.Appendf(nil, "self.board={digest:\"%x\",address:%q};", digest.Sum(nil)[:8], views.OfflineAddress(renderer.Tag()))
	return static.File{ContentType: script.ContentType, Content: slices.Concat(head, script.Content, []byte(";"), push.Content)}, err
}

// showResult tells the offline board the first result of the attempt that its round continues, or "none".
func (a *offlineArea) showResult(r *request) error {
	began, _ := parseBegan(r.Form.Get("attempt")) // no entry has the zero time
	entry, err := a.Store.Entry(r.ID, began)
	if ignoring(err, db.ErrNotFound) != nil {
		return err
	}
	return r.SendText(http.StatusOK, i18n.Verbatim(cmp.Or(when(entry.Result != engine.Unfinished, entry.Result.String()), "none")))
}

// receive takes one game. The script forgets it after a 204, and after a 413 or a 422, whose text it shows. Otherwise it tries again.
func (a *offlineArea) receive(r *request) error {
	game, err := parseOfflineGame(r.Form, a.Now())
	if err == nil && r.SignedOut() {
		err = player.ErrOtherPlayer
	}
	if err == nil {
		err = r.EnsurePlayer()
	}
	if err == nil {
		err = a.Store.CountOffline(r.Ctx(), r.ID, game)
	}
	switch cause := offlineRefusal(err); {
	case err == nil:
		return r.NoContent(http.StatusNoContent)
	case !cause.Empty():
		return r.SendText(http.StatusUnprocessableEntity, cause)
	case errors.Is(err, web.ErrNeedsCookies):
		if !game.Owned && r.Form.Get("visited") == "" { // the offline page sets no cookie, so a newcomer's first comes with this
			r.StartPlayer()
		}
		return r.SendText(http.StatusForbidden, views.NeedsCookies.Message())
	default:
		return err
	}
}

var errTooManyMoves = errors.New("the game has more moves than the board has cells")

// offlineRefusal is the cause for which a game can never be counted, if the error is one.
func offlineRefusal(err error) i18n.Message {
	if move, ok := errors.AsType[*engine.MoveError](err); ok {
		return i18n.Say("offline.refused.illegal").Number("Move", move.Number)
	}
	switch {
	case errors.Is(err, errTooManyMoves):
		return i18n.Say("offline.refused.long")
	case errors.Is(err, player.ErrUnfinished):
		return i18n.Say("offline.refused.unfinished")
	case errors.Is(err, player.ErrDecided):
		return i18n.Say("offline.refused.decided")
	case errors.Is(err, player.ErrOtherPlayer), errors.Is(err, db.ErrSignedOut):
		return i18n.Say("offline.refused.stranger")
	case errors.Is(err, player.ErrOtherRound), errors.Is(err, errNotUnderstood):
		return views.NotUnderstood.Message()
	default:
		return i18n.Message{}
	}
}

// parseOfflineGame replays the game. Its end is given as an age, since the browser's clock may be wrong.
func parseOfflineGame(form url.Values, now time.Time) (g player.OfflineGame, err error) {
	if utf8.RuneCountInString(form.Get("moves")) > engine.Cells {
		return g, errTooManyMoves
	}
	if g.Game, err = engine.Parse(form.Get("moves")); err != nil {
		return g, errors.Join(err, errNotUnderstood)
	}
	number := func(name string) (n int64) {
		if text := form.Get(name); text != "" && err == nil {
			n, err = strconv.ParseInt(text, 10, 64)
		}
		return max(n, 0)
	}
	duration := func(name string) time.Duration {
		return time.Duration(min(number(name), maxOffline.Milliseconds())) * time.Millisecond
	}
	g.ID, g.Revision, g.Practice = number("id"), int(number("revision")), form.Get("practice") == "true"
	g.Preset, g.Start = form.Get("start") != "", int(min(number("start"), engine.Cells))
	g.Active, g.Ended = duration("active"), now.Add(-duration("age"))
	if began := number("attempt"); began > 0 {
		g.Continues = time.UnixMicro(began)
	}
	if g.Owned = form.Get("owner") != ""; g.Owned && err == nil {
		g.Origin, err = views.ReadOwner(form.Get("owner"))
	}
	if err != nil || g.ID == 0 {
		return g, errNotUnderstood
	}
	return g, nil
}
