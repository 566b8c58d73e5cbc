package train

import (
	"context"
	"slices"
	"time"

	"fourinarow/engine"
	"fourinarow/engine/exercise"
	"fourinarow/engine/fact"
	"fourinarow/engine/lesson"
	"fourinarow/engine/player"
	"fourinarow/engine/review"
	"fourinarow/engine/solver"
)

const (
	// sight is how many discs ahead a blunder lies at most.
	sight = 4
	// cardsPerGame keeps one careless game from filling the queue.
	cardsPerGame = 3
)

// Findings is what a player did wrong in one game.
type Findings struct {
	Blunders int
	Lessons  []lesson.Name // one for each fault that a lesson fits
}

// Examine finds the player's faults in a game against the computer or by link, and gives a card for each of the worst,
// due at once. They are a loss's first key moment if its reason can be seen on the board, then blunders from the latest,
// then missed wins and blocks and moves under a threat. A search that is stopped fails with [solver.ErrUnknown].
func Examine(ctx context.Context, s *solver.Solver, e player.Entry) (found Findings, cards []Card, err error) {
	faults, err := faultsOf(ctx, s, e)
	if err != nil {
		return Findings{}, nil, err
	}
	for rank, m := range faults {
		if m.Grade == fact.Blunder {
			found.Blunders++
		}
		if name, ok := lesson.ForReason(m.Reason); ok {
			found.Lessons = append(found.Lessons, name)
		}
		if rank < cardsPerGame {
			card := NewFault(e.Game.Prefix(m.Index+1), e.Began)
			card.Rank = rank
			cards = append(cards, card)
		}
	}
	return found, cards, nil
}

// ExamineTakenBack gives a card for each of the discs that was a blunder.
func ExamineTakenBack(ctx context.Context, s *solver.Solver, discs []player.TakenBack) (cards []Card, err error) {
	for _, disc := range discs {
		card := NewFault(disc.Game, disc.Began)
		if _, blunder, err := review.Blunder(ctx, s, card.Position.Board(), card.Played); err != nil {
			return nil, err
		} else if blunder {
			cards = append(cards, card)
		}
	}
	return cards, nil
}

// NewFault is the card, due at once, for the last move of a game that began then.
func NewFault(game engine.Game, began time.Time) Card {
	return Card{Position: game.Prefix(game.Len() - 1), Played: game.Move(game.Len() - 1), Began: began, Due: dueAtOnce}
}

// faultsOf lists the worst first.
func faultsOf(ctx context.Context, s *solver.Solver, e player.Entry) ([]review.Move, error) {
	var moment, blunders, others []review.Move
	if e.Result == engine.Win(e.Matchup.Side.Other()) {
		m, ok, err := review.KeyMoment(ctx, s, e.Game, e.Start, e.Matchup.Side)
		if err != nil {
			return nil, err
		}
		if ok && m.Reason.Visible() {
			moment = append(moment, m)
		}
	}
	for index := e.Start; index < e.Game.Len(); index++ {
		b := e.Game.Prefix(index).Board()
		if b.Turn() != e.Matchup.Side || len(moment) > 0 && moment[0].Index == index {
			continue
		}
		switch m, faulty, err := faultOf(ctx, s, b, e.Game.Move(index)); {
		case err != nil:
			return nil, err
		case faulty && m.Grade == fact.Blunder:
			blunders = slices.Insert(blunders, 0, m)
		case faulty:
			others = append(others, m)
		}
	}
	return slices.Concat(moment, blunders, others), nil
}

// dueAtOnce is before any day on which a card is looked at, even if the clock is put back.
const dueAtOnce Day = 1

// faultOf asks the coach only about a move that loses within sight or passes up a win within sight.
// No other can be at fault, and those two questions are cheap even in the opening.
func faultOf(ctx context.Context, s *solver.Solver, b engine.Board, column engine.Column) (move review.Move, faulty bool, err error) {
	next, err := b.Drop(column)
	if err != nil || next.Over() {
		return move, false, err
	}
	suspect, err := s.AtLeast(ctx, next, exercise.WinWithin(next, sight))
	if err == nil && !suspect {
		suspect, err = s.AtLeast(ctx, b, exercise.WinWithin(b, sight))
	}
	if err != nil || !suspect {
		return move, false, err
	}
	move, err = review.Judge(ctx, s, b, column)
	return move, err == nil && atFault(move), err
}

// atFault reports whether a person could have seen what is wrong with a move: it is a blunder,
// or it misses a win or a block, or plays under a threat, where another column did better.
func atFault(m review.Move) bool {
	return m.Grade == fact.Blunder || slices.Contains([]fact.Idea{fact.MissedWin, fact.MissedBlock, fact.PlayedUnder}, m.Reason.Idea)
}
