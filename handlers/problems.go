package handlers

import (
	"context"
	"errors"
	"net/http"
	"os"
	"strconv"

	"github.com/labstack/echo/v4"

	"fourinarow/db"
	"fourinarow/views"
	"fourinarow/views/i18n"
)

// problemError is answered by a page of its own. An area may declare and return its own.
type problemError struct {
	status      int
	title, text i18n.Message
	retryAfter  int // in seconds, if waiting helps
}

func (p problemError) Error() string { return i18n.English().Text(p.text) }

var (
	errNoPage   = problemError{http.StatusNotFound, i18n.Say("problem.missing"), i18n.Say("problem.missing.text"), 0}
	errCutShort = problemError{http.StatusRequestTimeout, i18n.Say("problem.cut-short"), i18n.Say("problem.cut-short.text"), 0}
	errOurFault = problemError{http.StatusInternalServerError, i18n.Say("problem.fault"), i18n.Say("problem.fault.text"), 0}

	errDatabaseBusy = problemError{http.StatusServiceUnavailable, i18n.Say("problem.locked"), i18n.Say("problem.locked.text"), 2}

	// plainProblems words the statuses that Echo and its middleware give.
	plainProblems = []problemError{
		errNoPage,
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
		return errCutShort
	default:
		return echo.ErrBadRequest
	}
}

// problemFor is the one mapping from an error to a status and a page.
func (g *gateway) problemFor(c echo.Context, err error) problemError {
	if problem, ok := errors.AsType[problemError](err); ok {
		return problem
	}
	if limit, ok := errors.AsType[limitError](err); ok {
		seconds := limit.seconds()
		return problemError{http.StatusTooManyRequests, i18n.Say("problem.limit"), i18n.Say("problem.limit.text").Count(seconds), seconds}
	}
	if plain, ok := errors.AsType[*echo.HTTPError](err); ok {
		for _, problem := range plainProblems {
			if problem.status == plain.Code {
				return problem
			}
		}
	}
	switch {
	case errors.Is(c.Request().Context().Err(), context.Canceled): // an answer that is left unwritten would be a 200
		return errCutShort
	case errors.Is(err, db.ErrNotFound):
		return errNoPage
	case errors.Is(err, errBusy):
		return problemError{http.StatusTooManyRequests, i18n.Say("problem.busy"), i18n.Say("problem.busy.text"), 2}
	case errors.Is(err, db.ErrUnavailable):
		g.logStorage(err)
		return storageProblem(err)
	default:
		g.log.Error("a request failed", "route", c.Path(), "error", err)
		return errOurFault
	}
}

func storageProblem(err error) problemError {
	switch {
	case errors.Is(err, db.ErrBusy):
		return errDatabaseBusy
	case errors.Is(err, db.ErrDamaged):
		return problemError{http.StatusServiceUnavailable, i18n.Say("problem.damaged"), i18n.Say("problem.damaged.text"), 0}
	default:
		return problemError{http.StatusServiceUnavailable, i18n.Say("problem.database"), i18n.Say("problem.database.text"), 10}
	}
}

// handleError answers htmx with a sentence, which the page shows beside the board that it keeps.
func (g *gateway) handleError(err error, c echo.Context) {
	if c.Response().Committed {
		return
	}
	problem, r := g.problemFor(c, err), g.newRequest(c)
	if _, limited := errors.AsType[limitError](err); limited {
		pause(r.ctx(), refusalDelay)
	}
	if problem.retryAfter > 0 {
		c.Response().Header().Set("Retry-After", strconv.Itoa(problem.retryAfter))
	}
	r.id, _ = g.cookies.read(c.Request())
	if !r.htmx() {
		settings := g.viewer(r.id).Settings
		edition := r.edition(settings)
		err = r.sendPage(problem.status, views.Problem{Title: edition.Text(problem.title), Text: edition.Text(problem.text)}, settings)
	}
	if !c.Response().Committed { // also if the layout itself is what failed
		err = r.sendText(problem.status, problem.text)
	}
	if err != nil {
		g.log.Debug("an error page was not sent", "error", err)
	}
}
