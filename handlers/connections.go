package handlers

import (
	"cmp"
	"container/list"
	"math"
	"net"
	"net/http"
	"net/netip"
	"sync"

	"golang.org/x/time/rate"
)

// Serve is web.Serve within the caps on connections: in all, and for each address but a trusted proxy's.
// It sets web.ConnState.
func (s *Server) Serve(web *http.Server, listener net.Listener) error {
	most := cmp.Or(s.options.MaxConnections, math.MaxInt)
	d := &door{
		Listener: listener, gateway: s.gateway, most: most, mostPerClient: most,
		clients: map[netip.Addr]*occupancy{}, fullLog: onceAMinute(), greedyLog: onceAMinute(),
	}
	if s.options.RateLimit > 0 {
		d.mostPerClient = min(5*s.options.RateLimit+browserConnections, max(1, most/2))
	}
	web.ConnState = d.follow
	return web.Serve(d)
}

// browserConnections is how many one browser opens to a host.
const browserConnections = 6

// door is a listener that keeps the caps. A connection past one takes the place of the one that has waited
// longest for a request, which a browser opens again unnoticed. It is refused only if all are in use.
type door struct {
	net.Listener
	gateway             *gateway
	most, mostPerClient int
	fullLog, greedyLog  *rate.Sometimes

	mu      sync.Mutex
	all     occupancy
	clients map[netip.Addr]*occupancy
}

// occupancy is the open connections of one client, or of all.
type occupancy struct {
	open int
	idle list.List // of *connection, the longest idle first
}

// connection is counted until it is closed.
type connection struct {
	net.Conn
	door   *door
	client netip.Addr

	counted [2]*occupancy    // in all, and for its client; none once it is closed
	idle    [2]*list.Element // its places there, while it waits for a request
}

func (d *door) Accept() (net.Conn, error) {
	for {
		conn, err := d.Listener.Accept()
		if err != nil {
			return nil, err
		}
		peer, _ := netip.ParseAddrPort(conn.RemoteAddr().String()) // all that cannot be read share the zero address
		c := &connection{Conn: conn, door: d, client: clientOf(peer.Addr().String())}
		surplus := d.admit(c, d.gateway.trusts(peer.Addr()))
		if surplus != nil {
			surplus.Close()
		}
		if surplus != c {
			return c, nil
		}
	}
}

// admit counts a connection, and gives the one that must be closed for it, if any. That may be itself.
func (d *door) admit(c *connection, proxy bool) (surplus *connection) {
	d.mu.Lock()
	defer d.mu.Unlock()
	own := d.clients[c.client]
	if own == nil {
		own = &occupancy{}
		d.clients[c.client] = own
	}
	c.counted = [2]*occupancy{&d.all, own}
	for _, o := range c.counted {
		o.open++
	}
	c.setIdle(true)
	switch {
	case own.open > d.mostPerClient && !proxy:
		d.greedyLog.Do(func() {
			d.gateway.log.Warn("an address has too many connections, so its idle ones are closed, or else its new ones", "address", c.client, "limit", d.mostPerClient)
		})
		return own.idle.Front().Value.(*connection)
	case d.all.open > d.most:
		d.fullLog.Do(func() {
			d.gateway.log.Warn("the server has too many connections, so idle ones are closed, or else new ones", "limit", d.most)
		})
		return d.all.idle.Front().Value.(*connection)
	default:
		return nil
	}
}

// follow takes a connection to be idle until all the headers of a request have come.
func (d *door) follow(conn net.Conn, state http.ConnState) {
	d.mu.Lock()
	defer d.mu.Unlock()
	conn.(*connection).setIdle(state == http.StateNew || state == http.StateIdle)
}

// setIdle needs the door's lock.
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
	d := c.door
	d.mu.Lock()
	if own := c.counted[1]; own != nil {
		c.setIdle(false)
		c.counted = [2]*occupancy{}
		d.all.open--
		if own.open--; own.open == 0 {
			delete(d.clients, c.client)
		}
	}
	d.mu.Unlock()
	return c.Conn.Close()
}

// CloseWrite lets net/http finish a refusal before it closes the connection.
func (c *connection) CloseWrite() error {
	if tcp, ok := c.Conn.(*net.TCPConn); ok {
		return tcp.CloseWrite()
	}
	return nil
}
