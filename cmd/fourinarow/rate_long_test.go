//go:build long && unix

package main

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/opponent"
	"fourinarow/engine/solver"
)

// With RUN_AS_RUNG set, the test binary is a bot that plays as that rung.
func init() {
	rung, err := strconv.Atoi(os.Getenv("RUN_AS_RUNG"))
	if err != nil {
		return
	}
	s, seeds := solver.New(solver.Options{}), rand.New(rand.NewPCG(7, 7))
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		game, _ := engine.Parse(lines.Text())
		column, _ := opponent.Reply(context.Background(), s, engine.OnRung(rung), game.Board(), seeds.Uint64())
		fmt.Println(column)
	}
	os.Exit(0)
}

func rated(t *testing.T, script string, flags ...string) (r report) {
	t.Helper()
	stdout, stderr, status := runRate(t, script, append(flags, "--json", "--timeout", "0")...)
	require.Zero(t, status, stderr)
	require.NoError(t, json.Unmarshal([]byte(stdout), &r))
	return r
}

func TestEachRungIsRatedAsItself(t *testing.T) {
	for rung := 2; rung < engine.Rungs; rung++ {
		t.Run(strconv.Itoa(rung), func(t *testing.T) {
			t.Parallel()
			r := rated(t, fmt.Sprintf("RUN_AS_RUNG=%d exec %s", rung, os.Args[0]), "--games", "40")
			t.Logf("%.2f, from %.2f to %.2f", r.Estimate, r.Interval[0], r.Interval[1])
			assert.InDelta(t, rung, r.Estimate, 1)
		})
	}
}

func TestTheManualsBotPlays(t *testing.T) {
	manual, err := os.ReadFile("../../docs/api.md")
	require.NoError(t, err)
	source := regexp.MustCompile("(?s)```python\n(.*?)```").FindSubmatch(manual)
	require.NotNil(t, source)
	bot := filepath.Join(t.TempDir(), "bot.py")
	require.NoError(t, os.WriteFile(bot, source[1], 0o600))
	r := rated(t, "python3 "+bot, "--games", "10")
	assert.Equal(t, 10, r.Games)
	assert.Less(t, r.Rung, 5)
}
