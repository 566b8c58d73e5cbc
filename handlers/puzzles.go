package handlers

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"time"

	"fourinarow/engine"
	"fourinarow/engine/player"
	"fourinarow/engine/puzzle"
	"fourinarow/engine/review"
	"fourinarow/views"
)

// searchedGames is how many of a player's latest games are searched for mistakes.
const searchedGames = 8

func (a *learningArea) showPuzzles(r *request) error {
	solved, err := a.store.SolvedPuzzles(r.id)
	if err != nil {
		return err
	}
	settings := a.viewer(r.id).Settings
	return r.sendPage(http.StatusOK, views.Puzzles(puzzle.Daily(a.now().UTC()), solved, settings), settings)
}

// showPuzzle judges the move in its address, so that it needs no state.
func (a *learningArea) showPuzzle(r *request) error {
	try, err := a.judge(r)
	if err != nil {
		return err
	}
	if try.Notice == "" {
		try.Notice = r.notice()
	}
	if try.Solved, err = a.store.SolvedPuzzles(r.id); err != nil {
		return err
	}
	try.Settings = a.viewer(r.id).Settings
	return r.sendPage(http.StatusOK, views.Puzzle(try), try.Settings)
}

// tryPuzzle records a move that solves the puzzle, and leads to the page that shows any move.
func (a *learningArea) tryPuzzle(r *request) error {
	if r.form.Has("closed") { // the board shows a refutation or the end, and not the attempt
		r.form.Del("column")
	}
	try, err := a.judge(r)
	if err != nil {
		return err
	}
	if try.Judgement != nil && try.Judgement.Status == puzzle.Solved {
		if try.Notice, err = a.noticeFor(a.recordSolved(r, try.Puzzle), ""); err != nil {
			return err
		}
	}
	return r.seeOther(views.PuzzlePath(try.Puzzle), map[string]string{
		"moves":  try.Attempt.String(),
		"column": when(try.Judgement != nil, r.form.Get("column")),
		"reveal": when(try.Answer != nil, "1"),
		"notice": string(try.Notice),
	})
}

func (a *learningArea) recordSolved(r *request, p puzzle.Puzzle) error {
	if err := a.admit(r); err != nil {
		return ignoring(err, errNeedsCookies) // puzzles work without saved progress
	}
	return a.store.SolvePuzzle(r.ctx(), r.id, p.ID())
}

// judge answers the form's move, or its request for the answer.
func (a *learningArea) judge(r *request) (try views.Try, err error) {
	if try.Puzzle, try.Own, err = a.findPuzzle(r); err != nil {
		return try, err
	}
	try.Attempt = try.Puzzle.Start
	if !r.form.Has("moves") {
		return try, nil
	}
	attempt, err := engine.Parse(r.form.Get("moves"))
	if err != nil {
		try.Notice = views.NotUnderstood
		return try, nil //nolint:nilerr // the notice says it
	}
	err = a.coachNow(r, func(ctx context.Context) error {
		if err := try.Puzzle.Check(ctx, a.solver, attempt); err != nil {
			return err
		}
		try.Attempt = attempt
		return a.answerTry(ctx, r, &try)
	})
	if errors.Is(err, errBusy) && attempt != try.Attempt {
		return try, err // a page with a notice would lose the moves found so far
	}
	try.Notice, err = a.noticeFor(err, "")
	return try, err
}

func (a *learningArea) answerTry(ctx context.Context, r *request, try *views.Try) error {
	switch {
	case r.form.Has("reveal"):
		answer, err := try.Puzzle.Reveal(ctx, a.solver, try.Attempt)
		if err != nil {
			return err
		}
		try.Answer = &answer
	case r.form.Has("column"):
		judgement, err := try.Puzzle.Judge(ctx, a.solver, try.Attempt, r.column())
		if err != nil {
			return err
		}
		try.Judgement = &judgement
	}
	return nil
}

// findPuzzle takes any position that makes a puzzle, which is how a player's own mistakes are served.
func (a *learningArea) findPuzzle(r *request) (p puzzle.Puzzle, own bool, err error) {
	if p, ok := puzzle.ByID(r.Param("puzzle")); ok {
		return p, false, nil
	}
	game, err := engine.Parse(r.Param("puzzle"))
	if err != nil || game.Board().Over() {
		return p, false, errNoPage
	}
	err = a.coachNow(r, func(ctx context.Context) (err error) {
		p, err = puzzle.FromPosition(ctx, a.solver, game)
		return err
	})
	if errors.Is(err, puzzle.ErrNoPuzzle) {
		err = errNoPage
	}
	return p, true, err
}

func (a *learningArea) showMistakes(r *request) error {
	entries, err := a.store.History(r.id, time.Time{}, searchedGames)
	if err != nil {
		return err
	}
	page := views.Findings{Games: len(entries), Settings: a.viewer(r.id).Settings}
	if page.Solved, err = a.store.SolvedPuzzles(r.id); err != nil {
		return err
	}
	page.Work, err = a.coach(r, func(ctx context.Context) error {
		for _, entry := range entries {
			if err := a.collectMistakes(ctx, entry, &page.Puzzles); err != nil {
				return err
			}
			page.Searched++
		}
		return nil
	})
	if err != nil {
		return err
	}
	return r.sendPage(http.StatusOK, views.Mistakes(page), page.Settings)
}

// collectMistakes adds the positions in which the player missed the one right move.
func (a *learningArea) collectMistakes(ctx context.Context, entry player.Entry, found *[]puzzle.Puzzle) error {
	examined := a.reviews.of(entry)
	if err := examined.Advance(ctx, a.solver); err != nil {
		return err
	}
	for _, move := range examined.Moves() {
		if move.Label != review.Mistake || len(move.Better) != 1 || entry.Matchup.ComputerHas(move.Seat) {
			continue
		}
		p, err := puzzle.FromPosition(ctx, a.solver, entry.Game.Prefix(move.Index))
		if err == nil && !slices.Contains(*found, p) {
			*found = append(*found, p)
		}
		if err := ignoring(err, puzzle.ErrNoPuzzle); err != nil {
			return err
		}
	}
	return nil
}
