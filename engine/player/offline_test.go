package player_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/player"
)

func offline(t *testing.T, moves string, ended time.Time) player.OfflineGame {
	t.Helper()
	game, err := engine.Parse(moves)
	require.NoError(t, err)
	return player.OfflineGame{Game: game, Ended: ended, Active: time.Minute}
}

func continuing(t *testing.T, p player.Player, moves string) player.OfflineGame {
	t.Helper()
	g := offline(t, moves, noon)
	g.Continues, g.Revision, g.Owned, g.Origin = p.Began, p.Revision, true, p.Slate.Origin
	return g
}

func count(t *testing.T, p *player.Player, g player.OfflineGame) player.Entry {
	t.Helper()
	entry, err := p.CountOffline(g, player.Entry{})
	require.NoError(t, err)
	return entry
}

func TestAnOfflineGameChangesOnlyTheRecordAndTheSitting(t *testing.T) {
	p := player.New(1)
	round(t, &p, against(engine.Easy), "11")
	want := p
	for _, moves := range []string{win, win, loss, draw} {
		assert.Equal(t, noon.Add(-time.Minute), count(t, &p, offline(t, moves, noon)).Began)
	}
	want.Stats.Local = player.Tally{First: 2, Second: 1, Draws: 1}
	want.Sitting = player.Sitting{Tally: want.Stats.Local, Played: noon}
	assert.Equal(t, want, p)
}

func TestAnOfflineGameJoinsTheSittingInWhichItWasPlayed(t *testing.T) {
	for ended, want := range map[time.Duration]player.Tally{
		-player.SittingGap: {First: 1},
		-time.Hour:         {First: 1, Second: 1},
		time.Hour:          {First: 1, Second: 1},
		player.SittingGap:  {Second: 1},
	} {
		p := player.New(1)
		round(t, &p, local, win)
		count(t, &p, offline(t, loss, noon.Add(ended)))
		assert.Equal(t, player.Sitting{Tally: want, Played: noon.Add(max(ended, 0))}, p.Sitting, ended)
		assert.Equal(t, player.Tally{First: 1, Second: 1}, p.Stats.Local)
	}
}

func TestAContinuedRoundGetsItsFirstResult(t *testing.T) {
	for name, c := range map[string]struct{ saved, since, board string }{
		"as it was left":           {"1212", "", win},
		"undone offline":           {"77", "", win},
		"a drop lost its answer":   {"1212", "1", win},
		"played on in another tab": {"1212", "55", "121255"},
	} {
		p := player.New(1)
		round(t, &p, local, c.saved)
		g := continuing(t, p, win)
		play(t, &p, c.since)
		seen, stars := p.Seen(), p.Stars
		entry := count(t, &p, g)

		listed, _ := p.Entry()
		assert.Equal(t, listed, entry, name)
		assert.Equal(t, []string{c.board, win}, []string{p.Attempt.Game().String(), entry.Game.String()}, name)
		assert.Equal(t, player.Tally{First: 1}, p.Stats.Local, name)
		assert.Equal(t, stars, p.Stars, name)
		assert.ErrorIs(t, p.Undo(seen, noon), player.ErrStale, name)
	}
}

func TestAContinuedRoundKeepsThePracticeMarkOfEitherSide(t *testing.T) {
	for _, online := range []bool{true, false} {
		p := player.New(1)
		if round(t, &p, local, "12"); online {
			practiceRound(t, &p, local, "12")
		}
		g := continuing(t, p, win)
		g.Practice = !online
		assert.True(t, count(t, &p, g).Assisted)
		assert.True(t, p.Attempt.Practice)
	}
}

func TestAnOfflineGameFromASetPositionEarnsNoStats(t *testing.T) {
	p := player.New(1)
	require.NoError(t, p.PlayFrom(offline(t, "1212", noon).Game, local, 0, noon))
	_, err := p.CountOffline(continuing(t, p, draw), player.Entry{})
	require.ErrorIs(t, err, player.ErrOtherRound)
	assert.True(t, count(t, &p, continuing(t, p, win)).Preset)

	unlisted := offline(t, win, noon)
	unlisted.Preset, unlisted.Start = true, 4
	assert.Equal(t, 4, count(t, &p, unlisted).Start)
	assert.Zero(t, p.Stats)
	assert.Zero(t, p.Sitting)
}

func TestAnOfflineGameThatDoesNotCountChangesNothing(t *testing.T) {
	decided, computer := player.New(1), player.New(1)
	round(t, &decided, local, win)
	round(t, &computer, against(engine.Easy), "12")
	for _, c := range []struct {
		player player.Player
		game   player.OfflineGame
		want   error
	}{
		{decided, continuing(t, decided, win), nil},
		{decided, continuing(t, decided, loss), player.ErrDecided},
		{decided, offline(t, "121212", noon), player.ErrUnfinished},
		{player.New(2), continuing(t, decided, win), player.ErrOtherPlayer},
		{computer, continuing(t, computer, win), player.ErrOtherRound},
	} {
		p := c.player
		_, err := p.CountOffline(c.game, player.Entry{})
		require.ErrorIs(t, err, c.want)
		assert.Equal(t, c.player, p)
	}
}
