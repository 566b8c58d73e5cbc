package review_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/fact"
	"fourinarow/engine/review"
)

func TestEachKindOfCause(t *testing.T) {
	c := newChecker(t)
	for _, want := range []struct {
		moves   string
		move    int
		kind    review.CauseKind
		busiest bool
	}{
		{"443234435643533455676522767756622121111177", 29, review.LeftOpen, false},
		{"44444543665575131557111667333321222", 20, review.LeftOpen, true},
		{"53424467354474322222516766766771111133355", 28, review.Opened, false},
		{"4532344354364455255222337266671777171111", 27, review.Spoiled, false},
		{"454445655345435121117777766633172622233", 24, review.MissedThird, false},
		{"454445436355233367565473717776661111122", 30, review.MissedPlan, false},
		{"7244275654451543332666", 13, review.BlockedLate, false},
		{"4444354355475336656766651221111177337722", 21, review.LostRace, false},
		{"45342144244655356553636636", 15, review.LeftOther, false},
		{"424456155424422112555772631667661177733", 30, review.NoCause, false},
	} {
		game, err := engine.Parse(want.moves)
		require.NoError(t, err)
		r := review.New(game, want.move-1)
		require.NoError(t, r.Advance(t.Context(), c.solver))
		require.NoError(t, r.Explain(t.Context(), c.solver, want.move-1))
		m, _ := r.Move(want.move - 1)
		assert.Equal(t, []any{want.kind, want.busiest}, []any{m.Cause.Kind, m.Cause.Busiest}, want.moves)
		ending, _ := fact.EndingOf(game, 0)
		c.cause(game, m, ending)
	}
}

func isFour(cells engine.CellSet) bool {
	return cells.Len() == 4 && inFours(fact.Leftmost(cells), cells.Has) == 1
}

// begunThrough counts the fours through a cell that the seat has begun and could still make.
func (g grid) begunThrough(cell engine.Cell, seat engine.Seat) int {
	return inFours(cell, func(other engine.Cell) bool { return !g.has(other, seat.Other()) }) - inFours(cell, g.empty)
}

// cause confirms all that the page says of a loser's move from its cause.
func (c checker) cause(game engine.Game, m review.Move, ending fact.Ending) {
	t, cause := c.t, m.Cause
	if cause.Kind == review.NoCause {
		return
	}
	c.seen[fmt.Sprint("causes of kind ", cause.Kind)]++
	about := fmt.Sprintf("move %d of %v: %+v", m.Index+1, game, cause)
	landed := func(number int) engine.Cell { cell, _ := game.Prefix(number).Last(); return cell }
	advice, _ := c.follow(m.Board, m.Advice)
	move, _ := c.follow(m.Board, m.Reason)
	before, played, winner := advice.before, landed(m.Index+1), ending.Winner
	in := func(g grid, seat engine.Seat) []engine.Cell {
		return where(func(cell engine.Cell) bool { return cause.Four.Has(cell) && g.has(cell, seat) })
	}
	require.True(t, isFour(cause.Four) && cause.Four.Has(cause.Gap) && (cause.Four.Has(cause.Cell) || cause.Kind == review.LostRace), about)
	require.True(t, before.empty(cause.Gap) && (before.empty(cause.Cell) || cause.Kind == review.LostRace), about)
	require.Len(t, in(before, cause.Owner), cause.Discs, about)
	require.Empty(t, in(before, cause.Owner.Other()), about)
	require.NotEqual(t, fact.Blunder, m.Grade, about)

	switch {
	case cause.Decided():
		made := func(d fact.Decider) bool { return d.Four == cause.Four && d.Cell == cause.Gap && d.Made >= cause.Taken }
		require.True(t, cause.Owner == winner && slices.ContainsFunc(ending.Deciders(), made), about)
		require.Equal(t, cause.Cell, landed(cause.Taken), about)
		require.Equal(t, ending.Kind == fact.ByZugzwang && cause.Gap != landed(game.Len()), cause.Closed, about)
	case cause.Taken == 0:
		require.Empty(t, in(gridOf(game.Board()), cause.Owner.Other()), about)
	default:
		require.Empty(t, in(gridOf(game.Prefix(cause.Taken-1).Board()), cause.Owner.Other()), about)
		require.Len(t, in(gridOf(game.Prefix(cause.Taken).Board()), cause.Owner.Other()), 1, about)
	}

	at := slices.Index(advice.cells, cause.Cell) // in the advice's line
	var holds bool
	switch cause.Kind {
	case review.LeftOpen:
		holds = at == 0 && (cause.Discs > 0 || cause.Cell.Column == engine.Centre)
	case review.Opened:
		holds = cause.Cell == above(played) && cause.Taken == m.Index+2 && cause.Discs > 0 &&
			!cause.Four.Has(advice.disc) && !cause.Four.Has(above(advice.disc))
	case review.Spoiled:
		holds = cause.Owner == m.Seat && cause.Cell == above(played) && cause.Taken == m.Index+2
	case review.MissedThird:
		holds = cause.Owner == m.Seat && at == 0 && cause.Discs == 2 && advice.makes(cause.Gap) &&
			!advice.played.playable(cause.Gap) && len(where(move.makes)) == 0
	case review.MissedPlan:
		holds = cause.Owner == m.Seat && at%2 == 0 && at < 7 && !cause.Four.Has(played) &&
			len(in(advice.grids[at+1], m.Seat)) == 3 && advice.grids[at+1].empty(cause.Gap) &&
			m.Advice.Result == engine.Win(m.Seat) && c.after(m.Board, m.Column) <= 0
	case review.LostRace:
		holds = cause.Owner == m.Seat && cause.Discs > 1 && cause.Taken > 0 && advice.decides(cause.Gap, m.Seat) && c.after(m.Board, m.Column) <= 0
	case review.BlockedLate:
		next := landed(cause.Taken + 1)
		holds = cause.Owner == winner && at == 0 && cause.Block == landed(cause.Taken) && next == above(cause.Block) && cause.Block != advice.disc &&
			slices.ContainsFunc(ending.Deciders(), func(d fact.Decider) bool { return d.Four.Has(next) })
	case review.LeftOther:
		holds = cause.Owner == winner && at == 0 && cause.Discs > 0 && !cause.Four.Has(played) && cause.Four&^game.Board().Winning() != 0
	default:
	}
	require.True(t, holds, about)

	if cause.Busiest {
		blocks := before.begunThrough(advice.disc, winner)
		require.Len(t, fact.Blocked(m.Board, m.Advice.Column), blocks, about)
		require.Len(t, fact.Blocked(m.Board, m.Column), before.begunThrough(played, winner), about)
		require.Greater(t, blocks, before.begunThrough(played, winner), about)
		require.Empty(t, where(func(cell engine.Cell) bool {
			return before.playable(cell) && before.begunThrough(cell, winner) > blocks
		}), about)
	}
}
