package main

import (
	"context"

	"fourinarow/engine"
	"fourinarow/engine/opponent/arena"
	"fourinarow/engine/solver"
)

// auditor counts the moves that make a player's outcome worse.
type auditor struct{ mistakes int }

func (a *auditor) audited(player arena.Player) arena.Player {
	own := solver.New(solver.Options{}) // so that the audit does none of a player's work
	return func(ctx context.Context, b engine.Board, seed uint64) (engine.Column, error) {
		column, err := player(ctx, b, seed)
		if err != nil {
			return 0, err
		}
		next, err := b.Drop(column)
		if err != nil || next.Over() {
			return column, err
		}
		before, err := own.Outcome(ctx, b)
		if err != nil {
			return 0, err
		}
		reply, err := own.Outcome(ctx, next)
		if err == nil && -reply < before {
			a.mistakes++
		}
		return column, err
	}
}
