package main

import (
	"context"
	"fmt"

	"fourinarow/engine"
	"fourinarow/engine/solver"
	"fourinarow/engine/solver/book"
)

// plan says which positions go into a book.
type plan struct {
	root engine.Board
	// Every position with up to this many discs gets its exact score.
	completeDiscs int
	// Wherever a perfect player is to move with up to this many discs, the book
	// also tells which moves are perfect. It is less than book.MaxDiscs.
	perfectDiscs int
}

var shipped = plan{completeDiscs: 8, perfectDiscs: 10}

func (g *generator) build(ctx context.Context, p plan) error {
	score := func(ctx context.Context, b engine.Board) error {
		_, err := g.score(ctx, b, p.completeDiscs)
		return err
	}
	if err := g.each(ctx, fmt.Sprintf("up to %d discs", p.completeDiscs), frontier(p.root, p.completeDiscs), score); err != nil {
		return err
	}

	judge := func(ctx context.Context, b engine.Board) error { return g.judgeMoves(ctx, b, p.completeDiscs) }
	// The perfect player has one seat in turns and the other in nextTurns.
	turns := []engine.Board{p.root}
	nextTurns := following(turns)
	for discs := p.root.Count(); discs <= p.perfectDiscs; discs++ {
		if discs >= p.completeDiscs {
			if err := g.each(ctx, fmt.Sprintf("perfect moves after %d discs", discs), turns, judge); err != nil {
				return err
			}
		}
		if discs+2 <= p.perfectDiscs {
			turns = following(g.afterPerfectMoves(turns))
		}
		turns, nextTurns = nextTurns, turns
	}
	return nil
}

// score finds the board's score and records it. With fewer than searchFrom
// discs it follows from the children's.
func (g *generator) score(ctx context.Context, b engine.Board, searchFrom int) (int, error) {
	if entry, ok := g.find(b); ok && !entry.OrMore {
		return entry.Score, nil
	}
	score := -engine.Cells
	if b.Count() >= searchFrom || winsAtOnce(b) {
		searched, err := g.solver.Score(ctx, b)
		if score = int(searched); err != nil || winsAtOnce(b) {
			return score, err
		}
	} else {
		for _, next := range children(b) {
			reply, err := g.score(ctx, next, searchFrom)
			if err != nil {
				return 0, err
			}
			score = max(score, -reply)
		}
	}
	g.record(b, book.Entry{Score: score})
	return score, nil
}

// judgeMoves records the score after each perfect move, and after each other
// move a bound which shows that it is worse. A bound is far cheaper to prove.
func (g *generator) judgeMoves(ctx context.Context, b engine.Board, searchFrom int) error {
	score, err := g.score(ctx, b, searchFrom)
	if err != nil {
		return err
	}
	for _, next := range following([]engine.Board{b}) {
		if entry, ok := g.find(next); ok && (!entry.OrMore || entry.Score > -score) {
			continue
		}
		worse, err := g.solver.AtLeast(ctx, next, solver.Score(1-score))
		switch {
		case err != nil:
			return err
		case worse:
			g.record(next, book.Entry{Score: 1 - score, OrMore: true})
		default:
			g.record(next, book.Entry{Score: -score})
		}
	}
	return nil
}

// afterPerfectMoves is where perfect moves lead from boards whose moves have been judged.
func (g *generator) afterPerfectMoves(boards []engine.Board) []engine.Board {
	var after []engine.Board
	for _, b := range boards {
		before, _ := g.find(b)
		for _, next := range children(b) {
			if entry, ok := g.find(next); ok && entry == (book.Entry{Score: -before.Score}) {
				after = append(after, next)
			}
		}
	}
	return after
}
