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
		"hard":        "in pairs",
		"hard expert": `no level is called "expert"`,
		"-games 0":    "at least one game",
	} {
		require.ErrorContains(t, run(t.Context(), strings.Fields(args), io.Discard), want)
	}
}
