//go:build long

package review_test

import (
	"cmp"
	"flag"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/fact"
	"fourinarow/engine/opponent/arena"
	"fourinarow/engine/review"
	"fourinarow/engine/solver"
)

var worthSeed = flag.Uint64("seed", 1_000_000, "the first seed of the games on which the advice is measured")

const replays = 40

// TestTheAdviceIsWorthTaking measures what the first key moment of 200 even losses is worth: the loser's score when the
// game is replayed from the advised column, less their score from the column played. It compares that with choosing by grades alone.
func TestTheAdviceIsWorthTaking(t *testing.T) {
	t.Parallel()
	s := solver.New(solver.Options{})
	var byGrades, byChances [2]worth // in losses without a blunder, and with one
	for _, l := range evenLosses(t, 200, *worthSeed) {
		r := review.New(l.game, 0)
		require.NoError(t, r.Advance(t.Context(), s))
		graded, ok := gravest(r.Moves(), l.loser)
		if !ok {
			continue
		}
		graded, err := review.Judge(t.Context(), s, graded.Board, graded.Column)
		require.NoError(t, err)
		kind := 0
		if graded.Grade == fact.Blunder {
			kind = 1
		}
		byGrades[kind].add(t, l, graded)
		require.NoError(t, r.FindStory(t.Context(), s, l.loser))
		story, _ := r.Story(l.loser)
		byChances[kind].add(t, l, story.Moments[0])
	}
	for kind, name := range []string{"no blunder", "a blunder"} {
		before, now := byGrades[kind], byChances[kind]
		t.Logf("%d losses with %s: by grades worth %.3f, %.0f%% opening or deep; by chances worth %.3f, %.0f%% opening or deep",
			before.games, name, before.mean(), 100*before.unseenShare(), now.mean(), 100*now.unseenShare())
	}
	assert.GreaterOrEqual(t, byChances[0].mean(), 2.3*byGrades[0].mean())
	assert.Less(t, byChances[0].unseenShare(), 0.25)
	assert.GreaterOrEqual(t, byChances[1].mean(), byGrades[1].mean())
}

// gravest is the seat's last blunder, or else the first of its last three mistakes, or else what shortened its defence most.
func gravest(moves []review.Move, seat engine.Seat) (review.Move, bool) {
	graded := map[fact.Grade][]review.Move{}
	for _, m := range slices.Backward(moves) {
		if m.Seat == seat && (m.Grade != fact.Fine || m.After < 0) {
			graded[m.Grade] = append(graded[m.Grade], m)
		}
	}
	switch mistakes := graded[fact.Mistake]; {
	case graded[fact.Blunder] != nil:
		return graded[fact.Blunder][0], true
	case mistakes != nil:
		return mistakes[min(len(mistakes), 3)-1], true
	case graded[fact.Fine] != nil:
		return slices.MaxFunc(graded[fact.Fine], func(a, b review.Move) int { return cmp.Compare(a.Before-a.After, b.Before-b.After) }), true
	default:
		return review.Move{}, false
	}
}

type worth struct {
	games, unseen int
	sum           float64
}

func (w worth) mean() float64 { return w.sum / float64(w.games) }

func (w worth) unseenShare() float64 { return float64(w.unseen) / float64(w.games) }

func (w *worth) add(t *testing.T, l loss, m review.Move) {
	w.games++
	w.sum += replay(t, l, m.Board, m.Advice.Column) - replay(t, l, m.Board, m.Column)
	if !m.Reason.Visible() {
		w.unseen++
	}
}

// replay is the loser's score, from 0 to 1, when the same two players go on from that column.
func replay(t *testing.T, l loss, from engine.Board, first engine.Column) float64 {
	var seats [2]arena.Player
	seats[l.loser], seats[l.loser.Other()] = l.by.play, arena.Opponent(nil, engine.OnRung(l.by.rung))
	points := 0
	for seed := range uint64(replays) {
		b, err := from.Drop(first)
		for err == nil && !b.Over() {
			var column engine.Column
			if column, err = seats[b.Turn()](t.Context(), b, 1<<40+seed); err == nil {
				b, err = b.Drop(column)
			}
		}
		require.NoError(t, err)
		points += halfPoints(b.Result(), l.loser)
	}
	return float64(points) / (2 * replays)
}
