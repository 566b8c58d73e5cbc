package handlers

import (
	"bytes"
	"context"
	"errors"
	"net/http"
	"time"

	"fourinarow/handlers/internal/limit"
	"fourinarow/handlers/internal/matches"
	"fourinarow/handlers/internal/web"
	"fourinarow/views"
	"fourinarow/views/i18n"
)

const (
	eventStream = "text/event-stream"
	// keepAlive is shorter than the time after which proxies commonly drop a silent connection.
	keepAlive = 25 * time.Second
	// eventTimeout is how long a reader may refuse an event before its stream is closed.
	eventTimeout = 10 * time.Second
	// closeTimeout is how long it may refuse the last event, or the end of the stream. A busy machine alone must not use it up.
	closeTimeout = 400 * time.Millisecond
)

var errTooManyStreams = web.Problem(http.StatusServiceUnavailable, i18n.Say("match.crowded"), i18n.Say("match.crowded.text"), 10)

// stream is a response of server-sent events, each a partial in the language of the page that asked.
type stream struct {
	*matches.Subscription
	ctx      context.Context
	request  *request
	response *http.ResponseController
	renderer *views.Renderer
	started  bool
}

// serveStream calls update at once, so that a page which reconnects catches up, and then whenever something is published for
// the link. It lasts until the page goes away or stalls, its browser is signed out, update fails, or the server shuts down.
func (s *services) serveStream(r *request, hub *matches.Hub, link string, update func(*stream) error) error {
	subscription, err := hub.Subscribe(matches.Viewer{Link: link, ID: r.ID}, limit.Client(r.RealIP()), !r.Form.Has("hidden"))
	if err != nil {
		return errTooManyStreams
	}
	defer subscription.Close()
	ctx, cancel := r.WhileSignedIn()
	defer cancel()
	defer context.AfterFunc(s.background.Context(), cancel)()

	st := &stream{
		Subscription: subscription, ctx: ctx, request: r,
		response: http.NewResponseController(r.Response()), renderer: r.PageRenderer(r.Form.Get("language")),
	}
	if err := st.run(update); !st.started {
		return err
	}
	_ = st.response.SetWriteDeadline(time.Now().Add(closeTimeout)) // the connection may be gone
	return nil
}

func (st *stream) run(update func(*stream) error) error {
	quiet := time.NewTicker(keepAlive)
	defer quiet.Stop()
	err := update(st)
	if err == nil && !st.started {
		err = st.ping()
	}
	for err == nil {
		select {
		case <-st.Changed():
			err = update(st)
		case <-quiet.C:
			err = st.ping()
		case <-st.ctx.Done():
			return nil
		}
	}
	return err
}

func (st *stream) ping() error { return st.write([]byte("event: ping\ndata:\n\n")) }

// send sends a partial as an event with that name, which may be empty.
func (st *stream) send(name string, part views.Live) error {
	var html bytes.Buffer
	if err := st.renderer.RenderPartial(&html, part); err != nil {
		st.request.Gateway.Log.Error("a stream failed", "error", err)
		return err
	}
	event := make([]byte, 0, html.Len()*5/4)
	if name != "" {
		event = append(event, "event: "+name+"\n"...)
	}
	for line := range bytes.Lines(html.Bytes()) {
		event = append(append(append(event, "data: "...), bytes.TrimSuffix(line, []byte("\n"))...), '\n')
	}
	return st.write(append(event, '\n'))
}

// write has a deadline only while it lasts, since over HTTP/2 one that passes ends even an idle stream.
func (st *stream) write(event []byte) error {
	response := st.request.Response()
	if !st.started {
		st.started = true
		st.request.AnnounceLanguage(st.renderer)
		response.Header().Set("Content-Type", eventStream)
		response.Header().Set("X-Accel-Buffering", "no") // for nginx
	}
	if err := st.response.SetWriteDeadline(time.Now().Add(eventTimeout)); err != nil {
		return err
	}
	interrupted := make(chan error, 1)
	stop := context.AfterFunc(st.ctx, func() { interrupted <- st.response.SetWriteDeadline(time.Now().Add(closeTimeout)) })
	_, err := response.Write(event)
	err = errors.Join(err, st.response.Flush())
	if !stop() {
		return errors.Join(st.ctx.Err(), <-interrupted) // which must not outlive the handler
	}
	return errors.Join(err, st.response.SetWriteDeadline(time.Time{}))
}
