package train

import (
	"context"
	"slices"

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
	Lessons  []lesson.Name // one for each fault that a lesson fits; in a loss with none, that of its ending
}

// Examine finds the player's moves that are [exercise.AtFault] in a game against the computer or by link,
// and gives a card for each of the worst, due at once. A search that is stopped fails with [solver.ErrUnknown].
func Examine(ctx context.Context, s *solver.Solver, e player.Entry) (found Findings, cards []Card, err error) {
	var blunders, others []Card
	for index := e.Start; index < e.Game.Len(); index++ {
		card := Card{Position: e.Game.Prefix(index), Played: e.Game.Move(index), Began: e.Began, Due: dueAtOnce}
		if card.Position.Board().Turn() != e.Matchup.Side {
			continue
		}
		move, faulty, err := faultOf(ctx, s, card.Position.Board(), card.Played)
		switch {
		case err != nil:
			return Findings{}, nil, err
		case !faulty:
			continue
		case move.Grade == fact.Blunder:
			blunders = append(blunders, card)
		default:
			others = append(others, card)
		}
		if name, ok := lesson.ForReason(move.Reason); ok {
			found.Lessons = append(found.Lessons, name)
		}
	}
	if ending, won := fact.EndingOf(e.Game, e.Start); won && ending.Winner != e.Matchup.Side && len(found.Lessons) == 0 {
		name, _ := lesson.ForEnding(ending) // every ending has one
		found.Lessons = append(found.Lessons, name)
	}
	slices.Reverse(blunders) // the latest first, as among the review's key moments
	found.Blunders, cards = len(blunders), slices.Concat(blunders, others)
	cards = cards[:min(len(cards), cardsPerGame)]
	for i := range cards {
		cards[i].Rank = i
	}
	return found, cards, nil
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
	return move, err == nil && exercise.AtFault(move), err
}
