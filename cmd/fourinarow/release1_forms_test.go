package main_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/attempt"
	"fourinarow/engine/player"
)

// Tabs stay open across an upgrade. These tests press the buttons of pages that release 1 drew,
// and read the answers by the stable markup alone.

var release1TabOwners = map[string]string{
	"paused": "veteran", "stats": "veteran", "puzzle": "veteran", "analysis": "veteran", "review": "veteran",
	"first-visit": "newcomer", "playing": "pair", "thinking": "waiter", "finished": "loser",
	"unsaved-full-disk": "stranded", "unsaved-no-cookies": "", "match": "host", "invitation": "guest", "rematch": "guest",
}

// openTabs gives a page of release 1, in the browser that had it open.
type openTabs func(page string) *oldTab

// withAndWithoutScripts runs each case twice, each time on an upgrade of its own.
func withAndWithoutScripts(t *testing.T, cases map[string]func(*testing.T, openTabs)) {
	for name, run := range cases {
		for way, scripted := range map[string]bool{"htmx": true, "plain": false} {
			t.Run(name+"/"+way, func(t *testing.T) {
				t.Parallel()
				u := upgraded(t)
				run(t, func(page string) *oldTab {
					require.Contains(t, release1TabOwners, page)
					tab := u.tab(release1TabOwners[page])
					tab.page, tab.scripted = release1Page(t, page), scripted
					return tab
				})
			})
		}
	}
}

func TestRelease1sGameForms(t *testing.T) {
	t.Parallel()
	withAndWithoutScripts(t, map[string]func(*testing.T, openTabs){
		"play on": func(t *testing.T, old openTabs) {
			old("playing").drop("1").shows("moves=44531", "saved=true").drop("2").shows("moves=445312")
			old("playing").drop("7").shows("moves=445312") // it is out of date now
			old("first-visit").drop("4").shows("moves=4.?", "saved=true", "practice=false")
			old("thinking").press("#continue").shows("moves=4.", "state=playing")
			old("paused").press("#resume").shows("moves=44444", "state=playing")
			again := old("finished").choose("mode=local").press("#again").shows("moves=", "state=playing", "first-result=")
			assert.Equal(t, [2]any{attempt.Computer, engine.Hard}, opponentOf(again.player().Attempt.Matchup))
		},
		"undo, redo and a new round": func(t *testing.T, old openTabs) {
			old("playing").press("#undo").shows("moves=445")
			old("paused").press("#redo").shows("moves=4444414", "state=playing")
			old("thinking").press("#pause").shows("moves=4", "state=paused")
			old("first-visit").press("#hint").shows("moves=", "practice=true")
			fresh := old("finished").choose("level=easy", "side=second").press("#new-round").shows("moves=.?", "first-result=")
			matchup := fresh.player().Attempt.Matchup
			assert.Equal(t, [2]any{attempt.Computer, engine.Easy}, opponentOf(matchup))
			assert.Equal(t, engine.Second, matchup.Side)
		},
		"restart, analyse and choose": func(t *testing.T, old openTabs) {
			old("playing").press("#restart").shows("moves=", "practice=true")
			old("paused").press("#analyse").analyses("44444")
			chosen := old("first-visit").choose("mode=local", "level=perfect").press("#choose").drop("4").shows("moves=4", "state=playing")
			assert.Equal(t, [2]any{attempt.Local, engine.Perfect}, opponentOf(chosen.player().Choice))
		},
		"settings": func(t *testing.T, old openTabs) {
			tab := old("playing").choose("colours=yellow", "theme=light", "sound=on", "shortcuts=off").press("#save-settings").shows("moves=4453")
			assert.Equal(t, player.Settings{YellowFirst: true, Theme: player.Light, Sound: true, NoShortcuts: true}, releasedSettings(tab))
		},
		"sound and the sitting": func(t *testing.T, old openTabs) {
			old("playing").press("#sync").shows("moves=4453", "state=playing")
			old("playing").press("#sound").shows("moves=4453")
			p := old("playing").press("#end-sitting").shows("moves=4453").player()
			assert.True(t, p.Settings.Sound)
			assert.Zero(t, p.Sitting.Score(time.Now()))
			assert.Equal(t, 1, p.Stats.Local.First)
		},
		"unsaved rounds": func(_ *testing.T, old openTabs) {
			old("unsaved-no-cookies").drop("3").shows("moves=443.?", "saved=false", "practice=true")
			old("unsaved-no-cookies").press("#redo").shows("moves=4444", "saved=false")
			old("unsaved-no-cookies").press("#undo").shows("moves=", "saved=false")
			old("unsaved-full-disk").drop("3").drop("4").drop("3").shows("moves=3434343", "state=won", "saved=false")
			old("unsaved-full-disk").press("#new-round").shows("moves=", "saved=true")
		},
	})
}

