package db

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/match"
	"fourinarow/engine/train"
)

func joinPlayers(t *testing.T, s *Store, keeper, other string) {
	t.Helper()
	require.NoError(t, s.writer.do(t.Context(), func(tx *transaction) error { return tx.join(&join{keeper: keeper, other: other, now: noon}) }))
}

// startMatch has the host and the guest drop those discs.
func startMatch(t *testing.T, s *Store, link, host, guest, columns string) {
	t.Helper()
	require.NoError(t, s.Invite(t.Context(), Match{link, match.Invite(host, engine.First, match.Terms{}, noon)}))
	require.NoError(t, s.UpdateMatch(t.Context(), link, func(m *match.Match) error {
		err := m.Do(guest, match.Command{Action: match.Join}, noon)
		for i := 0; i < len(columns) && err == nil; i++ {
			err = m.Do([]string{host, guest}[i%2], match.Command{Action: match.Drop, Seen: m.Seen(), Column: engine.Column(columns[i] - '0')}, noon)
		}
		return err
	}))
}

func TestAJoinKeepsEveryGameThoughTheirDatesAreTheSame(t *testing.T) {
	path := newPath(t)
	s := open(t, path)
	for id, games := range map[string][]string{"ann": {"1212121", "3434343", "44"}, "bob": {"5656565", "7676767", "2"}} {
		for _, columns := range games {
			playRound(t, s, id, columns, noon)
		}
	}
	judged := history(t, s, "bob")[0].Began
	fault := train.Card{Position: game(t, "76"), Played: 7, Began: judged, Due: 1}
	require.NoError(t, s.SaveFindings(t.Context(), "bob", judged, train.Findings{Blunders: 1}, []train.Card{fault}))
	execute(t, path, `UPDATE history SET offline_id = 5 WHERE game IN ('1212121', '5656565')`)

	joinPlayers(t, s, "ann", "bob")
	update(t, s, "ann", winAgain) // which lists the round that stayed
	assert.ElementsMatch(t, strings.Fields("1212121 3434343 44 5656565 7676767 2 1212121"),
		strings.Fields(answer[string](t, path, `SELECT group_concat(game, ' ') FROM history WHERE player = 'ann'`)))
	assert.Equal(t, "7676767", answer[string](t, path, `SELECT game FROM history JOIN judged_games USING (player, began) JOIN cards USING (player, began)`))
	assert.Equal(t, 5, stored(t, s, "ann").Stats.Local.First)
	assert.False(t, isStored(t, s, "bob"))
}

func TestAJoinPutsMatchesAndRivalsTogether(t *testing.T) {
	path := newPath(t)
	s := open(t, path)
	startMatch(t, s, "won", "ann", "cat", "1212121")
	startMatch(t, s, "lost", "cat", "bob", "1212121")
	startMatch(t, s, "going", "bob", "dan", "44")
	startMatch(t, s, "own finished", "ann", "bob", "1212121")
	startMatch(t, s, "own going", "bob", "ann", "4455")
	for link, people := range map[string][2]string{"own challenge": {"bob", "ann"}, "challenge": {"dan", "bob"}} {
		require.NoError(t, s.Invite(t.Context(), Match{link, match.Invite(people[0], engine.First, match.Terms{Challenged: people[1]}, noon)}))
	}
	require.NoError(t, s.SetNickname(t.Context(), "bob", "Bo"))

	joinPlayers(t, s, "ann", "bob")
	find := func(link string) Match {
		m, err := s.Match(link)
		require.NoError(t, err)
		return m
	}
	assert.True(t, find("going").Can("ann", match.Drop))
	assert.True(t, find("challenge").Can("ann", match.Join))
	for link, ending := range map[string]match.Ending{"own finished": match.FourInARow, "own going": match.NoResult, "own challenge": match.NotEnded} {
		m := find(link)
		assert.Equal(t, []any{match.Closed, ending, []string{"ann"}}, []any{m.State(), m.Ending(), m.People()}, link)
	}
	assert.Equal(t, "ann cat 1-1, ann dan 0-0, cat ann 1-1, dan ann 0-0", answer[string](t, path,
		`SELECT group_concat(printf('%s %s %d-%d', player, rival, wins, losses), ', ' ORDER BY player, rival) FROM rivals`))
	assert.Equal(t, 5, answer[int](t, path, `SELECT count(*) FROM history JOIN linked_games USING (player, began) WHERE player = 'ann'`))
	assert.Equal(t, "ann Bo", answer[string](t, path, `SELECT group_concat(player || ' ' || name) FROM nicknames`), "the keeper had none")
}

