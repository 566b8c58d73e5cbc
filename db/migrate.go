package db

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"

	"github.com/pressly/goose/v3"

	"fourinarow/db/internal/sqlite"
	"fourinarow/migrations"
)

// migrate reads the schema's version without writing, and only then applies the missing steps.
func migrate(ctx context.Context, path string) error {
	current, err := schemaVersion(ctx, path)
	if err != nil {
		return err
	}
	pool, err := sqlite.Connect(path, sqlite.WriterOptions)
	if err != nil {
		return err
	}
	defer pool.Close()
	steps, err := goose.NewProvider(goose.DialectSQLite3, pool, migrations.Files)
	if err != nil {
		return err
	}
	sources := steps.ListSources()
	switch latest := sources[len(sources)-1].Version; {
	case current > latest:
		return fmt.Errorf("it was written by a newer version of this program (schema %d, and this one knows %d)", current, latest)
	case current < latest:
		if _, err := steps.Up(ctx); err != nil {
			return err
		}
	}
	return checkTables(ctx, path)
}

// schemaVersion is 0 for an empty database.
func schemaVersion(ctx context.Context, path string) (version int64, err error) {
	if file, err := os.Stat(path); err != nil {
		return 0, err
	} else if file.Size() == 1 {
		return 0, errors.New("file is not a database") // SQLite would take it for an empty one
	}
	pool, err := sqlite.Connect(path, "mode=ro")
	if err != nil {
		return 0, err
	}
	defer pool.Close()

	var versioned, others, ours int
	err = pool.QueryRowContext(ctx, `
		SELECT count(*) FILTER (WHERE name = 'goose_db_version'),
		       count(*) FILTER (WHERE name NOT IN ('goose_db_version', 'sqlite_sequence')),
		       count(*) FILTER (WHERE name = 'solved_puzzles')
		FROM sqlite_schema`).Scan(&versioned, &others, &ours)
	switch {
	case err != nil:
		return 0, err
	case others == 0:
		return 0, nil
	case versioned == 0 || ours == 0:
		return 0, errors.New("it is not a Four in a Row database")
	}
	if err := pool.QueryRowContext(ctx, `SELECT max(version_id) FROM goose_db_version`).Scan(&version); err != nil {
		return 0, damaged(err)
	}
	return version, nil
}

// checkTables fails if a table or column is missing, so that it shows at start and not in play.
func checkTables(ctx context.Context, path string) error {
	pool, err := sqlite.Connect(path, "mode=ro")
	if err != nil {
		return err
	}
	defer pool.Close()
	for _, query := range []string{selectPlayer, selectEntry, selectMatch, selectSolved, selectKey, selectFinished, selectLearner, selectCard, selectJudged} {
		if err := pool.QueryRowContext(ctx, query+` LIMIT 0`).Scan(); !errors.Is(err, sql.ErrNoRows) {
			return damaged(err)
		}
	}
	return nil
}

func damaged(err error) error { return fmt.Errorf("its schema is damaged: %w", err) }
