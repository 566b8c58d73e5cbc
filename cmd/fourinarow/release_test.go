package main_test

import (
	"bytes"
	"database/sql"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/cmd/internal/process"
	"fourinarow/db"
	"fourinarow/handlers/webtest"
)

const day = 24 * time.Hour

// release is a copy of what an earlier version stored. The README in its folder describes it.
type release struct {
	Stopped time.Time
	Players map[string]struct{ ID, Cookie string }
	Matches map[string]string
	Code    string

	t                *testing.T
	folder, database string
	server           *process.Server
}

func copyRelease(t *testing.T, name string) *release {
	t.Helper()
	r := &release{t: t, folder: filepath.Join("testdata", name), database: newDatabase(t)}
	require.NoError(t, json.Unmarshal(r.file("index.json"), r))
	copyFile(t, filepath.Join(r.folder, "fourinarow.db"), r.database)
	return r
}

func (r *release) file(name string) []byte {
	r.t.Helper()
	content, err := os.ReadFile(filepath.Join(r.folder, name))
	require.NoError(r.t, err)
	return content
}

// stoppedAgo moves every time and day in the database, so that what expires is as old on any date.
func (r *release) stoppedAgo(age time.Duration) *release {
	r.t.Helper()
	file, err := sql.Open("sqlite", r.database+"?_pragma=synchronous(off)")
	require.NoError(r.t, err)
	defer file.Close()
	stopped := time.Now().Add(-age)
	var script string
	require.NoError(r.t, file.QueryRow(`
		SELECT group_concat(format('UPDATE %s SET %s = %s + iif(%s > 1e15, %d, %d) WHERE %s > 1e4;', t.name, c.name, c.name, c.name, ?, ?, c.name), '')
		FROM sqlite_schema t, pragma_table_info(t.name) c
		WHERE t.type = 'table' AND c.type = 'INTEGER' AND c.name IN ('began', 'ticked', 'sitting_played', 'created', 'moved', 'deadline',
			'lapses', 'due', 'first_unread', 'second_unread', 'played', 'made', 'used', 'trained', 'daily_last', 'marked', 'shown')`,
		stopped.Sub(r.Stopped).Microseconds(), int64(stopped.Truncate(day).Sub(r.Stopped.Truncate(day))/day)).Scan(&script))
	_, err = file.Exec(script)
	require.NoError(r.t, err)
	return r
}

func (r *release) serve() *release {
	r.t.Helper()
	r.server = start(r.t, serving(r.t, r.database))
	return r
}

// upgraded is today's program, started a minute after that release stopped.
func upgraded(t *testing.T, name string) *release {
	t.Helper()
	return copyRelease(t, name).stoppedAgo(time.Minute).serve()
}

// browser holds that player's cookie, as the release set it.
func (r *release) browser(name string) *webtest.Client {
	r.t.Helper()
	require.Contains(r.t, r.Players, name)
	return newVisitor(r.t, r.server, r.Players[name].Cookie)
}

// download is the parts of a player's download that no passing of time changes.
type download struct {
	Settings    struct{ Colours, Theme, Language string }
	Nickname    string
	Stars       struct{ Earned []string }
	Bookkeeping struct {
		FirstSeed string `json:"first_seed"`
	}
	Stats struct {
		Computer   map[string]map[string]int
		TwoPlayers map[string]int `json:"two_players"`
	}
	Puzzles []string `json:"puzzles_solved"`
}

// eachDownload runs a test on each player of each release whose download is kept.
func eachDownload(t *testing.T, prepare func(*release) func(t *testing.T, player string, download []byte)) {
	folders, err := filepath.Glob("testdata/release*")
	require.NoError(t, err)
	require.NotEmpty(t, folders)
	for _, folder := range folders {
		t.Run(filepath.Base(folder), func(t *testing.T) {
			t.Parallel()
			r := copyRelease(t, filepath.Base(folder))
			test := prepare(r)
			files, err := os.ReadDir(filepath.Join(folder, "downloads"))
			require.NoError(t, err)
			require.NotEmpty(t, files)
			for _, file := range files {
				player := strings.TrimSuffix(file.Name(), ".json")
				t.Run(player, func(t *testing.T) { test(t, player, r.file(filepath.Join("downloads", file.Name()))) })
			}
		})
	}
}

// A download holds every column, so it shows that an upgrade loses none.
func TestEachReleasesDatabaseOpensWhole(t *testing.T) {
	t.Parallel()
	eachDownload(t, func(r *release) func(*testing.T, string, []byte) {
		store, err := db.Open(r.t.Context(), r.database)
		require.NoError(r.t, err)
		r.t.Cleanup(func() { require.NoError(r.t, store.Close()) })
		require.NoError(r.t, db.Verify(r.t.Context(), r.database))
		return func(t *testing.T, player string, kept []byte) {
			var today bytes.Buffer
			at := decode[struct{ Downloaded time.Time }](t, kept).Downloaded
			require.NoError(t, store.Export(t.Context(), &today, r.Players[player].ID, at))
			assert.Empty(t, lost("download", decode[any](t, kept), decode[any](t, today.Bytes())))
		}
	})
}

func TestEachReleasesCookiesLeadToTheirPlayersYearsLater(t *testing.T) {
	t.Parallel()
	eachDownload(t, func(r *release) func(*testing.T, string, []byte) {
		r.stoppedAgo(3 * 365 * day).serve()
		return func(t *testing.T, player string, kept []byte) {
			if r.Players[player].Cookie == "" {
				return
			}
			was := decode[download](t, kept)
			// The first visit may renew the cookie. A copy of the old one, as in a restored browser, still works.
			renewed := r.browser(player)
			require.NoError(t, renewed.Get("/"))
			for _, v := range []*webtest.Client{renewed, r.browser(player)} {
				require.NoError(t, v.Get("/data/export"))
				assert.Equal(t, was, decode[download](t, v.Body.Bytes()))
			}
		}
	})
}

func decode[T any](t *testing.T, text []byte) (value T) {
	t.Helper()
	require.NoError(t, json.Unmarshal(text, &value))
	return value
}

// lost lists the differences between two JSON values, but for fields that an object has gained.
func lost(place string, then, now any) (differences []string) {
	switch then := then.(type) {
	case map[string]any:
		now, _ := now.(map[string]any)
		for name, value := range then {
			if name == "reason" && then["line"] != nil && now[name] != nil {
				continue // a hint with a line is stored as a fact, and put in today's words
			}
			differences = append(differences, lost(place+"."+name, value, now[name])...)
		}
		if now != nil {
			return differences
		}
	case []any:
		if now, ok := now.([]any); ok && len(now) == len(then) {
			for i, value := range then {
				differences = append(differences, lost(fmt.Sprintf("%s[%d]", place, i), value, now[i])...)
			}
			return differences
		}
	default:
		if then == now {
			return nil
		}
	}
	return []string{fmt.Sprintf("%s was %v, and is %v", place, then, now)}
}

func TestALostOrChangedFieldIsSeen(t *testing.T) {
	then := decode[any](t, []byte(`{"a": [1, {"b": "x"}], "c": {}}`))
	assert.Empty(t, lost("", then, decode[any](t, []byte(`{"a": [1, {"b": "x", "new": 1}], "c": {}}`))))
	for _, now := range []string{`{"a": [1, {"b": "y"}], "c": {}}`, `{"a": [1, {}], "c": {}}`, `{"a": [1], "c": {}}`, `{"a": [1, {"b": "x"}]}`} {
		assert.Len(t, lost("", then, decode[any](t, []byte(now))), 1, now)
	}
}
