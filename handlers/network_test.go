package handlers

import (
	"context"
	"net"
	"net/http"
	"net/netip"
	"sync"
	"sync/atomic"
)

// network joins browsers to one server by pipes. They work on virtual time, and have
// no buffer, so a reader that stops is felt at once.
type network struct {
	current atomic.Pointer[pipeListener]
}

func (n *network) listen() net.Listener {
	l := &pipeListener{conns: make(chan net.Conn), closed: make(chan struct{})}
	n.current.Store(l)
	return l
}

// transport reaches the server whatever host is asked for, and seems to come from that address.
func (n *network) transport(from string) *http.Transport {
	peer := net.TCPAddrFromAddrPort(netip.AddrPortFrom(netip.MustParseAddr(from), 50000))
	return &http.Transport{DisableKeepAlives: true, DialContext: func(context.Context, string, string) (net.Conn, error) {
		client, server := net.Pipe()
		l := n.current.Load()
		select {
		case l.conns <- peerConn{server, peer}:
			return clientConn{client}, nil
		case <-l.closed:
			return nil, net.ErrClosed
		}
	}}
}

// clientConn takes what a server has refused unread, as a socket's buffer does.
// Otherwise a failed write would race with the refusal.
type clientConn struct {
	net.Conn
}

func (c clientConn) Write(p []byte) (int, error) {
	_, _ = c.Conn.Write(p) // reading tells whether the connection has ended
	return len(p), nil
}

type peerConn struct {
	net.Conn
	peer net.Addr
}

func (c peerConn) RemoteAddr() net.Addr { return c.peer }

type pipeListener struct {
	conns   chan net.Conn
	closed  chan struct{}
	closing sync.Once
}

func (l *pipeListener) Accept() (net.Conn, error) {
	select {
	case conn := <-l.conns:
		return conn, nil
	case <-l.closed:
		return nil, net.ErrClosed
	}
}

func (l *pipeListener) Close() error {
	l.closing.Do(func() { close(l.closed) })
	return nil
}

func (*pipeListener) Addr() net.Addr { return &net.TCPAddr{} }
