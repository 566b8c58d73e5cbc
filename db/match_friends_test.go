package db

import (
	"fmt"
	"path/filepath"
	"testing"
	"time"

	"github.com/pressly/goose/v3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/match"
	"fourinarow/engine/player"
	"fourinarow/migrations"
)

func act(t *testing.T, s *Store, link, id string, action match.Action, now time.Time) {
	t.Helper()
	_, err := s.Act(t.Context(), link, id, match.Command{Action: action, Seen: findMatch(t, s, link).Seen(), Column: 4}, now)
	require.NoError(t, err)
}

func challenge(t *testing.T, s *Store, link, host, rival string) error {
	return s.Invite(t.Context(), Match{link, match.Invite(host, engine.First, match.Terms{Challenged: rival}, noon)})
}

func linkedGame(t *testing.T, s *Store, id string, e player.Entry) LinkedGame {
	t.Helper()
	g, err := s.LinkedGame(id, e)
	require.NoError(t, err)
	return g
}

func rivals(t *testing.T, s *Store, id string) []Rival {
	t.Helper()
	all, err := s.Rivals(id, Rival{}, 100)
	require.NoError(t, err)
	return all
}

// listedLinks is a person's whole list, read two at a time.
func listedLinks(t *testing.T, s *Store, id string) (links []string) {
	t.Helper()
	for below := ListStart(); ; {
		page, err := s.Matches(id, below, match.Past, 2)
		require.NoError(t, err)
		if len(page) == 0 {
			return links
		}
		for _, m := range page {
			links, below = append(links, m.Link), ListCursor{m.ListGroup(id), m.Moved, m.Link}
		}
	}
}

// startTimer has ann and bob drop a disc each at noon, with 15 seconds a move.
func startTimer(t *testing.T, s *Store, link string) {
	t.Helper()
	require.NoError(t, s.Invite(t.Context(), Match{link, match.Invite("ann", engine.First, match.Terms{Timer: match.FifteenSeconds}, noon)}))
	act(t, s, link, "bob", match.Join, noon)
	act(t, s, link, "ann", match.Drop, noon)
	act(t, s, link, "bob", match.Drop, noon)
}

func TestNothingHidesAMatchWhoseTurnItIs(t *testing.T) {
	s := open(t, newPath(t))
	playMatch(t, s, "turn", "4", noon)
	playMatch(t, s, "result", "1212121", noon.Add(time.Minute))
	playMatch(t, s, "theirs", "", noon.Add(time.Hour))
	playMatch(t, s, "past", "21213171", noon.Add(time.Hour))
	require.NoError(t, challenge(t, s, "asked", "ann", "bob"))
	for _, link := range []string{"sent 1", "sent 2", "sent 3", "cancelled"} {
		invite(t, s, link, "bob", noon.Add(2*time.Hour))
	}
	act(t, s, "cancelled", "bob", match.Cancel, noon.Add(2*time.Hour))

	assert.Equal(t, []string{"turn", "asked", "result", "theirs", "sent 3", "sent 2", "sent 1", "past"}, listedLinks(t, s, "bob"))
	for limit, want := range map[int]int{2: 2, 9: 3} {
		n, err := s.CountMatches("bob", match.NewResult, limit)
		require.NoError(t, err)
		assert.Equal(t, want, n)
	}
}

func TestAPlayerHasAtMostTwentyInvitations(t *testing.T) {
	s := open(t, newPath(t))
	for i := range match.MaxInvitations {
		require.NoError(t, challenge(t, s, fmt.Sprint(i), "ann", ""))
	}
	require.ErrorIs(t, challenge(t, s, "more", "ann", ""), match.ErrTooManyInvitations)
	require.NoError(t, challenge(t, s, "19", "ann", ""), "the last request, sent again")
	act(t, s, "0", "ann", match.Cancel, noon)
	assert.NoError(t, challenge(t, s, "more", "ann", ""))
}

