package limit

import (
	"cmp"
	"container/list"
	"crypto/tls"
	"log/slog"
	"math"
	"net"
	"net/http"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// Caps bounds the open connections.
type Caps struct {
	Max int // in all, or 0 for no bound
	// RateLimit is the writes a second from which the cap on one client derives, or 0 for none.
	RateLimit int
	// IsProxy names the peers that carry many clients, and so have no cap of their own.
	IsProxy func(netip.Addr) bool
	Log     *slog.Logger
}

// Listen wraps a listener in the caps. Its ConnState must be the HTTP server's.
func Listen(listener net.Listener, caps Caps) *Listener {
	limit := cmp.Or(caps.Max, math.MaxInt)
	l := &Listener{
		Listener: listener, caps: caps, max: limit, maxPerClient: limit, clients: map[netip.Addr]*connCount{},
		fullLog: rate.Sometimes{Interval: time.Minute}, clientLog: rate.Sometimes{Interval: time.Minute},
	}
	if caps.RateLimit > 0 {
		l.maxPerClient = min(5*caps.RateLimit+browserConnections, max(1, limit/2))
	}
	return l
}

// browserConnections is how many one browser opens to a host.
const browserConnections = 6

// Listener keeps the caps. A connection past one takes the place of the one that has waited
// longest for a request, which a browser opens again unnoticed. It is refused only if all are in use.
type Listener struct {
	net.Listener
	caps               Caps
	max, maxPerClient  int
	fullLog, clientLog rate.Sometimes

	mu      sync.Mutex
	all     connCount
	clients map[netip.Addr]*connCount
}

// connCount is the open connections of one client, or of all.
type connCount struct {
	open int
	idle list.List // of *connection, the longest idle first
}

// connection is counted until it is closed.
type connection struct {
	net.Conn
	listener *Listener
	client   netip.Addr

	counted [2]*connCount    // in all, and for its client; none once it is closed
	idle    [2]*list.Element // its places there, while it waits for a request
}

// Accept returns the next connection that the caps leave room for.
func (l *Listener) Accept() (net.Conn, error) {
	for {
		conn, err := l.Listener.Accept()
		if err != nil {
			return nil, err
		}
		peer, _ := netip.ParseAddrPort(conn.RemoteAddr().String()) // all that cannot be read share the zero address
		c := &connection{Conn: conn, listener: l, client: Client(peer.Addr().String())}
		surplus := l.admit(c, l.caps.IsProxy(peer.Addr()))
		if surplus != nil {
			surplus.Close()
		}
		if surplus != c {
			return c, nil
		}
	}
}

// admit counts a connection, and gives the one that must be closed for it, if any. That may be itself.
func (l *Listener) admit(c *connection, proxy bool) (surplus *connection) {
	l.mu.Lock()
	defer l.mu.Unlock()
	own := l.clients[c.client]
	if own == nil {
		own = &connCount{}
		l.clients[c.client] = own
	}
	c.counted = [2]*connCount{&l.all, own}
	for _, o := range c.counted {
		o.open++
	}
	c.setIdle(true)
	switch {
	case own.open > l.maxPerClient && !proxy:
		l.clientLog.Do(func() {
			l.caps.Log.Warn("an address has too many connections, so its idle ones are closed, or else its new ones", "address", c.client, "limit", l.maxPerClient)
		})
		return own.idle.Front().Value.(*connection)
	case l.all.open > l.max:
		l.fullLog.Do(func() {
			l.caps.Log.Warn("the server has too many connections, so idle ones are closed, or else new ones", "limit", l.max)
		})
		return l.all.idle.Front().Value.(*connection)
	default:
		return nil
	}
}

// ConnState takes a connection to be idle until all the headers of a request have come.
func (l *Listener) ConnState(conn net.Conn, state http.ConnState) {
	if secured, ok := conn.(*tls.Conn); ok {
		conn = secured.NetConn()
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	conn.(*connection).setIdle(state == http.StateNew || state == http.StateIdle)
}

// setIdle needs the listener's lock.
func (c *connection) setIdle(idle bool) {
	for i, o := range c.counted {
		if c.idle[i] != nil {
			o.idle.Remove(c.idle[i])
			c.idle[i] = nil
		}
		if idle && o != nil {
			c.idle[i] = o.idle.PushBack(c)
		}
	}
}

func (c *connection) Close() error {
	l := c.listener
	l.mu.Lock()
	if own := c.counted[1]; own != nil {
		c.setIdle(false)
		c.counted = [2]*connCount{}
		l.all.open--
		if own.open--; own.open == 0 {
			delete(l.clients, c.client)
		}
	}
	l.mu.Unlock()
	return c.Conn.Close()
}

// CloseWrite lets net/http finish a refusal before it closes the connection.
func (c *connection) CloseWrite() error {
	if tcp, ok := c.Conn.(*net.TCPConn); ok {
		return tcp.CloseWrite()
	}
	return nil
}
