package db

import (
	"context"
	"strings"

	"fourinarow/db/internal/sqlite"
)

var (
	// ErrNotFound marks a match or history entry that does not exist.
	ErrNotFound = sqlite.ErrNotFound
	// ErrUnavailable marks a failure of the database itself, such as a full disk.
	ErrUnavailable = sqlite.ErrUnavailable
	// ErrBusy is the [ErrUnavailable] that passes: another program holds the lock. Nothing was written.
	ErrBusy = sqlite.ErrBusy
	// ErrDamaged is the [ErrUnavailable] that stays: part of the file is not what was written there.
	ErrDamaged = sqlite.ErrDamaged
)

// queries is the receiver of the queries that run both in a transaction and outside one.
type queries struct{ *sqlite.Statements }

// transaction is the receiver of the statements that write.
type transaction struct {
	*queries
	writer  *sqlite.Writer
	present func(link, id string) bool // see [Store.SetPresence]
}

// writer hands each job the transaction that it runs in.
type writer struct {
	*sqlite.Writer
	tx *transaction
}

// do has the contract of [sqlite.Writer.Do].
func (w *writer) do(ctx context.Context, run func(*transaction) error) error {
	return w.Do(ctx, func() error { return run(w.tx) })
}

func (q *queries) exec(query string, args ...any) error {
	_, err := q.Exec(query, args...)
	return err
}

// change is exec, and counts the rows that the statement itself changed.
func (q *queries) change(query string, args ...any) (rows int64, err error) {
	return q.Exec(query, args...)
}

// row scans the first row into the fields, or fails with [ErrNotFound].
func (q *queries) row(fields []any, query string, args ...any) error {
	return q.Row(fields, query, args...)
}

// list scans every row into the fields of a new T.
func list[T any](q *queries, fields func(*T) []any, query string, args ...any) (all []T, err error) {
	err = q.Rows(func() []any {
		all = append(all, *new(T))
		return fields(&all[len(all)-1])
	}, query, args...)
	if err != nil {
		return nil, err
	}
	return all, nil
}

// slots is a placeholder for each of the comma-separated columns.
func slots(columns string) string { return "?" + strings.Repeat(", ?", strings.Count(columns, ",")) }
