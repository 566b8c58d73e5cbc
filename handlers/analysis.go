package handlers

import (
	"cmp"
	"context"
	"net/http"

	"fourinarow/engine"
	"fourinarow/views"
)

func (s *Server) showAnalysis(r *request) error {
	at := views.Position{Player: s.viewer(r.id), Origin: s.origin(r)}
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
		if at.Notice, err = s.noticeFor(err, ""); err != nil {
			return err
		}
	}
	if board := at.Game.Board(); !board.Over() && at.Mistake == nil {
		at.Work, err = s.coach(r, func(ctx context.Context) (err error) {
			at.Columns, err = s.solver.Columns(ctx, board)
			return err
		})
		if err != nil {
			return err
		}
	}
	return sendPage(r, status, views.Analysis(at), at.Player.Settings)
}
