package main_test

import (
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestRelease1sRoundsGoOn(t *testing.T) {
	t.Parallel()
	r := copyRelease(t, "release1").stoppedAgo(3 * 365 * day).serve()
	r.script("newcomer").get("/").shows("moves=", "state=playing", "saved=true")
	r.script("pair").get("/").shows("moves=4453", "state=paused").post("/redo").shows("moves=44536")
	r.script("waiter").get("/").shows("moves=4", "state=paused").post("/resume").shows("moves=4.", "state=playing")
	r.script("loser").get("/").shows("moves=14147414", "state=won", "first-result=second", "practice=false")
	r.script("stranded").get("/").shows("moves=34", "saved=true")
	r.script("synthetic").get("/").shows("moves=44536").post("/redo").shows("moves=4453677", "saved=true")
	r.script("host").get(r.Matches["live"]).post(r.Matches["live"], "column=6").shows("moves=44536")

	veteran := r.script("veteran").get("/").shows("moves=44444", "state=paused", "practice=true", "saved=true", "first-result=")
	assert.Equal(t, 8, veteran.page.Find("[data-star][data-earned=true]").Length())
	veteran.post("/resume").shows("state=playing").says("Column 1 loses in 18, and no column holds out longer.")
	veteran.post("/redo").shows("moves=4444414")

	veteran.get("/stats")
	for name, want := range map[string]string{
		"easy-best-streak": "3", "normal-played": "3", "normal-practice-wins": "1", "hard-wins": "1", "perfect-draws": "1", "local-first": "4",
	} {
		assert.Equal(t, want, stat(veteran.page, name), name)
	}
	newest := veteran.get("/history").page.Find(`a[href^="/history/"]`).AttrOr("href", "")
	veteran.get(newest).has("#view")
	veteran.get("/history?before=" + regexp.MustCompile(`\d+`).FindString(newest)).has(`a[href^="/history/"]`)
	assert.Zero(t, veteran.page.Find(`a[href="`+newest+`"]`).Length())
}

func TestRelease1sMatchesGoOn(t *testing.T) {
	t.Parallel()
	r := upgraded(t, "release1")
	m, host := r.Matches, r.script("host")
	host.get("/").has(`a[href^="` + m["live"] + `"]`)
	host.get("/friends").has("[id^=challenge-]")
	assert.Zero(t, host.page.Find("[id^=dismiss-]").Length(), "its results are not new")

	host.get(m["live"]).shows("moves=4453", "state=playing")
	host.get(m["invitation"]).shows("moves=", "first-result=").post(m["invitation"] + "/cancel").get(m["invitation"]).shows("end=ended")
	host.get(m["resigned"]).shows("moves=776", "first-result=first", "end=resigned").post(m["resigned"] + "/end").shows("end=resigned")
	host.get(m["left"]).shows("moves=44", "first-result=first", "end=left")
	r.script("guest").get(m["offer"]).shows("moves=1212121", "end=four").post(m["offer"] + "/decline").has("#rematch[aria-disabled=false]")
	r.script("synthetic").get(m["synthetic"]).post(m["synthetic"]+"/rematch").shows("moves=", "state=playing")
}

func TestRelease2sPlayersGoOn(t *testing.T) {
	t.Parallel()
	r := upgraded(t, "release2")
	veteran := r.script("veteran").get("/").shows("moves=4444", "state=paused", "rung=9", "practice=true")
	veteran.post("/resume").has("[data-reason]")
	r.script("phone").get("/").post("/redo").shows("moves=444444")
	veteran.get("/").shows("moves=444444").post("/new").shows("rung=7", "moves=.")

	veteran.get("/train").has("[data-puzzle=open]")
	assert.Contains(t, []string{"141473", "141474", "41414", "562447445447557551"}, veteran.page.Find("[data-position]").AttrOr("data-position", ""), "a card is due")
	assert.Regexp(t, `\b3 days`, veteran.get("/puzzles").page.Text(), "the streak")

	games := veteran.get("/history").page.Find(`a[href^="/history/"]`).Length()
	veteran.post("/offline/games", "id=77", "moves=4545454")
	assert.Equal(t, games, veteran.get("/history").page.Find(`a[href^="/history/"]`).Length(), "an offline game that is sent again")

	r.script("friend").get("/").has("html[lang=ar]")
	r.script("newcomer").get("/").post("/new", "mode=local").post("/play", "column=4").shows("moves=4", "saved=true")
	r.script("deleted").get("/").shows("moves=", "saved=true")
	r.script("").get("/data").post("/data", "code="+r.Code).get(r.Matches["timed"]).post(r.Matches["timed"], "column=6").shows("moves=4456")
}

func TestRelease2sMatchesGoOn(t *testing.T) {
	t.Parallel()
	r := upgraded(t, "release2")
	m, veteran, friend := r.Matches, r.script("veteran"), r.script("friend")
	veteran.get("/friends").says("عدى").has("[name=rival]")
	friend.get("/friends").says("Zoë <b>")
	for name, end := range map[string]string{"resigned": "resigned", "ended": "four", "left": "left"} {
		veteran.get(m[name]).shows("end=" + end)
	}
	veteran.get(m["live"]).post(m["live"], "column=6").shows("moves=44536")
	friend.get(m["timed"]).has("#countdown").post(m["timed"], "column=6").shows("moves=4456")
	friend.get(m["offer"]).post(m["offer"]+"/rematch").shows("moves=", "state=playing")
	veteran.get(m["challenge"]).post(m["challenge"]+"/join").post(m["challenge"], "column=4").shows("moves=4")
	r.script("newcomer").get(m["invitation"]).post(m["invitation"] + "/join").says("Zoë <b>")
	veteran.get(m["invitation"]).post(m["invitation"], "column=2").shows("moves=2")
	require.NoError(t, r.server.Stop())
	assert.NotContains(t, r.server.Output(), "level=ERROR")
}
