package handlers

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strconv"

	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/labstack/echo/v4"

	"fourinarow/engine"
	"fourinarow/engine/exercise"
	"fourinarow/engine/notation"
	"fourinarow/engine/player"
	"fourinarow/engine/review"
	"fourinarow/handlers/internal/web"
	"fourinarow/views"
)

const keptReviews = 500

// reviews keeps the latest reviews, finished or not, so that stepping through one repeats no search.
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

// findStudy reads which game a request is about.
type findStudy func(*request) (views.Study, error)

// errUnreadable marks an address whose game cannot be read.
var errUnreadable = fmt.Errorf("the game cannot be read: %w", echo.ErrNotFound)

// ownGame is a game from the visitor's own history.
func (a *reviewArea) ownGame(r *request) (views.Study, error) {
	began, _ := parseBegan(r.Param("began")) // no entry has the zero time
	entry, err := a.Store.Entry(r.ID, began)
	if err != nil {
		return views.Study{}, err
	}
	linked, err := a.Store.LinkedGame(r.ID, entry)
	return a.prepare(r, views.Study{Entry: entry, Owned: true, Linked: views.LinkedGame(linked)}), err
}

// anyGame is the game in the address.
func (a *reviewArea) anyGame(r *request) (views.Study, error) {
	query := maps.Clone(r.Form)
	if game := r.Param("game"); game != "" {
		query.Set("moves", game)
	}
	position, err := notation.ReadQuery(query)
	if err != nil {
		return views.Study{}, errUnreadable
	}
	return a.prepare(r, views.Study{Entry: player.Entry{Game: position.Game, Start: position.Start}, First: position.First}), nil
}

func (a *reviewArea) prepare(r *request, study views.Study) views.Study {
	study.Settings, study.Review = a.Viewer(r.ID).Settings, a.reviews.of(study.Entry)
	if study.First == notation.Red || study.First == notation.Yellow {
		study.Settings.YellowFirst = study.First == notation.Yellow
	}
	if side := r.Form.Get("side"); side == engine.First.String() || side == engine.Second.String() {
		study.Side = side
	}
	return study
}

// tryAgain poses the position before the move that the address names. It saves nothing.
func tryAgain(find findStudy) func(*request) (exercisePage, error) {
	return func(r *request) (exercisePage, error) {
		study, err := find(r)
		if err != nil {
			return exercisePage{}, err
		}
		if study.At, _ = strconv.Atoi(r.Param("move")); study.At <= study.Entry.Start || study.At > study.Entry.Game.Len() {
			return exercisePage{}, echo.ErrNotFound
		}
		return exercisePage{
			task: study.Task(), path: study.TryPath(), save: func(exercise.Attempt) error { return nil },
			page: func(posed views.ExerciseState) (views.Page, error) { return views.TryAgain(study, posed), nil },
		}, nil
	}
}

// showReview sends a game that cannot be read to the analysis board, which says why.
func (a *reviewArea) showReview(find findStudy) handler {
	return func(r *request) error {
		study, err := find(r)
		if errors.Is(err, errUnreadable) {
			return r.SeeOther("/analysis", map[string]string{"moves": cmp.Or(r.Form.Get("moves"), r.Form.Get("pos"))})
		} else if err != nil {
			return err
		}
		field := takeStep(r, &study)
		if field == "try" && study.At > study.Entry.Start {
			return r.Leave(web.Address(study.TryPath(), map[string]string{"column": r.Form.Get("column")}))
		}
		if !study.Review.Done() || len(settle(&study)) > 0 {
			if study.Work, err = a.coach(r, func(ctx context.Context) error { return a.examine(ctx, &study) }); err != nil {
				return err
			}
		}
		return r.SendPage(http.StatusOK, views.Review(study), study.Settings)
	}
}

// takeStep goes to the move that the form names, and tells which field did. A page that waits names its own, in "from".
func takeStep(r *request, study *views.Study) (field string) {
	study.At, study.Threats = study.Entry.Game.Len(), r.Form.Has("threats")
	for _, field := range []string{"at", "show", "try", "from"} {
		if r.Form.Has(field) {
			study.At, study.Asked = max(study.Entry.Start, min(r.Number(field, study.At), study.At)), true
			study.Shown = field == "show" || field == "from" && r.Form.Has("shown")
			study.Forward = field == "at" && study.At == r.Number("from", -1)+1
			return field
		}
	}
	return ""
}

// settle takes a review that is done. It goes to the first key moment unless a step was asked for,
// and lists the moves whose reasons the page lacks: the one shown, and the one that chooses the lesson.
func settle(study *views.Study) (unexplained []int) {
	var wanted []int
	if moments := study.Review.KeyMoments(study.Seat()); len(moments) > 0 {
		if wanted = append(wanted, moments[0].Index); !study.Asked {
			study.At = moments[0].Index + 1
		}
	}
	return slices.DeleteFunc(append(wanted, study.At-1), func(index int) bool {
		move, reviewed := study.Review.Move(index)
		return !reviewed || move.Reason.Idea != ""
	})
}

func (a *reviewArea) examine(ctx context.Context, study *views.Study) error {
	if err := study.Review.Advance(ctx, a.solver); err != nil {
		return err
	}
	for _, index := range settle(study) {
		if err := study.Review.Explain(ctx, a.solver, index); err != nil {
			return err
		}
	}
	return nil
}
