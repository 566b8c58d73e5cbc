package player_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/attempt"
	"fourinarow/engine/player"
)

const (
	win  = "1212121"
	loss = "12121232"
	draw = "257771314744647214154617633623313656555222"

	discStars = player.FirstDisc | player.Centre | player.Block
)

var (
	noon  = time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)
	local = attempt.Matchup{Mode: attempt.Local}
)

func against(level engine.Opponent) attempt.Matchup { return attempt.Matchup{Level: level} }

// play makes the moves of both sides.
func play(t *testing.T, p *player.Player, moves string) {
	t.Helper()
	for _, move := range moves {
		if p.Attempt.Pending() {
			require.NoError(t, p.Reply(p.Seen(), engine.Column(move-'0'), noon))
		} else {
			require.NoError(t, p.Drop(p.Seen(), engine.Column(move-'0'), noon))
		}
	}
}

func round(t *testing.T, p *player.Player, matchup attempt.Matchup, moves string) {
	t.Helper()
	require.NoError(t, p.NewRound(p.Seen(), matchup, 0, noon))
	play(t, p, moves)
}

func practiceRound(t *testing.T, p *player.Player, matchup attempt.Matchup, moves string) {
	t.Helper()
	round(t, p, matchup, "7")
	require.NoError(t, p.Undo(p.Seen(), noon))
	play(t, p, moves)
}

func TestStars(t *testing.T) {
	const won = player.FirstDisc | player.FirstResultWin | player.UnassistedWin
	for name, test := range map[string]struct {
		matchup attempt.Matchup
		moves   string
		want    player.Stars
	}{
		"the computer's discs earn nothing": {attempt.Matchup{Side: engine.Second}, "4", 0},
		"nor does its block":                {against(engine.Easy), "121411", player.FirstDisc},
		"two players earn the first three":  {local, "1414112424", discStars},
		"a loss":                            {against(engine.Hard), loss, player.FirstDisc},
		"Easy":                              {against(engine.Easy), win, won},
		"Normal":                            {against(engine.Normal), "1213121", won | player.BeatNormal},
		"Hard":                              {against(engine.Hard), "1213121", won | player.BeatHard},
	} {
		t.Run(name, func(t *testing.T) {
			p := player.New(0)
			round(t, &p, test.matchup, test.moves)
			assert.Equal(t, test.want, p.Stars)
		})
	}
}

func TestAPracticeWinEarnsOneWinStar(t *testing.T) {
	p := player.New(0)
	practiceRound(t, &p, against(engine.Hard), win)
	assert.Equal(t, player.FirstDisc|player.FirstResultWin, p.Stars)
}

func TestThreeWinsMustDiffer(t *testing.T) {
	p := player.New(0)
	for _, moves := range []string{win, win, "1313131", win} {
		round(t, &p, against(engine.Easy), moves)
		assert.Zero(t, p.Stars&player.ThreeWins)
	}
	round(t, &p, against(engine.Easy), "1515151")
	assert.NotZero(t, p.Stars&player.ThreeWins)

	p.ResetStars()
	round(t, &p, against(engine.Easy), "1616161")
	assert.Zero(t, p.Stars&player.ThreeWins)
}

func TestStreaks(t *testing.T) {
	p, easy := player.New(0), against(engine.Easy)
	round(t, &p, easy, win)
	practiceRound(t, &p, easy, win)
	round(t, &p, easy, win)
	round(t, &p, easy, "44") // abandoned
	assert.Equal(t, player.Record{Wins: 2, PracticeWins: 1, Streak: 2, BestStreak: 2}, p.Stats.Computer[engine.Easy])

	for _, end := range []string{loss, draw} {
		round(t, &p, easy, end)
		assert.Zero(t, p.Stats.Computer[engine.Easy].Streak)
		round(t, &p, easy, win)
	}
	assert.Equal(t, player.Record{Wins: 4, Losses: 1, Draws: 1, PracticeWins: 1, Streak: 1, BestStreak: 2}, p.Stats.Computer[engine.Easy])
	assert.Equal(t, 7, p.Stats.Computer[engine.Easy].Played())
}

func TestAResetDoesNotLetTheAttemptCountAgain(t *testing.T) {
	p := player.New(0)
	round(t, &p, against(engine.Easy), win)
	p.ResetStats()
	p.ResetStars()
	require.NoError(t, p.Undo(p.Seen(), noon))
	require.NoError(t, p.Redo(p.Seen(), noon))
	assert.Zero(t, p.Stars, "a redone disc is not fresh")

	require.NoError(t, p.Undo(p.Seen(), noon))
	play(t, &p, "1")
	assert.Zero(t, p.Stats)
	assert.Equal(t, player.FirstDisc, p.Stars)
}

func TestSetPositionsAndUnsavedRoundsEarnNothing(t *testing.T) {
	preset, unsaved := player.New(0), player.New(0)
	require.NoError(t, preset.PlayFrom(engine.Game{}, against(engine.Hard), 0, noon))
	unsaved.Unsaved = true
	for _, p := range []player.Player{preset, unsaved} {
		play(t, &p, "4343434")
		assert.Zero(t, p.Stars)
		assert.Zero(t, p.Stats)
	}
}

