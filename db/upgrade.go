package db

import (
	"context"
	"database/sql"
	"fmt"
	"log/slog"
	"os"

	"fourinarow/db/internal/sqlite"
)

// prepare checks a file and brings its schema up to date. It returns the name of the copy from before an upgrade.
func prepare(ctx context.Context, file *sqlite.File) (kept string, err error) {
	if err := setForeignLogAside(ctx, file); err != nil {
		return "", err
	}
	var version int64
	err = read(file.Path, readOnly, func(pool *sql.DB) (err error) {
		if version, err = schemaVersion(ctx, pool); err != nil || version == 0 {
			return err
		}
		return checkSchema(ctx, pool, version)
	})
	if err != nil {
		return "", err
	}
	if changed, err := file.Restrict(); err != nil {
		slog.Warn("other users can read the database, which holds the key to every player's cookie", "error", err)
	} else if changed && version > 0 {
		slog.Warn("other users could read the database, so it is now for its owner only", "file", file.Path)
	}
	if version == latestVersion() {
		return "", nil
	}
	if kept, err = upgrade(ctx, file, version); err != nil && version > 0 {
		err = fmt.Errorf("it was not upgraded, and the earlier version can still use it: %w", err)
	}
	return kept, err
}

// upgrade migrates a copy, which takes the file's place only when every step has succeeded.
func upgrade(ctx context.Context, file *sqlite.File, version int64) (kept string, err error) {
	if err := file.CheckUnused(ctx); err != nil {
		return "", err
	}
	kept, err = file.Replace(sqlite.BeforeUpgrade, func(partial string) error {
		err := read(file.Path, readOnly, func(pool *sql.DB) error {
			if err := sqlite.CheckIntegrity(ctx, pool); err != nil {
				return err
			}
			return sqlite.Copy(ctx, pool, partial)
		})
		if err != nil {
			return err
		}
		pool, err := sqlite.ConnectPartial(partial)
		if err != nil {
			return err
		}
		defer pool.Close()
		return migrate(ctx, pool, latestVersion())
	})
	if version == 0 && kept != "" { // a first start that was cut short left nothing worth keeping
		return "", os.Remove(kept)
	}
	return kept, err
}

// setForeignLogAside touches nothing if the file is another program's.
func setForeignLogAside(ctx context.Context, file *sqlite.File) error {
	if foreign, err := sqlite.HasForeignLog(file.Path); err != nil || !foreign {
		return err
	}
	err := read(file.Path, withoutLog, func(pool *sql.DB) error {
		_, err := schemaVersion(ctx, pool)
		return err
	})
	if err != nil {
		return err
	}
	aside, err := file.SetLogAside()
	if err == nil {
		slog.Warn("the write-ahead log was written for another database file, so it was set aside and not applied", "file", aside)
	}
	return err
}

// The ways to read a file.
const (
	readOnly   = "mode=ro"
	withoutLog = "mode=ro&immutable=1" // and without locks, so only for a file that nothing writes
)

func read(path, how string, use func(*sql.DB) error) error {
	pool, err := sqlite.Connect(path, how)
	if err != nil {
		return err
	}
	defer pool.Close()
	return sqlite.AddRemedy(use(pool))
}
