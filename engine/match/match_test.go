package match_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/match"
)

var noon = time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)

// joined is a match in which the host sits first, after the moves.
func joined(t *testing.T, moves string) match.Match {
	t.Helper()
	m := match.Invite("host", engine.First, match.Terms{}, noon)
	require.NoError(t, m.Do("guest", match.Command{Action: match.Join}, noon))
	play(t, &m, moves)
	return m
}

func dropIn(seen match.Seen, column engine.Column) match.Command {
	return match.Command{Action: match.Drop, Seen: seen, Column: column}
}

func play(t *testing.T, m *match.Match, moves string) {
	t.Helper()
	for _, move := range moves {
		id := m.Players[m.Game.Board().Turn()].ID
		require.NoError(t, m.Do(id, dropIn(m.Seen(), engine.Column(move-'0')), m.Moved.Add(time.Second)))
	}
}

func TestJoinTakesTheFreeSeatOnce(t *testing.T) {
	m := match.Invite("host", engine.Second, match.Terms{}, noon)
	require.ErrorIs(t, m.Do("host", match.Command{Action: match.Join}, noon), match.ErrSeated)
	require.ErrorIs(t, m.Do("host", dropIn(m.Seen(), 4), noon), match.ErrNoOpponent)
	require.ErrorIs(t, m.Do("", dropIn(m.Seen(), 4), noon), match.ErrWatching)
	require.NoError(t, m.Do("guest", match.Command{Action: match.Join}, noon))
	require.ErrorIs(t, m.Do("third", match.Command{Action: match.Join}, noon), match.ErrSeatTaken)
	assert.True(t, m.Can("guest", match.Drop))
}

func TestOnlyAnInvitationExpires(t *testing.T) {
	m, week := match.Invite("host", engine.First, match.Terms{}, noon), noon.AddDate(0, 0, 7)
	late := m
	require.ErrorIs(t, late.Do("guest", match.Command{Action: match.Join}, week), match.ErrExpired)
	require.NoError(t, m.Do("guest", match.Command{Action: match.Join}, week.Add(-time.Second)))
	assert.False(t, m.Expired(week))
}

func TestRefusalsChangeNothing(t *testing.T) {
	m := joined(t, "444444")
	before, seen := m, m.Seen()
	require.ErrorIs(t, m.Do("guest", dropIn(seen, 1), noon), match.ErrNotYourTurn)
	require.ErrorIs(t, m.Do("third", dropIn(seen, 1), noon), match.ErrWatching)
	require.ErrorIs(t, m.Do("host", dropIn(match.Seen{Discs: 4}, 1), noon), match.ErrStale)
	require.ErrorIs(t, m.Do("host", dropIn(seen, 4), noon), engine.ErrColumnFull)
	require.ErrorIs(t, m.Do("third", match.Command{Action: match.Resign, Seen: seen}, noon), match.ErrWatching)
	require.ErrorIs(t, m.Do("host", match.Command{Action: match.Rematch, Seen: seen}, noon), match.ErrUnfinished)
	assert.Equal(t, before, m)
}

func TestARematchSwapsSeatsAndKeepsTheScore(t *testing.T) {
	m := joined(t, "1212121")
	assert.Equal(t, 6*time.Second, m.Active())
	firstGame := m.Seen()
	for range 2 {
		require.NoError(t, m.Do("host", match.Command{Action: match.Rematch, Seen: firstGame}, noon))
		assert.True(t, m.Over(), "it takes both")
	}
	require.NoError(t, m.Do("guest", match.Command{Action: match.Rematch, Seen: firstGame}, noon))
	assert.Equal(t, [2]match.Participant{{ID: "guest"}, {ID: "host", Wins: 1}}, m.Players)
	require.ErrorIs(t, m.Do("guest", match.Command{Action: match.Resign, Seen: firstGame}, noon), match.ErrStale)

	play(t, &m, "257771314744647214154617633623313656555222")
	assert.Equal(t, 1, m.Draws)
	assert.ErrorIs(t, m.Do("guest", match.Command{Action: match.Rematch, Seen: firstGame}, noon), match.ErrStale)
}

func TestResigningEndsTheGameOnce(t *testing.T) {
	m := joined(t, "44")
	require.NoError(t, m.Do("guest", match.Command{Action: match.Resign, Seen: m.Seen()}, noon))
	assert.Equal(t, match.Resignation, m.Ending())
	require.ErrorIs(t, m.Do("host", match.Command{Action: match.Resign, Seen: m.Seen()}, noon), engine.ErrGameOver)
	require.ErrorIs(t, m.Do("host", dropIn(m.Seen(), 1), noon), engine.ErrGameOver)
	assert.Equal(t, [2]match.Participant{{ID: "host", Wins: 1}, {ID: "guest"}}, m.Players)
}

func TestLeavingResignsAndFreesNoSeat(t *testing.T) {
	m := joined(t, "44")
	require.NoError(t, m.Leave("host", noon))
	assert.Equal(t, engine.SecondWins, m.Result)
	require.ErrorIs(t, m.Do("third", match.Command{Action: match.Join}, noon), match.ErrSeatTaken)
	assert.ErrorIs(t, m.Do("guest", match.Command{Action: match.Rematch, Seen: m.Seen()}, noon), match.ErrNoOpponent)
}
