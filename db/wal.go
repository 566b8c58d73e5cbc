package db

import (
	"cmp"
	"fmt"
	"log/slog"
	"os"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"
)

const (
	// largestWAL is the size past which the write-ahead log is emptied. SQLite starts it
	// afresh at a quarter of that, but only at a moment when nobody is reading.
	largestWAL = 16 << 20
	// walInterval is how soon after a commit the log is looked at.
	walInterval = time.Second
	// readerPatience is how long moves may wait for readers to let go of the log.
	readerPatience = 10 * time.Millisecond
	// pinnedAfter is more failures in a row than the server's own readers can cause.
	pinnedAfter = 5
)

// wal keeps the write-ahead log short, and free of what has been deleted.
// Only the writer's goroutine uses it, between transactions.
type wal struct {
	path string
	due  <-chan time.Time // nil unless a look is planned

	holdsDeleted bool
	failures     int
	logger       atomic.Pointer[slog.Logger]
	warning      rate.Sometimes
}

// newWAL takes a log that a crash has left to hold deleted data.
func newWAL(database string) *wal {
	w := &wal{path: database + "-wal", warning: rate.Sometimes{Interval: time.Minute}}
	w.holdsDeleted = w.size() > 0
	return w
}

func (w *wal) size() int64 {
	file, err := os.Stat(w.path)
	if err != nil {
		return 0
	}
	return file.Size()
}

func (w *wal) planLook() {
	if w.due == nil {
		w.due = time.After(walInterval)
	}
}

// look empties the log if there is a reason to, and looks again until it has.
func (w *wal) look(conn *queries) {
	w.due = nil
	if !w.holdsDeleted && w.size() <= largestWAL {
		w.failures = 0
		return
	}
	pinned, err := emptyWAL(conn)
	if err == nil && !pinned {
		w.holdsDeleted, w.failures = false, 0
		return
	}
	w.planLook()
	if w.failures++; pinned && w.failures >= pinnedAfter {
		w.warning.Do(func() {
			cmp.Or(w.logger.Load(), slog.Default()).Warn(
				"another program keeps a transaction open, so the write-ahead log grows and keeps deleted data until it ends",
				"file", w.path, "megabytes", w.size()>>20)
		})
	}
}

// emptyWAL copies the log into the database and cuts it to nothing, unless another connection still uses it.
func emptyWAL(conn *queries) (pinned bool, err error) {
	if err := waitForLocks(conn, readerPatience); err != nil {
		return false, err
	}
	err = conn.row([]any{&pinned, new(int), new(int)}, `PRAGMA wal_checkpoint(TRUNCATE)`)
	return pinned, cmp.Or(waitForLocks(conn, lockPatience), err)
}

func waitForLocks(conn *queries, patience time.Duration) error {
	return conn.exec(fmt.Sprint(`PRAGMA busy_timeout = `, patience.Milliseconds()))
}
