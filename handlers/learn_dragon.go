package handlers

import (
	"net/http"
	"strconv"

	"fourinarow/engine/dragon"
	"fourinarow/engine/exercise"
	"fourinarow/handlers/internal/web"
	"fourinarow/views"
)

func (a *learningArea) showDragon(r *request) error {
	record, err := a.Store.DragonRecord(r.ID)
	if err != nil {
		return err
	}
	p := a.Viewer(r.ID)
	return r.SendPage(http.StatusOK, views.Dragon(record, p), p.Settings)
}

// findDragon is the stage's game that the field "seed" names, or else the first that the player has yet to play.
func (a *learningArea) findDragon(r *request) (exercisePage, error) {
	stage, err := strconv.Atoi(r.Param("stage"))
	if err != nil || !dragon.Stage(stage).Valid() {
		return exercisePage{}, web.ErrNoPage
	}
	record, err := a.Store.DragonRecord(r.ID)
	if err != nil {
		return exercisePage{}, err
	}
	game := dragon.Game{Stage: dragon.Stage(stage), Seed: r.Number("seed", 0)}
	if game.Seed < 1 || game.Seed > dragon.MaxSeed {
		game = record.Next(game.Stage, 0)
	}
	return exercisePage{
		task: game.Task(),
		path: views.DragonGamePath(game),
		save: func(attempt exercise.Attempt) error {
			if err := r.EnsurePlayer(); err != nil {
				return err
			}
			return a.Store.RecordDragon(r.Ctx(), r.ID, game, attempt, a.Now())
		},
		page: func(state views.ExerciseState) (views.Page, error) { return views.DragonGame(state, game, record), nil },
	}, nil
}
