package attempt_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"fourinarow/engine"
	"fourinarow/engine/attempt"
)

var (
	noon   = time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)
	local  = attempt.Matchup{Mode: attempt.Local}
	first  = attempt.Matchup{Side: engine.First}
	second = attempt.Matchup{Side: engine.Second}
)

// play makes the moves of both sides.
func play(t require.TestingT, a attempt.Attempt, moves string) attempt.Attempt {
	for _, move := range moves {
		if a.Pending() {
			require.NoError(t, a.Reply(engine.Column(move-'0'), noon))
		} else {
			require.NoError(t, a.Drop(engine.Column(move-'0'), noon))
		}
	}
	return a
}

func TestUndoTakesBackOneTurn(t *testing.T) {
	for name, test := range map[string]struct {
		matchup     attempt.Matchup
		moves, want string
	}{
		"two players":             {local, "123", "12"},
		"disc and reply":          {first, "1234", "12"},
		"reply pending":           {first, "123", "12"},
		"the player's disc won":   {first, "1212121", "121212"},
		"the computer's disc won": {first, "12121232", "121212"},
		"playing second":          {second, "412", "4"},
	} {
		t.Run(name, func(t *testing.T) {
			before := play(t, attempt.New(test.matchup, 0), test.moves)
			a := before
			require.NoError(t, a.Undo(noon))
			assert.Equal(t, test.want, a.Game().String())
			assert.True(t, a.Practice)

			require.NoError(t, a.Redo(noon))
			assert.Equal(t, test.moves, a.Game().String())
			assert.Equal(t, before.Pending(), a.Pending())
		})
	}
}

func TestTheComputersOpeningStays(t *testing.T) {
	a := play(t, attempt.New(second, 0), "4")
	require.ErrorIs(t, a.Undo(noon), attempt.ErrNothingToUndo)
	require.ErrorIs(t, a.Restart(noon), attempt.ErrNothingToRestart)

	a = play(t, a, "12")
	require.NoError(t, a.Restart(noon))
	assert.Empty(t, a.Game().String())
	assert.True(t, a.Thinking(), "it opens again")
}

func TestANewDropDiscardsTheRedoList(t *testing.T) {
	a := play(t, attempt.New(local, 0), "123")
	require.NoError(t, a.Undo(noon))
	a = play(t, a, "7")
	require.ErrorIs(t, a.Redo(noon), attempt.ErrNothingToRedo)
	assert.Equal(t, "127", a.Game().String())
}

func TestALossStaysTheFirstResult(t *testing.T) {
	a := play(t, attempt.New(first, 0), "12121232")
	require.NoError(t, a.Undo(noon))
	a = play(t, a, "1")
	assert.Equal(t, engine.FirstWins, a.Board().Result())
	assert.Equal(t, "12121232", a.First.Game.String())
	assert.False(t, a.First.Practice)
}

func TestASetPositionIsTheFloor(t *testing.T) {
	position, err := engine.Parse("445")
	require.NoError(t, err)
	a, err := attempt.From(position, second, 0)
	require.NoError(t, err)
	assert.True(t, a.Practice)
	assert.False(t, a.CanUndo())
	assert.False(t, a.Running())

	a = play(t, a, "33")
	require.NoError(t, a.Restart(noon))
	assert.Equal(t, position, a.Game())

	_, err = attempt.From(play(t, attempt.New(local, 0), "1212121").Game(), local, 0)
	assert.ErrorIs(t, err, engine.ErrGameOver)
}

func TestAHintLastsUntilTheBoardChanges(t *testing.T) {
	a, hint := attempt.New(first, 0), attempt.Hint{Column: 4}
	require.NoError(t, a.Advise(hint, noon))
	assert.True(t, a.Practice)
	assert.Equal(t, hint, a.Hint)

	a = play(t, a, "4")
	assert.Zero(t, a.Hint)
	require.ErrorIs(t, a.Advise(hint, noon), attempt.ErrReplyPending)
	require.NoError(t, a.Pause(noon))
	require.ErrorIs(t, a.Advise(hint, noon), attempt.ErrPaused)
}

func TestAnalysingMarksOnlyAnUnfinishedRound(t *testing.T) {
	for moves, practice := range map[string]bool{"121212": true, "1212121": false} {
		a := play(t, attempt.New(local, 0), moves)
		a.Analyse(noon)
		assert.Equal(t, practice, a.Practice, moves)
	}
}

func TestTheClockCountsActiveTime(t *testing.T) {
	a, now := attempt.New(local, 0), noon
	after := func(seconds int) time.Time {
		now = now.Add(time.Duration(seconds) * time.Second)
		return now
	}
	require.NoError(t, a.Drop(1, after(30)))
	assert.Zero(t, a.Active, "it starts with the first disc")

	require.NoError(t, a.Pause(after(5)))
	a.Resume(after(500))
	require.NoError(t, a.Undo(after(2)))
	assert.Equal(t, 7*time.Second, a.Active, "a pause does not count, and Undo does not rewind")

	require.NoError(t, a.Tick(after(3600)))
	assert.Equal(t, 67*time.Second, a.Active, "a silence counts for a minute at most")

	a.Hold()
	require.NoError(t, a.Redo(after(40)))
	assert.Equal(t, 67*time.Second, a.Active, "time away does not count")

	a = play(t, a, "212121")
	assert.Equal(t, a.Active, a.Elapsed(after(10)), "it stands on a finished board")

	require.NoError(t, a.Restart(after(1)))
	assert.Zero(t, a.Elapsed(after(10)))
}

func TestRandomCommandsKeepTheInvariants(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, now := attempt.New(rapid.SampledFrom([]attempt.Matchup{local, first, second}).Draw(t, "matchup"), 0), noon
		for range 150 {
			now = now.Add(time.Duration(rapid.IntRange(-5, 90).Draw(t, "seconds")) * time.Second)
			column := engine.Column(rapid.IntRange(0, 4).Draw(t, "column"))
			before, restarted := a, false
			var err error
			switch rapid.IntRange(0, 24).Draw(t, "command") {
			case 10, 11:
				if err = a.Undo(now); err == nil {
					redone := a
					require.NoError(t, redone.Redo(now))
					require.Equal(t, before.Game(), redone.Game(), "Redo inverts Undo")
					require.False(t, a.Pending())
				}
			case 12:
				err = a.Redo(now)
				require.Equal(t, before.Practice, a.Practice)
			case 13:
				err = a.Restart(now)
				restarted = true
			case 14:
				err = a.Pause(now)
			case 15, 16:
				a.Resume(now)
			case 17:
				err = a.Tick(now)
			default:
				if err = a.Reply(column, now); err != nil {
					err = a.Drop(column, now)
				}
			}
			if err != nil {
				require.Equal(t, before, a, "a refusal changes nothing")
			}
			if before.First.Result() != engine.Unfinished {
				require.Equal(t, before.First, a.First, "the first result never changes")
			} else if a.Board().Over() {
				require.Equal(t, attempt.FirstResult{Game: a.Game(), Practice: before.Practice}, a.First)
			}
			require.True(t, a.Practice || !before.Practice, "practice never clears")
			require.True(t, restarted || a.Active >= before.Active, "time never runs back")
		}
	})
}
