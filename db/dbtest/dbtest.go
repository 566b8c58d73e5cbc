// Package dbtest gives tests a database without the cost of migrating one each.
package dbtest

import (
	"context"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"fourinarow/db"
)

// New writes an empty database with the whole schema into a temporary folder, and returns its path.
// It holds no secrets, so each copy makes its own when it is opened.
func New(t testing.TB) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "game.db")
	content, err := migrated()
	if err == nil {
		err = os.WriteFile(path, content, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	return path
}

var migrated = sync.OnceValues(func() ([]byte, error) {
	folder, err := os.MkdirTemp("", "dbtest")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	path := filepath.Join(folder, "empty.db")
	store, err := db.Open(context.Background(), path)
	if err != nil {
		return nil, err
	}
	if err := store.Close(); err != nil {
		return nil, err
	}
	pool, err := sql.Open("sqlite", path)
	if err != nil {
		return nil, err
	}
	_, err = pool.Exec(`DELETE FROM secrets`)
	if err := errors.Join(err, pool.Close()); err != nil {
		return nil, err
	}
	return os.ReadFile(path)
})
