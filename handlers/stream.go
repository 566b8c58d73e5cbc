package handlers

import (
	"bytes"
	"context"
	"net/http"
	"sync"
	"time"

	"github.com/klauspost/compress/gzhttp"

	"fourinarow/engine/match"
	"fourinarow/views"
)

const (
	eventStream = "text/event-stream"
	// keepAlive is shorter than the time after which proxies commonly drop a silent connection.
	keepAlive = 25 * time.Second
	// stalledAfter is how long a reader may refuse an event before its stream is closed.
	stalledAfter = 10 * time.Second
	// lastWrite is how long it may once the server is shutting down.
	lastWrite = 200 * time.Millisecond
)

var ping = []byte("event: ping\ndata:\n\n")

// stream sends a match's partial whenever it differs from the version that the page has.
// That includes the start, so a page that reconnects catches up.
type stream struct {
	*request
	area     *matchArea
	listener *listener
	control  *http.ResponseController

	// What the page shows.
	version    int
	seen       match.Seen
	friendHere bool

	deadlines sync.Mutex
	ending    bool // the last deadline is set
}

// streamMatch lasts until the page goes away or stalls, the match is gone, or the server shuts down.
func (a *matchArea) streamMatch(r *request) error {
	if err := a.findLive(r.link()); err != nil {
		return err
	}
	listener, err := a.streams.join(attendee{r.link(), r.id}, clientOf(r.RealIP()))
	if err != nil {
		return err
	}
	defer a.streams.leave(listener)

	header := r.Response().Header()
	header.Set("Content-Type", eventStream)
	header.Set("X-Accel-Buffering", "no")       // for nginx
	header.Set(gzhttp.HeaderNoCompression, "1") // a compressor is many times the size of all else that a stream holds
	st := &stream{
		request: r, area: a, listener: listener, control: http.NewResponseController(r.Response().Writer),
		version: r.number("version", -1), seen: r.matchSeen(), friendHere: r.form.Get("here") == "true",
	}
	defer st.end()
	defer context.AfterFunc(a.streams.closing, st.end)() // which cuts a stalled write short

	quiet := time.NewTicker(keepAlive)
	defer quiet.Stop()
	for err = st.update(ping); err == nil; {
		select {
		case <-listener.changed:
			err = st.update(nil)
		case <-quiet.C:
			err = st.send(ping)
		case <-r.ctx().Done():
			return nil
		case <-a.streams.closing.Done():
			return nil
		}
	}
	return err
}

// update sends what the page lacks, and else the fallback, if there is one.
func (st *stream) update(fallback []byte) error {
	visit, err := st.area.visitTo(st.listener.link, st.id, st.origin())
	if err != nil {
		return err
	}
	m := visit.Match
	if _, seated := m.Seat(st.id); seated && m.Joined() {
		visit.FriendHere = st.area.streams.follow(st.listener, m.Friend(st.id))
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
	if err := st.edition.RenderPartial(html, part); err != nil {
		return err
	}
	event.WriteString(heading)
	// Either character ends a line of a stream.
	for line := range bytes.FieldsFuncSeq(html.Bytes(), func(r rune) bool { return r == '\n' || r == '\r' }) {
		event.WriteString("data: ")
		event.Write(line)
		event.WriteByte('\n')
	}
	event.WriteByte('\n')
	return st.send(event.Bytes())
}

// send has no deadline between events, since the server's own would end a quiet stream.
func (st *stream) send(event []byte) error {
	st.setDeadline(time.Now().Add(stalledAfter), false)
	defer st.setDeadline(time.Time{}, false)
	if _, err := st.Response().Write(event); err != nil {
		return err
	}
	return st.control.Flush()
}

// end leaves just the time to close the response properly.
func (st *stream) end() { st.setDeadline(time.Now().Add(lastWrite), true) }

func (st *stream) setDeadline(deadline time.Time, last bool) {
	st.deadlines.Lock()
	defer st.deadlines.Unlock()
	if !st.ending {
		st.ending = last
		_ = st.control.SetWriteDeadline(deadline) // a writer without deadlines still streams
	}
}
