package db

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/attempt"
	"fourinarow/engine/match"
	"fourinarow/engine/player"
)

func invite(t *testing.T, s *Store, link, host string, now time.Time) {
	t.Helper()
	require.NoError(t, s.Invite(t.Context(), Match{link, match.Invite(host, engine.First, match.Terms{}, now)}))
}

// playMatch has ann invite bob, and the two drop the discs.
func playMatch(t *testing.T, s *Store, link, columns string, now time.Time) {
	t.Helper()
	invite(t, s, link, "ann", now)
	require.NoError(t, s.UpdateMatch(t.Context(), link, func(m *match.Match) error { return m.Do("bob", match.Command{Action: match.Join}, now) }))
	for i, column := range columns {
		drop := match.Command{Action: match.Drop, Seen: match.Seen{Discs: i}, Column: engine.Column(column - '0')}
		require.NoError(t, s.UpdateMatch(t.Context(), link, func(m *match.Match) error {
			return m.Do(m.Players[i%2].ID, drop, now.Add(time.Duration(i)*time.Second))
		}))
	}
}

func findMatch(t *testing.T, s *Store, link string) Match {
	t.Helper()
	m, err := s.Match(link)
	require.NoError(t, err)
	return m
}

func TestEveryFieldOfAMatchIsStored(t *testing.T) {
	s := open(t, newPath(t))
	invite(t, s, "updated", "ann", noon)
	eachField(t, func(t *testing.T, link string, want match.Match) {
		require.NoError(t, s.UpdateMatch(t.Context(), "updated", func(m *match.Match) error {
			*m = want
			return nil
		}))
		assert.Equal(t, Match{"updated", want}, findMatch(t, s, "updated"))

		require.NoError(t, s.writer.do(t.Context(), func(tx *transaction) error { return tx.createMatch(Match{link, want}) }))
		assert.Equal(t, Match{link, want}, findMatch(t, s, link))
	})
}

func TestAnUnknownLinkIsNotFound(t *testing.T) {
	s := open(t, newPath(t))
	_, err := s.Match("none")
	require.ErrorIs(t, err, ErrNotFound)
	assert.ErrorIs(t, s.UpdateMatch(t.Context(), "none", func(*match.Match) error { return nil }), ErrNotFound)
}

func TestARepeatedInvitationOrARefusedChangeLeavesTheMatch(t *testing.T) {
	s := open(t, newPath(t))
	playMatch(t, s, "link", "44", noon)
	want := findMatch(t, s, "link")
	invite(t, s, "link", "ann", noon.Add(time.Hour))
	require.ErrorIs(t, s.UpdateMatch(t.Context(), "link", func(m *match.Match) error {
		m.Draws++
		return match.ErrStale
	}), match.ErrStale)
	assert.Equal(t, want, findMatch(t, s, "link"))
}

func TestAnInvitationClearsAwayOnlyAFewThatExpiredLongAgo(t *testing.T) {
	path := newPath(t)
	s := open(t, path)
	playMatch(t, s, "joined", "", noon)
	for i := range clearedPerInvite + 1 {
		invite(t, s, fmt.Sprint("expired", i), "ann", noon)
	}
	invite(t, s, "nearly", "ann", noon.Add(time.Microsecond))
	invite(t, s, "new", "cy", noon.Add(invitationRetention))
	assert.Equal(t, 1, answer[int](t, path, `SELECT count(*) FROM matches WHERE link LIKE 'expired%'`))
	invite(t, s, "newer", "cy", noon.Add(invitationRetention))
	assert.Equal(t, "joined,nearly,new,newer", answer[string](t, path, `SELECT group_concat(link ORDER BY link) FROM matches`))
}

func TestAFinishedGameIsInBothHistoriesOnce(t *testing.T) {
	s := open(t, newPath(t))
	playMatch(t, s, "link", "1212121", noon)
	require.NoError(t, s.UpdateMatch(t.Context(), "link", func(m *match.Match) error {
		return m.Do("bob", match.Command{Action: match.Rematch, Seen: m.Seen()}, noon)
	}))
	for seat, id := range []string{"ann", "bob"} {
		assert.Equal(t, []player.Entry{{
			Began: noon.Add(6 * time.Second), Matchup: attempt.Matchup{Side: engine.Seat(seat)}, Linked: true,
			Game: game(t, "1212121"), Result: engine.FirstWins, Active: 6 * time.Second,
		}}, history(t, s, id))
	}
}

func TestGamesThatEndAtOneInstantAreAllListed(t *testing.T) {
	s := open(t, newPath(t))
	end := noon.Add(6 * time.Second)
	playRound(t, s, "ann", "4", end)
	for _, link := range []string{"one", "two", "three"} {
		playMatch(t, s, link, "1212121", noon)
	}
	playRound(t, s, "ann", "3434343", end)
	assert.Len(t, history(t, s, "ann"), 5)
}

func TestADeletedPlayerLeavesEveryMatch(t *testing.T) {
	path := newPath(t)
	s := open(t, path)
	invite(t, s, "invitation", "ann", noon)
	playMatch(t, s, "playing", "44", noon)
	require.NoError(t, s.SetNickname(t.Context(), "ann", "Ann"))

	links, err := s.DeletePlayer(t.Context(), "ann", noon.Add(time.Hour))
	require.NoError(t, err)
	assert.ElementsMatch(t, []string{"invitation", "playing"}, links)
	assert.False(t, isStored(t, s, "ann"))
	assert.Equal(t, [2]match.Participant{{Gone: true}, {ID: "bob", Wins: 1}}, findMatch(t, s, "playing").Players)
	assert.Equal(t, match.NewResult, findMatch(t, s, "playing").ListGroup("bob"))
	entries := history(t, s, "bob")
	require.Len(t, entries, 1)
	assert.Equal(t, engine.SecondWins, entries[0].Result)
	assert.Equal(t, LinkedGame{"playing", match.Departure, ""}, linkedGame(t, s, "bob", entries[0]))
	assert.Zero(t, answer[int](t, path, `SELECT (SELECT count(*) FROM nicknames) + (SELECT count(*) FROM rivals) +
		(SELECT count(*) FROM shelves WHERE player = 'ann')`))

	_, err = s.DeletePlayer(t.Context(), "bob", noon.Add(time.Hour))
	require.NoError(t, err)
	assert.Zero(t, answer[int](t, path, `SELECT (SELECT count(*) FROM matches) + (SELECT count(*) FROM history) +
		(SELECT count(*) FROM shelves) + (SELECT count(*) FROM linked_games)`))
}

func TestAnEvenStartIsASetPositionInHistory(t *testing.T) {
	s := open(t, newPath(t))
	require.NoError(t, s.Invite(t.Context(), Match{"link", match.Invite("ann", engine.First, match.Terms{EvenStart: true}, noon)}))
	act(t, s, "link", "bob", match.Join, noon)
	act(t, s, "link", "ann", match.Drop, noon)
	act(t, s, "link", "bob", match.Resign, noon)
	entry := history(t, s, "bob")[0]
	assert.True(t, entry.Preset)
	assert.Equal(t, [2]int{4, 5}, [2]int{entry.Start, entry.Game.Len()})
}
