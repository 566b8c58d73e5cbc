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
	m := match.New("host", engine.First, noon)
	require.NoError(t, m.Join("guest", noon))
	play(t, &m, moves)
	return m
}

func play(t *testing.T, m *match.Match, moves string) {
	t.Helper()
	for _, move := range moves {
		id := m.Players[m.Game.Board().Turn()].ID
		require.NoError(t, m.Drop(id, m.Seen(), engine.Column(move-'0'), m.Moved.Add(time.Second)))
	}
}

func TestJoinTakesTheFreeSeatOnce(t *testing.T) {
	m := match.New("host", engine.Second, noon)
	require.ErrorIs(t, m.Join("host", noon), match.ErrSeated)
	require.ErrorIs(t, m.Ready("host"), match.ErrNoOpponent)
	require.ErrorIs(t, m.Ready(""), match.ErrWatching)
	require.NoError(t, m.Join("guest", noon))
	require.ErrorIs(t, m.Join("third", noon), match.ErrSeatTaken)
	assert.NoError(t, m.Ready("guest"))
}

func TestOnlyAnInvitationExpires(t *testing.T) {
	m, week := match.New("host", engine.First, noon), noon.AddDate(0, 0, 7)
	require.ErrorIs(t, m.Join("guest", week), match.ErrExpired)
	require.NoError(t, m.Join("guest", week.Add(-time.Second)))
	assert.False(t, m.Expired(week))
}

func TestRefusalsChangeNothing(t *testing.T) {
	m := joined(t, "444444")
	before, seen := m, m.Seen()
	require.ErrorIs(t, m.Drop("guest", seen, 1, noon), match.ErrNotYourTurn)
	require.ErrorIs(t, m.Drop("third", seen, 1, noon), match.ErrWatching)
	require.ErrorIs(t, m.Drop("host", match.Seen{Discs: 4}, 1, noon), match.ErrStale)
	require.ErrorIs(t, m.Drop("host", seen, 4, noon), engine.ErrColumnFull)
	require.ErrorIs(t, m.Resign("third", seen, noon), match.ErrWatching)
	require.ErrorIs(t, m.Rematch("host", seen, noon), match.ErrUnfinished)
	assert.Equal(t, before, m)
}

func TestARematchSwapsSeatsAndKeepsTheScore(t *testing.T) {
	m := joined(t, "1212121")
	assert.Equal(t, 6*time.Second, m.Active())
	firstGame := m.Seen()
	for range 2 {
		require.NoError(t, m.Rematch("host", firstGame, noon))
		assert.True(t, m.Over(), "it takes both")
	}
	require.NoError(t, m.Rematch("guest", firstGame, noon))
	assert.Equal(t, [2]match.Player{{ID: "guest"}, {ID: "host", Wins: 1}}, m.Players)
	require.ErrorIs(t, m.Resign("guest", firstGame, noon), match.ErrStale)

	play(t, &m, "257771314744647214154617633623313656555222")
	assert.Equal(t, 1, m.Draws)
	assert.ErrorIs(t, m.Rematch("guest", firstGame, noon), match.ErrStale)
}

func TestResigningEndsTheGameOnce(t *testing.T) {
	m := joined(t, "44")
	require.NoError(t, m.Resign("guest", m.Seen(), noon))
	assert.True(t, m.Resigned())
	require.ErrorIs(t, m.Resign("host", m.Seen(), noon), engine.ErrGameOver)
	require.ErrorIs(t, m.Drop("host", m.Seen(), 1, noon), engine.ErrGameOver)
	assert.Equal(t, [2]match.Player{{ID: "host", Wins: 1}, {ID: "guest"}}, m.Players)
}

func TestLeavingResignsAndFreesNoSeat(t *testing.T) {
	m := joined(t, "44")
	require.NoError(t, m.Leave("host", noon))
	assert.Equal(t, engine.SecondWins, m.Result)
	require.ErrorIs(t, m.Join("third", noon), match.ErrSeatTaken)
	assert.ErrorIs(t, m.Rematch("guest", m.Seen(), noon), match.ErrNoOpponent)
}
