package sqlite

import (
	"cmp"
	"fmt"
	"log/slog"
	"os"
	"time"

	"golang.org/x/time/rate"
)

const (
	// maxWALSize is the size past which the write-ahead log is truncated. SQLite restarts it
	// at a quarter of that, but only at a moment when nobody is reading.
	maxWALSize = 16 << 20
	// walCheckDelay is how soon after a commit the log is checked.
	walCheckDelay = time.Second
	// truncateTimeout is how long writes may wait for readers to release the log.
	truncateTimeout = 10 * time.Millisecond
	// warnAfter is more failures in a row than the server's own readers can cause.
	warnAfter = 5
)

// wal keeps the write-ahead log short, and free of what has been deleted.
// Only the writer's goroutine uses it.
type wal struct {
	path string
	due  <-chan time.Time // nil unless a check is scheduled

	holdsDeleted bool
	failures     int
	warning      rate.Sometimes
}

// newWAL assumes that a log left by a crash holds deleted data.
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

func (w *wal) scheduleCheck() {
	if w.due == nil {
		w.due = time.After(walCheckDelay)
	}
}

// check truncates the log if there is a reason to, and schedules itself again until it has.
func (w *wal) check(conn *Statements) {
	w.due = nil
	if !w.holdsDeleted && w.size() <= maxWALSize {
		w.failures = 0
		return
	}
	pinned, err := truncateWAL(conn)
	if err == nil && !pinned {
		w.holdsDeleted, w.failures = false, 0
		return
	}
	w.scheduleCheck()
	if w.failures++; pinned && w.failures >= warnAfter {
		w.warning.Do(func() {
			slog.Warn(
				"another program keeps a transaction open, so the write-ahead log grows and keeps deleted data until it ends",
				"file", w.path, "megabytes", w.size()>>20)
		})
	}
}

// truncateWAL copies the log into the database and empties it, unless another connection still uses it.
func truncateWAL(conn *Statements) (pinned bool, err error) {
	if err := setBusyTimeout(conn, truncateTimeout); err != nil {
		return false, err
	}
	err = conn.Row([]any{&pinned, new(int), new(int)}, `PRAGMA wal_checkpoint(TRUNCATE)`)
	return pinned, cmp.Or(setBusyTimeout(conn, busyTimeout), err)
}

func setBusyTimeout(conn *Statements, timeout time.Duration) error {
	_, err := conn.Exec(fmt.Sprint(`PRAGMA busy_timeout = `, timeout.Milliseconds()))
	return err
}
