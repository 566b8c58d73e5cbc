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
	require.NoError(t, s.CreateMatch(t.Context(), host, Match{link, match.New(host, engine.First, now)}))
}

// playMatch has ann invite bob, and the two drop the discs.
func playMatch(t *testing.T, s *Store, link, columns string, now time.Time) {
	t.Helper()
	invite(t, s, link, "ann", now)
	require.NoError(t, s.UpdateMatch(t.Context(), link, func(m *match.Match) error { return m.Join("bob", now) }))
	for i, column := range columns {
		require.NoError(t, s.UpdateMatch(t.Context(), link, func(m *match.Match) error {
			return m.Drop(m.Players[i%2].ID, m.Seen(), engine.Column(column-'0'), now.Add(time.Duration(i)*time.Second))
		}))
	}
}

func findMatch(t *testing.T, s *Store, link string) Match {
	t.Helper()
	m, err := s.Match(link)
	require.NoError(t, err)
	return m
}

func openLinks(t *testing.T, s *Store, id string, now time.Time, limit int) (links []string) {
	t.Helper()
	matches, err := s.OpenMatches(id, now, limit)
	require.NoError(t, err)
	for _, m := range matches {
		links = append(links, m.Link)
	}
	return links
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

		require.NoError(t, s.CreateMatch(t.Context(), "ann", Match{link, want}))
		assert.Equal(t, Match{link, want}, findMatch(t, s, link))
		invite(t, s, "updated", "ann", noon) // in case that cleared it away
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
	for i := range clearedEach + 1 {
		invite(t, s, fmt.Sprint("expired", i), "ann", noon)
	}
	invite(t, s, "nearly", "ann", noon.Add(time.Microsecond))
	invite(t, s, "new", "cy", noon.Add(invitationKept))
	assert.Equal(t, 1, answer[int](t, path, `SELECT count(*) FROM matches WHERE link LIKE 'expired%'`))
	invite(t, s, "newer", "cy", noon.Add(invitationKept))
	assert.Equal(t, "joined,nearly,new,newer", answer[string](t, path, `SELECT group_concat(link ORDER BY link) FROM matches`))
}

func TestAFinishedGameIsInBothHistoriesOnce(t *testing.T) {
	s := open(t, newPath(t))
	playMatch(t, s, "link", "1212121", noon)
	require.NoError(t, s.UpdateMatch(t.Context(), "link", func(m *match.Match) error { return m.Rematch("bob", m.Seen(), noon) }))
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

func TestOpenMatchesAreThoseThatWaitForSomebody(t *testing.T) {
	s := open(t, newPath(t))
	invite(t, s, "invitation", "ann", noon)
	invite(t, s, "not theirs", "cy", noon)
	playMatch(t, s, "playing", "4", noon.Add(time.Minute))
	playMatch(t, s, "finished", "1212121", noon)
	playMatch(t, s, "rematch", "1212121", noon)
	require.NoError(t, s.UpdateMatch(t.Context(), "rematch", func(m *match.Match) error {
		return m.Rematch("bob", m.Seen(), noon.Add(time.Hour))
	}))

	assert.Equal(t, []string{"rematch", "playing", "invitation"}, openLinks(t, s, "ann", noon, 10))
	assert.Equal(t, []string{"rematch", "playing"}, openLinks(t, s, "ann", noon.Add(match.InvitationLife), 10))
	assert.Equal(t, []string{"rematch", "playing"}, openLinks(t, s, "bob", noon, 10))
	assert.Equal(t, []string{"rematch"}, openLinks(t, s, "bob", noon, 1))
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
	assert.Equal(t, [2]match.Player{{Gone: true}, {ID: "bob", Wins: 1}}, findMatch(t, s, "playing").Players)
	assert.Empty(t, openLinks(t, s, "bob", noon, 10))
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
