package main

import (
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestRunPlaysTheLadderByDefault(t *testing.T) {
	var out strings.Builder
	require.NoError(t, run(t.Context(), []string{"-games", "2"}, &out))
	assert.Regexp(t, `^player .*\nrandom +easy +[\d.]+% .*\nnormal +easy .*\nhard +normal .*\n$`, out.String())
}

func TestRunRefusesBadArguments(t *testing.T) {
	for args, want := range map[string]string{
		"hard":                "in pairs",
		"hard expert":         `no level is called "expert"`,
		"-games 0":            "at least one game",
		"-ladder 12":          "1 to 11",
		"-ladder 1 hard easy": "its own players",
		"hard rung-13":        "rung-1 to rung-12",
	} {
		require.ErrorContains(t, run(t.Context(), strings.Fields(args), io.Discard), want)
	}
}

func output(t *testing.T, args string) string {
	t.Helper()
	var out strings.Builder
	require.NoError(t, run(t.Context(), strings.Fields(args), &out))
	return out.String()
}

func TestRunPlaysRungsStandInsAndMatchMe(t *testing.T) {
	assert.Regexp(t, `^player .*\nrung-11 +rung-1 +100.0% .*\nperfect +rung-2 +100.0% .*\n$`, output(t, "-games 2 -ladder 10"))
	assert.Regexp(t, `^rung-5 +careless [1-7]{7,}\ncareless +rung-5 +[1-7]{7,}\n$`, output(t, "-games 2 -show rung-5 careless"))
	assert.Regexp(t, `^player .*\nrandom +[\d.]+% +[2-4] .*\n$`, output(t, "-match-me random"))
}
