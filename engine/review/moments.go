package review

import (
	"context"
	"slices"

	"fourinarow/engine"
	"fourinarow/engine/fact"
	"fourinarow/engine/solver"
)

const mostMoments = 3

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
	blunders = blunders[:min(len(blunders), mostMoments)]
	mistakes = mistakes[max(0, len(blunders)+len(mistakes)-mostMoments):]
	if moments := slices.Concat(blunders, mistakes); len(moments) > 0 {
		return moments
	}
	return shortest
}

// Faults is a seat's blunders and mistakes from the index start on, in the order
// of play. Each has its reasons.
func Faults(ctx context.Context, s *solver.Solver, game engine.Game, start int, seat engine.Seat) ([]Move, error) {
	ask := inquiry{ctx, s, notebook{}}
	var faults []Move
	for index := game.Len() - 1; index >= max(start, 0); index-- {
		b := game.Prefix(index).Board()
		if b.Turn() != seat {
			continue
		}
		before, after, err := ask.weigh(b, game.Move(index))
		if err != nil {
			return nil, err
		}
		if gradeOf(b, before, after).Fault() {
			move, err := judge(ask, b, game.Move(index))
			if err != nil {
				return nil, err
			}
			faults = slices.Insert(faults, 0, move)
		}
	}
	return faults, nil
}
