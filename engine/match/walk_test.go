package match_test

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/match"
)

var (
	people = []string{"host", "guest", "watcher"}
	waits  = []time.Duration{time.Second, 14 * time.Second, 15 * time.Second, time.Minute, match.StallTimeout, match.OfferTTL}
)

// walk is two players, a watcher and the clock doing things to one match at random.
type walk struct {
	*testing.T
	random *rand.Rand
	m      match.Match
	now    time.Time
	last   map[string]match.Command // each person's latest that took effect
	sent   []match.Command          // by anybody, to come again late
}

func TestARandomWalkKeepsEveryRule(t *testing.T) {
	states, endings := map[match.State]bool{}, map[match.Ending]bool{}
	for seed := range uint64(400) {
		w := &walk{T: t, random: rand.New(rand.NewPCG(seed, 15)), now: noon, last: map[string]match.Command{}}
		terms := match.Terms{Timer: match.Timers()[seed%5], EvenStart: seed%3 == 0, Challenged: []string{"", "guest"}[seed/4%2]}
		w.m = match.Invite("host", engine.Seat(seed/8%2), terms, noon)
		for step := 0; step < 300 && w.m.State() != match.Closed; step++ {
			before := w.m
			w.step()
			w.checkEnding(before)
			w.checkRepeats()
			w.checkWaysOut()
			states[w.m.State()], endings[w.m.Ending()] = true, true
		}
		require.False(t, t.Failed(), "seed %d", seed)
	}
	assert.Len(t, states, int(match.Closed)+1, "every state is reached")
	assert.Len(t, endings, int(match.NoResult)+1, "and every ending")
}

func (w *walk) step() {
	id := people[w.random.IntN(len(people))]
	c := match.Command{Action: match.Drop, Seen: w.m.Seen(), Column: w.column()}
	switch roll := w.random.IntN(400); {
	case roll < 1:
		_ = w.m.Leave(id, w.now) // a watcher is refused
		delete(w.last, id)
	case roll < 3:
		w.m.Resume(w.now)
	case roll < 5:
		w.now = w.now.Add(time.Minute)
		w.m.Refund(time.Minute, w.now)
		w.m.Advance(w.now)
	case roll < 25:
		w.wait(waits[w.random.IntN(len(waits))])
	case roll < 45 && len(w.sent) > 0:
		w.send(id, w.sent[w.random.IntN(len(w.sent))])
	case roll < 65:
		w.send(id, match.Command{Action: match.Action(w.random.IntN(int(match.Decline) + 2)), Seen: c.Seen})
	case w.m.Inviting() && roll < 150:
		w.send("host", c)
	case w.m.Inviting():
		w.send("guest", match.Command{Action: match.Join})
	case w.m.Over():
		w.send(id, match.Command{Action: match.Rematch, Seen: c.Seen})
	default:
		w.send(w.m.Players[w.m.Game.Board().Turn()].ID, c)
	}
}

// column follows a drawn game in every other round, since chance seldom fills the board.
func (w *walk) column() engine.Column {
	const drawn = "257771314744647214154617633623313656555222"
	if played := w.m.Game.String(); w.m.Round%2 == 1 && len(played) < len(drawn) && drawn[:len(played)] == played {
		return engine.Column(drawn[len(played)] - '0')
	}
	return engine.Column(1 + w.random.IntN(engine.Columns))
}

func (w *walk) wait(d time.Duration) {
	before, inHalves := w.m, w.m
	inHalves.Advance(w.now.Add(d / 2))
	w.now = w.now.Add(d)
	inHalves.Advance(w.now)
	w.m.Advance(w.now)
	assert.Equal(w, w.m, inHalves, "how often the clock is read makes no difference")
	assert.Equal(w, w.m != before, !before.Due().IsZero() && !before.Due().After(w.now), "it changes just when it is due")
	if !before.Timed() {
		assert.Equal(w, before.Result, w.m.Result, "with no timer running, waiting costs nothing")
	}
	assert.False(w, w.m.Terms.Timer == match.NoTimer && w.m.Timed())
}

func (w *walk) send(id string, c match.Command) {
	before, allowed := w.m, w.m.Can(id, c.Action)
	err := w.m.Do(id, c, w.now)
	if w.m == before {
		return
	}
	require.NoError(w, err, "a refusal changes nothing")
	assert.True(w, allowed)
	assert.Greater(w, w.m.Version, before.Version)
	assert.False(w, w.m.Notifies(id, before), "nobody is told of their own action")
	if friend := w.m.Friend(id); w.m.ListGroup(friend) > max(before.ListGroup(friend), match.TheirTurn) {
		assert.True(w, w.m.Notifies(friend, before), "but the friend is, if it now waits for them")
	}
	if c.Action != match.Join {
		assert.Equal(w, before.Round, c.Seen.Round, "nothing lands on a later game")
	}
	if c.Action == match.Drop {
		assert.Equal(w, before.Game.Len(), c.Seen.Discs, "nor a disc on a later position")
	}
	w.last[id], w.sent = c, append(w.sent, c)
}

// checkEnding holds each game to one ending, and the score to the number of results.
func (w *walk) checkEnding(before match.Match) {
	m := w.m
	if m.Round != before.Round {
		assert.True(w, before.Over())
	} else if before.Ending() != match.NotEnded {
		assert.Equal(w, before.Ending(), m.Ending())
		assert.Equal(w, before.Result, m.Result)
		assert.Equal(w, before.Game, m.Game)
	}
	results := m.Round
	if m.Over() {
		results++
	}
	assert.Equal(w, results, m.Players[0].Wins+m.Players[1].Wins+m.Draws)
	assert.Equal(w, m.Over(), m.Ending() != match.NotEnded && m.Ending() != match.NoResult)
	assert.Contains(w, []string{"host", ""}, m.Players[m.Host()].ID)
}

// checkRepeats sends each person's latest command again, as if its answer had been lost.
func (w *walk) checkRepeats() {
	for id, c := range w.last {
		again := w.m
		require.NoError(w, again.Do(id, c, w.now), "%s %v", id, c)
		assert.Equal(w, w.m, again, "%s %v", id, c)
	}
}

// checkWaysOut has each player get out with no help from the other. One who waits for the
// other, with no timer running, can do so within a day and at no cost.
func (w *walk) checkWaysOut() {
	for _, id := range w.m.People() {
		m, now := w.m, w.now
		try := func(actions ...match.Action) {
			for _, action := range actions {
				_ = m.Do(id, match.Command{Action: action, Seen: m.Seen()}, now) // one of them is enough
			}
		}
		try(match.Cancel, match.Decline, match.Resign, match.End)
		assert.Equal(w, match.Closed, m.State(), "%s has no way out", id)

		if m = w.m; !m.Timed() && slices.Contains([]match.ListGroup{match.Sent, match.TheirTurn}, m.ListGroup(id)) {
			now = now.Add(match.StallTimeout)
			try(match.Cancel, match.End)
			assert.Equal(w, match.Closed, m.State(), "%s must wait for ever", id)
			assert.Equal(w, w.m.Result, m.Result)
		}
	}
}
