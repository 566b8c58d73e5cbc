// Package exercise sets a position as a task and judges moves at it. Lessons, puzzles, Beat the Dragon,
// Train and the review's Try again differ only in the [Task] that they set.
//
// It keeps no state: a [Step] carries the whole game so far, and is checked from the start.
// A search that is stopped fails with [solver.ErrUnknown].
package exercise

import (
	"context"
	"errors"
	"strings"

	"fourinarow/engine"
	"fourinarow/engine/fact"
	"fourinarow/engine/review"
	"fourinarow/engine/solver"
)

// ErrNotAnAttempt marks a game that is not a task's start followed by right
// moves and the computer's defences, with a move still to find.
var ErrNotAnAttempt = errors.New("these moves do not belong to the puzzle")

// Goal is what makes a move right. A best column meets every goal.
type Goal uint8

// The goals. Win and KeepWin are played to the end of the game, and the others take one move.
const (
	BestMove  Goal = iota // it scores as high as any column
	SoundMove             // the task's rule does not find it wrong
	Win                   // it still completes four within the task's moves
	KeepWin               // it still wins, however slowly
)

func (g Goal) playsToEnd() bool { return g == Win || g == KeepWin }

// Task is a position and a goal for the seat to move. It does not hold the answer.
type Task struct {
	Start engine.Game
	Goal  Goal
	Moves int         // within which to win, if that is the goal
	Rule  review.Rule // of the goal SoundMove
	Seed  uint64      // varies the defence: see [Defend]
}

// MovesLeft counts the moves that the player has yet to find after the game so far.
func (t Task) MovesLeft(game engine.Game) int {
	return max(t.Moves, 1) - (game.Len()-t.Start.Len()+1)/2
}

// Step is what a player does next. With neither a column nor Reveal, it only looks.
type Step struct {
	Game   engine.Game // the start, or the From of an earlier attempt
	Column engine.Column
	Reveal bool // asks for the answer, whatever the column
}

// Status is how an attempt stands.
type Status uint8

// The ways an attempt can stand.
const (
	Open Status = iota // there is a move to find
	Wrong
	Solved
	Shown
)

// String is "open", "wrong", "solved" or "shown".
func (s Status) String() string { return [...]string{"open", "wrong", "solved", "shown"}[s] }

// Attempt is a task after one step.
type Attempt struct {
	Task
	Step   Step
	Status Status
	Game   engine.Game // with the step's move, and the defence to it if the attempt is still open
	From   engine.Game // where the next move is to be found: a wrong one is taken back

	// Move is the coach's verdict on a wrong move, and on the right one of a goal other than Win.
	Move   review.Move
	Passes bool        // it is solved, but Move.Advice is a stronger column
	Answer fact.Reason // if it is shown
}

// Begin is the attempt before any move. It needs no search.
func (t Task) Begin() Attempt {
	return Attempt{Task: t, Step: Step{Game: t.Start}, Game: t.Start, From: t.Start}
}

// Play checks the game so far and takes the step. A column that the board refuses fails as [engine.Board.Drop] does.
func (t Task) Play(ctx context.Context, s *solver.Solver, step Step) (a Attempt, err error) {
	if err := t.Check(ctx, s, step.Game); err != nil {
		return Attempt{}, err
	}
	a = Attempt{Task: t, Step: step, Game: step.Game, From: step.Game}
	switch {
	case step.Reveal:
		a.Status, a.Step.Column = Shown, 0
		a.Answer, err = review.Advise(ctx, s, step.Game.Board())
	case step.Column != 0:
		err = a.judge(ctx, s)
	}
	if err != nil {
		return Attempt{}, err
	}
	return a, nil
}

func (a *Attempt) judge(ctx context.Context, s *solver.Solver) (err error) {
	if a.Game, err = a.From.Drop(a.Step.Column); err != nil {
		return err
	}
	if a.Goal.playsToEnd() {
		if right, err := a.stillWins(ctx, s, a.Game); err != nil {
			return err
		} else if right {
			return a.goOn(ctx, s)
		}
	}
	var verdict review.Verdict
	a.Move, verdict, err = a.Rule.Judge(ctx, s, a.From.Board(), a.Step.Column)
	a.Status = Wrong
	if a.Goal == BestMove && a.Move.Grade == fact.Best || a.Goal == SoundMove && verdict != review.Wrong {
		a.Status, a.Passes = Solved, verdict == review.Passes
	}
	return err
}

// goOn follows a right move on the way to a win.
func (a *Attempt) goOn(ctx context.Context, s *solver.Solver) (err error) {
	if a.Game.Board().Over() {
		a.Status = Solved
		return nil
	}
	a.Game, err = Defend(ctx, s, a.Game, a.Seed)
	a.From = a.Game
	return err
}

// stillWins takes a game that ends with the player's move.
func (t Task) stillWins(ctx context.Context, s *solver.Solver, game engine.Game) (bool, error) {
	b := game.Board()
	if b.Over() {
		return b.Winning() != 0, nil
	}
	needed := solver.Score(1)
	if t.Goal == Win {
		needed = WinWithin(t.Start.Board(), t.Moves)
	}
	escapes, err := s.AtLeast(ctx, b, 1-needed)
	return !escapes, err
}

// Check fails with ErrNotAnAttempt unless the game is the start, or the From of an attempt.
func (t Task) Check(ctx context.Context, s *solver.Solver, game engine.Game) error {
	if !strings.HasPrefix(game.String(), t.Start.String()) || game != t.Start && (!t.Goal.playsToEnd() || game.Board().Over()) {
		return ErrNotAnAttempt
	}
	for discs := t.Start.Len(); discs < game.Len(); discs += 2 {
		moved := game.Prefix(discs + 1)
		right, err := t.stillWins(ctx, s, moved)
		if err != nil {
			return err
		}
		if !right {
			return ErrNotAnAttempt
		}
		defended, err := Defend(ctx, s, moved, t.Seed)
		if err != nil {
			return err
		}
		if defended != game.Prefix(discs+2) {
			return ErrNotAnAttempt
		}
	}
	return nil
}

// WinWithin is the lowest score with which the seat to move wins in that many discs or fewer.
func WinWithin(b engine.Board, discs int) solver.Score {
	return solver.Score(max(1, engine.Cells/2+1-b.Discs(b.Turn()).Len()-discs))
}
