package puzzle

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"fourinarow/engine"
	"fourinarow/engine/review"
	"fourinarow/engine/solver"
)

// ErrNotAnAttempt marks a game that is not a puzzle's start followed by right
// moves and the computer's defences, with a move still to find.
var ErrNotAnAttempt = errors.New("these moves do not belong to the puzzle")

// defenceSeed is fixed, so that a position always meets the same defence.
const defenceSeed = 0

// Status is how an attempt stands after a move.
type Status uint8

// The ways an attempt can stand.
const (
	Right  Status = iota // so far: there is another move to find
	Solved               // the four is complete, or the game is saved
	Wrong
)

// String is "right", "solved" or "wrong".
func (s Status) String() string { return [...]string{"right", "solved", "wrong"}[s] }

// Judgement is the answer to one move.
type Judgement struct {
	Status Status
	// Reply is the defence to a right move or the refutation of a wrong one.
	// It is 0 if the puzzle is solved.
	Reply engine.Column
	// Game ends with the move and the reply. If the move is Right, it is the attempt from now on.
	Game     engine.Game
	Sentence string // it never says which move is to be found
}

// MovesLeft counts the moves that the player has yet to find in an attempt.
func (p Puzzle) MovesLeft(attempt engine.Game) int {
	return max(int(p.Grade), 1) - (attempt.Len()-p.Start.Len()+1)/2
}

// Check fails with ErrNotAnAttempt unless the attempt is the start, or a game
// that [Puzzle.Judge] gives for a right move.
func (p Puzzle) Check(ctx context.Context, s *solver.Solver, attempt engine.Game) error {
	if !strings.HasPrefix(attempt.String(), p.ID()) {
		return ErrNotAnAttempt
	}
	for game := p.Start; game != attempt; {
		j, err := p.judge(ctx, s, game, attempt.Move(game.Len()))
		if err != nil {
			return err
		}
		if j.Status != Right || !strings.HasPrefix(attempt.String(), j.Game.String()) {
			return ErrNotAnAttempt
		}
		game = j.Game
	}
	return nil
}

// Judge checks the attempt and answers its next move. A column that the board
// refuses fails as [engine.Board.Drop] does.
func (p Puzzle) Judge(ctx context.Context, s *solver.Solver, attempt engine.Game, column engine.Column) (Judgement, error) {
	if err := p.Check(ctx, s, attempt); err != nil {
		return Judgement{}, err
	}
	return p.judge(ctx, s, attempt, column)
}

// judge takes a checked attempt. The defence is the longest, so the moves that win in time are the best ones.
func (p Puzzle) judge(ctx context.Context, s *solver.Solver, attempt engine.Game, column engine.Column) (Judgement, error) {
	game, err := attempt.Drop(column)
	if err != nil {
		return Judgement{}, err
	}
	trial, err := review.Try(ctx, s, attempt.Board(), column)
	switch {
	case err != nil:
		return Judgement{}, err
	case trial.Label == review.Best && p.Grade == Save:
		return Judgement{Status: Solved, Game: game, Sentence: savedBy(column)}, nil
	case game.Board().Over():
		return Judgement{Status: Solved, Game: game, Sentence: trial.Sentence}, nil
	}
	j := Judgement{Status: Right}
	if j.Game, err = withBestMove(ctx, s, game); err != nil {
		return Judgement{}, err
	}
	j.Reply = j.Game.Move(game.Len())
	if trial.Label == review.Best {
		j.Sentence = fmt.Sprintf("Column %d is right, and the opponent answers in column %d: now win in %d.", column, j.Reply, p.MovesLeft(j.Game))
	} else {
		j.Status, j.Sentence = Wrong, refutation(attempt.Board(), column, trial.Score, j.Reply)
	}
	return j, nil
}

func savedBy(column engine.Column) string {
	return fmt.Sprintf("Column %d saves the game: every other column loses.", column)
}

func refutation(b engine.Board, column engine.Column, score solver.Score, reply engine.Column) string {
	fault := review.Verdict(b, score)
	switch {
	case score < 0 && score.Distance(b) == 1:
		return fmt.Sprintf("Column %d loses at once: the opponent completes four in column %d.", column, reply)
	case score == 0:
		fault = "only draws"
	case score > 0:
		fault += ", which is too slow"
	}
	return fmt.Sprintf("Column %d %s: the opponent answers in column %d.", column, fault, reply)
}

func withBestMove(ctx context.Context, s *solver.Solver, game engine.Game) (engine.Game, error) {
	column, err := s.Best(ctx, game.Board(), defenceSeed)
	if err != nil {
		return game, err
	}
	return game.Drop(column)
}

// Answer is the way from an attempt to the end of its puzzle.
type Answer struct {
	Column   engine.Column // a right move now
	Game     engine.Game   // the attempt played out until it is solved
	Sentence string
}

// Reveal checks the attempt and gives its answer.
func (p Puzzle) Reveal(ctx context.Context, s *solver.Solver, attempt engine.Game) (Answer, error) {
	if err := p.Check(ctx, s, attempt); err != nil {
		return Answer{}, err
	}
	game := attempt
	for range 2*p.MovesLeft(attempt) - 1 {
		var err error
		if game, err = withBestMove(ctx, s, game); err != nil {
			return Answer{}, err
		}
	}
	column := game.Move(attempt.Len())
	if p.Grade == Save {
		return Answer{column, game, savedBy(column)}, nil
	}
	return Answer{column, game, fmt.Sprintf("Column %d wins in %d.", column, p.MovesLeft(attempt))}, nil
}