func TestAJoinKeepsTheBetterStreakAndTheLaterCard(t *testing.T) {
	for _, c := range []struct{ own, other, want train.Streak }{
		{train.Streak{Last: 9, Days: 2, Best: 7}, train.Streak{Last: 9, Days: 5, Best: 5}, train.Streak{Last: 9, Days: 5, Best: 7}},
		{train.Streak{Last: 8, Days: 6, Best: 6}, train.Streak{Last: 9, Days: 1, Best: 1}, train.Streak{Last: 9, Days: 7, Best: 7}},
		{train.Streak{Last: 9, Days: 1, Best: 1}, train.Streak{Last: 5, Days: 4, Best: 4}, train.Streak{Last: 9, Days: 1, Best: 4}},
	} {
		path := newPath(t)
		s := open(t, path)
		for i, id := range []string{"ann", "bob"} {
			playRound(t, s, id, "", noon)
			l, card := train.Learner{Level: i, Daily: []train.Streak{c.own, c.other}[i]}, train.Card{Position: game(t, "44"), Marked: train.Day(1 + i)}
			require.NoError(t, s.writer.tx.exec(replaceLearner, append(learnerFields(&l), id)...))
			require.NoError(t, s.writer.tx.exec(replaceCard, append(cardFields(&card), id)...))
		}
		joinPlayers(t, s, "ann", "bob")
		l, err := s.Learner("ann")
		require.NoError(t, err)
		assert.Equal(t, train.Learner{Daily: c.want}, l)
		assert.Equal(t, "ann 2", answer[string](t, path, `SELECT group_concat(player || ' ' || marked) FROM cards`))
	}
}

func BenchmarkJoinOfTenThousandGamesEach(b *testing.B) {
	s, err := Open(b.Context(), b.TempDir()+"/game.db")
	require.NoError(b, err)
	defer s.Close()
	for i := 0; b.Loop(); i++ {
		b.StopTimer()
		j := &join{keeper: fmt.Sprint("ann", i), other: fmt.Sprint("bob", i), now: noon}
		storeGames(b, s, j.keeper, 10_000)
		require.NoError(b, s.writer.tx.exec(`UPDATE history SET began = began - 1 WHERE player = ?`, j.keeper))
		storeGames(b, s, j.other, 10_000)
		b.StartTimer()
		require.NoError(b, s.writer.do(b.Context(), func(tx *transaction) error { return tx.join(j) }))
	}
}

func TestAJoinThatFailsAtAnyTableChangesNothing(t *testing.T) {
	s, tables := withEverything(t, "")
	download := func() string {
		var file strings.Builder
		for _, id := range []string{everybody, friend} {
			require.NoError(t, s.Export(t.Context(), &file, id, noon))
		}
		return file.String()
	}
	before := download()
	for _, event := range []string{"UPDATE ON matches", "UPDATE ON history", "UPDATE ON devices", "DELETE ON players"} {
		tables.run(fmt.Sprintf(`DROP TRIGGER IF EXISTS fault; CREATE TRIGGER fault BEFORE %s BEGIN SELECT RAISE(FAIL, 'fault'); END`, event))
		err := s.writer.do(t.Context(), func(tx *transaction) error {
			return tx.join(&join{keeper: friend, other: everybody, now: noon.Add(time.Minute)})
		})
		require.ErrorIs(t, err, ErrUnavailable, event)
		assert.Equal(t, before, download(), event)
	}
}
