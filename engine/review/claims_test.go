package review_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/fact"
	"fourinarow/engine/review"
	"fourinarow/engine/solver"
)

// fromNinth is the number of discs on the board when the ninth is to be dropped.
const fromNinth = 8

// TestTheCoachsClaimsHold confirms everything that the coach says to the losers of seeded
// games, with a plain grid and the solver's scores. Give -losses 500 -v for the full check.
func TestTheCoachsClaimsHold(t *testing.T) {
	c := checker{t, solver.New(solver.Options{}), map[engine.Board]solver.Score{}}
	seen := map[string]int{}
	var hints, deep int
	for _, l := range losses(t, c.solver, *lostGames) {
		clear(c.scores)
		ending, won := fact.EndingOf(l.game, 0)
		require.True(t, won, l.game)
		c.ending(l.game, ending)
		seen["ending "+string(ending.Kind)]++

		r, perfect := review.New(l.game, 0), true
		require.NoError(t, r.Advance(t.Context(), c.solver))
		for index := int(l.loser); index < l.game.Len(); index += 2 {
			require.NoError(t, r.Explain(t.Context(), c.solver, index))
			move, _ := r.Move(index)
			hint, err := review.Advise(t.Context(), c.solver, move.Board)
			require.NoError(t, err)
			require.Equal(t, c.grade(move.Board, move.Column), move.Grade, "%s, move %d", l.game, index+1)
			require.Equal(t, move.Column, move.Reason.Column)
			require.Equal(t, move.Grade != fact.Best, move.Reason.Idea.IsFault())
			require.Equal(t, fact.Best, c.grade(move.Board, hint.Column))
			if move.Grade != fact.Best {
				require.Equal(t, hint, move.Advice)
				perfect = false
			}
			for _, reason := range slices.Compact([]fact.Reason{move.Reason, hint}) {
				require.Empty(t, c.refute(move.Board, reason, hint), "after %q: %+v", l.game.Prefix(index), reason)
				seen[string(reason.Idea)]++
			}
			if index >= fromNinth {
				if hints++; hint.Kind() == fact.Deep {
					deep++
				}
			}
		}
		moments := r.KeyMoments(l.loser)
		require.Equal(t, perfect, len(moments) == 0, l.game)
		for i, moment := range moments {
			require.Equal(t, l.loser, moment.Seat)
			if i == 0 {
				seen[fmt.Sprintf("first moment %s", moment.Grade)]++
				seen[fmt.Sprintf("first moment %s", moment.Reason.Kind())]++
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(seen)) {
		t.Log(name, seen[name])
	}
	t.Logf("%d of %d hints from the ninth disc on are deep: %.1f%%", deep, hints, 100*float64(deep)/float64(hints))
	if *lostGames >= 500 { // fewer games say too little about a share
		assert.LessOrEqual(t, 100*deep, 15*hints)
	}
}

func TestTheCheckRefutesFalseClaims(t *testing.T) {
	c := checker{t, solver.New(solver.Options{TableBytes: 1 << 20}), map[engine.Board]solver.Score{}}
	game, err := engine.Parse("444444355251212")
	require.NoError(t, err)
	move, err := review.Judge(t.Context(), c.solver, game.Board(), 1)
	require.NoError(t, err)
	require.Empty(t, c.refute(move.Board, move.Reason, move.Advice))
	for want, spoil := range map[string]func(*fact.Reason){
		"the line stops early":       func(r *fact.Reason) { r.Line = r.Line[:2] },
		"the line is not best play":  func(r *fact.Reason) { r.Line = "17" + r.Line[2:] },
		"a marked cell is no threat": func(r *fact.Reason) { r.Threats |= engine.Cell{Column: 7, Row: 6}.Set() },
		"the idea is false or idle":  func(r *fact.Reason) { r.Idea = fact.AllowedOpenThree },
	} {
		reason := move.Reason
		spoil(&reason)
		assert.Equal(t, want, c.refute(move.Board, reason, move.Advice))
	}
}

type checker struct {
	t      *testing.T
	solver *solver.Solver
	scores map[engine.Board]solver.Score
}

func (c checker) score(b engine.Board) solver.Score {
	score, known := c.scores[b]
	switch {
	case b.Winning() != 0:
		return solver.Score((b.Count()+1)/2 - 22)
	case !known && !b.Over():
		var err error
		score, err = c.solver.Score(c.t.Context(), b)
		require.NoError(c.t, err)
		c.scores[b] = score
	}
	return score
}

// after is the score for the seat to move now, once the columns have been played.
func (c checker) after(b engine.Board, columns ...engine.Column) solver.Score {
	if len(columns) == 0 {
		return c.score(b)
	}
	next, err := b.Drop(columns[0])
	require.NoError(c.t, err)
	return -c.after(next, columns[1:]...)
}

func (c checker) grade(b engine.Board, column engine.Column) fact.Grade {
	best, played := c.score(b), c.after(b, column)
	switch {
	case played == best:
		return fact.Best
	case played < 0 && played.Distance(b) <= 4 && (best >= 0 || best-played >= 2), best > 0 && best.Distance(b) <= 4 && played <= 0:
		return fact.Blunder
	case played.Outcome() < best.Outcome():
		return fact.Mistake
	default:
		return fact.Fine
	}
}

func (c checker) ending(game engine.Game, e fact.Ending) {
	at := func(discs int) grid { return gridOf(game.Prefix(discs).Board()) }
	g, winner := at(game.Len()-2), engine.Seat((game.Len()-1)%2)
	last, _ := game.Last()
	safe := where(func(cell engine.Cell) bool { return g.playable(cell) && !g.threat(above(cell), winner) })
	want, wins := fact.ByPlayingUnder, g.wins(winner)
	switch {
	case len(g.wins(winner.Other())) > 0:
		want = fact.ByMissedWin
	case len(wins) > 1:
		want = fact.ByDouble
	case len(wins) == 1 && g.threat(above(wins[0]), winner):
		want = fact.ByStacked
	case len(wins) == 1:
		want = fact.ByMissedBlock
	case len(safe) == 0:
		want = fact.ByZugzwang
	}
	require.Equal(c.t, []any{want, winner, last}, []any{e.Kind, e.Winner, e.Won}, game)
	require.True(c.t, at(e.Made).threat(last, winner) && !at(e.Made-1).threat(last, winner), game)
	require.NotZero(c.t, e.Threats, game)
	for cell := range e.Threats.All() {
		require.True(c.t, g.threat(cell, e.Owner()), game)
		require.True(c.t, want != fact.ByZugzwang || at(e.Since).threat(cell, winner), game)
	}
	if want == fact.ByZugzwang {
		then := at(e.Since)
		require.Len(c.t, where(func(cell engine.Cell) bool { return then.empty(cell) && !g.empty(cell) }), e.Safe, game)
		require.Zero(c.t, e.Safe%2, "the winner takes the last safe cell of %s", game)
	}
}

// refute says what is wrong with a reason, if anything is. advice is the hint for the board.
func (c checker) refute(b engine.Board, r, advice fact.Reason) string {
	var stored fact.Reason
	if text, _ := r.MarshalText(); stored.UnmarshalText(text) != nil || stored != r {
		return "the stored form differs"
	}
	s, fault := c.follow(b, r)
	if fault != "" {
		return fault
	}
	for cell := range r.Threats.All() {
		marked := func(other engine.Cell) bool { return r.Cells.Has(other) && !s.before.has(other, r.Owner().Other()) }
		if !s.before.empty(cell) || !r.Cells.Has(cell) || inFours(cell, marked) == 0 {
			return "a marked cell is no threat"
		}
	}
	if !s.bearsOut(advice) {
		return "the idea is false or idle"
	}
	return ""
}

// follow plays a reason's line, which must be best play from its second move to the end.
func (c checker) follow(b engine.Board, r fact.Reason) (s story, fault string) {
	s = story{checker: c, Reason: r, board: b, other: b.Turn().Other(), grids: []grid{gridOf(b)}}
	for i := range r.Line.Len() {
		cell, err := b.Landing(r.Line.Column(i))
		if err != nil || i > 0 && c.after(b, cell.Column) != c.score(b) {
			return s, "the line is not best play"
		}
		s.cells, s.grids = append(s.cells, cell), append(s.grids, s.grids[i].with(cell, b.Turn()))
		b, _ = b.Drop(cell.Column)
	}
	if !b.Over() || b.Result() != r.Result {
		return s, "the line stops early"
	}
	if r.Seat != s.board.Turn() || r.Column != r.Line.Column(0) || r.Distance() != c.after(s.board, r.Column).Distance(s.board) {
		return s, "the seat, column or distance is wrong"
	}
	s.before, s.played, s.disc = s.grids[0], s.grids[1], s.cells[0]
	return s, ""
}
