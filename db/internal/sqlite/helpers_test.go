package sqlite

import (
	"context"
	"errors"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

const (
	createCounters = `CREATE TABLE IF NOT EXISTS counters (name TEXT PRIMARY KEY, n INTEGER NOT NULL, padding BLOB)`
	incrementSQL   = `INSERT INTO counters (name, n) VALUES (?, 1) ON CONFLICT DO UPDATE SET n = n + 1`
)

// counters is an open database with one table.
type counters struct {
	*Writer
	t       *testing.T
	path    string
	readers *Statements
}

func newCounters(t *testing.T) *counters {
	return openCounters(t, filepath.Join(t.TempDir(), "test.db"))
}

func openCounters(t *testing.T, path string) *counters {
	t.Helper()
	writer, err := StartWriter(t.Context(), path)
	require.NoError(t, err)
	readers, err := OpenReaders(path)
	require.NoError(t, err)
	c := &counters{writer, t, path, NewStatements(readers)}
	t.Cleanup(c.close)
	require.NoError(t, c.exec(t.Context(), createCounters))
	return c
}

func (c *counters) close() { require.NoError(c.t, errors.Join(c.readers.Close(), c.Close())) }

func (c *counters) exec(ctx context.Context, query string, args ...any) error {
	return c.Do(ctx, func() error {
		_, err := c.Tx.Exec(query, args...)
		return err
	})
}

func (c *counters) increment(name string) error { return c.exec(c.t.Context(), incrementSQL, name) }

// count reads what has been committed.
func (c *counters) count(name string) (n int) {
	require.NoError(c.t, c.readers.Row([]any{&n}, `SELECT ifnull(sum(n), 0) FROM counters WHERE name = ?`, name))
	return n
}

// hold has another program open a transaction with that statement, and keep it open.
func (c *counters) hold(statement string) (release func()) {
	pool, err := Connect(c.path, "")
	require.NoError(c.t, err)
	c.t.Cleanup(func() { pool.Close() })
	other, err := pool.Begin()
	require.NoError(c.t, err)
	_, err = other.Exec(statement)
	require.NoError(c.t, err)
	return func() { require.NoError(c.t, other.Rollback()) }
}
