package handlers

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"strconv"

	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/labstack/echo/v4"

	"fourinarow/engine"
	"fourinarow/engine/fact"
	"fourinarow/engine/opponent"
	"fourinarow/engine/review"
	"fourinarow/engine/solver"
	"fourinarow/handlers/internal/compute"
	"fourinarow/views"
	"fourinarow/views/i18n"
)

const (
	// maxCachedSolutions takes about 5 MB.
	maxCachedSolutions = 20_000
	// fullColumn is the score that /solve gives one, as the service that it stands in for does.
	fullColumn = 100
)

// apiArea serves the solver, the coach and the opponents to programs.
type apiArea struct {
	*searches
	pool      *compute.Pool
	solutions *lru.Cache[string, []byte] // the answers of /solve, by the game as it is written there
}

func newAPIArea(searches *searches) *apiArea {
	solutions, _ := lru.New[string, []byte](maxCachedSolutions) // the size is positive
	return &apiArea{searches, searches.scheduler.PreemptiblePool(), solutions}
}

type solveAnswer struct {
	Pos   engine.Game                  `json:"pos"`
	Score [engine.Columns]solver.Score `json:"score"`
}

func (a *apiArea) solve(c echo.Context, query url.Values) ([]byte, error) {
	if body, ok := a.solutions.Get(cmp.Or(query.Get("moves"), query.Get("pos"))); ok {
		return body, nil
	}
	game, err := readGame(query)
	if err != nil {
		return nil, err
	}
	answer := solveAnswer{Pos: game}
	err = a.search(c, func(ctx context.Context) error {
		columns, err := a.solver.Columns(ctx, game.Board())
		for i, column := range columns {
			if answer.Score[i] = column.Score; column.Full {
				answer.Score[i] = fullColumn
			}
		}
		return err
	})
	body, err := encode(answer, err)
	if err == nil {
		a.solutions.Add(game.String(), body)
	}
	return body, err
}

// positionAnswer has a result, or else all the rest.
type positionAnswer struct {
	Moves  engine.Game     `json:"moves"`
	Turn   *string         `json:"turn"`
	Result *string         `json:"result"`
	Score  *solver.Score   `json:"score"`
	Scores []*solver.Score `json:"scores"`
	Best   []int           `json:"best"`
	Reason *reasonAnswer   `json:"reason"`
	Line   fact.Line       `json:"line"`
}

type reasonAnswer struct {
	Kind   fact.Kind     `json:"kind"`
	Column engine.Column `json:"column"`
	Text   string        `json:"text"`
	Cells  []string      `json:"cells"` // that the text points at
}

func (a *apiArea) position(c echo.Context, query url.Values) ([]byte, error) {
	game, err := readGame(query)
	if err != nil {
		return nil, err
	}
	language := cmp.Or(query.Get("language"), "en")
	if !i18n.Supported(language) {
		return nil, badRequest("bad-language", fmt.Errorf("there is no language %q", language))
	}
	board, answer := game.Board(), positionAnswer{Moves: game, Best: []int{}}
	if board.Over() {
		answer.Result = new(board.Result().String())
		return encode(answer, nil)
	}
	var (
		columns [engine.Columns]solver.ColumnScore
		advice  fact.Reason
	)
	err = a.search(c, func(ctx context.Context) (err error) {
		if columns, err = a.solver.Columns(ctx, board); err == nil {
			advice, err = review.Advise(ctx, a.solver, board)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	best, scores := solver.Summarize(columns)
	answer.Turn, answer.Score, answer.Scores, answer.Line = new(board.Turn().String()), &best, scores, advice.Line
	for i, score := range scores {
		if score != nil && *score == best {
			answer.Best = append(answer.Best, i+1)
		}
	}
	answer.Reason = &reasonAnswer{advice.Kind(), advice.Column, views.RendererFor(language).HintText(advice), []string{}}
	for cell := range advice.Cells.All() {
		answer.Reason.Cells = append(answer.Reason.Cells, fmt.Sprintf("%c%d", 'a'+cell.Column-1, cell.Row))
	}
	return encode(answer, nil)
}

type replyAnswer struct {
	Column engine.Column `json:"column"`
}

func (a *apiArea) reply(c echo.Context, query url.Values) ([]byte, error) {
	game, err := readGame(query)
	if err != nil {
		return nil, err
	}
	level := cmp.Or(query.Get("level"), engine.Perfect.String())
	if _, err := strconv.Atoi(level); err == nil {
		level = "rung-" + level
	}
	who, err := engine.ParseOpponent(level)
	if err != nil {
		return nil, badRequest("bad-level", err)
	}
	seed, err := strconv.ParseUint(cmp.Or(query.Get("seed"), "0"), 10, 64)
	if err != nil {
		return nil, badRequest("bad-seed", fmt.Errorf("the seed %q is not a whole number from 0 to 2^64-1", query.Get("seed")))
	}
	var answer replyAnswer
	err = a.search(c, func(ctx context.Context) (err error) {
		answer.Column, err = opponent.Reply(ctx, a.solver, who, game.Board(), seed)
		return err
	})
	return encode(answer, err)
}