func TestRivalsKeepTheScoreOverAllMatchesUntilForgotten(t *testing.T) {
	s := open(t, newPath(t))
	require.NoError(t, s.SetNickname(t.Context(), "ann", "Ann"))
	playMatch(t, s, "won", "1212121", noon)
	playMatch(t, s, "won again", "1212121", noon)
	playMatch(t, s, "drawn", "257771314744647214154617633623313656555222", noon)
	ann := rivals(t, s, "bob")[0]
	assert.Equal(t, []Rival{{ann.Number, 1, "ann", "Ann", 0, 2, 1, noon.Add(41 * time.Second)}}, rivals(t, s, "bob"))
	_, err := s.Rival("ann", ann.Number)
	require.ErrorIs(t, err, ErrNotFound, "it is not that player's")

	invite(t, s, "met", "cy", noon)
	act(t, s, "met", "ann", match.Join, noon)
	require.NoError(t, challenge(t, s, "to cy", "ann", "cy"))
	require.NoError(t, challenge(t, s, "to bob", "ann", "bob"))
	require.NoError(t, challenge(t, s, "to ann", "bob", "ann"))
	links, err := s.Forget(t.Context(), "bob", ann.Number, noon)
	require.NoError(t, err)
	assert.ElementsMatch(t, []string{"to bob", "to ann"}, links)
	assert.Equal(t, match.Declined, findMatch(t, s, "to bob").Closure)
	assert.Equal(t, match.Cancelled, findMatch(t, s, "to ann").Closure)
	assert.Empty(t, rivals(t, s, "bob"))
	require.ErrorIs(t, challenge(t, s, "unwanted", "ann", "bob"), ErrForgotten)

	playMatch(t, s, "by link", "", noon)
	assert.Equal(t, 2, rivals(t, s, "bob")[0].Losses)
	assert.NoError(t, challenge(t, s, "wanted", "ann", "bob"))
}

func TestDeletingSomebodyWhoWasChallengedDeclines(t *testing.T) {
	path := newPath(t)
	s := open(t, path)
	playMatch(t, s, "met", "", noon)
	for _, link := range []string{"open", "accepted", "declined"} {
		require.NoError(t, challenge(t, s, link, "ann", "bob"))
	}
	act(t, s, "accepted", "bob", match.Join, noon)
	act(t, s, "declined", "bob", match.Decline, noon)
	_, err := s.DeletePlayer(t.Context(), "bob", noon)
	require.NoError(t, err)
	assert.Equal(t, match.Declined, findMatch(t, s, "open").Closure)
	assert.Zero(t, answer[int](t, path, `SELECT count(*) FROM matches WHERE 'bob' IN (challenged, first_player, second_player)`))
}

func TestForgetStopsRematchOffersUntilTheTwoPlayAgain(t *testing.T) {
	s := open(t, newPath(t))
	playMatch(t, s, "link", "1212121", noon)
	act(t, s, "link", "ann", match.Rematch, noon)
	links, err := s.Forget(t.Context(), "bob", rivals(t, s, "bob")[0].Number, noon)
	require.NoError(t, err)
	assert.Equal(t, []string{"link"}, links)

	m, err := s.Act(t.Context(), "link", "ann", match.Command{Action: match.Rematch, Seen: findMatch(t, s, "link").Seen()}, noon)
	require.ErrorIs(t, err, ErrForgotten)
	assert.Equal(t, match.Finished, m.State())
	assert.Equal(t, m, findMatch(t, s, "link").Match)

	act(t, s, "link", "bob", match.Rematch, noon)
	assert.Empty(t, rivals(t, s, "bob"))
	act(t, s, "link", "ann", match.Rematch, noon)
	assert.Len(t, rivals(t, s, "bob"), 1)
}

func TestAMatchThatWasAdvancedIsNoLongerDue(t *testing.T) {
	path := newPath(t)
	s := open(t, path)
	startTimer(t, s, "timed")
	playMatch(t, s, "misdated", "44", noon)
	execute(t, path, `UPDATE matches SET due = 1 WHERE link = 'misdated'`)
	timed, err := s.TimedMatches()
	require.NoError(t, err)
	assert.Equal(t, []string{"timed"}, timed)

	now := noon.Add(time.Minute)
	require.NoError(t, s.AdvanceMatch(t.Context(), "timed", now))
	require.NoError(t, s.AdvanceMatch(t.Context(), "misdated", now))
	due, err := s.DueMatches(10)
	require.NoError(t, err)
	assert.Equal(t, []DueMatch{{"misdated", noon.Add(time.Second + match.StallTimeout)}, {"timed", noon.Add(15*time.Second + match.UnreadTTL)}}, due)
}

