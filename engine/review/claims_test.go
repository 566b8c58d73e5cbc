package review_test

import (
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

func newChecker(t *testing.T) checker {
	return checker{t, solver.New(solver.Options{}), map[engine.Board]solver.Score{}, map[string]int{}}
}

func TestTheCoachsClaimsHold(t *testing.T) {
	c := newChecker(t)
	for _, l := range slices.Concat(losses(t, c.solver, 2), evenLosses(t, 2, 0)) {
		c.loss(l)
	}
}

func TestClaimsThatWereOnceFalse(t *testing.T) {
	c := newChecker(t)
	for _, want := range []struct {
		moves  string
		column engine.Column
		not    fact.Idea
	}{
		{"3", 4, fact.TakesCentre}, {"633", 4, fact.TakesCentre}, // column 3 has more ways to make four
		{"444445", 1, fact.LeftCentre},                        // columns 3 and 4 score lower
		{"5424744265", 1, fact.DeepFault},                     // it loses in 5
		{"354412444745255331211373", 3, fact.AllowedZugzwang}, // it comes after the best column too
		{"44534", 5, fact.LeftCentre},                         // the advice, column 3, is no nearer to the middle
	} {
		game, err := engine.Parse(want.moves)
		require.NoError(t, err)
		assert.NotEqual(t, want.not, c.judge(game.Board(), want.column).Reason.Idea, want.moves)
	}
}

// loss confirms everything that the coach says to the loser of a game, with a plain grid and the solver's scores.
func (c checker) loss(l loss) {
	t := c.t
	clear(c.scores)
	ending, won := fact.EndingOf(l.game, 0)
	require.True(t, won, l.game)
	c.ending(l.game, ending)

	r := review.New(l.game, 0)
	require.NoError(t, r.FindStory(t.Context(), c.solver, l.loser))
	for index := int(l.loser); index < l.game.Len(); index += 2 {
		require.NoError(t, r.Explain(t.Context(), c.solver, index))
		move, _ := r.Move(index)
		c.move(move)
		c.cause(l.game, move, ending)

		hint, err := review.Advise(t.Context(), c.solver, move.Board)
		require.NoError(t, err)
		require.Equal(t, fact.Best, c.grade(move.Board, hint.Column))
		require.Empty(t, c.refute(move.Board, hint, hint), "after %q: %+v", l.game.Prefix(index), hint)
		if index >= fromNinth {
			c.seen["hints"]++
			c.seen["hints that are "+string(hint.Kind())]++
		}
	}
	c.story(l, r, ending)
}

func (c checker) judge(b engine.Board, column engine.Column) review.Move {
	move, err := review.Judge(c.t.Context(), c.solver, b, column)
	require.NoError(c.t, err)
	c.move(move)
	return move
}

func (c checker) move(m review.Move) {
	require.Equal(c.t, c.grade(m.Board, m.Column), m.Grade, "%+v", m)
	require.Equal(c.t, m.Column, m.Reason.Column)
	require.Equal(c.t, m.Grade != fact.Best, m.Reason.Idea.IsFault())
	require.Equal(c.t, m.Grade != fact.Best, slices.Contains(m.Better, m.Advice.Column))
	for _, column := range m.Better {
		require.True(c.t, c.improves(m, column), "column %d: %+v", column, m)
	}
	for _, reason := range slices.Compact([]fact.Reason{m.Reason, m.Advice}) {
		require.Empty(c.t, c.refute(m.Board, reason, m.Advice), "%+v of %+v", reason, m)
		c.seen[string(reason.Idea)]++
	}
}

// improves reports whether a column scores higher than the move, and is right by the rule for posed positions.
func (c checker) improves(m review.Move, column engine.Column) bool {
	best, score := c.score(m.Board), c.after(m.Board, column)
	return score > c.after(m.Board, m.Column) && score.Outcome() == best.Outcome() && c.grade(m.Board, column) != fact.Blunder &&
		(score >= 0 || score.Distance(m.Board) > 7 || best-score < 4)
}

func TestTheCheckRefutesFalseClaims(t *testing.T) {
	c := newChecker(t)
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
	seen   map[string]int // how often each kind of claim was checked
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
	require.Equal(c.t, []any{want, winner, last}, []any{e.Kind, e.Winner, e.Won.Cell}, game)
	for _, d := range e.Deciders() {
		require.True(c.t, at(d.Made).threat(d.Cell, winner) && !at(d.Made-1).threat(d.Cell, winner), game)
		require.True(c.t, isFour(d.Four) && d.Four&^game.Prefix(d.Made).Board().Discs(winner) == d.Set(), game)
	}
	if e.Partner.Set() != 0 {
		require.True(c.t, e.Partner.Cell != last && e.Threats == e.Partner.Set()|last.Set(), game)
	}
	require.NotZero(c.t, e.Threats, game)
	for cell := range e.Threats.All() {
		require.True(c.t, g.threat(cell, e.Owner()), game)
		require.True(c.t, want != fact.ByZugzwang || at(e.Since).threat(cell, winner), game)
	}
	if want == fact.ByZugzwang {
		then := at(e.Since)
		require.Equal(c.t, where(func(cell engine.Cell) bool { return then.empty(cell) && !g.empty(cell) }), slices.Collect(e.Safe.All()), game)
		require.Len(c.t, e.Deciders(), e.Threats.Len(), game)
		for cell := range e.Safe.All() {
			require.False(c.t, then.threat(cell, winner) || then.threat(cell, winner.Other()) || then.threat(above(cell), winner), "%v of %v", cell, game)
		}
		require.Zero(c.t, e.Safe.Len()%2, "the winner takes the last safe cell of %s", game)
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
func (c checker) follow(b engine.Board, r fact.Reason) (s claim, fault string) {
	s = claim{checker: c, Reason: r, board: b, other: b.Turn().Other(), grids: []grid{gridOf(b)}}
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
