package main

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"fourinarow/engine"
	"fourinarow/engine/opponent"
	"fourinarow/engine/opponent/arena"
	"fourinarow/engine/puzzle"
	"fourinarow/engine/solver"
)

// What a shipped puzzle needs beyond its grade. None of it depends on the
// solver's speed, so the set does not change with the machine.
const (
	fewestDiscs    = 16 // fuller boards solve in milliseconds
	fewestChoices  = 4  // columns that do not lose at once: the answer is no forced block, and no lucky guess
	longestPenalty = 7  // in a save, every wrong column loses within this many discs, so a person can see why
)

// casual plays like a person: as Normal does, but one move in five without thinking.
func casual(ctx context.Context, b engine.Board, seed uint64) (engine.Column, error) {
	level := engine.Normal
	if rand.New(rand.NewPCG(seed, uint64(b.Count()))).IntN(5) == 0 {
		level = engine.Easy
	}
	return opponent.Reply(ctx, nil, level, b, seed)
}

// collection is the puzzles found so far.
type collection struct {
	solver  *solver.Solver
	each    int
	byGrade map[puzzle.Grade][]puzzle.Puzzle
	seen    map[engine.Board]bool // the puzzles' boards and their mirror images
}

// generate finds that many puzzles of each grade, and lists them by grade.
func generate(ctx context.Context, each int, seed uint64) ([]puzzle.Puzzle, error) {
	c := collection{solver.New(solver.Options{}), each, map[puzzle.Grade][]puzzle.Puzzle{}, map[engine.Board]bool{}}
	seeds := rand.New(rand.NewPCG(seed, 0))
	for slices.ContainsFunc(puzzle.Grades(), c.lacks) {
		game, err := arena.Play(ctx, casual, casual, seeds.Uint64())
		if err != nil {
			return nil, err
		}
		if err := c.takeFrom(ctx, game); err != nil {
			return nil, err
		}
	}
	var puzzles []puzzle.Puzzle
	for _, grade := range puzzle.Grades() {
		puzzles = append(puzzles, c.byGrade[grade]...)
	}
	return puzzles, nil
}

func (c collection) lacks(grade puzzle.Grade) bool { return len(c.byGrade[grade]) < c.each }

// takeFrom adds at most one puzzle from the game, so that none is the sequel of
// another. Of several it takes the one whose grade has fewest.
func (c collection) takeFrom(ctx context.Context, game engine.Game) error {
	var offers []puzzle.Puzzle
	for discs := game.Len() - 1; discs >= fewestDiscs; discs-- {
		p, err := c.puzzleAt(ctx, game.Prefix(discs))
		switch {
		case err == nil:
			offers = append(offers, p)
		case !errors.Is(err, puzzle.ErrNoPuzzle):
			return err
		}
	}
	if len(offers) == 0 {
		return nil
	}
	p := slices.MinFunc(offers, func(a, b puzzle.Puzzle) int { return len(c.byGrade[a.Grade]) - len(c.byGrade[b.Grade]) })
	c.byGrade[p.Grade] = append(c.byGrade[p.Grade], p)
	c.seen[p.Start.Board()], c.seen[p.Start.Board().Mirror()] = true, true
	return nil
}

// puzzleAt fails with puzzle.ErrNoPuzzle unless the position is a good puzzle that the collection lacks.
func (c collection) puzzleAt(ctx context.Context, game engine.Game) (puzzle.Puzzle, error) {
	b := game.Board()
	if c.seen[b] || choices(b) < fewestChoices {
		return puzzle.Puzzle{}, puzzle.ErrNoPuzzle
	}
	p, err := puzzle.FromPosition(ctx, c.solver, game)
	switch {
	case err != nil:
		return p, err
	case !c.lacks(p.Grade):
		return p, puzzle.ErrNoPuzzle
	case p.Grade != puzzle.Save:
		return p, nil
	}
	traits, err := p.FindTraits(ctx, c.solver)
	if traits.Depth > longestPenalty {
		return p, puzzle.ErrNoPuzzle
	}
	return p, err
}

// choices counts the columns after which the opponent cannot win at once.
func choices(b engine.Board) int {
	count := 0
	for cell := range b.Playable().All() {
		if next, err := b.Drop(cell.Column); err == nil && next.Threats(next.Turn())&next.Playable() == 0 {
			count++
		}
	}
	return count
}
