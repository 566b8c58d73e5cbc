package main_test

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/cmd/internal/process"
)

// connection sends a request piece by piece.
type connection struct {
	net.Conn
	answers *bufio.Reader
}

func dial(t *testing.T, server *process.Server, opening string) connection {
	t.Helper()
	conn, err := net.Dial("tcp", server.Addr.String())
	require.NoError(t, err)
	t.Cleanup(func() { conn.Close() })
	require.NoError(t, conn.SetDeadline(time.Now().Add(time.Minute)))
	_, err = io.WriteString(conn, opening)
	require.NoError(t, err)
	return connection{conn, bufio.NewReader(conn)}
}

func (c connection) answer(t *testing.T) (status int, body string) {
	t.Helper()
	response, err := http.ReadResponse(c.answers, nil)
	require.NoError(t, err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	return response.StatusCode, string(text)
}

// dropHeaders lacks the blank line that ends it.
func dropHeaders(cookie string, length int) string {
	return fmt.Sprintf("POST /play HTTP/1.1\r\nHost: game\r\nHX-Request: true\r\nCookie: %s\r\n"+
		"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: %d\r\n", cookie, length)
}

func TestSlowClientsAreCutOffAndStreamsAreNot(t *testing.T) {
	t.Parallel()
	server := start(t, serving(t, newDatabase(t)))
	host, v := newVisitor(t, server, ""), play(t, newVisitor(t, server, ""), "44")
	match := invite(t, host)
	events := listen(t, host, match)

	slow := map[string]connection{
		"silent":       dial(t, server, ""),
		"slow headers": dial(t, server, "GET / HTTP/1.1\r\nHost: game\r\nX-Slow: "),
		"slow body":    dial(t, server, dropHeaders(v.Cookie, 10_000)+"\r\n"+v.Form("column=5&slow=")),
	}
	for name, c := range slow {
		go func() {
			for err := error(nil); err == nil && name != "silent"; time.Sleep(200 * time.Millisecond) {
				_, err = io.WriteString(c, "a")
			}
		}()
	}
	drop(t, play(t, newVisitor(t, server, ""), ""), "4") // others are served meanwhile
	for name, c := range slow {
		_, err := io.ReadAll(c)
		require.NotErrorIs(t, err, os.ErrDeadlineExceeded, name)
	}
	assert.Equal(t, "44", storedGame(t, server, v.Cookie).String(), "half a form does nothing")

	join(t, newVisitor(t, server, ""), match)
	events.await(t, `data-version="1"`)
}

func TestHeadersAreLimited(t *testing.T) {
	t.Parallel()
	server := start(t, serving(t, newDatabase(t)))
	for kilobytes, want := range map[int]int{30: http.StatusOK, 40: http.StatusRequestHeaderFieldsTooLarge} {
		c := dial(t, server, "GET / HTTP/1.1\r\nHost: game\r\nCookie: other="+strings.Repeat("a", kilobytes<<10)+"\r\n\r\n")
		status, _ := c.answer(t)
		assert.Equal(t, want, status)
	}
}

func TestSIGTERMFinishesRequestsInFlight(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no SIGTERM")
	}
	t.Parallel()
	database := newDatabase(t)
	server := start(t, serving(t, database))
	v := play(t, newVisitor(t, server, ""), "44")
	host := newVisitor(t, server, "")
	events := listen(t, host, invite(t, host))

	form := v.Form("column=5")
	inFlight := dial(t, server, dropHeaders(v.Cookie, len(form))+"Expect: 100-continue\r\n\r\n")
	status, _ := inFlight.answer(t)
	require.Equal(t, http.StatusContinue, status, "the handler waits for the form")

	stopped := make(chan error, 1)
	go func() { stopped <- server.Stop() }()
	for events.Scan() {
	}
	require.NoError(t, events.Err(), "a stream ends cleanly, and holds nothing up")
	_, err := net.Dial("tcp", server.Addr.String())
	require.Error(t, err, "no new connection is taken")

	_, err = io.WriteString(inFlight, form)
	require.NoError(t, err)
	status, body := inFlight.answer(t)
	assert.Equal(t, http.StatusOK, status)
	assert.Contains(t, body, `data-moves="445"`)
	require.NoError(t, <-stopped)

	assert.NoFileExists(t, database+"-wal", "the database is one file again")
	assert.Equal(t, "445", storedGame(t, start(t, serving(t, database)), v.Cookie).String())
}
