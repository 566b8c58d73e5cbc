package player_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/attempt"
	"fourinarow/engine/player"
)

const (
	eightDiscs = "11223355"
	tenDiscs   = eightDiscs + "66"
)

var matchMe = attempt.Matchup{MatchMe: true}

func onRung(rung int) attempt.Matchup { return attempt.Matchup{}.Against(engine.OnRung(rung)) }

// rounds plays one for each letter: a Win, a Practice win, a Draw, a Loss, one Given up, or one left Early.
// It returns the rung on which each next round began.
func rounds(t *testing.T, p *player.Player, matchup attempt.Matchup, letters string) (rungs []int) {
	t.Helper()
	for _, letter := range letters {
		if letter == 'P' {
			practiceRound(t, p, matchup, win)
		} else {
			round(t, p, matchup, map[rune]string{'W': win, 'D': draw, 'L': loss, 'G': tenDiscs, 'E': eightDiscs + "6"}[letter])
		}
		next := *p
		require.NoError(t, next.PlayAgain(next.Seen(), 0, noon))
		rungs = append(rungs, next.Attempt.Matchup.Opponent().Rung())
	}
	return rungs
}

func TestMatchMeMoves(t *testing.T) {
	for letters, want := range map[string][]int{
		"WWWWWL":  {6, 8, 10, 12, 12, 11},
		"LLLWW":   {2, 1, 1, 2, 3},
		"WWLLWW":  {6, 8, 7, 6, 7, 8},
		"DWDW":    {4, 6, 6, 8},
		"PPPP":    {4, 6, 6, 8},
		"PDPWPLP": {4, 4, 4, 6, 6, 5, 5},
		"PEP":     {4, 4, 6},
		"EGWG":    {4, 2, 3, 2},
		"PGP":     {4, 2, 2},
	} {
		p := player.New(0)
		assert.Equal(t, want, rounds(t, &p, matchMe, letters), letters)
	}
}

func TestOnlyMatchMeRoundsMoveIt(t *testing.T) {
	p := player.New(0)
	rounds(t, &p, onRung(4), "WLGW")
	rounds(t, &p, attempt.Matchup{Mode: attempt.Local, MatchMe: true}, "WGL")
	for _, moves := range []string{loss, tenDiscs} {
		require.NoError(t, p.PlayFrom(engine.Game{}, matchMe, 0, noon))
		assert.Equal(t, 4, p.Attempt.Matchup.Opponent().Rung(), "a set position is played on its rung")
		play(t, &p, moves)
		entry, _ := p.Entry()
		assert.False(t, entry.Matched())
	}
	round(t, &p, matchMe, "")
	p.Unsaved = true
	play(t, &p, win)
	assert.Zero(t, p.MatchMe)
}

func TestAnAttemptMovesMatchMeOnce(t *testing.T) {
	p := player.New(0)
	round(t, &p, matchMe, loss)
	want := p.MatchMe
	require.NoError(t, p.Undo(p.Seen(), noon))
	require.NoError(t, p.Redo(p.Seen(), noon))
	for _, moves := range []string{win, loss, tenDiscs} {
		require.NoError(t, p.Restart(p.Seen(), noon))
		play(t, &p, moves)
	}
	entry, _ := p.Entry()
	assert.True(t, entry.Matched())
	assert.Equal(t, 4, entry.Matchup.Opponent().Rung(), "the attempt keeps its opponent")
	round(t, &p, matchMe, "")
	assert.Equal(t, want, p.MatchMe)
}

func TestEveryWayOfLeavingGivesUpAndCountsNothingElse(t *testing.T) {
	for name, leave := range map[string]func(p *player.Player) error{
		"Play again":     func(p *player.Player) error { return p.PlayAgain(p.Seen(), 0, noon) },
		"another choice": func(p *player.Player) error { return p.NewRound(p.Seen(), local, 0, noon) },
		"a set position": func(p *player.Player) error { return p.PlayFrom(engine.Game{}, matchMe, 0, noon) },
	} {
		p := player.New(0)
		round(t, &p, matchMe, tenDiscs)
		require.NoError(t, p.Choose(p.Seen(), local, noon))
		assert.True(t, p.WouldGiveUp(), name)
		require.NoError(t, leave(&p))
		step, ok := p.MatchMeNews()
		assert.True(t, ok, name)
		assert.Equal(t, player.RungChange{Why: player.GaveUp, From: engine.OnRung(4), To: engine.OnRung(2)}, step, name)
		assert.Zero(t, p.Stats, name)
	}
}

func TestAStepIsNewsUntilTheNextFirstDisc(t *testing.T) {
	p := player.New(0)
	news := func() player.Outcome {
		if step, ok := p.MatchMeNews(); ok {
			return step.Why
		}
		return 0
	}
	round(t, &p, matchMe, win)
	assert.Equal(t, player.Won, news())
	round(t, &p, onRung(9), "")
	assert.Zero(t, news(), "this round is not Match me's")
	require.NoError(t, p.Choose(p.Seen(), matchMe, noon))
	assert.Equal(t, player.Won, news())
	play(t, &p, draw[:1])
	assert.Zero(t, news())
	play(t, &p, draw[1:])
	assert.Equal(t, player.Drew, news())
	round(t, &p, matchMe, "")
	assert.Zero(t, news(), "the rung did not change")
}

func TestMatchMeIsOfferedAfterARun(t *testing.T) {
	for letters, want := range map[string]bool{
		"L": false, "LL": true, "LLL": true, "LEL": true, "LDL": false, "LPL": false, "LLW": false, "LLE": false, "GG": false,
		"WWW": false,
	} {
		p := player.New(0)
		rounds(t, &p, onRung(5), letters)
		assert.Equal(t, want, p.OffersMatchMe(), letters)
	}
	for _, between := range []attempt.Matchup{onRung(6), matchMe} {
		p := player.New(0)
		for _, matchup := range []attempt.Matchup{onRung(4), between, onRung(4)} {
			round(t, &p, matchup, loss)
			assert.False(t, p.OffersMatchMe())
		}
	}
}

func TestEachRungHasItsOwnRecordAndOnlyTheLevelsTheirStars(t *testing.T) {
	all := player.New(0)
	for _, opponent := range engine.Ladder() {
		p := player.New(0)
		round(t, &p, onRung(opponent.Rung()), win)
		assert.Equal(t, opponent.Rung() == 7, p.Stars&player.BeatNormal != 0, opponent)
		assert.Equal(t, opponent.Rung() == 10, p.Stars&player.BeatHard != 0, opponent)
		assert.NotZero(t, p.Stars&player.UnassistedWin, opponent)

		assert.False(t, all.Stats.Computer[opponent].Beaten(), opponent)
		round(t, &all, onRung(opponent.Rung()), win)
		assert.Equal(t, player.Record{Wins: 1, Streak: 1, BestStreak: 1}, all.Stats.Computer[opponent], opponent)
	}
	assert.Equal(t, 1, all.Stats.Computer[engine.Hard].Wins)
}

func TestARoundWithNoDiscOfThePlayersIsNotArchived(t *testing.T) {
	for moves, matchup := range map[string]attempt.Matchup{"4": local, "44": onRung(1), "444": {Side: engine.Second}} {
		p := player.New(0)
		round(t, &p, matchup, moves)
		undone := p
		require.NoError(t, undone.Undo(p.Seen(), noon))
		for want, before := range []player.Player{undone, p} {
			after := before
			round(t, &after, local, "")
			assert.Len(t, player.Archive(before, after), want, moves)
		}
	}
}
