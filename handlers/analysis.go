package handlers

import (
	"cmp"
	"context"
	"net/http"

	"fourinarow/engine"
	"fourinarow/views"
)

// analysisArea serves the analysis board.
type analysisArea struct {
	*searches
}

func (a *analysisArea) route(r router) {
	r.get("/analysis", a.showAnalysis)
}

func (a *analysisArea) showAnalysis(r *request) error {
	at := views.Position{Player: a.viewer(r.id), Origin: r.origin()}
	text := cmp.Or(r.form.Get("moves"), r.form.Get("pos"))
	status := http.StatusOK
	if at.Game, at.Mistake = engine.Parse(text); at.Mistake != nil {
		if at.Typed = text; !r.htmx() {
			status = http.StatusBadRequest
		}
	}
	at.Game = at.Game.Prefix(r.number("at", engine.Cells))

	var err error
	if r.form.Has("column") {
		at.Game, err = at.Game.Drop(r.column())
		at.Dropped = err == nil
		if at.Notice, err = a.noticeFor(err, ""); err != nil {
			return err
		}
	}
	if board := at.Game.Board(); !board.Over() && at.Mistake == nil {
		at.Work, err = a.coach(r, func(ctx context.Context) (err error) {
			at.Columns, err = a.solver.Columns(ctx, board)
			return err
		})
		if err != nil {
			return err
		}
	}
	return r.sendPage(status, views.Analysis(at), at.Player.Settings)
}
