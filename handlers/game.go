package handlers

import (
	"context"
	"crypto/rand"
	"fmt"
	"maps"
	"net/http"
	"strconv"
	"time"

	"fourinarow/engine"
	"fourinarow/engine/attempt"
	"fourinarow/engine/player"
	"fourinarow/engine/solver"
	"fourinarow/views"
)

// liveFor is how long the address that follows a plain POST shows the round without Resume.
const liveFor = 30 * time.Second

// gameArea serves the first page, on which rounds are played.
type gameArea struct {
	*searches
	matches           *matchArea
	opponent          func(context.Context, *solver.Solver, engine.Opponent, engine.Board, uint64) (engine.Column, error)
	quickReplyTimeout time.Duration
}

func newGameArea(searches *searches, matches *matchArea) *gameArea {
	return &gameArea{searches, matches, yieldingReply, defaultQuickReplyTimeout}
}

var gameRefusals = []refusal{
	{player.ErrStale, views.Stale},
	{player.ErrBoardChanged, views.BoardChanged},
	{attempt.ErrPaused, views.RoundPaused},
	{attempt.ErrReplyPending, views.ReplyPending},
	{attempt.ErrWarned, views.WarningWaits},
	{attempt.ErrNoWarning, ""},
	{attempt.ErrNothingToUndo, views.NothingToUndo},
	{attempt.ErrNothingToRedo, views.NothingToRedo},
	{attempt.ErrNothingToRestart, views.NothingToRestart},
	{attempt.ErrNoReplyPending, ""},
	{attempt.ErrClockStopped, ""},
	{errNoSuchRung, views.NoSuchRung},
	{errReplyHeldUp, views.ReplyHeldUp},
}

// showGame shows a started round behind Resume, unless a plain POST has just led here.
// It cannot go by the stored pause: a page that is reloaded sends its pause after this request.
func (a *gameArea) showGame(r *request) error {
	current := round{services: a.services, request: r}
	shown := views.Round{Player: current.load(), Now: a.Now(), Saving: current.saving, Newcomer: r.Cookieless}
	shown.AtLanguage = r.Form.Get("setting") == "language"

	var revision, sent int64
	_, err := fmt.Sscanf(r.Form.Get("live"), "%d-%d", &revision, &sent)
	live := err == nil && revision == int64(shown.Player.Revision) && shown.Now.Sub(time.Unix(sent, 0)).Abs() < liveFor
	if live {
		shown.News = views.News{Notice: r.notice(), Discs: r.Number("discs", 0), Stars: player.Stars(r.Number("stars", 0))}
	}
	if !live || r.Form.Has("paused") {
		shown.Player.Attempt.Hold()
	}
	return a.sendGame(r, shown)
}

// leadToGame answers a plain POST with the address at which showGame shows the same.
func (a *gameArea) leadToGame(r *request, shown views.Round) error {
	news := shown.News
	fields := map[string]string{
		"live":   fmt.Sprint(shown.Player.Revision, "-", shown.Now.Unix()),
		"paused": when(shown.Player.Attempt.Paused, "1"),
		"notice": string(news.Notice),
		"discs":  when(news.Discs > 0, strconv.Itoa(news.Discs)),
		"stars":  when(news.Stars != 0, strconv.Itoa(int(news.Stars))),
		"full":   when(r.full(), "1"),
	}
	maps.Copy(fields, a.matches.inviteDraft(r))
	return r.SeeOther("/#game", fields)
}

func (a *gameArea) sendGame(r *request, shown views.Round) error {
	shown.Full, shown.Invite = r.full(), rand.Text()
	a.addDaily(r, &shown)
	if err := a.matches.describe(r, &shown); err != nil {
		a.LogStorage(err) // the round can be played without them
	}
	return r.SendPage(http.StatusOK, views.Game(shown), shown.Player.Settings)
}
