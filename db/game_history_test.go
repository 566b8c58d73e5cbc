package db

import (
	"cmp"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"fourinarow/engine"
	"fourinarow/engine/attempt"
	"fourinarow/engine/player"
)

func TestEveryFieldOfAnEntryIsStored(t *testing.T) {
	s := open(t, newPath(t))
	eachField(t, func(t *testing.T, id string, want player.Entry) {
		require.NoError(t, s.writer.do(t.Context(), func(tx *transaction) error {
			if err := tx.ensurePlayer(id); err != nil {
				return err
			}
			return tx.saveEntry(id, want)
		}))
		got, err := s.Entry(id, want.Began)
		require.NoError(t, err)
		assert.Equal(t, want, got)
	})
}

func TestARoundIsListedOnceItHasAResultOrIsAbandoned(t *testing.T) {
	s := open(t, newPath(t))
	playRound(t, s, "ann", "", noon)
	playRound(t, s, "ann", "44", noon)
	assert.Empty(t, history(t, s, "ann"), "one round was never played, and one goes on")

	playRound(t, s, "ann", "1212121", noon)
	entries := history(t, s, "ann")
	require.Len(t, entries, 2)
	assert.Equal(t, "1212121", entries[0].Game.String())
	assert.Equal(t, engine.FirstWins, entries[0].Result)
	assert.Equal(t, "44", entries[1].Game.String())
	assert.Equal(t, engine.Unfinished, entries[1].Result)
}

func TestAfterItsResultAnEntryOnlyGainsThePracticeMarkAndItsLatestFinish(t *testing.T) {
	s := open(t, newPath(t))
	playRound(t, s, "ann", "1212121", noon)
	want := history(t, s, "ann")
	want[0].Practice, want[0].Latest = true, game(t, "12121232")

	later := noon.Add(time.Second)
	update(t, s, "ann", func(p *player.Player) error { return p.Undo(p.Seen(), later) })
	for _, column := range []engine.Column{3, 2} { // now the second player wins
		update(t, s, "ann", func(p *player.Player) error { return p.Drop(p.Seen(), column, later.Add(time.Second)) })
	}
	playRound(t, s, "ann", "", later)
	assert.Equal(t, want, history(t, s, "ann"))
}

func TestOneUpdateCanLeaveARoundAndFinishTheNext(t *testing.T) {
	s := open(t, newPath(t))
	playRound(t, s, "ann", "44", noon)
	for range 2 {
		update(t, s, "ann", winAgain)
	}
	var games []string
	for _, entry := range history(t, s, "ann") {
		games = append(games, entry.Game.String())
	}
	assert.Equal(t, []string{"1212121", "1212121", "44"}, games)
}

func TestTheStoreFollowsAnySequenceOfCommands(t *testing.T) {
	s := open(t, newPath(t))
	s.writer.hurry(t)
	commands := []func(*player.Player, player.Seen, time.Time) error{
		(*player.Player).Undo, (*player.Player).Redo, (*player.Player).Restart,
		func(p *player.Player, seen player.Seen, now time.Time) error { return p.PlayAgain(seen, 1, now) },
	}
	for drop := range 24 {
		commands = append(commands, func(p *player.Player, seen player.Seen, now time.Time) error {
			column := 1 + int(p.Attempt.Board().Turn()) // soon wins
			if drop%6 == 0 {
				column = 3
			}
			return p.Drop(seen, engine.Column(column), now)
		})
	}
	rapid.Check(t, func(r *rapid.T) {
		require.NoError(r, s.writer.tx.exec(`DELETE FROM players`))
		model := update(t, s, "ann", func(p *player.Player) error {
			return p.NewRound(p.Seen(), attempt.Matchup{Mode: attempt.Local}, 1, noon)
		})
		var want []player.Entry // newest first
		for i, index := range rapid.SliceOfN(rapid.IntRange(0, len(commands)-1), 30, 60).Draw(r, "commands") {
			now, command := noon.Add(time.Duration(i)*time.Second), commands[len(commands)-1-index]
			was, played := model.Entry()
			refusal := command(&model, model.Seen(), now)
			switch is, _ := model.Entry(); {
			case !is.Began.Equal(was.Began) && played && was.Result == engine.Unfinished:
				want = append([]player.Entry{was}, want...)
			case is.Result != engine.Unfinished && was.Result == engine.Unfinished:
				want = append([]player.Entry{is}, want...)
			case is.Result != engine.Unfinished:
				want[0].Practice, want[0].Latest = is.Practice, cmp.Or(is.Latest, want[0].Latest)
			}
			_, err := s.UpdatePlayer(t.Context(), "ann", func(p *player.Player, _ bool) error { return command(p, p.Seen(), now) })
			require.Equal(r, refusal, err)
		}
		assert.Equal(r, model, stored(t, s, "ann"))
		assert.Equal(r, want, history(t, s, "ann"))
	})
}

func TestHistoryIsPagedAndPrivate(t *testing.T) {
	s := open(t, newPath(t))
	for i, columns := range []string{"1", "2", "3", "4", "5", ""} {
		playRound(t, s, "ann", columns, noon.Add(time.Duration(i)*time.Hour))
	}
	var (
		pages  []string
		before time.Time
	)
	for range 4 {
		entries, err := s.History("ann", HistoryQuery{Before: before, Limit: 2})
		require.NoError(t, err)
		page := ""
		for _, entry := range entries {
			page, before = page+entry.Game.String(), entry.Began
		}
		pages = append(pages, page)
	}
	assert.Equal(t, []string{"54", "32", "1", ""}, pages)

	oldest, err := s.Entry("ann", before)
	require.NoError(t, err)
	assert.Equal(t, "1", oldest.Game.String())
	_, err = s.Entry("bob", before)
	require.ErrorIs(t, err, ErrNotFound)
	assert.Empty(t, history(t, s, "bob"))
}
