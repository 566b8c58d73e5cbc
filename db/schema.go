package db

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"sync"

	"github.com/pressly/goose/v3"

	"fourinarow/migrations"
)

var errNotOurs = errors.New("it is not a Four in a Row database")

// migrationFiles is a variable so that a test can add a step that fails.
var migrationFiles fs.FS = migrations.Files

// latestVersion is the number of the last migration.
func latestVersion() int64 {
	names, _ := fs.Glob(migrationFiles, "*.sql") // the pattern is valid
	version, _ := goose.NumericComponent(slices.Max(names))
	return version
}

func migrate(ctx context.Context, pool *sql.DB, version int64) error {
	steps, err := goose.NewProvider(goose.DialectSQLite3, pool, migrationFiles)
	if err == nil {
		_, err = steps.UpTo(ctx, version)
	}
	return err
}

// schemaVersion is 0 for an empty database.
func schemaVersion(ctx context.Context, pool *sql.DB) (version int64, err error) {
	var versioned, others, ours int
	err = pool.QueryRowContext(ctx, `
		SELECT count(*) FILTER (WHERE name = 'goose_db_version'),
		       count(*) FILTER (WHERE name NOT IN ('goose_db_version', 'sqlite_sequence')),
		       count(*) FILTER (WHERE name IN ('solved_puzzles', 'invitations_by_age'))
		FROM sqlite_schema`).Scan(&versioned, &others, &ours)
	switch {
	case err != nil:
		return 0, err
	case others == 0:
		return 0, nil
	case versioned == 0 || ours == 0:
		return 0, errNotOurs
	}
	if err := pool.QueryRowContext(ctx, `SELECT max(version_id) FROM goose_db_version`).Scan(&version); err != nil {
		return 0, fmt.Errorf("its schema is damaged: %w", err)
	}
	return version, nil
}

// checkSchema fails if the database is from a newer version, or lacks anything
// that the migrations up to its version make. That then shows at start and not in play.
func checkSchema(ctx context.Context, pool *sql.DB, version int64) error {
	if latest := latestVersion(); version > latest {
		return fmt.Errorf("it was written by a newer version of this program (schema %d, and this one knows %d)", version, latest)
	}
	want, err := expectedSchema(ctx, version)
	if err != nil {
		return err
	}
	have, err := describeSchema(ctx, pool)
	if err != nil {
		return err
	}
	for _, part := range want {
		if !slices.Contains(have, part) {
			return fmt.Errorf("its schema is damaged: the %s is missing", part)
		}
	}
	return nil
}

var expectedSchemas sync.Map // of []string, by version

// expectedSchema runs the migrations on a database in memory.
func expectedSchema(ctx context.Context, version int64) ([]string, error) {
	if parts, ok := expectedSchemas.Load(version); ok {
		return parts.([]string), nil
	}
	pool, err := sql.Open("sqlite", ":memory:")
	if err != nil {
		return nil, err
	}
	defer pool.Close()
	pool.SetMaxOpenConns(1) // another connection would be another database
	if err := migrate(ctx, pool, version); err != nil {
		return nil, err
	}
	parts, err := describeSchema(ctx, pool)
	if err == nil {
		expectedSchemas.Store(version, parts)
	}
	return parts, err
}

// describeSchema names every table, column, index, view and trigger, the tables first.
func describeSchema(ctx context.Context, pool *sql.DB) ([]string, error) {
	return queryOnce(ctx, pool, `
		SELECT type || ' ' || name FROM sqlite_schema WHERE name NOT LIKE 'sqlite%'
		UNION SELECT 'column ' || t.name || '.' || c.name FROM sqlite_schema t, pragma_table_xinfo(t.name) c WHERE t.type = 'table'
		ORDER BY 1 DESC`)
}

// queryOnce reads a column of text with a statement that is not kept. Only the start, and no request, may scan a table with it.
func queryOnce(ctx context.Context, pool *sql.DB, query string) (values []string, err error) {
	rows, err := pool.QueryContext(ctx, query)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		var value string
		if err := rows.Scan(&value); err != nil {
			return nil, err
		}
		values = append(values, value)
	}
	return values, rows.Err()
}
