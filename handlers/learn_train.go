package handlers

import (
	"errors"
	"hash/crc32"
	"net/http"
	"time"

	"fourinarow/db"
	"fourinarow/engine"
	"fourinarow/engine/train"
	"fourinarow/handlers/internal/web"
	"fourinarow/views"
	"fourinarow/views/i18n"
)

var errNotInTraining = web.Problem(http.StatusNotFound, i18n.Say("train.missing"), i18n.Say("train.missing.text"), 0)

// train leads to the next position. It waits for the latest game to be judged, unless
// the field "after" says that the player is under way, and which position they have left.
func (a *learningArea) train(r *request) error {
	judged, err := a.judgedGames(r, func(games train.Games) bool { return games[0].Judged })
	if err != nil {
		return err
	}
	if judged.Work != views.Ready {
		return r.SendPage(http.StatusOK, views.TrainWaiting(judged), a.Viewer(r.ID).Settings)
	}
	now := a.localNow(r)
	queue, err := a.Store.Queue(r.ID, train.DayOf(now))
	if err != nil {
		return err
	}
	var after *engine.Game
	if left, err := engine.Parse(r.Form.Get("after")); err == nil && r.Form.Get("after") != "" {
		after = &left
	}
	next := queue.Next(after, now, uint64(crc32.ChecksumIEEE([]byte(r.ID))))
	return r.SeeOther(views.TrainingPath(next), map[string]string{"notice": string(r.notice())})
}

// findTraining is a shipped puzzle, an opening, or a position from the visitor's own games.
func (a *learningArea) findTraining(r *request) (exercisePage, error) {
	position, err := engine.Parse(r.Param("position"))
	if err != nil {
		return exercisePage{}, web.ErrNoPage
	}
	stored, err := a.puzzleState(r, position)
	if err != nil {
		return exercisePage{}, err
	}
	task, ok := stored.Card.Task()
	if !ok {
		return exercisePage{}, errNotInTraining
	}
	return exercisePage{
		task: task, path: views.TrainingPath(position), skipTo: views.TrainPathAfter(position),
		save: a.eventSaver(r, position, train.Event{InTrain: true}),
		page: func(state views.ExerciseState) (views.Page, error) {
			games, err := a.Store.Games(r.ID)
			return views.Training(state, stored, games), err
		},
	}, nil
}

func (a *learningArea) showProgress(r *request) error {
	judged, err := a.judgedGames(r, func(train.Games) bool { return false })
	if err != nil {
		return err
	}
	learning, err := a.learning(r, judged.Games)
	if err != nil {
		return err
	}
	return r.SendPage(http.StatusOK, views.Progress(learning, judged), learning.Player.Settings)
}

// learning is how the visitor stands.
func (a *learningArea) learning(r *request, games train.Games) (l views.Learning, err error) {
	l.Games, l.Now = games, a.localNow(r)
	if l.Player, _, err = a.Store.Player(r.ID); err != nil {
		return l, err
	}
	if l.Learner, err = a.Store.Learner(r.ID); err != nil {
		return l, err
	}
	if l.Dragon, err = a.Store.DragonRecord(r.ID); err != nil {
		return l, err
	}
	if l.Lessons, err = a.Store.LessonProgress(r.ID); err != nil {
		return l, err
	}
	l.Due, err = a.Store.DueCount(r.ID, train.DayOf(l.Now))
	return l, err
}

// judgedGames queues the visitor's unjudged games and taken-back discs, and waits one slice of a page's work for
// all of them, or for the discs and enough games. A request with the field "after" does not wait.
func (a *learningArea) judgedGames(r *request, enough func(train.Games) bool) (j views.Judged, err error) {
	wait := firstSlice
	if r.Form.Has("wait") {
		wait = laterSlice
	}
	for deadline := time.After(wait); ; {
		discs, err := a.Store.TakenBack(r.ID)
		if err == nil {
			j.Games, err = a.Store.Games(r.ID)
		}
		if err != nil || len(discs) == 0 && j.Games.Judged() == len(j.Games) {
			return j, err
		}
		turn := a.judge.Queue(r.ID, len(discs) > 0 || !j.Games[0].Judged)
		if r.Form.Has("after") || len(discs) == 0 && enough(j.Games) {
			return j, nil
		}
		select {
		case <-turn.Done:
		case <-deadline:
			j.Work = views.Working
			return j, nil
		case <-r.Ctx().Done():
			return j, r.Ctx().Err()
		}
		if turn.Err != nil {
			j.Work, j.Unsaved = views.Busy, errors.Is(turn.Err, db.ErrUnavailable) && !errors.Is(turn.Err, db.ErrBusy)
			return j, nil
		}
	}
}
