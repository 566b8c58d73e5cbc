package main

import (
	"errors"
	"fmt"
	"io/fs"
	"net"

	"golang.org/x/net/netutil"
)

// listeners are opened before anything else, so that a port that cannot be had leaves nothing behind.
type listeners struct {
	game               net.Listener
	redirects, metrics net.Listener // nil if they are off
	// descriptors is how many the redirects and the metrics leave to the game.
	descriptors int
}

func listen(c *config) (l *listeners, err error) {
	l = &listeners{descriptors: descriptors()}
	maxSideConnections := min(256, max(1, l.descriptors/16))
	for _, port := range []struct {
		flag, addr string
		listener   *net.Listener
	}{{"--addr", c.addr, &l.game}, {"--http-addr", c.httpAddr, &l.redirects}, {"--metrics-addr", c.metricsAddr, &l.metrics}} {
		if port.addr == "" {
			continue
		}
		listener, err := net.Listen("tcp", port.addr)
		if err != nil {
			l.close()
			remedy := "choose another address with " + port.flag
			if errors.Is(err, fs.ErrPermission) {
				remedy = "a port below 1024 needs root or CAP_NET_BIND_SERVICE, or " + remedy
			}
			return nil, fmt.Errorf("cannot listen on %s (%s): %w", port.addr, remedy, err)
		}
		if l.game != nil {
			listener = netutil.LimitListener(listener, maxSideConnections)
			l.descriptors -= maxSideConnections
		}
		*port.listener = listener
	}
	return l, nil
}

func (l *listeners) close() {
	for _, listener := range []net.Listener{l.game, l.redirects, l.metrics} {
		if listener != nil {
			listener.Close()
		}
	}
}

func portOf(listener net.Listener) int { return listener.Addr().(*net.TCPAddr).Port }
