//go:build unix

package main

import (
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func runRate(t *testing.T, script string, flags ...string) (stdout, stderr string, status int) {
	t.Helper()
	var out, errs strings.Builder
	status = rate(t.Context(), append(flags, "--", "sh", "-c", script), &out, &errs)
	return out.String(), errs.String(), status
}

// leftmostBot plays the first column with room, and ends its lines as on Windows.
const leftmostBot = `while read game; do for c in 1 2 3 4 5 6 7; do
	case $game in *$c*$c*$c*$c*$c*$c*) ;; *) printf ' %s\r\n' $c; break;; esac; done; done`

func TestRateReportsARungAndBlunders(t *testing.T) {
	text, progress, status := runRate(t, leftmostBot, "--games", "4", "--timeout", "0")
	require.Zero(t, status, progress)
	assert.Contains(t, progress, "4 of 4 games")

	object, _, _ := runRate(t, leftmostBot, "--games", "4", "--timeout", "0", "--json")
	var got report
	require.NoError(t, json.Unmarshal([]byte(object), &got))
	assert.Less(t, got.Rung, 4)
	require.Len(t, got.Blunders, 3)
	assert.Equal(t, got.Blunders[0].Played, got.Blunders[0].Game.Move(got.Blunders[0].Move-1))
	var again strings.Builder
	got.print(&again)
	assert.Equal(t, text, again.String(), "one seed gives one rating")
}

func TestRateNamesThePositionAtWhichABotFails(t *testing.T) {
	for script, want := range map[string]string{
		`read game; echo 4; read game; exit 3`: `at 4[1-7], the program ended \(exit status 3\)`,
		`while read game; do echo 0; done`:     `at -, the program played column 0, but columns are 1 to 7`,
		`echo Hello; cat`:                      `at -, the program printed "Hello", not a column`,
		`while read game; do echo 4; done`:     `at [1-7]+, the program played column 4, which is full`,
	} {
		stdout, stderr, status := runRate(t, script, "--timeout", "0", "--json")
		assert.Regexp(t, want, stderr)
		assert.Contains(t, stdout, `{"error":"at `)
		assert.Equal(t, exitFailure, status)
	}
}

func TestASilentBotIsKilledWithItsChildren(t *testing.T) {
	// Whatever holds the pipe's other end keeps it from ending.
	pipe := filepath.Join(t.TempDir(), "held")
	require.NoError(t, syscall.Mkfifo(pipe, 0o600))
	released := make(chan error)
	go func() {
		held, err := os.Open(pipe)
		if err == nil {
			_, err = io.Copy(io.Discard, held)
			held.Close()
		}
		released <- err
	}()
	_, stderr, status := runRate(t, "exec 3>"+pipe+"; sleep 999 & sleep 999", "--timeout", "1s")
	assert.Contains(t, stderr, "at -, the program gave no answer in 1s")
	assert.Equal(t, exitFailure, status)
	require.NoError(t, <-released)
}

func TestRateRefusesBadUse(t *testing.T) {
	for want, args := range map[string][]string{
		"name your program after --": {"bot.py"},
		"--games must be":            {"--games", "1", "--", "true"},
		"cannot be started":          {"--", "./no-such-bot"},
	} {
		var stderr strings.Builder
		assert.NotZero(t, rate(t.Context(), args, io.Discard, &stderr))
		assert.Contains(t, stderr.String(), want)
	}
}
