package web

import (
	"context"
	"errors"
	"net/http"
	"os"
	"strconv"

	"github.com/labstack/echo/v4"

	"fourinarow/db"
	"fourinarow/handlers/internal/compute"
	"fourinarow/handlers/internal/limit"
	"fourinarow/views"
	"fourinarow/views/i18n"
)

// ProblemError is answered by a page of its own. An area may declare and return its own.
type ProblemError struct {
	Status      int
	Title, Text i18n.Message
	RetryAfter  int // in seconds, if waiting helps
}

// Problem makes a [ProblemError].
func Problem(status int, title, text i18n.Message, retryAfter int) ProblemError {
	return ProblemError{status, title, text, retryAfter}
}

func (p ProblemError) Error() string { return i18n.English().Text(p.Text) }

// The problems that any area may meet.
var (
	ErrNoPage   = ProblemError{http.StatusNotFound, i18n.Say("problem.missing"), i18n.Say("problem.missing.text"), 0}
	ErrCutShort = ProblemError{http.StatusRequestTimeout, i18n.Say("problem.cut-short"), i18n.Say("problem.cut-short.text"), 0}
	errOurFault = ProblemError{http.StatusInternalServerError, i18n.Say("problem.fault"), i18n.Say("problem.fault.text"), 0}

	ErrDatabaseBusy = ProblemError{http.StatusServiceUnavailable, i18n.Say("problem.locked"), i18n.Say("problem.locked.text"), 2}

	// plainProblems words the statuses that Echo and its middleware give.
	plainProblems = []ProblemError{
		ErrNoPage,
		{http.StatusBadRequest, i18n.Say("problem.unreadable"), i18n.Say("problem.unreadable.text"), 0},
		{http.StatusForbidden, i18n.Say("problem.cross-site"), i18n.Say("problem.cross-site.text"), 0},
		{http.StatusMethodNotAllowed, i18n.Say("problem.method"), i18n.Say("problem.method.text"), 0},
		{http.StatusRequestEntityTooLarge, i18n.Say("problem.large"), i18n.Say("problem.large.text"), 0},
	}
)

func badForm(err error) error {
	switch {
	case errors.Is(err, echo.ErrStatusRequestEntityTooLarge):
		return err
	case errors.Is(err, os.ErrDeadlineExceeded):
		return ErrCutShort
	default:
		return echo.ErrBadRequest
	}
}

// problemFor is the one mapping from an error to a status and a page.
func (g *Gateway) problemFor(c echo.Context, err error) ProblemError {
	if problem, ok := errors.AsType[ProblemError](err); ok {
		return problem
	}
	if limited, ok := errors.AsType[limit.Error](err); ok {
		seconds := limited.Seconds()
		return ProblemError{http.StatusTooManyRequests, i18n.Say("problem.limit"), i18n.Say("problem.limit.text").Count(seconds), seconds}
	}
	if plain, ok := errors.AsType[*echo.HTTPError](err); ok {
		for _, problem := range plainProblems {
			if problem.Status == plain.Code {
				return problem
			}
		}
	}
	switch {
	case errors.Is(c.Request().Context().Err(), context.Canceled): // an answer that is left unwritten would be a 200
		return ErrCutShort
	case errors.Is(err, db.ErrSignedOut): // while the request was under way
		return ErrCutShort
	case errors.Is(err, db.ErrNotFound):
		return ErrNoPage
	case errors.Is(err, compute.ErrBusy):
		return ProblemError{http.StatusTooManyRequests, i18n.Say("problem.busy"), i18n.Say("problem.busy.text"), 2}
	case errors.Is(err, db.ErrUnavailable):
		g.LogStorage(err)
		return storageProblem(err)
	default:
		g.Log.Error("a request failed", "route", c.Path(), "error", err)
		return errOurFault
	}
}

func storageProblem(err error) ProblemError {
	switch {
	case errors.Is(err, db.ErrBusy):
		return ErrDatabaseBusy
	case errors.Is(err, db.ErrDamaged):
		return ProblemError{http.StatusServiceUnavailable, i18n.Say("problem.damaged"), i18n.Say("problem.damaged.text"), 0}
	default:
		return ProblemError{http.StatusServiceUnavailable, i18n.Say("problem.database"), i18n.Say("problem.database.text"), 10}
	}
}

// handleError answers htmx with a sentence, which the page shows beside the board that it keeps.
func (g *Gateway) handleError(err error, c echo.Context) {
	if c.Response().Committed {
		return
	}
	problem, r := g.problemFor(c, err), g.Peek(c)
	if _, limited := errors.AsType[limit.Error](err); limited {
		limit.Delay(r.Ctx())
	}
	if problem.RetryAfter > 0 {
		c.Response().Header().Set("Retry-After", strconv.Itoa(problem.RetryAfter))
	}
	if !r.HTMX() {
		settings := g.Viewer(r.ID).Settings
		renderer := r.Renderer(settings)
		err = r.SendPage(problem.Status, views.Problem{Title: renderer.Text(problem.Title), Text: renderer.Text(problem.Text)}, settings)
	}
	if !c.Response().Committed { // also if the layout itself is what failed
		err = r.SendText(problem.Status, problem.Text)
	}
	if err != nil {
		g.Log.Debug("an error page was not sent", "error", err)
	}
}
