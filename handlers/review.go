package handlers

import (
	"context"
	"net/http"

	lru "github.com/hashicorp/golang-lru/v2"

	"fourinarow/engine"
	"fourinarow/engine/player"
	"fourinarow/engine/review"
	"fourinarow/views"
)

const keptReviews = 500

// reviews keeps the latest reviews, finished or not, so that stepping through one costs no search.
type reviews struct {
	cache *lru.Cache[reviewKey, *review.Review]
}

type reviewKey struct {
	game  engine.Game
	start int
}

func newReviews() reviews {
	cache, _ := lru.New[reviewKey, *review.Review](keptReviews) // the size is positive
	return reviews{cache}
}

func (r reviews) of(entry player.Entry) *review.Review {
	key := reviewKey{entry.Game, entry.Start}
	found, ok := r.cache.Get(key)
	if !ok {
		found = review.New(entry.Game, entry.Start)
		r.cache.Add(key, found)
	}
	return found
}

// reviewArea serves the review of a game.
type reviewArea struct {
	*searches
	reviews reviews
}

func newReviewArea(searches *searches) *reviewArea { return &reviewArea{searches, newReviews()} }

func (a *reviewArea) route(r router) {
	r.get("/history/:began", a.reviewEntry)
	r.get("/review", a.reviewGame)
}

// reviewEntry reviews a game from the visitor's own history.
func (a *reviewArea) reviewEntry(r *request) error {
	began, _ := parseBegan(r.Param("began")) // no entry has the zero time
	entry, err := a.store.Entry(r.id, began)
	if err != nil {
		return err
	}
	return a.showReview(r, views.Study{Entry: entry, Owned: true})
}

// reviewGame reviews any game. One that cannot be read goes to the analysis board, which says why.
func (a *reviewArea) reviewGame(r *request) error {
	game, err := engine.Parse(r.form.Get("moves"))
	if err != nil {
		return r.seeOther("/analysis", map[string]string{"moves": r.form.Get("moves")})
	}
	start := game.Prefix(r.number("start", 0)).Len()
	return a.showReview(r, views.Study{Entry: player.Entry{Game: game, Start: start}})
}

func (a *reviewArea) showReview(r *request, study views.Study) (err error) {
	study.Settings, study.Review = a.viewer(r.id).Settings, a.reviews.of(study.Entry)
	study.At = study.Entry.Game.Len()
	if study.Asked = r.form.Has("at"); study.Asked {
		study.At = stepOf(r, "at", study)
	}
	if !study.Review.Done() {
		study.Work, err = a.coach(r, func(ctx context.Context) error { return study.Review.Advance(ctx, a.solver) })
	}
	if err == nil && study.Work == views.Ready {
		err = a.takeStep(r, &study)
	}
	if err != nil {
		return err
	}
	return r.sendPage(http.StatusOK, views.Review(study), study.Settings)
}

// stepOf is the move that a field names, kept within the game.
func stepOf(r *request, name string, study views.Study) int {
	return max(study.Entry.Start, min(r.number(name, study.At), study.Entry.Game.Len()))
}

// takeStep goes to the move that the form names, or else to the turning point.
func (a *reviewArea) takeStep(r *request, study *views.Study) error {
	if turning, ok := study.Review.TurningPoint(); ok {
		study.At = turning.Index + 1
	}
	step := func(name string) { study.At = stepOf(r, name, *study) }
	switch {
	case r.form.Has("at"):
		step("at")
		study.Forward = study.At == r.number("from", -1)+1
	case r.form.Has("show"):
		step("show")
		study.Shown = true
	case r.form.Has("try"):
		step("try")
		study.Trying = study.At > study.Entry.Start
	}
	if !study.Trying || !r.form.Has("column") {
		return nil
	}
	err := a.coachNow(r, func(ctx context.Context) (err error) {
		study.Trial, err = review.Try(ctx, a.solver, study.Entry.Game.Prefix(study.At-1).Board(), r.column())
		return err
	})
	if err == nil {
		study.Tried = r.column()
	}
	study.Notice, err = a.noticeFor(err, "")
	return err
}
