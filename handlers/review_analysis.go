package handlers

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"net/url"

	"fourinarow/engine/analysis"
	"fourinarow/engine/review"
	"fourinarow/handlers/internal/compute"
	"fourinarow/views"
)

// analysisArea serves the analysis board. All of its state is in the address.
type analysisArea struct {
	*searches
}

func (a *analysisArea) showAnalysis(r *request) (err error) {
	at := views.Position{Player: a.Viewer(r.ID), Origin: r.Origin(), Threats: r.Form.Has("threats")}
	if at.Place, at.Mistake = analysis.ReadQuery(r.Form); at.Mistake != nil {
		at.Place, at.Typed = keptPlace(r), cmp.Or(r.Form.Get("moves"), r.Form.Get("pos"))
	} else if at.Notice, err = a.noticeFor(move(r, &at), ""); err != nil {
		return err
	}
	at.Game = at.Place.Shown()
	if !at.Game.Board().Over() {
		if at.Work, err = a.score(r, &at); err != nil {
			return err
		}
	}
	return r.SendPage(statusFor(r, at.Mistake), views.Analysis(at), at.Player.Settings)
}

// keptPlace is where the page stood when a text was typed into it: the last good board.
func keptPlace(r *request) analysis.Place {
	query, _ := url.ParseQuery(r.Form.Get("keep"))
	place, _ := analysis.ReadQuery(query) // else the empty board
	return place
}

// statusFor tells a plain request that its text was refused. htmx would not show such an answer.
func statusFor(r *request, mistake error) int {
	if mistake != nil && !r.HTMX() {
		return http.StatusBadRequest
	}
	return http.StatusOK
}

// move does what the form's button asks.
func move(r *request, at *views.Position) (err error) {
	before := at.Place
	switch {
	case r.Form.Has("column"):
		at.Place, err = before.Drop(r.column())
		at.Dropped = err == nil
	case r.Form.Has("step"):
		at.Place = before.Step(r.Number("step", before.At))
		at.Dropped = at.Place.At == before.At+1
	case r.Form.Has("return"):
		at.Place = before.Return()
	case r.Form.Has("swap"):
		at.Place, _ = before.Swap()
	case r.Form.Has("keep"): // a field that was not changed keeps what it does not show, such as the moves after a set board
		if kept := keptPlace(r); kept.Written(r.Form.Get("moves")) {
			at.Place = kept.Step(kept.Game.Len())
		}
	case r.Form.Has("clear"):
		at.Place = analysis.Place{}
	}
	return err
}

// score finds each column's score, and then the best move's reason and line.
func (a *analysisArea) score(r *request, at *views.Position) (views.Work, error) {
	board := at.Game.Board()
	search := func(ctx context.Context) error {
		columns, err := a.solver.Columns(ctx, board)
		if err != nil {
			return err
		}
		at.Columns = columns
		at.Advice, err = review.Advise(ctx, a.solver, board)
		return err
	}
	if at.Mistake == nil {
		return a.coach(r, search)
	}
	// A page that asked again by itself would lose the text that is being mended.
	err := a.coachNow(r, search)
	if errors.Is(err, compute.ErrBusy) {
		return views.Busy, nil
	}
	return views.Ready, err
}
