package handlers

import (
	"bufio"
	"errors"
	"fmt"
	"net/http"
	"time"

	"fourinarow/db"
	"fourinarow/handlers/internal/web"
)

const (
	// exportChunk is how much of a download is sent at once. A failure within the first still gets its own page.
	exportChunk = 32 << 10
	// exportTimeout is how long the reader may take over each chunk. The whole has no limit.
	exportTimeout = 30 * time.Second
)

func (a *dataArea) export(r *request) error {
	file := &attachment{r, fmt.Sprintf("four-in-a-row-%s.json", a.localNow(r).Format(time.DateOnly))}
	if r.Request().Method == http.MethodHead {
		file.begin()
		return nil
	}
	if err := a.Limits.Exports.Take(r.RealIP(), a.Now()); err != nil {
		return err
	}
	chunks := bufio.NewWriterSize(file, exportChunk)
	err := a.Store.Export(r.Ctx(), chunks, r.ID, a.Now())
	if err == nil {
		err = chunks.Flush()
	}
	switch {
	case err != nil && r.Response().Committed:
		if errors.Is(err, db.ErrUnavailable) {
			a.LogStorage(err)
		}
		panic(http.ErrAbortHandler) // the connection breaks, so the browser knows that the download failed
	case errors.Is(err, db.ErrDeleted):
		return web.ErrCutShort
	default:
		return err
	}
}

// attachment is an answer that the browser saves. It starts with its first write.
type attachment struct {
	request *request
	name    string
}

func (f *attachment) begin() {
	response := f.request.Response()
	response.Header().Set("Content-Type", "application/json")
	response.Header().Set("Content-Disposition", fmt.Sprintf("attachment; filename=%q", f.name))
	response.WriteHeader(http.StatusOK)
}

func (f *attachment) Write(chunk []byte) (int, error) {
	response := f.request.Response()
	if !response.Committed {
		f.begin()
	}
	// If the deadline cannot be moved, the server's own stays.
	_ = http.NewResponseController(response).SetWriteDeadline(time.Now().Add(exportTimeout))
	return response.Write(chunk)
}
