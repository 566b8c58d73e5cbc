package views

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine/attempt"
)

func partial(t *testing.T, round Round) string {
	t.Helper()
	var html strings.Builder
	require.NoError(t, RenderPartial(&html, Game(round)))
	return html.String()
}

func TestAReusedPartialIsWhatTheTemplateWouldWrite(t *testing.T) {
	const moves = "1212121"
	for discs := range len(moves) + 1 {
		for _, vary := range []func(*Round){
			func(*Round) {},
			func(r *Round) { r.News = News{Discs: 1, Notice: ColumnFull} },
			func(r *Round) {
				r.Player.Attempt.Active, r.Player.Attempt.Paused = time.Duration(discs)*time.Hour, true
			},
			func(r *Round) { r.Player.Attempt.Matchup.Mode = attempt.Computer },
			func(r *Round) { r.Player.Sitting.Tally.Draws = discs },
			func(r *Round) { r.Saving, r.Token, r.Player.Attempt.Start = NotWritable, moves[discs:], min(discs, 1) },
			func(r *Round) {
				r.Player.Attempt.Hint.Reason, r.News.Notice = `<b title="it's">&`+moves[discs:], Hinted
			},
		} {
			round := played(t, moves[:discs])
			vary(&round)
			live, err := Game(round).(*gamePage).Live()
			require.NoError(t, err)
			var want strings.Builder
			require.NoError(t, templates.ExecuteTemplate(&want, "game-update", live))
			assert.Equal(t, want.String(), partial(t, round))
		}
	}
}

func TestMovesOfOneKindShareAFragment(t *testing.T) {
	show := func(moves string) {
		round := played(t, moves)
		round.News.Discs, round.Player.Attempt.Active = 1, time.Duration(len(moves))*time.Second
		round.Player.Sitting.Tally.Draws = len(moves)
		partial(t, round)
	}
	clear(liveFragments.rendered)
	show("44")
	show("1234")
	assert.Len(t, liveFragments.rendered, 1)
}

func TestFragmentsTakeBoundedMemory(t *testing.T) {
	strokes := newFragments[stroke]("stroke")
	for x := range mostFragments + 1 {
		_, err := strokes.render(stroke{X1: x})
		require.NoError(t, err)
	}
	assert.LessOrEqual(t, len(strokes.rendered), mostFragments)
}
