// Package sqlite runs one SQLite file for a server, and knows nothing of its tables.
//
// A pool of connections reads. One connection writes, and commits together the jobs that
// arrive during a commit. A job is answered only when its commit is on disk.
//
// Beside the file DB lie SQLite's DB-wal and DB-shm, DB-lock while a server has it, DB.partial-N
// while a copy is being written, and DB.REASON-TIME for what has been set aside.
package sqlite

import (
	"database/sql"
	"fmt"
	"net/url"
	"path/filepath"
	"strings"
	"time"
)

const (
	maxReaders = 4
	// busyTimeout is how long a statement waits for another program's lock.
	busyTimeout = 5 * time.Second
)

// Connect opens a plain pool. The options are the driver's, and apply to each new connection.
func Connect(path, options string) (*sql.DB, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	address := url.URL{
		Scheme:   "file",
		Path:     "/" + strings.TrimPrefix(filepath.ToSlash(absolute), "/"),
		RawQuery: fmt.Sprintf("_pragma=busy_timeout(%d)&%s", busyTimeout.Milliseconds(), options),
	}
	return sql.Open("sqlite", address.String())
}

// OpenReaders opens the pool that reads. It cannot write.
func OpenReaders(path string) (*sql.DB, error) {
	pool, err := Connect(path, "_pragma=query_only(1)")
	if err != nil {
		return nil, err
	}
	pool.SetMaxOpenConns(maxReaders)
	pool.SetMaxIdleConns(maxReaders)
	return pool, nil
}
