// Package rating finds the rung of the ladder that a player matches.
//
// The player meets the rung that it is thought to match, twice, once from each seat, and the estimate is then
// renewed. The model is that one rung of difference is worth one unit of log-odds, or 73%, as the ladder's steps
// are on average. The estimate is the mean of the posterior from a flat prior, and a draw is half a win.
package rating

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"fourinarow/engine"
	"fourinarow/engine/fact"
	"fourinarow/engine/opponent/arena"
	"fourinarow/engine/review"
	"fourinarow/engine/solver"
)

// Bot chooses a column in an unfinished game.
type Bot func(context.Context, engine.Game) (engine.Column, error)

// Rating is what the games so far say of a bot.
type Rating struct {
	Games int
	// Rung is the estimate, and Low to High its 95% interval. All lie on the ladder.
	Rung, Low, High float64
	BySeat          [2]arena.Tally
	// Moves counts the bot's moves, and BestMoves those that no column beats.
	Moves, BestMoves int
	// Blunders is the worst, at most MaxBlunders, from different positions.
	Blunders []Blunder
}

// MaxBlunders is how many a rating lists.
const MaxBlunders = 3

// Blunder is a move of a finished game.
type Blunder struct {
	Game engine.Game
	Move review.Move
}

func (b Blunder) cost() solver.Score { return b.Move.Before - b.Move.After }

// Opponent is the one on the rung nearest the estimate.
func (r Rating) Opponent() engine.Opponent { return engine.OnRung(int(math.Round(r.Rung))) }

// Rate plays so many games, and calls progress after each. The same seed gives a deterministic bot the same rating.
func Rate(ctx context.Context, s *solver.Solver, bot Bot, games int, seed uint64, progress func(Rating)) (Rating, error) {
	var (
		r        Rating
		evidence posterior
		rival    engine.Opponent
		seeds    = rand.New(rand.NewPCG(seed, 0))
	)
	r.Rung, r.Low, r.High = evidence.estimate()
	for r.Games < games {
		seat := engine.Seat(r.Games % 2)
		if seat == engine.First {
			rival = r.Opponent()
		}
		game, err := play(ctx, seat, bot, arena.Opponent(s, rival), seeds.Uint64())
		if err == nil {
			err = r.judge(ctx, s, game, seat)
		}
		if err != nil {
			return r, err
		}
		result := game.Board().Result()
		r.Games++
		r.BySeat[seat] = r.BySeat[seat].With(result, seat)
		evidence.add(rival.Rung(), arena.Tally{}.With(result, seat).Score())
		r.Rung, r.Low, r.High = evidence.estimate()
		progress(r)
	}
	return r, nil
}

// play is one game in the arena. Its players see only the board, so the moves are followed here for the bot.
func play(ctx context.Context, seat engine.Seat, bot Bot, rival arena.Player, seed uint64) (engine.Game, error) {
	var (
		game    engine.Game
		failure error
	)
	followed := func(p arena.Player) arena.Player {
		return func(ctx context.Context, b engine.Board, seed uint64) (column engine.Column, _ error) {
			if column, failure = p(ctx, b, seed); failure == nil {
				game, _ = game.Drop(column) // the arena refuses a bad column
			}
			return column, failure
		}
	}
	asPlayer := func(ctx context.Context, _ engine.Board, _ uint64) (engine.Column, error) { return bot(ctx, game) }
	played, err := arena.PlayAs(ctx, seat, followed(asPlayer), followed(rival), seed)
	return played, cmp.Or(failure, err)
}

// judge counts the seat's moves, and keeps its worst blunders.
func (r *Rating) judge(ctx context.Context, s *solver.Solver, game engine.Game, seat engine.Seat) error {
	for i := int(seat); i < game.Len(); i += 2 {
		move, err := review.Judge(ctx, s, game.Prefix(i).Board(), game.Move(i))
		if err != nil {
			return err
		}
		r.Moves++
		switch seen := slices.ContainsFunc(r.Blunders, func(b Blunder) bool { return b.Move.Board == move.Board }); {
		case move.Grade == fact.Best:
			r.BestMoves++
		case move.Grade == fact.Blunder && !seen:
			r.Blunders = append(r.Blunders, Blunder{game, move})
		}
	}
	slices.SortStableFunc(r.Blunders, func(a, b Blunder) int { return int(b.cost() - a.cost()) })
	r.Blunders = r.Blunders[:min(len(r.Blunders), MaxBlunders)]
	return nil
}
