package main_test

import (
	"context"
	"io/fs"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/cmd/internal/process"
	"fourinarow/engine"
	"fourinarow/handlers/webtest"
)

// hangTimeout ends a test that hangs. Nothing is timed by it.
const hangTimeout = 2 * time.Minute

// program is the command, in an empty folder that is also its home, and with none of the user's settings.
func program(t *testing.T, args ...string) *exec.Cmd {
	t.Helper()
	self, err := os.Executable()
	require.NoError(t, err)
	ctx, cancel := context.WithTimeout(t.Context(), hangTimeout)
	t.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, self, args...)
	cmd.Dir = t.TempDir()
	cmd.Env = slices.DeleteFunc(os.Environ(), func(variable string) bool { return strings.HasPrefix(variable, "FOURINAROW_") })
	cmd.Env = append(cmd.Env, "RUN_AS_FOURINAROW=1", "HOME="+cmd.Dir, "LocalAppData="+cmd.Dir, "XDG_DATA_HOME=",
		"FOURINAROW_ACME_DIRECTORY=https://127.0.0.1:0") // so that no mistake in a test reaches a real authority
	return cmd
}

type outcome struct {
	status         int
	stdout, stderr string
}

func finish(t *testing.T, cmd *exec.Cmd) outcome {
	t.Helper()
	var stdout, stderr strings.Builder
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	require.NoError(t, cmd.Start())
	_ = cmd.Wait() // the status tells
	return outcome{cmd.ProcessState.ExitCode(), stdout.String(), stderr.String()}
}

// assertFails wants the status, one line with all the phrases on standard error, and nothing else.
func assertFails(t *testing.T, cmd *exec.Cmd, status int, phrases ...string) {
	t.Helper()
	got := finish(t, cmd)
	assert.Equal(t, outcome{status, "", got.stderr}, got)
	assert.Regexp(t, `^fourinarow: .+\n$`, got.stderr)
	for _, phrase := range phrases {
		assert.Contains(t, got.stderr, phrase)
	}
}

func start(t *testing.T, cmd *exec.Cmd) *process.Server {
	t.Helper()
	server, err := process.Start(cmd)
	require.NoError(t, err)
	t.Cleanup(func() {
		server.Kill()
		assert.NotRegexp(t, `DATA RACE|panic|a request failed`, server.Output())
	})
	return server
}

func newDatabase(t *testing.T) string { return filepath.Join(t.TempDir(), "game.db") }

func serving(t *testing.T, database string, flags ...string) *exec.Cmd {
	t.Helper()
	return program(t, append([]string{"--addr", process.AnyLoopbackPort, "--db", database}, flags...)...)
}

func newVisitor(t *testing.T, server *process.Server, cookie string) *webtest.Client {
	transport := &http.Transport{ResponseHeaderTimeout: hangTimeout}
	t.Cleanup(transport.CloseIdleConnections)
	return &webtest.Client{Site: server.URL(), Transport: transport, Cookie: cookie, Opponent: webtest.TwoPlayers}
}

// play starts a round and drops the discs.
func play(t *testing.T, v *webtest.Client, columns string) *webtest.Client {
	t.Helper()
	require.NoError(t, v.Get("/"))
	require.NoError(t, v.NewRound())
	drop(t, v, columns)
	return v
}

func drop(t *testing.T, v *webtest.Client, columns string) {
	t.Helper()
	for _, column := range columns {
		require.NoError(t, v.Drop(engine.Column(column-'0')))
	}
}

func page(t *testing.T, v *webtest.Client, path string) *goquery.Document {
	t.Helper()
	require.NoError(t, v.Get(path))
	return lastPage(t, v)
}

func lastPage(t *testing.T, v *webtest.Client) *goquery.Document {
	t.Helper()
	document, err := goquery.NewDocumentFromReader(strings.NewReader(v.Body.String()))
	require.NoError(t, err)
	return document
}

func stat(stats *goquery.Document, name string) string {
	return stats.Find(`[data-stat="` + name + `"]`).Text()
}

// storedGame is what a new tab of that browser shows.
func storedGame(t *testing.T, server *process.Server, cookie string) engine.Game {
	t.Helper()
	tab := newVisitor(t, server, cookie)
	require.NoError(t, tab.Get("/"))
	return tab.Board.Game
}

// invite opens a match, and gives its path.
func invite(t *testing.T, host *webtest.Client) string {
	t.Helper()
	require.NoError(t, host.Get("/"))
	require.NoError(t, host.Post("/invite", ""))
	path := host.Header.Get("HX-Redirect")
	require.Regexp(t, `^/m/\w+$`, path)
	return path
}

func assertOwnerOnly(t *testing.T, path string) {
	t.Helper()
	info, err := os.Stat(path)
	require.NoError(t, err)
	if runtime.GOOS != "windows" { // where the folder's own rules apply
		assert.Equal(t, fs.FileMode(0o600), info.Mode().Perm())
	}
}

func copyFile(t *testing.T, from, to string) {
	t.Helper()
	data, err := os.ReadFile(from)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(to, data, 0o600))
}
