package handlers

import (
	"bytes"
	"context"
	"net"
	"sync"
	"time"

	"fourinarow/engine/match"
	"fourinarow/handlers/internal/limit"
	"fourinarow/views"
)

const (
	eventStream = "text/event-stream"
	// keepAlive is shorter than the time after which proxies commonly drop a silent connection.
	keepAlive = 25 * time.Second
	// stalledAfter is how long a reader may refuse an event before its stream is closed.
	stalledAfter = 10 * time.Second
)

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

var ping = []byte("event: ping\ndata:\n\n")

// stream sends a match's partial whenever it differs from the version that the page has.
// That includes the start, so a page that reconnects catches up.
type stream struct {
	area     *matchArea
	conn     net.Conn
	listener *listener
	renderer *views.Renderer
	origin   string

	// What the page shows.
	version    int
	seen       match.Seen
	friendHere bool
}

// streamMatch takes the connection over, so it needs HTTP/1. A request that stayed open would
// keep its buffers and its stack, which more than doubles the server's memory: see docs/matches.md.
func (a *matchArea) streamMatch(r *request) error {
	if err := a.findLive(r.link()); err != nil {
		return err
	}
	listener, err := a.streams.join(attendee{r.link(), r.ID}, limit.Client(r.RealIP()))
	if err != nil {
		return err
	}
	conn, _, err := r.Response().Hijack()
	if err != nil {
		a.streams.leave(listener)
		return err
	}

	renderer := r.PageRenderer(r.Form.Get("language"))
	r.AnnounceLanguage(renderer)
	header, head := r.Response().Header(), bytes.NewBufferString("HTTP/1.1 200 OK\r\n")
	header.Set("Content-Type", eventStream)
	header.Set("Connection", "close")
	header.Set("X-Accel-Buffering", "no") // for nginx
	_ = header.Write(head)                // a buffer takes anything
	head.WriteString("\r\n")

	st := &stream{
		area: a, conn: conn, listener: listener, renderer: renderer, origin: r.Origin(),
		version: r.Number("version", -1), seen: r.matchSeen(), friendHere: r.Form.Get("here") == "true",
	}
	open, end := context.WithCancel(a.streams.closing)
	context.AfterFunc(open, func() {
		conn.Close() // which cuts a write short too
		a.streams.leave(listener)
	})
	go func() {
		_, _ = conn.Read(make([]byte, 1)) // a page sends nothing, so this returns when it has gone
		end()
	}()
	a.background.Go(func(context.Context) {
		defer end()
		st.run(open, head.Bytes())
	})
	return nil
}

// run lasts until the page goes away or stalls, the match is gone, or the server shuts down.
func (st *stream) run(open context.Context, head []byte) {
	quiet := time.NewTicker(keepAlive)
	defer quiet.Stop()
	err := st.send(head)
	if err == nil {
		err = st.update(ping)
	}
	for err == nil {
		select {
		case <-st.listener.changed:
			err = st.update(nil)
		case <-quiet.C:
			err = st.send(ping)
		case <-open.Done():
			return
		}
	}
}

// update sends what the page lacks, and else the fallback, if there is one.
func (st *stream) update(fallback []byte) error {
	viewer := st.listener.id
	visit, err := st.area.visitTo(st.listener.link, viewer, st.origin)
	if err != nil {
		return err
	}
	m := &visit.Match
	if _, seated := m.Seat(viewer); seated && m.Joined() {
		visit.FriendHere = st.area.streams.follow(st.listener, m.Friend(viewer))
	}
	version, seen, friendHere := st.version, st.seen, st.friendHere
	st.version, st.seen, st.friendHere = m.Version, m.Seen(), visit.FriendHere
	switch {
	case m.Version != version:
		visit.Before = &seen
		return st.sendEvent("", views.Match(visit))
	case visit.FriendHere != friendHere:
		return st.sendEvent("event: presence\n", views.Presence(visit))
	case fallback != nil:
		return st.send(fallback)
	default:
		return nil
	}
}

func (st *stream) sendEvent(heading string, part views.Live) error {
	html, event := buffers.Get().(*bytes.Buffer), buffers.Get().(*bytes.Buffer)
	defer buffers.Put(html)
	defer buffers.Put(event)
	html.Reset()
	event.Reset()
	if err := st.renderer.RenderPartial(html, part); err != nil {
		st.area.Log.Error("a stream failed", "error", err)
		return err
	}
	event.WriteString(heading)
	for line := range bytes.Lines(html.Bytes()) {
		event.WriteString("data: ")
		event.Write(bytes.TrimSuffix(line, []byte("\n")))
		event.WriteByte('\n')
	}
	event.WriteByte('\n')
	return st.send(event.Bytes())
}

func (st *stream) send(event []byte) error {
	if err := st.conn.SetWriteDeadline(time.Now().Add(stalledAfter)); err != nil {
		return err
	}
	_, err := st.conn.Write(event)
	return err
}
