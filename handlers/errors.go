package handlers

import (
	"context"
	"errors"
	"fmt"
	"math"
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"fourinarow/db"
	"fourinarow/engine"
	"fourinarow/engine/attempt"
	"fourinarow/engine/match"
	"fourinarow/engine/player"
	"fourinarow/engine/puzzle"
	"fourinarow/views"
)

var (
	errNotUnderstood = errors.New("the form has a value that no page sends")
	errNeedsCookies  = errors.New("cookies are blocked")
	errReplyHeldUp   = errors.New("the reply could not be searched for")
	errNoSuchMatch   = errors.New("no match has that link")
)

// refusals is the errors that change nothing, and are answered by the current board with a notice.
var refusals = []struct {
	err    error
	notice views.Notice
}{
	{player.ErrStale, views.Stale},
	{match.ErrStale, views.Stale},
	{errNotUnderstood, views.NotUnderstood},
	{puzzle.ErrNotAnAttempt, views.NotUnderstood},
	{engine.ErrNoSuchColumn, views.NoSuchColumn},
	{engine.ErrColumnFull, views.ColumnFull},
	{engine.ErrGameOver, views.GameOver},
	{attempt.ErrPaused, views.RoundPaused},
	{attempt.ErrReplyPending, views.ReplyPending},
	{attempt.ErrNothingToUndo, views.NothingToUndo},
	{attempt.ErrNothingToRedo, views.NothingToRedo},
	{attempt.ErrNothingToRestart, views.NothingToRestart},
	{attempt.ErrNoReplyPending, ""},
	{attempt.ErrClockStopped, ""},
	{match.ErrSeatTaken, views.SeatTaken},
	{match.ErrSeated, views.Seated},
	{match.ErrWatching, views.Watching},
	{match.ErrNoOpponent, views.NoOpponent},
	{match.ErrNotYourTurn, views.NotYourTurn},
	{match.ErrUnfinished, views.Unfinished},
	{errReplyHeldUp, views.ReplyHeldUp},
	{errBusy, views.CoachBusy},
	{errNeedsCookies, views.NeedsCookies},
	{db.ErrUnavailable, views.NotSaved},
}

// noticeFor is the notice for an action that ended with err: done if it succeeded.
// An error that is no refusal is passed on.
func (s *Server) noticeFor(err error, done views.Notice) (views.Notice, error) {
	if err == nil {
		return done, nil
	}
	if errors.Is(err, db.ErrUnavailable) {
		s.logStorage(err)
	}
	for _, refusal := range refusals {
		if errors.Is(err, refusal.err) {
			return refusal.notice, nil
		}
	}
	return "", err
}

func (s *Server) logStorage(err error) {
	s.storageLog.Do(func() { s.log.Error("the database failed", "error", err) })
}

func badForm(err error) error {
	if errors.Is(err, echo.ErrStatusRequestEntityTooLarge) {
		return err
	}
	return echo.ErrBadRequest
}

var problems = map[int]views.Problem{
	http.StatusBadRequest:            {Title: "That made no sense", Text: "The request could not be read, so nothing changed."},
	http.StatusForbidden:             {Title: "Not from here", Text: "That request came from another site, so nothing changed."},
	http.StatusNotFound:              {Title: "Nothing in this column", Text: "There is no page at this address. Your game is where you left it."},
	http.StatusMethodNotAllowed:      {Title: "Not that way", Text: "This address does not take that kind of request, so nothing changed."},
	http.StatusRequestEntityTooLarge: {Title: "That was too much", Text: "The request was too large, so nothing changed."},
	http.StatusInternalServerError:   {Title: "Something went wrong", Text: "The fault is on our side. Every move that was answered is saved."},
}

// problemFor is the one mapping from an error to a status and a page.
func (s *Server) problemFor(c echo.Context, err error) (int, views.Problem) {
	retryAfter := func(seconds int) { c.Response().Header().Set("Retry-After", strconv.Itoa(seconds)) }
	if limit, ok := errors.AsType[limitError](err); ok {
		seconds := max(1, int(math.Ceil(limit.wait.Seconds())))
		retryAfter(seconds)
		text := fmt.Sprintf("Too many requests have come from your address. Nothing changed: try again in %d s.", seconds)
		return http.StatusTooManyRequests, views.Problem{Title: "Not so fast", Text: text}
	}
	if plain, ok := errors.AsType[*echo.HTTPError](err); ok && plain.Code < 500 && problems[plain.Code].Title != "" {
		return plain.Code, problems[plain.Code]
	}
	switch {
	case errors.Is(err, errNoSuchMatch), errors.Is(err, match.ErrExpired):
		return http.StatusNotFound, views.Problem{Title: "No match here", Text: "The link is incomplete, or the invitation has expired: they last a week. Ask for a new one."}
	case errors.Is(err, db.ErrNotFound), errors.Is(err, puzzle.ErrNoPuzzle):
		return http.StatusNotFound, problems[http.StatusNotFound]
	case errors.Is(err, errBusy):
		retryAfter(2)
		return http.StatusTooManyRequests, views.Problem{Title: "The coach is busy", Text: "Many players are being coached just now. Reload the page in a moment."}
	case errors.Is(err, errTooManyStreams):
		retryAfter(10)
		return http.StatusServiceUnavailable, views.Problem{Title: "Too many live matches", Text: "The server has no room for another live connection. The match itself still works."}
	case errors.Is(err, db.ErrUnavailable):
		s.logStorage(err)
		retryAfter(10)
		return http.StatusServiceUnavailable, views.Problem{Title: "Out of reach", Text: "The server cannot use its database just now. Try again in a moment."}
	default:
		s.log.Error("a request failed", "route", c.Path(), "error", err)
		return http.StatusInternalServerError, problems[http.StatusInternalServerError]
	}
}

// handleError answers htmx with a sentence, which the page shows beside the board that it keeps.
func (s *Server) handleError(err error, c echo.Context) {
	if c.Response().Committed || errors.Is(c.Request().Context().Err(), context.Canceled) {
		return
	}
	status, problem := s.problemFor(c, err)
	if r := (request{Context: c}); !r.htmx() {
		id, _ := s.cookies.read(c.Request())
		err = sendPage(c, status, problem, s.viewer(id).Settings)
	}
	if !c.Response().Committed { // also if the layout itself is what failed
		err = c.String(status, problem.Text)
	}
	if err != nil {
		s.log.Debug("an error page was not sent", "error", err)
	}
}
