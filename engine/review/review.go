package review

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"fourinarow/engine"
	"fourinarow/engine/solver"
)

// Review is the examination of one game, finished or not. Each of the methods that search fails with [solver.ErrUnknown]
// when its context ends, and the next call goes on from there. A search cut off midway survives only in the solver's
// table, so give a call some hundreds of milliseconds. A review is safe for concurrent use: calls that overlap take turns.
type Review struct {
	game  engine.Game
	start int

	// caches holds one value. Whoever has taken it out may search.
	caches chan caches

	mu       sync.Mutex
	examined []Move  // from the last move backwards
	points   []Point // from the last position backwards
	stories  [2]*Story
}

type caches struct {
	scores   scoreCache
	playouts playoutCache
}

// Point is the first seat's chances at one point of a game.
type Point struct {
	Discs   int // on the board
	Chances Chances
}

// For is a seat's chances.
func (p Point) For(seat engine.Seat) Chances {
	if seat == engine.Second {
		return 1 - p.Chances
	}
	return p.Chances
}

// New prepares to review the moves from the index start on. It searches nothing.
// start is the length of the set position, if any, and is clamped to the game.
func New(game engine.Game, start int) *Review {
	r := &Review{game: game, start: game.Prefix(start).Len(), caches: make(chan caches, 1)}
	r.caches <- caches{scoreCache{}, playoutCache{}}
	return r
}

// Advance grades the moves and estimates the chart, until the review is done.
func (r *Review) Advance(ctx context.Context, s *solver.Solver) error {
	if r.Done() {
		return nil
	}
	return r.work(ctx, s, r.examineRest)
}

// Explain finds the reasons for the move with that index in the game, unless the review has not
// examined it. They cost more than all the grades do, so each move's wait until it is asked for.
func (r *Review) Explain(ctx context.Context, s *solver.Solver, index int) error {
	move, ok := r.Move(index)
	if !ok || move.Explained() {
		return nil
	}
	return r.work(ctx, s, func(e estimator) (err error) {
		if move, err = e.explain(move); err == nil {
			r.mu.Lock()
			defer r.mu.Unlock()
			r.examined[r.game.Len()-1-index] = move
		}
		return err
	})
}

// FindStory advances the review to its end, and then finds the seat's [Review.Story].
func (r *Review) FindStory(ctx context.Context, s *solver.Solver, seat engine.Seat) error {
	if _, found := r.Story(seat); found {
		return nil
	}
	return r.work(ctx, s, func(e estimator) error {
		if err := r.examineRest(e); err != nil {
			return err
		}
		story, err := e.story(r.game, r.Moves(), r.Chart(), seat)
		if err != nil {
			return err
		}
		r.mu.Lock()
		defer r.mu.Unlock()
		r.stories[seat] = &story
		for _, move := range append([]Move{story.Slip}, story.Moments...) {
			if move.Explained() {
				r.examined[r.game.Len()-1-move.Index] = move
			}
		}
		return nil
	})
}

// Story is the seat's, once it has been found.
func (r *Review) Story(seat engine.Seat) (story Story, found bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.stories[seat] == nil {
		return Story{}, false
	}
	return *r.stories[seat], true
}

// work waits for the caches, which it empties once the job is done.
func (r *Review) work(ctx context.Context, s *solver.Solver, job func(estimator) error) error {
	select {
	case c := <-r.caches:
		defer func() { r.caches <- c }()
		if err := job(estimator{cachedSolver{ctx, s, c.scores}, lossOf(r.game, r.start), c.playouts}); err != nil {
			return err
		}
		c = caches{scoreCache{}, playoutCache{}}
		return nil
	case <-ctx.Done():
		return fmt.Errorf("%w: %w", solver.ErrUnknown, ctx.Err())
	}
}

// examineRest works backwards: each position's search then finds the next one in the solver's table.
func (r *Review) examineRest(e estimator) error {
	for done, total := r.Progress(); done < total; done++ {
		index := r.game.Len() - 1 - done
		move, err := grade(e.cachedSolver, r.game.Prefix(index).Board(), r.game.Move(index))
		if err != nil {
			return err
		}
		points := []Point{{Discs: index + 1}, {Discs: index}}[min(done, 1):]
		for i, p := range points {
			if points[i].Chances, err = e.chances(r.game.Prefix(p.Discs).Board(), engine.First, rough); err != nil {
				return err
			}
		}
		r.mu.Lock()
		r.examined, r.points = append(r.examined, move), append(r.points, points...)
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
	return reversed(r.examined)
}

// Chart has a point before the first of [Review.Moves] and after each of them.
func (r *Review) Chart() []Point {
	r.mu.Lock()
	defer r.mu.Unlock()
	return reversed(r.points)
}

func reversed[T any](all []T) []T {
	all = slices.Clone(all)
	slices.Reverse(all)
	return all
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

// LastToErr is the seat that last gave up a win or a draw, or the first seat if neither did.
func (r *Review) LastToErr() engine.Seat {
	for _, move := range slices.Backward(r.Moves()) {
		if move.LosesOutcome() {
			return move.Seat
		}
	}
	return engine.First
}
