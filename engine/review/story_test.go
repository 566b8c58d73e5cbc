package review_test

import (
	"slices"

	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/fact"
	"fourinarow/engine/review"
)

// story confirms the loser's story, and the move that the winner's names.
func (c checker) story(l loss, r *review.Review, ending fact.Ending) {
	t := c.t
	story, _ := r.Story(l.loser)
	before := func(number int) engine.Board { return l.game.Prefix(number - 1).Board() }
	perfect := !slices.ContainsFunc(r.Moves(), func(m review.Move) bool { return m.Seat == l.loser && m.Grade != fact.Best })
	require.Equal(t, perfect, len(story.Moments) == 0, l.game)
	require.LessOrEqual(t, len(story.Moments), 3)
	kinds := map[fact.Kind]bool{}
	for i, m := range story.Moments {
		require.Equal(t, l.loser, m.Seat)
		require.True(t, i == 0 || m.Grade == fact.Blunder || m.AdviceChances > m.Chances+0.1, l.game)
		kinds[m.Reason.Kind()] = true
		played, _ := m.Board.Landing(m.Column)
		require.False(t, m.Advice.Kind() == fact.Spoils && m.Advice.Cells.Has(played), "%v: the move blocks that line too", l.game)
		free := func(cell engine.Cell) bool { return !gridOf(m.Board).has(cell, l.loser.Other()) }
		require.True(t, m.Advice.Idea != fact.OpensLines || inFours(played, free) < m.Advice.Count, "%v: the move has as many lines", l.game)
	}
	require.Len(t, kinds, len(story.Moments), l.game)

	if len(story.Moments) > 0 {
		slip := 0
		for number := story.Moments[0].Index + 3; number <= l.game.Len(); number += 2 {
			if c.score(before(number)) >= 0 && c.score(before(number+1)) > 0 {
				slip = number
			}
		}
		require.Equal(t, slip, story.LaterSlip, l.game)
	}
	if lead := story.Lead; lead.Until > 0 {
		c.seen["leads"]++
		require.Equal(t, l.loser, before(lead.From).Turn())
		for number := lead.From; number <= lead.Until; number += 2 {
			require.Positive(t, c.score(before(number)), l.game)
			require.Equal(t, number < lead.Until, c.score(before(number+1)) < 0, l.game)
		}
		require.True(t, lead.From <= 2 || c.score(before(lead.From-2)) <= 0 || c.score(before(lead.From-1)) >= 0, l.game)
	}
	if story.Cause.Move > 0 {
		c.seen["causes"]++
		c.cause(l.game, story.Moments[0], story.Cause, ending)
	}
	if missed := story.Missed; missed.Move > 0 {
		c.seen["missed ideas"]++
		m := story.Moments[0]
		require.Equal(t, m.Index+1, missed.Move)
		require.True(t, c.improves(m, m.Advice.Column), l.game)
		cell, err := m.Board.Landing(m.Advice.Column)
		require.NoError(t, err)
		require.Equal(t, gridOf(before(missed.Move+2)).has(cell, ending.Winner), missed.Taken, l.game)
		require.True(t, m.Advice.Kind() != fact.Spoils || m.Advice.Cells.Has(cell), l.game)
		played, _ := m.Board.Landing(m.Column)
		free := func(cell engine.Cell) bool { return !gridOf(m.Board).has(cell, ending.Winner) }
		require.Equal(t, inFours(played, free), missed.Ways, l.game)
	}
	if w := story.Wasted; w.Move > 0 {
		c.seen["wasted threats"]++
		m := story.Moments[0]
		advice, _ := c.follow(m.Board, m.Advice)
		require.True(t, advice.before.threat(w.Threat, l.loser) && advice.decides(w.Threat, l.loser), l.game)
		require.True(t, gridOf(before(w.Move)).empty(w.Threat) && gridOf(before(w.Move+1)).has(w.Threat, ending.Winner), l.game)
	}

	require.NoError(t, r.FindStory(t.Context(), c.solver, ending.Winner))
	story, _ = r.Story(ending.Winner)
	require.Equal(t, ending.Winner, before(story.WinningMove).Turn())
	for number := story.WinningMove; number <= l.game.Len(); number += 2 {
		require.Negative(t, c.score(before(number+1)), l.game)
	}
}

func (c checker) cause(game engine.Game, m review.Move, cause review.Cause, ending fact.Ending) {
	block := cause.Block
	require.Equal(c.t, m.Index+1, cause.Move)
	require.Equal(c.t, ending.Winner.Other(), m.Seat)
	require.NotEqual(c.t, fact.Best, c.grade(m.Board, m.Column))
	require.Less(c.t, m.Index+1, max(ending.Made, ending.PartnerMade))
	cell, err := m.Board.Landing(block)
	if block == 0 {
		cell, _ = game.Prefix(m.Index + 2).Last()
		require.Equal(c.t, m.Column, cell.Column)
		advised, _ := m.Board.Landing(m.Advice.Column)
		require.False(c.t, advised.Row < engine.Rows && cause.Four.Has(engine.Cell{Column: advised.Column, Row: advised.Row + 1}), game)
	} else {
		require.NoError(c.t, err)
		require.True(c.t, c.improves(m, block), game)
	}
	end := gridOf(game.Prefix(game.Len() - 2).Board())
	stops := func(threat engine.Cell) bool {
		return end.threat(threat, ending.Winner) && !end.with(cell, m.Seat).threat(threat, ending.Winner)
	}
	require.True(c.t, end.has(cell, ending.Winner) && stops(cause.Threat) && (cause.Threat == ending.Won || cause.Threat == ending.Partner), game)
	require.True(c.t, cause.Four.Has(cell) && cause.Four.Len() == 4 && inFours(cause.Threat, cause.Four.Has) == 1, game)
	require.True(c.t, cause.Four&m.Board.Discs(ending.Winner) != 0 || block != 0 && !m.Advice.Visible(), game)
	require.Equal(c.t, cause.Threat.Set(), cause.Four&^game.Prefix(game.Len()-2).Board().Discs(ending.Winner), game)
}
