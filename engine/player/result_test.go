package player_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/attempt"
	"fourinarow/engine/player"
)

func TestANewcomerPlaysFirstAgainstMatchMe(t *testing.T) {
	p := player.New(0)
	assert.Equal(t, "match", p.Choice.LevelName())
	assert.Equal(t, 4, p.Attempt.Matchup.Opponent().Rung())
	play(t, &p, win)
	assert.Equal(t, 6, p.MatchMe.Opponent().Rung())
}

func TestOnlyTheFirstUnassistedWinAgainstAnOpponentIsAFirstWin(t *testing.T) {
	for letters, want := range map[string]bool{"W": true, "LPW": true, "WW": false, "P": false, "WP": false, "WL": false, "WE": false} {
		p := player.New(0)
		rounds(t, &p, onRung(5), letters)
		assert.Equal(t, want, p.FirstWin(), letters)
	}
	p := player.New(0)
	round(t, &p, onRung(5), win)
	require.NoError(t, p.Restart(p.Seen(), noon))
	play(t, &p, "1313131")
	assert.False(t, p.FirstWin(), "the board shows another game")
}

func TestAWinAgainstAChosenOpponentLeadsOneRungUp(t *testing.T) {
	for name, test := range map[string]struct {
		matchup attempt.Matchup
		letters string
		want    int
	}{
		"a win":          {onRung(3), "W", 4},
		"a practice win": {onRung(11), "P", 12},
		"a loss":         {onRung(3), "WL", 0},
		"a draw":         {onRung(3), "D", 0},
		"the top":        {onRung(12), "W", 0},
		"Match me":       {matchMe, "W", 0},
		"two players":    {local, "W", 0},
	} {
		p := player.New(0)
		rounds(t, &p, test.matchup, test.letters)
		err := p.PlayNextUp(p.Seen(), 0, noon)
		if test.want == 0 {
			require.ErrorIs(t, err, player.ErrStale, name)
			continue
		}
		require.NoError(t, err, name)
		assert.Equal(t, onRung(test.want), p.Choice, name)
		assert.Equal(t, onRung(test.want), p.Attempt.Matchup, name)
	}
}

func TestAChangedChoiceSilencesTheOffers(t *testing.T) {
	for _, letters := range []string{"W", "LL"} {
		p := player.New(0)
		rounds(t, &p, onRung(5), letters)
		require.NoError(t, p.Choose(p.Seen(), local, noon))
		_, nextUp := p.NextUp()
		assert.True(t, p.ChoiceChanged())
		assert.False(t, nextUp || p.OffersMatchMe(), letters)
	}
}

func TestSoundIsOfferedOnce(t *testing.T) {
	var id uint64
	act := func(p *player.Player, sound bool, command func(player.Seen) error) {
		id++
		action := player.Action{ID: id, Seen: p.Seen(), Choice: p.Choice, Settings: player.Settings{Sound: sound}}
		require.NoError(t, p.Act(action, noon, command))
	}
	nothing := func(player.Seen) error { return nil }

	p := player.New(0)
	assert.False(t, p.OffersSound())
	play(t, &p, win)
	act(&p, false, nothing)
	assert.True(t, p.OffersSound(), "it stays while the board does")
	act(&p, false, func(seen player.Seen) error { return p.PlayAgain(seen, 0, noon) })
	play(t, &p, loss)
	assert.False(t, p.OffersSound())

	p = player.New(0)
	act(&p, true, nothing)
	act(&p, false, nothing)
	play(t, &p, win)
	assert.False(t, p.OffersSound(), "it was switched off")
}

func TestTwoPlayersKeepTheirScoreInUnsavedRounds(t *testing.T) {
	p := player.New(0)
	p.Unsaved = true
	round(t, &p, local, win)
	round(t, &p, local, loss)
	assert.Equal(t, player.Tally{First: 1, Second: 1}, p.Sitting.Score(noon))
	assert.Zero(t, p.Stats)
	assert.Zero(t, p.ScoreAtStake(noon))

	round(t, &p, matchMe, "")
	assert.Equal(t, player.Tally{First: 1, Second: 1}, p.ScoreAtStake(noon))
}

func TestTheHistoryLearnsOfEachNewFinish(t *testing.T) {
	p := player.New(0)
	round(t, &p, onRung(5), loss)
	require.NoError(t, p.Undo(p.Seen(), noon))
	before := p
	play(t, &p, "1")
	entries := player.Archive(before, p)
	require.Len(t, entries, 1)
	assert.Equal(t, []string{loss, win}, []string{entries[0].Game.String(), entries[0].Latest.String()})
	assert.Equal(t, engine.SecondWins, entries[0].Result)

	before = p
	require.NoError(t, p.Undo(p.Seen(), noon))
	assert.Empty(t, player.Archive(before, p))
}

func TestUndoAloneTakesADiscBack(t *testing.T) {
	for name, test := range map[string]struct {
		matchup attempt.Matchup
		moves   string
		command func(*player.Player) error
		want    string
	}{
		"with its reply": {onRung(5), "1234", undo, "123"},
		"pending":        {onRung(5), "123", undo, "123"},
		"a winning disc": {onRung(5), win, undo, ""},
		"two players":    {local, "1234", undo, ""},
		"Restart":        {onRung(5), "1234", func(p *player.Player) error { return p.Restart(p.Seen(), noon) }, ""},
		"Play again":     {onRung(5), "1234", func(p *player.Player) error { return p.PlayAgain(p.Seen(), 0, noon) }, ""},
	} {
		p := player.New(0)
		round(t, &p, test.matchup, test.moves)
		before := p
		require.NoError(t, test.command(&p))
		disc, ok := player.TakenBackBy(before, p)
		if assert.Equal(t, test.want != "", ok, name); ok {
			assert.Equal(t, test.want, disc.Game.String(), name)
		}
	}
}

func undo(p *player.Player) error { return p.Undo(p.Seen(), noon) }