func opponentOf(m attempt.Matchup) [2]any { return [2]any{m.Mode, m.Opponent()} }

func TestRelease1sMatchForms(t *testing.T) {
	t.Parallel()
	withAndWithoutScripts(t, map[string]func(*testing.T, openTabs){
		"join, play and rematch": func(_ *testing.T, old openTabs) {
			guest := old("invitation").press("#join")
			guest.tab("host").open(guest.Matches["invitation"]).drop("4").shows("moves=4")
			guest.open(guest.Matches["invitation"]).drop("5").shows("moves=45")

			old("match").press("#sync").shows("moves=4453")
			old("match").drop("6").shows("moves=44536")
			old("rematch").press("#rematch").shows("moves=", "state=playing").drop("2").shows("moves=2")
		},
		"resign and invite": func(t *testing.T, old openTabs) {
			old("match").press("#resign").shows("moves=4453", "first-result=second")

			// There are many, since a field that is ignored gives a random seat, which may be the right one.
			hosts, seats := map[string]*oldTab{}, map[string]engine.Seat{}
			for i, page := range []string{"playing", "first-visit", "thinking", "finished", "paused", "unsaved-full-disk"} {
				field := [2]string{"host=first", "host=second"}[i%2]
				host := old(page).choose(field).press("#invite").shows("moves=")
				path := host.response.Request.URL.Path
				assert.Equal(t, path, old(page).choose(field).press("#invite").response.Request.URL.Path, "sent twice")
				hosts[path], seats[path] = host, engine.Seat(i%2)
			}
			store := old("match").stored()
			for path, host := range hosts {
				m, err := store.Match(strings.TrimPrefix(path, "/m/"))
				require.NoError(t, err)
				assert.Equal(t, host.id, m.Players[seats[path]].ID, "the host's seat")
			}
		},
	})
}

func TestRelease1sOtherForms(t *testing.T) {
	t.Parallel()
	withAndWithoutScripts(t, map[string]func(*testing.T, openTabs){
		"puzzle, analysis and review": func(t *testing.T, old openTabs) {
			const answered = "41364544144673366113553" + "5"
			old("puzzle").drop("5").has("[data-puzzle=open]").has(`[name=moves][value^="` + answered + `"], [data-position^="` + answered + `"]`)
			old("puzzle").drop("1").has("[data-puzzle=wrong]")
			old("puzzle").press("#reveal").has("[data-puzzle=shown]")
			old("review").press("#previous").has("#view")

			old("analysis").drop("6").analyses("44536")
			old("analysis").press("#back").analyses("445")
			old("analysis").press("#clear").analyses("")
			old("analysis").choose("moves=d d e").press("#show").analyses("445")
			from := old("analysis").choose("mode=computer", "level=normal", "side=first").press("#play-from")
			from.shows("moves=4453", "practice=true")
			assert.Equal(t, [2]any{attempt.Computer, engine.Normal}, opponentOf(from.player().Attempt.Matchup))
		},
		"stats": func(t *testing.T, old openTabs) {
			tab := old("stats").press("[name=what][value=stats]")
			assert.Equal(t, "0", stat(tab.page, "easy-wins"))
			tab.open("/").has("[data-star=centre][data-earned=true]")
			old("stats").press("[name=what][value=stars]").open("/").has("[data-star=centre][data-earned=false]").shows("moves=44444")
			old("stats").press("[name=what][value=everything]").open("/").shows("moves=")
		},
	})
}
