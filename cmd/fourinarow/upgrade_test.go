package main_test

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/db"
	"fourinarow/engine"
	"fourinarow/engine/attempt"
	"fourinarow/engine/match"
	"fourinarow/engine/player"
)

// The files in testdata/schema1 were written by the first release, and are never made again.
// A release with a new schema adds a folder of its own.
const (
	firstPlayer = "4DY75VHFJKP5SN6MIMYUTDZRZI"
	firstFriend = "WNB3SVBQO5UFJ6FQDUM2QMSXJE"
	firstMatch  = "k5x2m7qd4vbn3hzt6rwy2lce"
)

func firstDatabase(t *testing.T) string {
	database := newDatabase(t)
	copyFile(t, "testdata/schema1/fourinarow.db", database)
	return database
}

func TestTheFirstReleasesCookieStillLeadsToItsGame(t *testing.T) {
	t.Parallel()
	cookie, err := os.ReadFile("testdata/schema1/cookie.txt")
	require.NoError(t, err)
	v := newVisitor(t, start(t, serving(t, firstDatabase(t))), strings.TrimSpace(string(cookie)))

	assert.Equal(t, "7", stat(page(t, v, "/stats"), "normal-wins"))
	assert.Equal(t, 3, page(t, v, "/history").Find(`a[href^="/history/"]`).Length())
	require.NoError(t, v.Get("/m/"+firstMatch))
	require.NoError(t, v.Post("/m/"+firstMatch+"/rematch", ""))
	assert.Equal(t, "playing", v.Board.State)

	require.NoError(t, v.Get("/"))
	assert.Equal(t, "44536", v.Board.Game.String())
	require.NoError(t, v.Post("/redo", ""))
	assert.Equal(t, "4453677", v.Board.Game.String())
	drop(t, v, "1")
	assert.True(t, v.Board.Saved)
}

func TestTheFirstReleasesDatabaseOpensWhole(t *testing.T) {
	t.Parallel()
	store, err := db.Open(t.Context(), firstDatabase(t))
	require.NoError(t, err)
	defer store.Close()
	want := firstContents(t)

	p, _, err := store.Player(firstPlayer)
	require.NoError(t, err)
	assert.Equal(t, want.player, p)
	history, err := store.History(firstPlayer, time.Time{}, 10)
	require.NoError(t, err)
	assert.Equal(t, want.history, history)
	m, err := store.Match(firstMatch)
	require.NoError(t, err)
	assert.Equal(t, want.match, m.Match)
	solved, err := store.SolvedPuzzles(firstPlayer)
	require.NoError(t, err)
	assert.Equal(t, map[string]bool{"34444434335563653276": true}, solved)
}

type contents struct {
	player  player.Player
	history []player.Entry
	match   match.Match
}

func firstContents(t *testing.T) (c contents) {
	game := func(columns string) engine.Game {
		g, err := engine.Parse(columns)
		require.NoError(t, err)
		return g
	}
	at := func(seconds int64) time.Time { return time.UnixMicro(1_790_000_000_000_001 + seconds*1e6) }
	hard := attempt.Matchup{Mode: attempt.Computer, Level: engine.Hard, Side: engine.Second}
	local := attempt.Matchup{Mode: attempt.Local, Level: engine.Perfect}

	c.player = player.Player{
		Revision: 412, Resumes: 17, Began: at(100), Choice: local,
		Attempt: attempt.Attempt{
			Matchup: hard, Seed: 0xfedcba9876543210, Line: game("4453677"), Cursor: 5, Preset: true, Start: 1,
			Dropped: true, Practice: true, Paused: true,
			First:  attempt.FirstResult{Game: game("4141414"), Practice: true},
			Hint:   attempt.Hint{Column: 7, Sentence: "Block Yellow’s four.", Cells: engine.Cell{Column: 7, Row: 1}.Set()},
			Active: 83 * time.Second, Ticked: at(190),
		},
		Settings: player.Settings{YellowFirst: true, Theme: player.Dark, Sound: true, NoShortcuts: true},
		Stars:    player.FirstDisc | player.Block | player.BeatNormal | player.UnassistedWin,
		Wins:     [2]string{"1212121", "3434343"},
		Stats: player.Stats{
			Computer: [engine.Rungs]player.Record{
				engine.Easy:    {Wins: 31, Losses: 2, Draws: 3, PracticeWins: 4, Streak: 5, BestStreak: 16},
				engine.Normal:  {Wins: 7, Losses: 8, Draws: 9, PracticeWins: 10, Streak: 1, BestStreak: 6},
				engine.Hard:    {Wins: 15, Losses: 14, Draws: 13, PracticeWins: 17, Streak: 11, BestStreak: 12},
				engine.Perfect: {Wins: 20, Losses: 21, Draws: 22, PracticeWins: 23, Streak: 18, BestStreak: 19},
			},
			Local: player.Tally{First: 27, Second: 28, Draws: 29},
		},
		Sitting: player.Sitting{Tally: player.Tally{First: 24, Second: 25, Draws: 26}, Played: at(60)},
	}
	c.match = match.Match{
		Version: 58, Created: at(0), Draws: 1, Round: 5,
		Players: [2]match.Participant{{ID: firstFriend, Wins: 2, Rematch: true}, {ID: firstPlayer, Wins: 3}},
		Game:    game("776"), Result: engine.SecondWins, Began: at(200), Moved: at(245),
	}
	c.history = []player.Entry{
		{Began: at(245), Matchup: attempt.Matchup{Side: engine.Second}, Linked: true, Game: game("776"), Result: engine.SecondWins, Active: 45 * time.Second},
		{Began: at(100), Matchup: hard, Game: game("4141414"), Preset: true, Start: 1, Result: engine.FirstWins, Practice: true, Assisted: true, Active: 83 * time.Second},
		{Began: at(50), Matchup: local, Game: game("25"), Active: 9 * time.Second},
	}
	return c
}
