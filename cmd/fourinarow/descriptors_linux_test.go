package main_test

import (
	"errors"
	"net"
	"net/http"
	"net/netip"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/cmd/internal/process"
)

func TestConnectionsNeverUseUpTheDescriptors(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ rateLimit, logged string }{
		"with limits on an address": {"100", "an address has too many connections"},
		"without":                   {"0", "the server has too many connections"},
	} {
		t.Run(name, func(t *testing.T) {
			cmd := serving(t, newDatabase(t), "--rate-limit", c.rateLimit)
			process.LimitDescriptors(cmd, 256)
			server := start(t, cmd)
			var idle []connection
			for range 300 {
				idle = append(idle, dial(t, server, ""))
			}

			var players sync.WaitGroup
			for range 8 { // enough for the database to open its other connections only now
				v := newVisitor(t, server, "")
				from := net.Dialer{LocalAddr: net.TCPAddrFromAddrPort(netip.MustParseAddrPort("127.0.0.2:0"))}
				v.Transport.(*http.Transport).DialContext = from.DialContext
				players.Go(func() {
					err := errors.Join(v.Get("/"), v.NewRound(), v.Drop(4), v.Get("/history"), v.Get("/healthz"))
					assert.True(t, v.Board.Saved)
					assert.NoError(t, err)
				})
			}
			players.Wait()

			for _, c := range idle {
				c.Close()
			}
			assert.True(t, play(t, newVisitor(t, server, ""), "44").Board.Saved, "the greedy address plays too")
			require.NoError(t, server.Stop())
			assert.Contains(t, server.Output(), c.logged)
			assert.NotContains(t, server.Output(), "level=ERROR")
		})
	}
}
