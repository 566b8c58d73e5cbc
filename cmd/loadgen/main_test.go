package main

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/db"
	"fourinarow/handlers/webtest"
)

func TestMain(m *testing.M) {
	if os.Getenv(bareVariable) != "" {
		serveBare()
	}
	os.Exit(m.Run())
}

func TestARunIsBounded(t *testing.T) {
	for args, want := range map[string]string{
		"":                          "name one measurement",
		"speed growth":              "name one measurement",
		"speed --duration 2m":       "--duration",
		"speed --connections 10000": "--connections",
		"growth --players 5000000":  "--players",
		"growth --visits 0":         "--visits",
	} {
		assert.ErrorContains(t, run(t.Context(), strings.Fields(args), t.Output()), want)
	}
}

func TestADropThatWasNotPlayedOrNotSavedEndsTheRun(t *testing.T) {
	for want, board := range map[string]func(column string) string{
		"the answer shows":  func(string) string { return `data-moves="" data-saved="true"` },
		errNotSaved.Error(): func(column string) string { return `data-moves="` + column + `" data-saved="false"` },
	} {
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			fmt.Fprintf(w, `<section id="game" data-state="playing" %s>`, board(r.FormValue("column")))
		}))
		v := &webtest.Client{Site: server.URL, Transport: server.Client().Transport, Board: webtest.Board{State: "playing"}}
		_, err := load(t.Context(), []*webtest.Client{v}, time.Minute, play)
		server.Close()
		assert.ErrorContains(t, err, want)
	}
}

func TestAnInterruptEndsTheRun(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	_, err := load(ctx, make([]*webtest.Client, 2), time.Minute, func(*webtest.Client, *results) error {
		interrupt()
		return nil
	})
	assert.ErrorIs(t, err, context.Canceled)
}

func TestPercentilesAreByNearestRank(t *testing.T) {
	var l latencies
	for ms := 200; ms > 0; ms-- {
		l = append(l, time.Duration(ms)*time.Millisecond)
	}
	for p, ms := range map[int]time.Duration{50: 100, 99: 198, 100: 200} {
		assert.Equal(t, ms*time.Millisecond, l.percentile(p))
	}
}

func TestSeedingStoresWhatTheReportSays(t *testing.T) {
	path := t.TempDir() + "/seeded.db"
	all, err := seed(t.Context(), path, 300)
	require.NoError(t, err)
	require.Len(t, all.players, 300)
	store, err := db.Open(t.Context(), path)
	require.NoError(t, err)
	defer store.Close()

	attempts := func(who seededPlayer) int {
		entries, err := store.History(who.id, db.HistoryQuery{Limit: 100})
		require.NoError(t, err)
		return len(entries)
	}
	for _, who := range all.players {
		assert.Equal(t, attemptsEach, attempts(who))
	}
	rivals, err := store.Rivals(all.veteran.id, db.Rival{}, 100)
	require.NoError(t, err)
	assert.Len(t, rivals, 30)
	assert.Equal(t, 30, attempts(all.veteran))
}
