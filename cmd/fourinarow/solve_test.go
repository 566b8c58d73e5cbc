package main

import (
	"bufio"
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func runSolve(t *testing.T, input string, args ...string) (stdout, stderr string, status int) {
	t.Helper()
	var out, errs strings.Builder
	status = solve(t.Context(), append([]string{"--table-mb", "1"}, args...), strings.NewReader(input), &out, &errs)
	return out.String(), errs.String(), status
}

func TestSolveReadsGamesAsPeopleWriteThem(t *testing.T) {
	for _, input := range []string{
		"4455\n44553",
		"\uFEFF4455\r\n\r\n \t\r\n\uFEFF44553\r\n",
		"4 4 5 5\r4\t4\t5\t5\t3\r",
		"d,d,E,E\n4-4-5-5-3\n",
		"\xff\xfe4\x004\x005\x005\x00\r\x00\n\x004\x004\x005\x005\x003\x00", // as PowerShell saves it
	} {
		stdout, stderr, status := runSolve(t, input)
		assert.Equal(t, "4455 18\n44553 -18\n", stdout, "%q", input)
		assert.Empty(t, stderr)
		assert.Zero(t, status)
	}
}

func TestSolveNamesABadLineAndGoesOn(t *testing.T) {
	for line, message := range map[string]string{
		"8":        `move 1 ("8"): columns are 1 to 7`,
		"4444444":  `move 7 ("4"): the column is full`,
		"12121213": `move 8 ("3"): the game is already over`,
		"1212121":  "the game is already over",
		"4453 -2":  "this reads as a game followed by a score: use --check to compare the score",
		"7 2":      "this reads as a game followed by a score: use --check to compare the score, or write 72 if these are all moves",
	} {
		stdout, stderr, status := runSolve(t, "\r\n"+line+"\n4455\n")
		assert.Equal(t, "fourinarow: line 2: "+message+"\n", stderr)
		assert.Equal(t, "4455 18\n", stdout)
		assert.Equal(t, exitFailure, status)
	}
}

func TestSolveChecksScores(t *testing.T) {
	stdout, stderr, status := runSolve(t, "4455 18\n4 4 5 5 3\t-18\n4455,+18\n", "--check")
	assert.Equal(t, "4455 18\n44553 -18\n4455 18\n", stdout)
	assert.Empty(t, stderr)
	assert.Zero(t, status)

	stdout, stderr, status = runSolve(t, "4455 2\n4455\n4455 18 18\n", "--check")
	assert.Equal(t, "4455 18\n", stdout)
	assert.Equal(t, "fourinarow: line 1: the score is 18, not 2\n"+
		"fourinarow: line 2: --check needs a game and then its score, such as 4453 -2\n"+
		"fourinarow: line 3: --check needs a game and then only one score\n", stderr)
	assert.Equal(t, exitFailure, status)
}

func TestSolveScoresColumns(t *testing.T) {
	stdout, _, status := runSolve(t, "11111144553 -15\n", "--columns", "--check", "--no-book")
	assert.Equal(t, "11111144553 x -15 -15 -15 -15 -15 -15\n", stdout)
	assert.Zero(t, status)
}

func TestSolveReadsFilesInTurn(t *testing.T) {
	folder := t.TempDir()
	games, missing := filepath.Join(folder, "games.txt"), filepath.Join(folder, "missing.txt")
	require.NoError(t, os.WriteFile(games, []byte("4455\n9\n"), 0o600))
	stdout, stderr, status := runSolve(t, "44553\n", missing, games, "4453", "-")
	assert.Equal(t, "4455 18\n44553 -18\n", stdout)
	assert.Contains(t, stderr, missing+": ")
	assert.Contains(t, stderr, games+", line 2: move 1")
	assert.Contains(t, stderr, "echo 4453 | fourinarow solve")
	assert.Equal(t, exitFailure, status)
}

func TestSolveRefusesAnEndlessLine(t *testing.T) {
	_, stderr, status := runSolve(t, strings.Repeat("4", 1<<17))
	assert.Contains(t, stderr, "line 1: this is too long")
	assert.Equal(t, exitFailure, status)
}

func TestSolveSaysUnknownWhenOutOfTime(t *testing.T) {
	stdout, stderr, status := runSolve(t, "-\n", "--no-book", "--timeout", "10ms")
	assert.Empty(t, stdout)
	assert.Equal(t, "fourinarow: line 1: the score is unknown after 10ms\n", stderr)
	assert.Equal(t, exitFailure, status)
}

func TestSolveReportsTimeAndNodes(t *testing.T) {
	_, stderr, _ := runSolve(t, "4455\n4455\n", "--no-book", "--stats")
	assert.Regexp(t, `^2 solved in \S+s with [1-9]\d* nodes`, stderr)
}

func TestSolveOnSeveralThreadsKeepsItsOutputAndOrder(t *testing.T) {
	// The first line is by far the slowest, and more lines follow than may be solved ahead of it.
	input := "463277135512 0\n" + strings.Repeat("4455 18\n8 1\n44553 3\n1212121 0\n11111144553 -15\n", linesAhead/4)
	for _, flags := range [][]string{{"--check", "--no-book"}, {"--check", "--columns"}} {
		wantOut, wantErrs, wantStatus := runSolve(t, input, flags...)
		require.Equal(t, 1+3*linesAhead/4, strings.Count(wantOut, "\n"))
		stdout, stderr, status := runSolve(t, input, append(flags, "--threads", "3")...)
		assert.Equal(t, wantOut, stdout)
		assert.Equal(t, wantErrs, stderr)
		assert.Equal(t, wantStatus, status)
	}
}

func TestSolveAnswersALineBeforeTheNextIsTyped(t *testing.T) {
	stdin, keyboard := io.Pipe()
	screen, stdout := io.Pipe()
	status := make(chan int)
	go func() {
		status <- solve(t.Context(), []string{"--threads", "2", "--table-mb", "1"}, stdin, stdout, io.Discard)
	}()
	_, err := io.WriteString(keyboard, "4455\n")
	require.NoError(t, err)
	answer, err := bufio.NewReader(screen).ReadString('\n')
	require.NoError(t, err)
	assert.Equal(t, "4455 18\n", answer)
	keyboard.Close()
	assert.Zero(t, <-status)
}

func TestSolveStopsItsSearchesWhenTheOutputIsClosed(t *testing.T) {
	screen, stdout := io.Pipe()
	screen.Close()
	var stderr strings.Builder
	input := strings.NewReader("4455\n" + strings.Repeat("-\n", 2*linesAhead))
	assert.Equal(t, exitFailure, solve(t.Context(), []string{"--threads", "2", "--no-book", "--table-mb", "1"}, input, stdout, &stderr))
	assert.Contains(t, stderr.String(), "closed pipe")
}

func TestSolveRefusesBadFlags(t *testing.T) {
	for _, flag := range []string{"--table-mb=0", "--table-mb=9999999", "--timeout=-1s", "--threads=0", "--threads=257", "--weak"} {
		stdout, stderr, status := runSolve(t, "4455\n", flag)
		assert.Empty(t, stdout)
		assert.Contains(t, stderr, "see --help")
		assert.Equal(t, exitUsage, status)
	}
}

func TestSolveStopsWhileWaitingForInput(t *testing.T) {
	stdin, keyboard := io.Pipe()
	defer keyboard.Close()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	var stderr strings.Builder
	assert.Equal(t, exitFailure, solve(ctx, nil, stdin, io.Discard, &stderr))
	assert.Equal(t, "fourinarow: interrupted\n", stderr.String())
}
