package db

import (
	"context"
	"database/sql"
	"errors"
	"strings"
	"sync"
	"sync/atomic"
)

// queries runs SQL on a pool or on one connection, and prepares each statement once.
// Every statement is a short indexed one, so none takes a context.
// Failures are [ErrUnavailable].
type queries struct {
	source   preparer
	prepared sync.Map              // of *sql.Stmt, by its text
	damage   atomic.Pointer[error] // the first that any statement has met
}

type preparer interface {
	PrepareContext(ctx context.Context, query string) (*sql.Stmt, error)
}

func newQueries(source preparer) *queries { return &queries{source: source} }

func (q *queries) statement(query string) (*sql.Stmt, error) {
	if stmt, ok := q.prepared.Load(query); ok {
		return stmt.(*sql.Stmt), nil
	}
	stmt, err := q.source.PrepareContext(context.Background(), query)
	if err != nil {
		return nil, q.failure(err)
	}
	kept, raced := q.prepared.LoadOrStore(query, stmt)
	if raced {
		defer stmt.Close()
	}
	return kept.(*sql.Stmt), nil
}

func (q *queries) failure(cause error) error {
	if cause == nil {
		return nil
	}
	err := unavailable(cause)
	if errors.Is(err, ErrDamaged) {
		q.damage.CompareAndSwap(nil, &err)
	}
	return err
}

func (q *queries) exec(query string, args ...any) error {
	_, err := q.change(query, args...)
	return err
}

// change is exec, and counts the rows that the statement itself changed.
func (q *queries) change(query string, args ...any) (rows int64, err error) {
	stmt, err := q.statement(query) //nolint:sqlclosecheck // kept until close
	if err != nil {
		return 0, err
	}
	result, err := stmt.Exec(args...)
	if err == nil {
		rows, err = result.RowsAffected()
	}
	return rows, q.failure(err)
}

// row scans the first row into the fields, or fails with [ErrNotFound].
func (q *queries) row(fields []any, query string, args ...any) error {
	stmt, err := q.statement(query) //nolint:sqlclosecheck // kept until close
	if err != nil {
		return err
	}
	err = stmt.QueryRow(args...).Scan(fields...)
	if errors.Is(err, sql.ErrNoRows) {
		return ErrNotFound
	}
	return q.failure(err)
}

// list scans every row into the fields of a new T.
func list[T any](q *queries, fields func(*T) []any, query string, args ...any) ([]T, error) {
	stmt, err := q.statement(query) //nolint:sqlclosecheck // kept until close
	if err != nil {
		return nil, err
	}
	rows, err := stmt.Query(args...)
	if err != nil {
		return nil, q.failure(err)
	}
	defer rows.Close()
	var all []T
	for rows.Next() {
		var next T
		if err := rows.Scan(fields(&next)...); err != nil {
			return nil, q.failure(err)
		}
		all = append(all, next)
	}
	return all, q.failure(rows.Err())
}

func (q *queries) close() (err error) {
	for _, stmt := range q.prepared.Range {
		err = errors.Join(err, stmt.(*sql.Stmt).Close())
	}
	return err
}

// slots is a placeholder for each of the comma-separated columns.
func slots(columns string) string { return "?" + strings.Repeat(", ?", strings.Count(columns, ",")) }
