package main_test

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/cmd/internal/process"
)

// scrape gives the value of each series.
func scrape(t *testing.T, server *process.Server) map[string]float64 {
	t.Helper()
	v := newVisitor(t, server, "")
	v.Site = announced(t, server, "Its metrics are at")
	require.NoError(t, v.Get(""))
	series := map[string]float64{}
	for line := range strings.Lines(v.Body.String()) {
		if !strings.HasPrefix(line, "#") {
			require.Regexp(t, `^fourinarow_[a-z_]+(\{.+\})? \S+\n$`, line)
			space := strings.LastIndex(line, " ")
			value, err := strconv.ParseFloat(strings.TrimSpace(line[space:]), 64)
			require.NoError(t, err)
			series[line[:space]] = value
		}
	}
	return series
}

func awaitMetric(t *testing.T, server *process.Server, name string, ok func(float64) bool) {
	t.Helper()
	for deadline := time.Now().Add(hangTimeout); ; time.Sleep(20 * time.Millisecond) {
		value, found := scrape(t, server)[name]
		if found && ok(value) {
			return
		}
		require.True(t, time.Now().Before(deadline), "%s is %v", name, value)
	}
}

func TestMetricsCountPlayAndHoldNothingOfAPlayers(t *testing.T) {
	t.Parallel()
	server := start(t, serving(t, newDatabase(t), "--metrics-addr", process.AnyLoopbackPort))
	v := play(t, newVisitor(t, server, ""), "1212121")
	match := invite(t, v)
	listen(t, v, match)
	for _, path := range []string{"/metrics", "/SECRET", match + "/SECRET", "/m/SECRET?SECRET"} {
		require.ErrorContains(t, v.Get(path), "404")
	}
	answer(t, v.Transport, "SECRET", v.Site+"/") //nolint:bodyclose // answer has

	got := scrape(t, server)
	for name, want := range map[string]float64{
		`fourinarow_requests_total{method="POST",route="/play",status="200"}`: 7,
		`fourinarow_requests_total{method="other",route="/",status="405"}`:    1,
		`fourinarow_games_total{mode="local"}`:                                1,
		`fourinarow_games_total{mode="computer"}`:                             0,
		`fourinarow_streams`:          1,
		`fourinarow_searches_waiting`: 0,
	} {
		require.Contains(t, got, name)
		assert.InDelta(t, want, got[name], 0, name)
	}
	assert.Greater(t, got["fourinarow_database_bytes"], 4096.0)
	assert.Greater(t, got["fourinarow_request_duration_seconds_count"], 7.0)
	assert.NotContains(t, got, "fourinarow_backup_age_seconds")
	for name := range got {
		assert.NotRegexp(t, `SECRET|127\.0\.0\.1|`+strings.TrimPrefix(match, "/m/"), name)
	}
}

func TestAStartMakesTheDaysBackup(t *testing.T) {
	t.Parallel()
	database, folder := newDatabase(t), filepath.Join(t.TempDir(), "new", "backups")
	server := start(t, serving(t, database))
	v := play(t, newVisitor(t, server, ""), "4453")
	server.Kill()

	server = start(t, serving(t, database, "--backups", folder, "--metrics-addr", process.AnyLoopbackPort))
	awaitMetric(t, server, "fourinarow_backup_age_seconds", func(age float64) bool { return age < time.Hour.Seconds() })
	for _, path := range []string{"/faq", "/data", "/stats"} {
		assert.Contains(t, page(t, play(t, newVisitor(t, server, v.Cookie), "12"), path).Text(), "keeps the last seven")
	}
	require.NoError(t, server.Stop())
	assert.NotContains(t, server.Output(), "level=")

	copies, err := filepath.Glob(filepath.Join(folder, "*"))
	require.NoError(t, err)
	require.Len(t, copies, 1)
	assertOwnerOnly(t, copies[0])
	require.Zero(t, finish(t, program(t, "restore", "--db", database, copies[0])).status)
	assert.Equal(t, "4453", storedGame(t, start(t, serving(t, database)), v.Cookie).String())
}

func TestAFailedBackupIsLoggedAndMeasuredAndStopsNoPlay(t *testing.T) {
	t.Parallel()
	file := filepath.Join(t.TempDir(), "notes.txt")
	require.NoError(t, os.WriteFile(file, nil, 0o600))
	server := start(t, serving(t, newDatabase(t), "--backups", file, "--metrics-addr", process.AnyLoopbackPort))
	awaitMetric(t, server, "fourinarow_backup_failures_total", func(n float64) bool { return n == 1 })
	assert.Greater(t, scrape(t, server)["fourinarow_backup_age_seconds"], 1e9)
	play(t, newVisitor(t, server, ""), "4453")
	require.NoError(t, server.Stop())
	assert.Regexp(t, `level=ERROR msg="the daily backup failed.*notes\.txt`, server.Output())
}

func TestHealthAsksTheRunningServer(t *testing.T) {
	t.Parallel()
	server := start(t, serving(t, newDatabase(t)))
	cmd := program(t, "health")
	cmd.Env = append(cmd.Env, "FOURINAROW_ADDR=:"+strconv.Itoa(int(server.Addr.Port())))
	assert.Equal(t, outcome{0, "ok\n", ""}, finish(t, cmd))
	require.NoError(t, server.Stop())
	assertFails(t, program(t, "health", "--addr", server.Addr.String()), 1, "does not answer")
}