func TestASitting(t *testing.T) {
	start := player.New(0)
	round(t, &start, local, win)
	practiceRound(t, &start, local, loss)
	round(t, &start, local, draw)
	score := player.Tally{First: 1, Second: 1, Draws: 1}
	assert.Equal(t, score, start.Sitting.Score(noon.Add(6*time.Hour-time.Second)))

	for name, end := range map[string]func(p *player.Player){
		"on request": func(p *player.Player) { require.NoError(t, p.EndSitting(p.Seen())) },
		"with the first disc of a computer round": func(p *player.Player) {
			round(t, p, attempt.Matchup{Side: engine.Second}, "4")
			require.NoError(t, p.Choose(p.Seen(), against(engine.Easy), noon))
			require.Equal(t, score, p.Sitting.Tally, "neither a choice nor the computer's disc ends it")
			play(t, p, "4")
		},
		"after six hours": func(p *player.Player) {
			round(t, p, local, "")
			require.NoError(t, p.Drop(p.Seen(), 1, noon.Add(6*time.Hour)))
		},
	} {
		p := start
		end(&p)
		assert.Zero(t, p.Sitting.Tally, name)
		assert.Equal(t, score, p.Stats.Local, name)
	}
}

func TestAChoiceAppliesUntilTheFirstDisc(t *testing.T) {
	p, second := player.New(0), attempt.Matchup{Level: engine.Hard, Side: engine.Second}
	require.NoError(t, p.Choose(p.Seen(), second, noon))
	play(t, &p, "4")
	require.NoError(t, p.Choose(p.Seen(), local, noon))
	assert.Equal(t, local, p.Attempt.Matchup)
	assert.Zero(t, p.Attempt.Cursor, "the computer's opening disc goes")

	play(t, &p, "4")
	require.NoError(t, p.Undo(p.Seen(), noon))
	require.NoError(t, p.Choose(p.Seen(), second, noon))
	assert.Equal(t, local, p.Attempt.Matchup)

	require.NoError(t, p.PlayAgain(p.Seen(), 0, noon))
	assert.Equal(t, local, p.Attempt.Matchup)
	assert.Equal(t, second, p.Choice)
}

func TestAStalePageChangesNothing(t *testing.T) {
	p := player.New(0)
	round(t, &p, local, "12")
	old := p.Seen()
	require.NoError(t, p.Undo(old, noon))
	play(t, &p, "3")
	before := p
	for _, err := range []error{
		p.Drop(old, 1, noon), p.Undo(old, noon), p.Redo(old, noon), p.Restart(old, noon), p.Pause(old, noon),
		p.Tick(old, noon), p.Advise(old, attempt.Hint{}, noon), p.Analyse(old, noon), p.EndSitting(old),
		p.NewRound(old, local, 0, noon), p.PlayAgain(old, 0, noon), p.Choose(old, local, noon),
	} {
		require.ErrorIs(t, err, player.ErrStale)
	}
	assert.Equal(t, before, p)
}

func TestAReplyIsNoDecision(t *testing.T) {
	p := player.New(0)
	play(t, &p, "1")
	thinking := p.Seen()
	play(t, &p, "2")
	require.ErrorIs(t, p.Drop(thinking, 3, noon), player.ErrStale, "the page has not seen the reply")
	require.NoError(t, p.Undo(thinking, noon))

	play(t, &p, "5")
	assert.ErrorIs(t, p.Reply(thinking, 2, noon), attempt.ErrNoReplyPending, "it was searched for another position")
}

func TestAReopenedRoundWaitsForResume(t *testing.T) {
	p := player.New(0)
	round(t, &p, local, "1")
	leaving, reopened := p.Seen(), p.Seen()
	reopened.Paused = true
	require.ErrorIs(t, p.Drop(reopened, 2, noon), attempt.ErrPaused)

	p.Resume(noon)
	require.ErrorIs(t, p.Pause(leaving, noon), player.ErrStale, "the old page's pause came late")
	assert.False(t, p.AsSeen(reopened).Attempt.Paused)
}

func TestAttemptsAreDatedInOrder(t *testing.T) {
	p := player.New(0)
	round(t, &p, local, "1")
	earlier := p.Began
	require.NoError(t, p.PlayAgain(p.Seen(), 0, noon.Add(-time.Hour)))
	assert.True(t, p.Began.After(earlier))
}

func TestAChoiceLeavesASetPositionItsMatchup(t *testing.T) {
	p := player.New(0)
	require.NoError(t, p.PlayFrom(engine.Game{}, against(engine.Hard), 0, noon))
	require.NoError(t, p.Choose(p.Seen(), local, noon))
	assert.Equal(t, against(engine.Hard), p.Attempt.Matchup)
	assert.Equal(t, local, p.Choice)
}
