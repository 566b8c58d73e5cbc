package match_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/match"
)

// do takes an action a second after the last one, and returns the command.
func do(t *testing.T, m *match.Match, id string, action match.Action) match.Command {
	t.Helper()
	c := match.Command{Action: action, Seen: m.Seen()}
	require.NoError(t, m.Do(id, c, m.Moved.Add(time.Second)))
	return c
}

func dropAfter(m *match.Match, wait time.Duration, column engine.Column) error {
	id := m.Players[m.Game.Board().Turn()].ID
	return m.Do(id, match.Command{Action: match.Drop, Seen: m.Seen(), Column: column}, m.Moved.Add(wait))
}

func timed(t *testing.T, timer match.Timer, moves string) match.Match {
	t.Helper()
	m := match.Invite("host", engine.First, match.Terms{Timer: timer}, noon)
	do(t, &m, "guest", match.Join)
	play(t, &m, moves)
	return m
}

func TestAnInvitationSaysWhyItIsGone(t *testing.T) {
	join := match.Command{Action: match.Join}
	m := match.Invite("host", engine.First, match.Terms{}, noon)
	require.ErrorIs(t, m.Do("guest", match.Command{Action: match.Cancel}, noon), match.ErrWatching)
	do(t, &m, "host", match.Cancel)
	require.ErrorIs(t, m.Do("guest", join, noon.AddDate(1, 0, 0)), match.ErrClosed)
	assert.Equal(t, match.Cancelled, m.Closure)

	m = match.Invite("host", engine.First, match.Terms{}, noon)
	require.ErrorIs(t, m.Do("guest", join, noon.Add(match.InvitationTTL)), match.ErrExpired)
	assert.Equal(t, match.Expired, m.Closure)
}

func TestOnlyTheRivalCanAnswerAChallenge(t *testing.T) {
	m := match.Invite("host", engine.First, match.Terms{Challenged: "rival"}, noon)
	require.ErrorIs(t, m.Do("third", match.Command{Action: match.Join}, noon), match.ErrSeatTaken)
	assert.False(t, m.Can("third", match.Decline))
	assert.Equal(t, match.Asked, m.ListGroup("rival"))
	do(t, &m, "rival", match.Decline)
	assert.Equal(t, match.Declined, m.Closure)
	assert.Equal(t, match.NewResult, m.ListGroup("host"))
	assert.Equal(t, match.Unlisted, m.ListGroup("rival"))
}

func TestWhenAMatchCanBeEnded(t *testing.T) {
	for _, c := range []struct {
		moves       string
		wait        time.Duration
		host, guest bool
	}{
		{"", 0, true, true},
		{"4", 0, true, true},
		{"44", match.StallTimeout - time.Second, false, false},
		{"44", match.StallTimeout, false, true},
		{"1212121", 0, true, true},
	} {
		m := joined(t, c.moves)
		m.Advance(m.Moved.Add(c.wait))
		assert.Equal(t, c.host, m.Can("host", match.End), c)
		assert.Equal(t, c.guest, m.Can("guest", match.End), c)
	}
}

func TestEndingAMatchKeepsAResultAndGivesNone(t *testing.T) {
	for moves, want := range map[string]match.Ending{"4": match.NoResult, "1212121": match.FourInARow} {
		m := joined(t, moves)
		result := m.Result
		do(t, &m, "guest", match.End)
		assert.Equal(t, want, m.Ending())
		assert.Equal(t, result, m.Result)
		assert.Equal(t, engine.Second, m.Ender())
		require.NoError(t, m.Leave("host", noon))
		assert.Equal(t, want, m.Ending(), "and leaving does not replace it")
	}
}

func TestTheTimerStartsOnceBothAreThere(t *testing.T) {
	m := timed(t, match.FifteenSeconds, "4")
	require.NoError(t, dropAfter(&m, 16*time.Second, 4))
	require.NoError(t, dropAfter(&m, time.Hour, 4))
	assert.False(t, m.Timed())
	require.NoError(t, dropAfter(&m, 15*time.Second, 4))
	assert.Equal(t, m.Moved.Add(15*time.Second), m.Due())

	do(t, &m, "host", match.Resign)
	do(t, &m, "host", match.Rematch)
	do(t, &m, "guest", match.Rematch)
	play(t, &m, "4")
	assert.False(t, m.Timed(), "each game starts it anew")
}

func TestADropBeatsTheTimerOrLosesToIt(t *testing.T) {
	for _, timer := range match.Timers()[1:] {
		early, late := timed(t, timer, "44"), timed(t, timer, "44")
		require.NoError(t, dropAfter(&early, timer.Turn()-time.Microsecond, 1))
		assert.Equal(t, match.Playing, early.State())

		require.ErrorIs(t, dropAfter(&late, timer.Turn(), 1), engine.ErrGameOver)
		assert.Equal(t, match.Timeout, late.Ending())
		assert.Equal(t, engine.SecondWins, late.Result)
		assert.Equal(t, "44", late.Game.String())
	}
}

func TestResumeGivesAWholeTurn(t *testing.T) {
	m, back := timed(t, match.SixtySeconds, "44"), noon.Add(time.Hour)
	m.Resume(back)
	m.Advance(back.Add(59 * time.Second))
	assert.Equal(t, back.Add(time.Minute), m.Due())
}

