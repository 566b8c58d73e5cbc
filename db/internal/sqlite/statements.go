package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"sync"
	"sync/atomic"
)

// Statements runs SQL on a pool or on one connection, and prepares each statement once.
// Every statement is a short indexed one, so none takes a context. Failures are [ErrUnavailable].
type Statements struct {
	source   Source
	prepared sync.Map // of *sql.Stmt, by its text
	damage   atomic.Pointer[error]
}

// Source is a [*sql.DB] or a [*sql.Conn].
type Source interface {
	PrepareContext(ctx context.Context, query string) (*sql.Stmt, error)
	Close() error
}

// NewStatements takes over the source.
func NewStatements(source Source) *Statements { return &Statements{source: source} }

// Exec runs a statement, and counts the rows that the statement itself changed.
func (s *Statements) Exec(query string, args ...any) (rows int64, err error) {
	stmt, err := s.prepare(query) //nolint:sqlclosecheck // kept until Close
	if err != nil {
		return 0, err
	}
	result, err := stmt.Exec(args...)
	if err == nil {
		rows, err = result.RowsAffected()
	}
	return rows, s.record(err)
}

// Row scans the first row into the fields, or fails with [ErrNotFound].
func (s *Statements) Row(fields []any, query string, args ...any) error {
	stmt, err := s.prepare(query) //nolint:sqlclosecheck // kept until Close
	if err != nil {
		return err
	}
	err = stmt.QueryRow(args...).Scan(fields...)
	if errors.Is(err, sql.ErrNoRows) {
		return ErrNotFound
	}
	return s.record(err)
}

// Rows scans each row into the fields that next returns for it.
func (s *Statements) Rows(next func() []any, query string, args ...any) error {
	stmt, err := s.prepare(query) //nolint:sqlclosecheck // kept until Close
	if err != nil {
		return err
	}
	rows, err := stmt.Query(args...)
	if err != nil {
		return s.record(err)
	}
	defer rows.Close()
	for rows.Next() {
		if err := rows.Scan(next()...); err != nil {
			return s.record(err)
		}
	}
	return s.record(rows.Err())
}

// Damage is the first [ErrDamaged] that any statement has met, or nil.
func (s *Statements) Damage() error {
	if err := s.damage.Load(); err != nil {
		return *err
	}
	return nil
}

// Prepared is the text of every statement that has been run.
func (s *Statements) Prepared() (queries []string) {
	for query := range s.prepared.Range {
		queries = append(queries, query.(string))
	}
	return queries
}

// Close closes the statements and their pool or connection.
func (s *Statements) Close() (err error) {
	for _, stmt := range s.prepared.Range {
		err = errors.Join(err, stmt.(*sql.Stmt).Close())
	}
	return errors.Join(err, s.source.Close())
}

func (s *Statements) prepare(query string) (*sql.Stmt, error) {
	if stmt, ok := s.prepared.Load(query); ok {
		return stmt.(*sql.Stmt), nil
	}
	stmt, err := s.source.PrepareContext(context.Background(), query)
	if err != nil {
		return nil, s.record(err)
	}
	kept, raced := s.prepared.LoadOrStore(query, stmt)
	if raced {
		defer stmt.Close()
	}
	return kept.(*sql.Stmt), nil
}

// record classifies an error of the driver, and remembers damage.
func (s *Statements) record(cause error) error {
	if cause == nil {
		return nil
	}
	err := Classify(cause)
	if errors.Is(err, ErrDamaged) {
		s.damage.CompareAndSwap(nil, &err)
	}
	return err
}
