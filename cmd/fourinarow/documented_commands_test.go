package main_test

import (
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/cmd/internal/process"
)

// flagged is the program with a command, its operands, and flags given as "name=value".
type flagged func(command string, flags ...string) *exec.Cmd

// asFlagsAndAsVariables runs the test once for each way to set a flag.
func asFlagsAndAsVariables(t *testing.T, run func(*testing.T, flagged)) {
	for _, way := range []string{"flags", "variables"} {
		t.Run(way, func(t *testing.T) {
			t.Parallel()
			run(t, func(command string, flags ...string) *exec.Cmd {
				cmd := program(t, strings.Fields(command)...)
				for _, flag := range flags {
					if name, value, _ := strings.Cut(flag, "="); way == "variables" {
						cmd.Env = append(cmd.Env, "FOURINAROW_"+strings.ToUpper(strings.ReplaceAll(name, "-", "_"))+"="+value)
					} else {
						cmd.Args = append(cmd.Args, "--"+flag)
					}
				}
				return cmd
			})
		})
	}
}

func TestDocumentedServeAndBackupFlags(t *testing.T) {
	t.Parallel()
	asFlagsAndAsVariables(t, func(t *testing.T, with flagged) {
		u := copyRelease(t, "release2").stoppedAgo(0)
		u.server = start(t, with("serve", "addr="+process.AnyLoopbackPort, "db="+u.database, "table-mb=1", "rate-limit=1",
			"max-streams=1", "log-level=debug", "public-url=https://four.example", "trusted-proxy=127.0.0.0/8,::1"))
		v := u.browser("veteran")
		require.NoError(t, v.Get(u.Matches["invitation"]))
		assert.Contains(t, v.Body.String(), "https://four.example"+u.Matches["invitation"], "public-url")

		status := func(method, path, client string) int {
			request, err := http.NewRequestWithContext(t.Context(), method, v.Site+path, nil)
			require.NoError(t, err)
			request.Header = http.Header{"Cookie": {v.Cookie}, "Hx-Request": {"true"}, "X-Forwarded-For": {client}}
			response, err := v.Do(request)
			require.NoError(t, err)
			t.Cleanup(func() { response.Body.Close() }) // a stream stays open until then
			return response.StatusCode
		}
		assert.Equal(t, http.StatusOK, status(http.MethodGet, u.Matches["live"]+"/events", "192.0.2.1"))
		assert.Equal(t, http.StatusServiceUnavailable, status(http.MethodGet, u.Matches["live"]+"/events", "192.0.2.1"), "max-streams")
		limited := false
		for i := 0; i < 50 && !limited; i++ {
			limited = status(http.MethodPost, "/resume", "192.0.2.1") == http.StatusTooManyRequests
		}
		assert.True(t, limited, "rate-limit")
		assert.Equal(t, http.StatusOK, status(http.MethodPost, "/resume", "192.0.2.2"), "trusted-proxy")

		backup := with("backup copy.db", "db="+u.database)
		assert.Zero(t, finish(t, backup).status)
		assert.FileExists(t, filepath.Join(backup.Dir, "copy.db"))

		u.server.Kill()
		assert.Contains(t, u.server.Output(), "level=DEBUG", "log-level")
		assert.Equal(t, 2, finish(t, with("serve", "addr="+process.AnyLoopbackPort, "table-mb=0")).status)
	})
}

func TestDocumentedDefaultsAndVersion(t *testing.T) {
	t.Parallel()
	help := finish(t, program(t, "--help")).stdout
	for flag, value := range map[string]string{"addr": "127.0.0.1:8080", "rate-limit": "100", "max-streams": "4000", "log-level": "WARN"} {
		assert.Regexp(t, fmt.Sprintf(`--%s .*\n.*\(default %s[,)]`, flag, regexp.QuoteMeta(value)), help)
	}
	assert.Regexp(t, `^fourinarow \S+`, finish(t, program(t, "--version")).stdout)
}

func TestDocumentedSolveOutput(t *testing.T) {
	t.Parallel()
	first := copyRelease(t, "release1")
	scores, columns := string(first.file("solve-scores.txt")), string(first.file("solve-columns.txt"))
	games := regexp.MustCompile(` .*`).ReplaceAllString(scores, "")
	asFlagsAndAsVariables(t, func(t *testing.T, with flagged) {
		solve := func(input string, flags ...string) outcome {
			cmd := with("solve", flags...)
			cmd.Stdin = strings.NewReader(input)
			return finish(t, cmd)
		}
		assert.Equal(t, outcome{0, columns, ""}, solve(games, "columns=true"))
		assert.Equal(t, outcome{0, scores, ""}, solve(scores, "check=true"))
		assert.Equal(t, outcome{0, "4455 18\n4455 18\n4455 18\n", ""}, solve("4 4 5 5\r\n\nd,d,E,E\n4-4-5-5"))

		counted := solve("4455\n", "no-book=true", "stats=true", "table-mb=1")
		assert.Equal(t, outcome{0, "4455 18\n", counted.stderr}, counted)
		assert.Regexp(t, `^1 solved in \S+ with \d+ nodes`, counted.stderr)

		for _, failure := range []struct{ input, flags, stdout string }{
			{"1212121\n4455\n", "", "4455 18\n"},
			{"4453 -2\n4455\n", "", "4455 18\n"},
			{"4455 2\n", "check=true", "4455 18\n"},
			{"-\n", "no-book=true timeout=10ms", ""},
		} {
			got := solve(failure.input, strings.Fields(failure.flags)...)
			assert.Equal(t, outcome{1, failure.stdout, got.stderr}, got, failure)
			assert.Regexp(t, `^fourinarow: line 1: .+\n$`, got.stderr)
		}
		assert.Equal(t, 2, solve("", "table-mb=0").status)
	})

	fromFile := program(t, "solve", "games.txt")
	require.NoError(t, os.WriteFile(filepath.Join(fromFile.Dir, "games.txt"), []byte(games), 0o600))
	assert.Equal(t, outcome{0, scores, ""}, finish(t, fromFile))
}
