package handlers

import (
	"errors"
	"slices"

	"fourinarow/db"
	"fourinarow/engine"
	"fourinarow/handlers/internal/compute"
	"fourinarow/handlers/internal/web"
	"fourinarow/views"
)

var errNotUnderstood = errors.New("the form has a value that no page sends")

// refusal is an error that changes nothing, and is answered by the current page with a notice.
type refusal struct {
	err    error
	notice views.Notice
}

// refusals is each area's own, and then those that any may meet.
var refusals = slices.Concat(gameRefusals, matchRefusals, roomRefusals, learningRefusals, dataRefusals, []refusal{
	{errNotUnderstood, views.NotUnderstood},
	{engine.ErrNoSuchColumn, views.NoSuchColumn},
	{engine.ErrColumnFull, views.ColumnFull},
	{engine.ErrGameOver, views.GameOver},
	{compute.ErrBusy, views.CoachBusy},
	{web.ErrNeedsCookies, views.NeedsCookies},
	{db.ErrBusy, views.DatabaseBusy},
	{db.ErrUnavailable, views.NotSaved},
})

// noticeFor is the notice for an action that ended with err: done if it succeeded.
// An error that is no refusal is passed on.
func (s *services) noticeFor(err error, done views.Notice) (views.Notice, error) {
	if err == nil {
		return done, nil
	}
	if errors.Is(err, db.ErrUnavailable) {
		s.LogStorage(err)
	}
	for _, refusal := range refusals {
		if errors.Is(err, refusal.err) {
			return refusal.notice, nil
		}
	}
	return "", err
}

func ignoring(err, harmless error) error {
	if errors.Is(err, harmless) {
		return nil
	}
	return err
}
