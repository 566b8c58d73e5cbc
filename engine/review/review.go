// Package review is the coach: hints, and a verdict on each move of a game.
//
// Its answers are the values of package fact, and hold only what the solver or the board proves.
// A search that is stopped fails with [solver.ErrUnknown].
package review

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"fourinarow/engine"
	"fourinarow/engine/solver"
)

// Review is the examination of one game, finished or not, done in as many
// slices as its caller likes. It is safe for concurrent use.
type Review struct {
	game  engine.Game
	start int

	// cache holds the one scoreCache. Whoever has taken it out may advance the review.
	cache chan scoreCache

	mu       sync.Mutex
	examined []Move // from the last move backwards
}

// New prepares to review the moves from the index start on. It searches nothing.
// start is the length of the set position, if any, and is clamped to the game.
func New(game engine.Game, start int) *Review {
	r := &Review{game: game, start: game.Prefix(start).Len(), cache: make(chan scoreCache, 1)}
	r.cache <- scoreCache{}
	return r
}

// Advance examines moves until the review is done, or fails with
// [solver.ErrUnknown] when the context ends. The next call goes on from the
// last answer of the solver. Calls that overlap take turns.
func (r *Review) Advance(ctx context.Context, s *solver.Solver) error {
	if r.Done() {
		return nil
	}
	return r.work(ctx, s, r.examineRest)
}

// Explain finds the reasons for the move with that index in the game, unless the review has not examined
// it. They cost more than all the labels do, so each move's wait until it is asked for. It stops and goes on as Advance does.
func (r *Review) Explain(ctx context.Context, s *solver.Solver, index int) error {
	if move, ok := r.Move(index); !ok || move.Explained() {
		return nil
	}
	return r.work(ctx, s, func(cs cachedSolver) (err error) {
		move, _ := r.Move(index)
		if move, err = explain(cs, move); err == nil {
			r.mu.Lock()
			defer r.mu.Unlock()
			r.examined[r.game.Len()-1-index] = move
		}
		return err
	})
}

// work waits for the scoreCache, which it empties once the job is done.
func (r *Review) work(ctx context.Context, s *solver.Solver, job func(cachedSolver) error) error {
	select {
	case cache := <-r.cache:
		defer func() { r.cache <- cache }()
		if err := job(cachedSolver{ctx, s, cache}); err != nil {
			return err
		}
		cache = scoreCache{}
		return nil
	case <-ctx.Done():
		return fmt.Errorf("%w: %w", solver.ErrUnknown, ctx.Err())
	}
}

// examineRest works backwards: each position's search then finds the next one in the solver's table.
func (r *Review) examineRest(cs cachedSolver) error {
	for done, total := r.Progress(); done < total; done++ {
		index := r.game.Len() - 1 - done
		move, err := grade(cs, r.game.Prefix(index).Board(), r.game.Move(index))
		if err != nil {
			return err
		}
		r.mu.Lock()
		r.examined = append(r.examined, move)
		r.mu.Unlock()
	}
	return nil
}

// Progress counts moves. The last ones to be done, those of the opening, take longest.
func (r *Review) Progress() (done, total int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return len(r.examined), r.game.Len() - r.start
}

// Done reports whether every move has been examined.
func (r *Review) Done() bool {
	done, total := r.Progress()
	return done == total
}

// Moves is the moves examined so far, in the order of play: the end of the game, until the review is done.
func (r *Review) Moves() []Move {
	r.mu.Lock()
	defer r.mu.Unlock()
	moves := slices.Clone(r.examined)
	slices.Reverse(moves)
	return moves
}

// Move is the move with that index in the game, if it has been examined.
func (r *Review) Move(index int) (move Move, ok bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if i := r.game.Len() - 1 - index; 0 <= i && i < len(r.examined) {
		return r.examined[i], true
	}
	return Move{}, false
}

// TurningPoint is the last mistake, after which the outcome never changed again.
// Once found it is final; a review that is done and has none had no mistake.
func (r *Review) TurningPoint() (move Move, ok bool) {
	for _, move := range slices.Backward(r.Moves()) {
		if move.LosesOutcome() {
			return move, true
		}
	}
	return Move{}, false
}

// Standing is who was winning at one point of a game.
type Standing struct {
	Discs    int           // on the board
	Result   engine.Result // with perfect play from here
	Distance int           // discs that the winner has yet to drop: 0 for a draw or a won board
	Score    solver.Score  // for the first seat, from -18 to 18
}

// Chart is the standing before the first of [Review.Moves] and after each of them.
func (r *Review) Chart() []Standing {
	var chart []Standing
	for i, move := range r.Moves() {
		if i == 0 {
			chart = append(chart, standing(move.Board, move.Before))
		}
		chart = append(chart, standing(r.game.Prefix(move.Index+1).Board(), -move.After))
	}
	return chart
}

// standing takes the score for the seat to move.
func standing(b engine.Board, score solver.Score) Standing {
	st := Standing{Discs: b.Count(), Result: engine.Draw, Distance: score.Distance(b), Score: score}
	if b.Turn() == engine.Second {
		st.Score = -score
	}
	switch st.Score.Outcome() {
	case solver.Win:
		st.Result = engine.FirstWins
	case solver.Loss:
		st.Result = engine.SecondWins
	}
	return st
}
