package puzzle

import (
	"context"

	"fourinarow/engine"
	"fourinarow/engine/exercise"
	"fourinarow/engine/solver"
	"fourinarow/views/i18n"
)

// ErrNotAnAttempt marks a game that is not a puzzle's start followed by right
// moves and the computer's defences, with a move still to find.
var ErrNotAnAttempt = exercise.ErrNotAnAttempt

// Task is the puzzle as it is posed.
func (p Puzzle) Task() exercise.Task {
	if p.Grade == Save {
		return exercise.Task{Start: p.Start, Goal: exercise.BestMove}
	}
	return exercise.Task{Start: p.Start, Goal: exercise.Win, Moves: int(p.Grade)}
}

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
	Sentence string // in English; it never says which move is to be found
}

// MovesLeft counts the moves that the player has yet to find in an attempt.
func (p Puzzle) MovesLeft(attempt engine.Game) int { return p.Task().MovesLeft(attempt) }

// Check fails with ErrNotAnAttempt unless the attempt is the start, or a game
// that [Puzzle.Judge] gives for a right move.
func (p Puzzle) Check(ctx context.Context, s *solver.Solver, attempt engine.Game) error {
	return p.Task().Check(ctx, s, attempt)
}

// Judge checks the attempt and answers its next move, as [exercise.Task.Play] does but in a sentence.
// A column that the board refuses fails as [engine.Board.Drop] does.
func (p Puzzle) Judge(ctx context.Context, s *solver.Solver, attempt engine.Game, column engine.Column) (Judgement, error) {
	a, err := p.Task().Play(ctx, s, exercise.Step{Game: attempt, Column: column})
	if err == nil && column == 0 {
		err = engine.ErrNoSuchColumn
	}
	if err != nil {
		return Judgement{}, err
	}
	j, said := Judgement{Status: Solved, Game: a.Game}, i18n.Say("puzzle.judged.four")
	switch {
	case a.Status == exercise.Open:
		j.Status, said = Right, i18n.Say("puzzle.judged.right").Number("Moves", p.MovesLeft(a.Game))
	case a.Status == exercise.Wrong:
		j.Status, said = Wrong, refutation(attempt.Board(), a.Move.After)
		if j.Game, err = exercise.Continue(ctx, s, a.Game); err != nil {
			return Judgement{}, err
		}
	case p.Grade == Save:
		said = i18n.Say("puzzle.judged.saves")
	}
	if j.Status != Solved {
		j.Reply = j.Game.Move(attempt.Len() + 1)
	}
	j.Sentence = inEnglish(said.Number("Reply", int(j.Reply)), column)
	return j, nil
}

func refutation(b engine.Board, score solver.Score) i18n.Message {
	switch moves := score.Distance(b); {
	case score > 0:
		return i18n.Say("puzzle.judged.too-slow").Number("Moves", moves)
	case score == 0:
		return i18n.Say("puzzle.judged.draws")
	case moves == 1:
		return i18n.Say("puzzle.judged.loses-at-once")
	default:
		return i18n.Say("puzzle.judged.loses").Number("Moves", moves)
	}
}

func inEnglish(m i18n.Message, column engine.Column) string {
	return i18n.English().Text(m.Number("Column", int(column)))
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
		if game, err = exercise.Continue(ctx, s, game); err != nil {
			return Answer{}, err
		}
	}
	said := i18n.Say("puzzle.judged.saves")
	if p.Grade != Save {
		said = i18n.Say("puzzle.answer.wins").Number("Moves", p.MovesLeft(attempt))
	}
	column := game.Move(attempt.Len())
	return Answer{column, game, inEnglish(said, column)}, nil
}
