package handlers

import (
	"bytes"
	"context"
	"net/http"
	"time"

	"fourinarow/views"
)

const (
	eventStream = "text/event-stream"
	// keepAlive is shorter than the time after which proxies commonly drop a silent connection.
	keepAlive = 25 * time.Second
	// stalledAfter is how long a reader may refuse an event before its stream is closed.
	stalledAfter = 10 * time.Second
)

// streamMatch sends the match's partial whenever it differs from the version that the page
// has. That includes the start, so a page that reconnects catches up.
func (s *Server) streamMatch(r *request) error {
	listener, err := s.streams.join(r.Param("link"), clientOf(r.RealIP()))
	if err != nil {
		return err
	}
	defer s.streams.leave(listener)
	m, err := s.findMatch(listener.link)
	if err != nil {
		return err
	}

	r.Response().Header().Set("Content-Type", eventStream)
	r.Response().Header().Set("X-Accel-Buffering", "no") // for nginx
	out := eventWriter{r.Response(), http.NewResponseController(r.Response()), s.streams.closing}
	quiet := time.NewTicker(keepAlive)
	defer quiet.Stop()

	for version, seen := r.number("version", -1), r.matchSeen(); err == nil; {
		if m.Version == version {
			err = out.send([]byte("event: ping\ndata:\n\n"))
		} else {
			visit := s.visitTo(r, m)
			visit.Before = &seen
			err = out.sendPartial(views.Match(visit))
			version, seen = m.Version, m.Seen()
		}
		if err != nil {
			break
		}
		select {
		case <-listener.changed:
			m, err = s.findMatch(listener.link)
		case <-quiet.C:
		case <-r.ctx().Done():
			return nil
		case <-s.streams.closing.Done():
			return nil
		}
	}
	return err
}

type eventWriter struct {
	w       http.ResponseWriter
	control *http.ResponseController
	closing context.Context
}

func (e eventWriter) sendPartial(page views.Live) error {
	buffer := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(buffer)
	buffer.Reset()
	buffer.WriteString("data: ")
	if err := views.RenderPartial(buffer, page); err != nil {
		return err
	}
	return e.send(append(bytes.ReplaceAll(buffer.Bytes(), []byte("\n"), []byte("\ndata: ")), "\n\n"...))
}

// send replaces the server's write timeout with one of its own, which a shutdown cuts short.
func (e eventWriter) send(event []byte) error {
	if err := e.control.SetWriteDeadline(time.Now().Add(stalledAfter)); err != nil {
		return err
	}
	cut := make(chan error, 1)
	stop := context.AfterFunc(e.closing, func() { cut <- e.control.SetWriteDeadline(time.Now()) })
	defer func() {
		if !stop() {
			<-cut // the writer belongs to another request once this one has ended
		}
	}()
	if _, err := e.w.Write(event); err != nil {
		return err
	}
	return e.control.Flush()
}
