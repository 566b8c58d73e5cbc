package main_test

import (
	"bufio"
	"context"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"fourinarow/handlers/webtest"
)

// stream is the lines of a match's events.
type stream struct{ *bufio.Scanner }

// listen returns once the stream has sent the match as it stands.
func listen(t *testing.T, v *webtest.Client, match string) stream {
	t.Helper()
	ctx, cancel := context.WithTimeout(context.WithoutCancel(t.Context()), hangTimeout)
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, v.Site+match+"/events", nil)
	t.Cleanup(cancel)
	require.NoError(t, err)
	request.Header.Set("Cookie", v.Cookie)
	response, err := v.Transport.RoundTrip(request) //nolint:bodyclose // cancel closes it
	require.NoError(t, err)
	require.Equal(t, http.StatusOK, response.StatusCode)
	events := stream{bufio.NewScanner(response.Body)}
	events.await(t, `id="game"`)
	return events
}

func (s stream) await(t *testing.T, text string) {
	t.Helper()
	for s.Scan() {
		if strings.Contains(s.Text(), text) {
			return
		}
	}
	require.Failf(t, "the stream ended", "before it sent %s: %v", text, s.Err())
}

// join takes the free seat of a match.
func join(t *testing.T, guest *webtest.Client, match string) {
	t.Helper()
	require.NoError(t, guest.Get(match))
	require.NoError(t, guest.Post(match+"/join", ""))
}
