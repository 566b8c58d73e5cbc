package review

import (
	"context"
	"slices"

	"fourinarow/engine"
	"fourinarow/engine/fact"
	"fourinarow/engine/solver"
)

const maxMoments = 3

// KeyMoments is the moves that a seat has most to learn from, once the review is done.
func (r *Review) KeyMoments(seat engine.Seat) []Move { return KeyMoments(r.Moves(), seat) }

// KeyMoments picks up to three of a seat's moves, which are given in the order of play. Blunders come first,
// the latest first since it decided the game, and then the last mistakes, in order. If there is neither, it is the move
// that shortened the defence most.
func KeyMoments(moves []Move, seat engine.Seat) []Move {
	var blunders, mistakes, shortest []Move
	for _, m := range moves {
		switch {
		case m.Seat != seat:
		case m.Grade == fact.Blunder:
			blunders = slices.Insert(blunders, 0, m)
		case m.Grade == fact.Mistake:
			mistakes = append(mistakes, m)
		case m.Grade == fact.Fine && m.After < 0 && (shortest == nil || m.Before-m.After >= shortest[0].Before-shortest[0].After):
			shortest = []Move{m}
		}
	}
	blunders = blunders[:min(len(blunders), maxMoments)]
	mistakes = mistakes[max(0, len(blunders)+len(mistakes)-maxMoments):]
	if moments := slices.Concat(blunders, mistakes); len(moments) > 0 {
		return moments
	}
	return shortest
}

// KeyMoment is the explained move on which a seat's review of the game opens, if there is one.
func KeyMoment(ctx context.Context, s *solver.Solver, game engine.Game, start int, seat engine.Seat) (m Move, ok bool, err error) {
	r := New(game, start)
	if err := r.Advance(ctx, s); err != nil {
		return Move{}, false, err
	}
	moments := r.KeyMoments(seat)
	if len(moments) == 0 {
		return Move{}, false, nil
	}
	err = r.Explain(ctx, s, moments[0].Index)
	m, _ = r.Move(moments[0].Index)
	return m, err == nil, err
}