func TestADropThatRacesTheTimerHasOneOutcome(t *testing.T) {
	s, deadline := open(t, newPath(t)), noon.Add(15*time.Second)
	s.writer.hurry(t)
	for i := range 20 {
		link, timed := fmt.Sprint(i), make(chan error)
		startTimer(t, s, link)
		losses := rivals(t, s, "ann")[0].Losses
		go func() {
			timed <- s.AdvanceMatch(t.Context(), link, deadline)
		}()
		arrived := deadline.Add(time.Duration(i%2-1) * time.Microsecond)
		_, err := s.Act(t.Context(), link, "ann", match.Command{Action: match.Drop, Seen: match.Seen{Discs: 2}, Column: 1}, arrived)
		require.NoError(t, <-timed)

		m := findMatch(t, s, link)
		if err == nil {
			assert.Equal(t, "441", m.Game.String())
			assert.Equal(t, match.NotEnded, m.Ending())
		} else {
			require.ErrorIs(t, err, engine.ErrGameOver)
			assert.Equal(t, "44", m.Game.String())
			assert.Equal(t, LinkedGame{link, match.Timeout, ""}, linkedGame(t, s, "ann", history(t, s, "ann")[0]))
			losses++
		}
		assert.Equal(t, losses, rivals(t, s, "ann")[0].Losses)
		assert.Len(t, history(t, s, "ann"), losses)
	}
}

// The migration works out in SQL what the engine works out for newer rows.
func TestTheMatchesOfRelease1AreListedAndDueAsTheEngineSays(t *testing.T) {
	path := newPath(t)
	steps, err := goose.NewProvider(goose.DialectSQLite3, meddle(t, path), migrations.Files)
	require.NoError(t, err)
	_, err = steps.UpTo(t.Context(), 1)
	require.NoError(t, err)
	execute(t, path, `INSERT INTO matches VALUES
		('invitation', 0, 1, '',    0, 0, 0, 'ann', 0, 0, 0, 0, 0, '',        0, 0, 1),
		('opening',    2, 1, 'ann', 0, 0, 0, 'bob', 0, 0, 0, 0, 0, '4',       0, 2, 2),
		('playing',    9, 1, 'bob', 0, 0, 0, 'ann', 0, 1, 0, 0, 1, '44',      0, 2, 3),
		('resigned',   4, 1, 'ann', 0, 0, 0, 'bob', 0, 1, 0, 0, 0, '44',      2, 2, 4),
		('offered',    9, 1, 'ann', 0, 1, 0, 'bob', 0, 0, 1, 0, 0, '1212121', 1, 2, 5),
		('left',       4, 1, 'ann', 0, 1, 1, '',    1, 0, 0, 0, 0, '44',      1, 2, 6)`)

	s := open(t, path)
	for _, link := range []string{"invitation", "opening", "playing", "resigned", "offered", "left"} {
		m, row := findMatch(t, s, link), ` WHERE link = '`+link+`'`
		assert.Equal(t, toMicros(m.Due()), answer[int64](t, path, `SELECT due FROM matches`+row), link)
		assert.Equal(t, "ann", m.Players[m.Host()].ID)
		for _, id := range m.People() {
			assert.Equal(t, m.ListGroup(id), answer[match.ListGroup](t, path, `SELECT shelf FROM shelves`+row+` AND player = '`+id+`'`), link)
		}
	}
	assert.Equal(t, match.Resignation, findMatch(t, s, "resigned").Ending())
	assert.Equal(t, match.Departure, findMatch(t, s, "left").Ending())
	bob := rivals(t, s, "ann")[0]
	assert.Equal(t, [2]int{2, 1}, [2]int{bob.Wins, bob.Losses})

	act(t, s, "offered", "ann", match.Rematch, noon)
	assert.Equal(t, 1, findMatch(t, s, "offered").Round)
}

// BenchmarkMatchLists reads what the game's page and /friends list, for a player with many matches and rivals.
func BenchmarkMatchLists(b *testing.B) {
	for _, matches := range []int{100, 1000} {
		b.Run(fmt.Sprint(matches), func(b *testing.B) {
			s, err := Open(b.Context(), filepath.Join(b.TempDir(), "game.db"))
			require.NoError(b, err)
			defer s.Close()
			for i := range matches {
				link, now := fmt.Sprint(i), noon.Add(time.Duration(i)*time.Second)
				require.NoError(b, s.Invite(b.Context(), Match{link, match.Invite("ann", engine.First, match.Terms{}, now)}))
				_, err := s.Act(b.Context(), link, "friend "+link, match.Command{Action: match.Join}, now)
				require.NoError(b, err)
			}
			for b.Loop() {
				_, err := s.Matches("ann", ListStart(), match.Past, 20)
				require.NoError(b, err)
				_, err = s.CountMatches("ann", match.NewResult, 100)
				require.NoError(b, err)
				_, err = s.Rivals("ann", Rival{}, 20)
				require.NoError(b, err)
			}
		})
	}
}
