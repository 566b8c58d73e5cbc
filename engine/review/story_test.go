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
	if slip := story.Slip; slip.Explained() {
		c.seen["slips"]++
		require.True(t, slip.Seat == l.loser && slip.Index != story.Moments[0].Index && slip.Cause.Kind != review.NoCause, l.game)
		stepped, _ := r.Move(slip.Index)
		require.Equal(t, slip, stepped, "its step says what the story does")
	}
	if len(story.Moments) > 0 {
		c.lastBlock(l.game, story.Moments[0].Index+1, story.LastBlock, ending)
	}

	require.NoError(t, r.FindStory(t.Context(), c.solver, ending.Winner))
	story, _ = r.Story(ending.Winner)
	require.Equal(t, ending.Winner, before(story.WinningMove).Turn())
	for number := story.WinningMove; number <= l.game.Len(); number += 2 {
		require.Negative(t, c.score(before(number+1)), l.game)
	}
}

// lastBlock confirms the last chance to block a four that won, after the move with that number.
func (c checker) lastBlock(game engine.Game, after int, block review.LastBlock, ending fact.Ending) {
	var want review.LastBlock
	for number := after + 2; number <= game.Len(); number += 2 {
		b := game.Prefix(number - 1).Board()
		blocks := where(func(cell engine.Cell) bool {
			unmade := func(d fact.Decider) bool { return d.Four.Has(cell) && number < d.Made }
			return gridOf(b).playable(cell) && (unmade(ending.Won) || unmade(ending.Partner))
		})
		if len(blocks) > 0 {
			holds := slices.ContainsFunc(blocks, func(cell engine.Cell) bool { return c.after(b, cell.Column) >= 0 })
			want = review.LastBlock{Move: number, InVain: !holds}
		}
	}
	require.Equal(c.t, want, block, game)
}
