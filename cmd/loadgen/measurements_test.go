//go:build long

package main

import (
	"bytes"
	"os"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEachMeasurementReportsAndLeavesNothing(t *testing.T) {
	built, err := newTestbed(t.Context(), options{})
	require.NoError(t, err)
	defer built.close()
	for measurement, want := range map[string]string{
		"speed":              `(?s)^bare Echo +[1-9]\d* requests/s.*two players +[1-9]\d* drops/s.*share +\d+\.\d % at 2 connections\nagainst +\d+\.\d % .*disk .*normal .*hard `,
		"speed --drops-only": `^two players +[1-9]\d* drops/s.*\nthe other +[1-9]\d* drops/s.*\nagainst +\d+\.\d % .*\n$`,
		"api":                `^bare Echo +[1-9]\d* requests/s.*\n/solve +[1-9]\d* requests/s.*\nshare +\d+\.\d %`,
		"growth":             `(?s)^10 players with 100 attempts.*\n100 players with 1000 attempts.*any player +/stats +\d.*veteran +drop +\d.*ready +median [1-9].*with solver +peak`,
	} {
		var out bytes.Buffer
		folder := t.TempDir()
		args := append(strings.Fields(measurement), "--program", built.program, "--against", built.program, "--folder", folder, "--duration=50ms", "--connections=2", "--players=100", "--visits=5")
		require.NoError(t, run(t.Context(), args, &out))
		assert.Regexp(t, want, out.String())
		files, err := os.ReadDir(folder)
		require.NoError(t, err)
		assert.Empty(t, files)
	}
}

func TestEachGreedyClientIsMeasuredBesideOrdinaryPlayers(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("it needs many loopback addresses, and a limit on descriptors")
	}
	var out bytes.Buffer
	require.NoError(t, run(t.Context(), []string{"fairness", "--duration=100ms", "--players=100"}, &out))
	for _, client := range greedyClients {
		assert.Regexp(t, `\n`+client.name+` +[1-9]\d* +[1-9]\d* +\S+s +\S+s +\d`, out.String())
	}
}
