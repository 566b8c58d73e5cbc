package handlers

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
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

const reviewCacheSize = 500

// reviewCache keeps the latest reviews, finished or not, so that stepping through one repeats no search.
type reviewCache struct {
	cache *lru.Cache[reviewKey, *review.Review]
}

type reviewKey struct {
	game  engine.Game
	start int
}

func newReviewCache() reviewCache {
	cache, _ := lru.New[reviewKey, *review.Review](reviewCacheSize) // the size is positive
	return reviewCache{cache}
}

func (r reviewCache) of(entry player.Entry) *review.Review {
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
	reviews reviewCache
}

func newReviewArea(searches *searches) *reviewArea { return &reviewArea{searches, newReviewCache()} }

// findReview reads which game a request is about.
type findReview func(*request) (views.ReviewData, error)

// errUnreadable marks an address whose game cannot be read.
var errUnreadable = fmt.Errorf("the game cannot be read: %w", echo.ErrNotFound)

// ownGame is a game from the visitor's own history.
func (a *reviewArea) ownGame(r *request) (views.ReviewData, error) {
	began, _ := parseBegan(r.Param("began")) // no entry has the zero time
	entry, err := a.Store.Entry(r.ID, began)
	if err != nil {
		return views.ReviewData{}, err
	}
	linked, err := a.Store.LinkedGame(r.ID, entry)
	return a.prepare(r, views.ReviewData{Entry: entry, Owned: true, Linked: views.LinkedGame(linked)}), err
}

// anyGame is the game in the address.
func (a *reviewArea) anyGame(r *request) (views.ReviewData, error) {
	query := maps.Clone(r.Form)
	if game := r.Param("game"); game != "" {
		query.Set("moves", game)
	}
	position, err := notation.ReadQuery(query)
	if err != nil {
		return views.ReviewData{}, errUnreadable
	}
	data := views.ReviewData{Entry: player.Entry{Game: position.Game, Start: position.Start}, First: position.First}
	if animal, err := engine.ParseOpponent(r.Form.Get("level")); err == nil {
		data.Against = &animal
	}
	return a.prepare(r, data), nil
}

func (a *reviewArea) prepare(r *request, data views.ReviewData) views.ReviewData {
	data.Settings, data.Review = a.Viewer(r.ID).Settings, a.reviews.of(data.Entry)
	if data.First == notation.Red || data.First == notation.Yellow {
		data.Settings.YellowFirst = data.First == notation.Yellow
	}
	if side := r.Form.Get("side"); side == engine.First.String() || side == engine.Second.String() {
		data.Side = side
	}
	return data
}

// tryAgain poses the position before the move that the address names. It saves nothing.
func tryAgain(find findReview) func(*request) (exercisePage, error) {
	return func(r *request) (exercisePage, error) {
		data, err := find(r)
		if err != nil {
			return exercisePage{}, err
		}
		if data.At, _ = strconv.Atoi(r.Param("move")); data.At <= data.Entry.Start || data.At > data.Entry.Game.Len() {
			return exercisePage{}, echo.ErrNotFound
		}
		return exercisePage{
			task: data.Task(), path: data.TryPath(), save: func(exercise.Attempt) error { return nil },
			page: func(posed views.ExerciseState) (views.Page, error) { return views.TryAgain(data, posed), nil },
		}, nil
	}
}

// showReview sends a game that cannot be read to the analysis board, which says why.
func (a *reviewArea) showReview(find findReview) handler {
	return func(r *request) error {
		data, err := find(r)
		if errors.Is(err, errUnreadable) {
			return r.SeeOther("/analysis", map[string]string{"moves": cmp.Or(r.Form.Get("moves"), r.Form.Get("pos"))})
		} else if err != nil {
			return err
		}
		field := takeStep(r, &data)
		if field == "try" && data.At > data.Entry.Start {
			return r.Leave(web.Address(data.TryPath(), map[string]string{"column": r.Form.Get("column")}))
		}
		if !data.Settle() {
			if data.Work, err = a.coach(r, func(ctx context.Context) error { return a.examine(ctx, &data) }); err != nil {
				return err
			}
		}
		return r.SendPage(http.StatusOK, views.Review(data), data.Settings)
	}
}

// takeStep goes to the move that the form names, and tells which field did. A page that waits names its own, in "from".
func takeStep(r *request, data *views.ReviewData) (field string) {
	data.At, data.Threats = data.Entry.Game.Len(), r.Form.Has("threats")
	for _, field := range []string{"at", "show", "try", "from"} {
		if r.Form.Has(field) {
			data.At, data.Asked = max(data.Entry.Start, min(r.Number(field, data.At), data.At)), true
			data.Shown = field == "show" || field == "from" && r.Form.Has("shown")
			data.Forward = field == "at" && data.At == r.Number("from", -1)+1
			return field
		}
	}
	return ""
}

// examine finds what the page lacks: the grades, the player's story, and the reasons of the move shown.
func (a *reviewArea) examine(ctx context.Context, data *views.ReviewData) error {
	if err := data.Review.Advance(ctx, a.solver); err != nil {
		return err
	}
	if err := data.Review.FindStory(ctx, a.solver, data.Seat()); err != nil {
		return err
	}
	data.Settle()
	return data.Review.Explain(ctx, a.solver, data.At-1)
}
