package main

import (
	"bufio"
	"io"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// In virtual time, a question that waits for more input is a deadlock, which fails the test.
func TestSolveAnswersEachLineBeforeTheNextIsWritten(t *testing.T) {
	for _, end := range []string{"\n", "\r\n", "\r"} {
		synctest.Test(t, func(t *testing.T) {
			stdin, questions := io.Pipe()
			output, stdout := io.Pipe()
			go solve(t.Context(), []string{"--table-mb", "1", "--json"}, stdin, stdout, io.Discard)
			defer questions.Close()
			answers := bufio.NewReader(output)
			for _, c := range [][2]string{
				{"-", `{"line":1,"moves":"","score":1}`},
				{"4", `{"line":2,"moves":"4","score":-1}`},
				{"", `{"line":3,"error":"the line is blank: - is the empty board"}`},
				{"48", `{"line":4,"error":"move 2 (\"8\"): columns are 1 to 7"}`},
				{strings.Repeat("4", 1<<17), `{"line":5,"error":"this is too long for a position: the limit is 4 KB"}`},
				{"4455", `{"line":6,"moves":"4455","score":18}`},
			} {
				_, err := io.WriteString(questions, c[0]+end)
				require.NoError(t, err)
				answer, err := answers.ReadString('\n')
				require.NoError(t, err)
				assert.JSONEq(t, c[1], answer)
			}
		})
	}
}

func TestSolveGivesColumnsAndAFailedCheckInOneObject(t *testing.T) {
	stdout, stderr, status := runSolve(t, "11111144553 2\n", "--columns", "--check", "--json")
	assert.JSONEq(t, `{"line":1,"moves":"11111144553","score":-15,"columns":[null,-15,-15,-15,-15,-15,-15],"error":"the score is -15, not 2"}`, stdout)
	assert.Empty(t, stderr)
	assert.Equal(t, exitFailure, status)
}
