package main_test

import (
	"database/sql"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/db"
	"fourinarow/engine/player"
)

// release1Hint is stored as this sentence.
const release1Hint = "Column 1 loses in 18, and no column holds out longer."

// control selects a button of today's page by its stable name.
func control(name string) string {
	return `button[aria-label^=` + name + `], button:matches(^\s*` + name + `)`
}

func TestRelease1sPlayerFindsEverythingYearsLater(t *testing.T) {
	t.Parallel()
	u := release1StoppedAgo(t, 3*365*24*time.Hour).serve()
	tab, old := u.tab("veteran"), release1Page(t, "stats")

	stats := old.Find("[data-stat]")
	require.Equal(t, 4*7+3, stats.Length())
	tab.open("/stats")
	for _, was := range stats.EachIter() {
		name := was.AttrOr("data-stat", "")
		assert.Equal(t, was.Text(), stat(tab.page, name), name)
	}

	stars := old.Find("[data-earned=true]")
	require.Equal(t, 8, stars.Length())
	tab.open("/").shows("moves=44444", "state=paused", "practice=true", "saved=true", "first-result=")
	for _, was := range stars.EachIter() {
		tab.has(`[data-star="` + was.AttrOr("data-star", "") + `"][data-earned=true]`)
	}
	tab.press(control("Resume")).shows("state=playing")
	assert.Contains(t, tab.page.Text(), release1Hint)
	tab.press(control("Redo")).shows("moves=4444414")

	u.tab("host").open(u.Matches["live"]).drop("6").shows("moves=44536")
	assert.Equal(t, player.Settings{YellowFirst: true, Theme: player.Dark, Sound: true, NoShortcuts: true}, releasedSettings(tab))
}

func releasedSettings(tab *oldTab) player.Settings {
	s := tab.player().Settings
	return player.Settings{YellowFirst: s.YellowFirst, Theme: s.Theme, Sound: s.Sound, NoShortcuts: s.NoShortcuts}
}

func TestRelease1sRoundsAndMatchesStandAsTheyWere(t *testing.T) {
	t.Parallel()
	u := upgraded(t)
	u.tab("newcomer").open("/").shows("moves=", "state=playing", "saved=true")
	u.tab("pair").open("/").shows("moves=4453", "state=paused").press(control("Redo")).shows("moves=44536")
	u.tab("waiter").open("/").shows("moves=4", "state=paused")
	u.tab("loser").open("/").shows("moves=14147414", "state=won", "first-result=second", "practice=false")
	u.tab("stranded").open("/").shows("moves=34", "saved=true")

	host := u.tab("host")
	host.open(u.Matches["invitation"]).shows("moves=", "first-result=")
	host.open(u.Matches["live"]).shows("moves=4453", "state=playing")
	host.open(u.Matches["offer"]).shows("moves=1212121", "state=won", "first-result=first")
	host.open(u.Matches["resigned"]).shows("moves=776", "state=won", "first-result=first")
	host.open(u.Matches["left"]).shows("moves=44", "state=won", "first-result=first")
	host.open("/").has(`a[href^="` + u.Matches["live"] + `"]`)
	require.NoError(t, u.server.Stop())
	require.NoError(t, db.Verify(t.Context(), u.database))
}

func TestRelease1sHistoryAndPuzzlesOpenWhole(t *testing.T) {
	t.Parallel()
	u := release1StoppedAgo(t, time.Minute)
	want := schema1History(t, u.database)
	require.Len(t, want, 5)
	veteran := u.serve().tab("veteran")

	began := func(row int) string { return strings.Fields(want[veteran.id][row])[0] }
	link := func(row int) string { return `a[href^="/history/` + began(row) + `"]` }
	veteran.open("/history").has(link(0)).open("/history/" + began(0))
	veteran.open("/history?before=" + began(0)).has(link(2))
	assert.Zero(t, veteran.page.Find(link(0)).Length())

	store := u.stored()
	for id, rows := range want {
		entries, err := store.History(id, time.Time{}, 100)
		require.NoError(t, err)
		var got []string
		for _, e := range entries {
			got = append(got, fmt.Sprintf("%d %d %d %d %t %s %t %d %d %t %t %d", e.Began.UnixMicro(), e.Matchup.Mode, e.Matchup.Opponent(), e.Matchup.Side,
				e.Linked, e.Game, e.Preset, e.Start, e.Result, e.Practice, e.Assisted, e.Active))
		}
		assert.Equal(t, rows, got)
	}
	solved, err := store.SolvedPuzzles(veteran.id)
	require.NoError(t, err)
	assert.Equal(t, map[string]bool{"34444434335563653276": true, "562447445447557551": true, release1OwnPuzzle: true}, solved)
}

// schema1History is each player's rows as text, newest first.
func schema1History(t *testing.T, database string) map[string][]string {
	t.Helper()
	file, err := sql.Open("sqlite", database)
	require.NoError(t, err)
	defer file.Close()
	rows, err := file.Query(`
		SELECT player, concat_ws(' ', began, mode, level, side, iif(linked, 'true', 'false'), game, iif(preset, 'true', 'false'),
			start, result, iif(practice, 'true', 'false'), iif(assisted, 'true', 'false'), active)
		FROM history ORDER BY began DESC`)
	require.NoError(t, err)
	defer rows.Close()
	history := map[string][]string{}
	for rows.Next() {
		var id, row string
		require.NoError(t, rows.Scan(&id, &row))
		history[id] = append(history[id], row)
	}
	require.NoError(t, rows.Err())
	return history
}

func TestRelease1sMatchesGainTheWaysOut(t *testing.T) {
	t.Parallel()
	u := upgraded(t)
	host := u.tab("host").open("/friends").has("[id^=challenge-]")
	assert.Zero(t, host.send(host.request("GET", "/friends", "")).Find("[id^=dismiss-]").Length(), "its results are not new")

	host.open(u.Matches["invitation"]).press("#cancel").shows("end=ended")
	host.open(u.Matches["resigned"]).shows("end=resigned").press("#end").shows("end=resigned")
	host.open(u.Matches["left"]).shows("end=left")
	u.tab("guest").open(u.Matches["offer"]).shows("end=four").press("#decline").has("#rematch[aria-disabled=false]")
}
