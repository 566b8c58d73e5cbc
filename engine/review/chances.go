package review

import (
	"context"
	"fmt"

	"fourinarow/engine"
	"fourinarow/engine/opponent"
	"fourinarow/engine/solver"
)

// Chances is a seat's score, from 0 to 1, when middling computer players play a position out many
// times. A draw is half a point. The seeds are fixed, so a position's estimate is always the same.
type Chances float64

// playoutRungs each play one batch of games against themselves. The last
// improves the choice of advice most, but takes four times as long as the others together.
var playoutRungs = [...]int{7, 5, 8}

// An estimate plays two batches for the chart, and all of them to compare two moves closely.
const (
	batchGames = 24
	rough      = 2
	precise    = len(playoutRungs)
)

// playoutCache holds the first seat's half points in each batch that has been played.
type playoutCache map[batch]int

type batch struct {
	board  engine.Board
	number int
}

// estimator adds chances and causes to the solver's answers about one game.
type estimator struct {
	cachedSolver
	loss
	playouts playoutCache
}

// chances is the seat's on the board, over that many batches.
func (e estimator) chances(b engine.Board, seat engine.Seat, batches int) (Chances, error) {
	total := 0
	for number := range batches {
		points, known := e.playouts[batch{b, number}]
		if !known {
			for game := number * batchGames; game < (number+1)*batchGames; game++ {
				result, err := playOut(e.ctx, b, game)
				if err != nil {
					return 0, fmt.Errorf("%w: %w", solver.ErrUnknown, err)
				}
				points += [...]int{engine.FirstWins: 2, engine.Draw: 1}[result]
			}
			e.playouts[batch{b, number}] = points
		}
		total += points
	}
	maxPoints := 2 * batches * batchGames
	if seat == engine.Second {
		total = maxPoints - total
	}
	return Chances(total) / Chances(maxPoints), nil
}

// chancesAfter is the chances of the seat to move once it has played the column.
func (e estimator) chancesAfter(b engine.Board, column engine.Column, batches int) (Chances, error) {
	next, err := b.Drop(column)
	if err != nil {
		return 0, err
	}
	return e.chances(next, b.Turn(), batches)
}

func playOut(ctx context.Context, b engine.Board, game int) (engine.Result, error) {
	player := engine.OnRung(playoutRungs[game/batchGames])
	for !b.Over() {
		column, err := opponent.Reply(ctx, nil, player, b, uint64(game))
		if err == nil {
			b, err = b.Drop(column)
		}
		if err != nil {
			return engine.Unfinished, err
		}
	}
	return b.Result(), nil
}
