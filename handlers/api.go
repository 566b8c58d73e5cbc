package handlers

import (
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strconv"

	"github.com/labstack/echo/v4"

	"fourinarow/engine"
	"fourinarow/engine/notation"
	"fourinarow/engine/solver"
	"fourinarow/handlers/internal/compute"
	"fourinarow/handlers/internal/limit"
)

//go:embed api_openapi.json
var openAPI []byte

// apiHandler gives the JSON for a query. It knows no player, so any cache may keep its answer.
type apiHandler func(c echo.Context, query url.Values) ([]byte, error)

func describeAPI(echo.Context, url.Values) ([]byte, error) { return openAPI, nil }

// apiError is the answer to a request that fails.
type apiError struct {
	Code    string `json:"code"`
	Message string `json:"error"`

	status     int
	retryAfter int // in seconds, if waiting helps
}

func (e *apiError) Error() string { return e.Message }

func badRequest(code string, cause error) *apiError {
	return &apiError{Code: code, Message: cause.Error(), status: http.StatusBadRequest}
}

// apiErrorFor is the one mapping from an error to a status and a code.
func apiErrorFor(err error) *apiError {
	if known, ok := errors.AsType[*apiError](err); ok {
		return known
	}
	if limited, ok := errors.AsType[limit.Error](err); ok {
		return &apiError{"rate-limit", "this address has asked for too many searches", http.StatusTooManyRequests, limited.Seconds()}
	}
	switch {
	case errors.Is(err, engine.ErrGameOver):
		return badRequest("game-over", err)
	case errors.Is(err, compute.ErrBusy), errors.Is(err, solver.ErrUnknown), errors.Is(err, context.Canceled), errors.Is(err, context.DeadlineExceeded):
		return &apiError{"busy", "the solver is busy", http.StatusServiceUnavailable, 2}
	default:
		return nil
	}
}

func (h apiHandler) serve(c echo.Context) error {
	header := c.Response().Header()
	header.Set("Access-Control-Allow-Origin", "*")
	header.Set("Cross-Origin-Resource-Policy", "cross-origin")
	// A query that is partly dropped would be answered as the empty board.
	query, err := url.ParseQuery(c.Request().URL.RawQuery)
	var body []byte
	if err != nil {
		err = badRequest("bad-query", fmt.Errorf("the query must be percent-encoded: %w", err))
	} else if body, err = h(c, query); err == nil {
		header.Set("Cache-Control", "public, max-age=86400")
		return c.JSONBlob(http.StatusOK, body)
	}
	failure := apiErrorFor(err)
	if failure == nil {
		return err
	}
	if failure.retryAfter > 0 {
		header.Set("Retry-After", strconv.Itoa(failure.retryAfter))
		header.Set("Access-Control-Expose-Headers", "Retry-After")
		limit.Delay(c.Request().Context())
	}
	return c.JSON(failure.status, failure)
}

// allowAnyOrigin answers the preflight of a browser whose script adds headers of its own.
func allowAnyOrigin(c echo.Context) error {
	header := c.Response().Header()
	header.Set("Access-Control-Allow-Origin", "*")
	header.Set("Access-Control-Allow-Headers", "*")
	header.Set("Access-Control-Max-Age", "86400")
	return c.NoContent(http.StatusNoContent)
}

// readGame takes the position in moves or pos, in any notation.
func readGame(query url.Values) (engine.Game, error) {
	position, err := notation.ReadQuery(query)
	if notation.CountsFromZero(err) {
		err = fmt.Errorf("%w: columns count from 1", err)
	}
	if err != nil {
		return engine.Game{}, badRequest("bad-position", err)
	}
	return position.Game, nil
}

// search runs below every player's search. It is called again if it had to give way.
func (a *apiArea) search(c echo.Context, search func(context.Context) error) error {
	if err := a.Limits.API.Take(c.RealIP(), a.Now()); err != nil {
		return err
	}
	job := compute.Job{Client: limit.Client(c.RealIP()), Priority: compute.Script, Wait: searchWait, Timeout: searchTimeout}
	return a.pool.Run(c.Request().Context(), job, search)
}

func encode[T any](answer T, err error) ([]byte, error) {
	if err != nil {
		return nil, err
	}
	return json.Marshal(answer)
}