func TestAnOfferEndsInThreeWaysAndIsNotMadeAgainByARepeat(t *testing.T) {
	for want, answer := range map[match.OfferEnd]func(*match.Match){
		match.OfferDeclined: func(m *match.Match) { do(t, m, "guest", match.Decline) },
		match.OfferLapsed:   func(m *match.Match) { m.Advance(m.Moved.Add(match.OfferTTL)) },
		match.OfferWithdrawn: func(m *match.Match) {
			accept := match.Command{Action: match.Rematch, Seen: m.Seen()}
			do(t, m, "host", match.Withdraw)
			require.ErrorIs(t, m.Do("guest", accept, noon), match.ErrStale, "an acceptance does not become an offer")
		},
	} {
		m := joined(t, "1212121")
		offer := do(t, &m, "host", match.Rematch)
		answer(&m)
		assert.Equal(t, want == match.OfferWithdrawn, m.Do("host", offer, noon) != nil)
		assert.Equal(t, match.Finished, m.State())
		assert.Equal(t, want, m.Notes[engine.First].Offer)
	}
}

func TestAResultIsNewUntilItIsReadOrAWeekOld(t *testing.T) {
	m := joined(t, "1212121")
	assert.Equal(t, match.Past, m.ListGroup("host"), "who dropped the last disc")
	m.Read("guest", m.Round-1)
	m.Advance(m.Moved.Add(match.UnreadTTL - time.Second))
	assert.Equal(t, match.NewResult, m.ListGroup("guest"))

	read, old := m, m
	read.Read("guest", m.Round)
	old.Advance(m.Moved.Add(match.UnreadTTL))
	assert.Equal(t, match.Past, read.ListGroup("guest"))
	assert.Equal(t, read, old)
}

func TestAnEndingThatWasNotStoredIsInferredAndThenKept(t *testing.T) {
	m := joined(t, "44")
	do(t, &m, "guest", match.Resign)
	m.End = match.NotEnded
	assert.Equal(t, match.Resignation, m.Ending())
	require.NoError(t, m.Leave("guest", noon))
	assert.Equal(t, match.Resignation, m.Ending())
}

func TestAResignationDoesNotOutliveThePlayersNextDisc(t *testing.T) {
	for since, want := range map[string]error{"": nil, "4": nil, "44": match.ErrStale, "443": match.ErrStale} {
		m := joined(t, "")
		resignation := match.Command{Action: match.Resign, Seen: m.Seen()}
		play(t, &m, since)
		assert.Equal(t, want, m.Do("guest", resignation, m.Moved), since)
	}
}

func TestAHostWhoOpensMayDropOneDiscBeforeAnybodyJoins(t *testing.T) {
	m := match.Invite("host", engine.First, match.Terms{Timer: match.FifteenSeconds}, noon)
	assert.Equal(t, match.Sent, m.ListGroup("host"))
	require.NoError(t, m.Do("host", dropIn(m.Seen(), 4), noon))
	require.ErrorIs(t, m.Do("host", dropIn(m.Seen(), 4), noon), match.ErrNoOpponent)
	require.ErrorIs(t, m.Do("guest", dropIn(m.Seen(), 4), noon), match.ErrWatching)

	require.NoError(t, m.Do("guest", match.Command{Action: match.Join}, noon.Add(time.Hour)))
	require.NoError(t, dropAfter(&m, time.Second, 3))
	assert.Equal(t, "43", m.Game.String())
	assert.False(t, m.Timed(), "the host's disc fell an hour ago, so the host may be away")
}

func TestARunningTimerIsNotCutShortByEnd(t *testing.T) {
	m := timed(t, match.ThreeDays, "44")
	moved := m.Moved
	m.Advance(moved.Add(71 * time.Hour))
	assert.False(t, m.Can("guest", match.End))

	for days := 2; days <= 8; days += 2 { // a server that is restarted every other day
		now := moved.AddDate(0, 0, days)
		m.Advance(now)
		m.Resume(now)
	}
	assert.True(t, m.Can("guest", match.End), "nobody has to wait for ever")
}

func TestRefundCountsOnlyTheTimeInWhichAMoveCouldBeMade(t *testing.T) {
	for _, c := range []struct {
		timer            match.Timer
		used, lost, left time.Duration
	}{
		{match.FifteenSeconds, 10 * time.Second, 2 * time.Second, 7 * time.Second},
		{match.FifteenSeconds, 10 * time.Second, 16 * time.Second, 15 * time.Second},
		{match.FifteenSeconds, 10 * time.Second, -time.Hour, 5 * time.Second},
		{match.OneDay, 20 * time.Hour, 8 * time.Hour, 4*time.Hour + time.Minute},
	} {
		m := timed(t, c.timer, "44")
		now := m.Moved.Add(c.used + c.lost)
		m.Refund(c.lost, now)
		assert.Equal(t, c.left, m.Deadline.Sub(now), c)
	}
}

func TestAClockThatWasSetBackStartsNoTimer(t *testing.T) {
	m := timed(t, match.FifteenSeconds, "4")
	require.NoError(t, dropAfter(&m, -time.Hour, 4))
	assert.False(t, m.Timed())
}

func TestAnArchivedMatchComesBackWhenItWaitsForThePlayer(t *testing.T) {
	m := joined(t, "44")
	require.ErrorIs(t, m.Archive("guest"), match.ErrStale)
	do(t, &m, "guest", match.Resign)
	require.NoError(t, m.Archive("guest"))
	assert.Equal(t, match.Unlisted, m.ListGroup("guest"))

	do(t, &m, "host", match.Rematch)
	assert.Equal(t, match.Asked, m.ListGroup("guest"))
	do(t, &m, "guest", match.Rematch)
	play(t, &m, "4")
	assert.Equal(t, match.TheirTurn, m.ListGroup("guest"))
}
