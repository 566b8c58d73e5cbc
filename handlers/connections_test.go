package handlers

import (
	"bufio"
	"io"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const greedyAddress, otherAddress = "192.0.2.1", "192.0.2.2"

// halfAPost keeps its connection in use, since the body never comes.
const halfAPost = "POST /play HTTP/1.1\r\nHost: four.test\r\nContent-Type: application/x-www-form-urlencoded\r\nContent-Length: 9\r\n\r\n"

// connect opens connections from an address, one after another, and sends that on each.
func (s *site) connect(address string, count int, opening string) (conns []net.Conn) {
	for range count {
		conn, err := s.network.transport(address).DialContext(s.t.Context(), "tcp", "")
		require.NoError(s.t, err)
		s.t.Cleanup(func() { conn.Close() })
		if conns = append(conns, conn); opening != "" {
			_, _ = io.WriteString(conn, opening) // it never fails
		}
		synctest.Wait()
	}
	return conns
}

// served has a mark for each connection: + if it still answers, and - if it was closed.
func served(conns []net.Conn, request string) (marks string) {
	for _, conn := range conns {
		_, _ = io.WriteString(conn, request) // it never fails
		mark := "-"
		if response, err := http.ReadResponse(bufio.NewReader(conn), nil); err == nil {
			response.Body.Close()
			mark = "+"
		}
		marks += mark
	}
	return marks
}

const healthCheck = "GET /healthz HTTP/1.1\r\nHost: four.test\r\n\r\n"

func TestAnAddressPastItsCapLosesItsOwnIdleConnections(t *testing.T) {
	proxy := netip.MustParsePrefix("10.0.0.1/32")
	onSite(t, Options{RateLimit: 100, MaxConnections: 8, TrustedProxies: []netip.Prefix{proxy}}, func(t *testing.T, s *site) {
		other, greedy := s.connect(otherAddress, 1, ""), s.connect(greedyAddress, 10, "")
		assert.Equal(t, "------++++", served(greedy, healthCheck))
		assert.Equal(t, "+", served(other, healthCheck))
		assert.Equal(t, 1, strings.Count(s.logged.String(), "an address has too many connections"))

		assert.Equal(t, "--++++++++", served(s.connect(proxy.Addr().String(), 10, ""), healthCheck), "only the cap on all holds for a proxy")
		assert.Equal(t, 1, strings.Count(s.logged.String(), "the server has too many connections"))
	})
}

func TestAConnectionInUseIsNeverClosedForAnother(t *testing.T) {
	onSite(t, Options{RateLimit: 100, MaxConnections: 8}, func(t *testing.T, s *site) {
		greedy := s.connect(greedyAddress, 6, halfAPost)
		s.browserAt(otherAddress).open("/").twoPlayers("4").expect("4", "playing")
		assert.Equal(t, "++++--", served(greedy, "column=4&"))

		for _, conn := range greedy {
			conn.Close()
		}
		synctest.Wait()
		assert.Equal(t, "++++", served(s.connect(greedyAddress, 4, ""), healthCheck))
	})
}
