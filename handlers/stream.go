package handlers

import (
	"bytes"
	"context"
	"net"
	"runtime/debug"
	"time"

	"fourinarow/engine/match"
	"fourinarow/views"
)

const (
	eventStream = "text/event-stream"
	// keepAlive is shorter than the time after which proxies commonly drop a silent connection.
	keepAlive = 25 * time.Second
	// stalledAfter is how long a reader may refuse an event before its stream is closed.
	stalledAfter = 10 * time.Second
)

var ping = []byte("event: ping\ndata:\n\n")

// stream sends a match's partial whenever it differs from the version that the page has.
// That includes the start, so a page that reconnects catches up.
type stream struct {
	area     *matchArea
	edition  *views.Edition
	conn     net.Conn
	listener *listener

	viewer, origin string
	version        int
	seen           match.Seen
}

// streamMatch takes the connection over, so it needs HTTP/1. A request that stayed open
// would keep its buffers and its deep stack, which is several times what a stream needs.
func (a *matchArea) streamMatch(r *request) error {
	m, err := a.findMatch(r.Param("link"))
	if err != nil {
		return err
	}
	listener, err := a.streams.join(m.Link, clientOf(r.RealIP()))
	if err != nil {
		return err
	}
	conn, _, err := r.Response().Hijack()
	if err != nil {
		a.streams.leave(listener)
		return err
	}

	header, head := r.Response().Header(), bytes.NewBufferString("HTTP/1.1 200 OK\r\n")
	header.Set("Content-Type", eventStream)
	header.Set("Connection", "close")
	header.Set("X-Accel-Buffering", "no") // for nginx
	_ = header.Write(head)                // a buffer takes anything
	head.WriteString("\r\n")

	st := &stream{a, r.edition, conn, listener, r.id, r.origin(), r.number("version", -1), r.matchSeen()}
	go st.run(head.Bytes())
	return nil
}

// run lasts until the page goes away or stalls, the match is gone, or the server shuts down.
func (st *stream) run(head []byte) {
	defer st.area.streams.leave(st.listener)
	defer func() {
		if cause := recover(); cause != nil {
			st.area.log.Error("a stream failed", "panic", cause, "stack", string(debug.Stack()))
		}
	}()
	ctx, end := context.WithCancel(st.area.streams.closing)
	defer end()
	context.AfterFunc(ctx, func() { st.conn.Close() }) // which cuts a write short too
	go func() {
		_, _ = st.conn.Read(make([]byte, 1)) // a page sends nothing, so this returns when it has gone
		end()
	}()

	quiet := time.NewTicker(keepAlive)
	defer quiet.Stop()
	err := st.send(head)
	if err == nil {
		err = st.update()
	}
	for err == nil {
		select {
		case <-st.listener.changed:
			err = st.update()
		case <-quiet.C:
			err = st.send(ping)
		case <-ctx.Done():
			return
		}
	}
}

func (st *stream) update() error {
	m, err := st.area.findMatch(st.listener.link)
	if err != nil {
		return err
	}
	if m.Version == st.version {
		return st.send(ping)
	}
	visit := st.area.visitTo(m, st.viewer, st.origin)
	visit.Before = &st.seen

	buffer := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(buffer)
	buffer.Reset()
	buffer.WriteString("data: ")
	if err := st.edition.RenderPartial(buffer, views.Match(visit)); err != nil {
		return err
	}
	st.version, st.seen = m.Version, m.Seen()
	return st.send(append(bytes.ReplaceAll(buffer.Bytes(), []byte("\n"), []byte("\ndata: ")), "\n\n"...))
}

func (st *stream) send(event []byte) error {
	if err := st.conn.SetWriteDeadline(time.Now().Add(stalledAfter)); err != nil {
		return err
	}
	_, err := st.conn.Write(event)
	return err
}
