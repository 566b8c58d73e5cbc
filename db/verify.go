package db

import (
	"context"
	"fmt"

	"fourinarow/db/internal/sqlite"
)

// Verify reads the whole database at path, even while a server writes, and fails if any of it is damaged.
func Verify(ctx context.Context, path string) error {
	if _, err := schemaVersion(ctx, path); err != nil {
		return err
	}
	pool, err := sqlite.Connect(path, "mode=ro")
	if err != nil {
		return err
	}
	defer pool.Close()
	var verdict string
	if err := pool.QueryRowContext(ctx, `PRAGMA integrity_check(1)`).Scan(&verdict); err != nil {
		verdict = err.Error()
	}
	if verdict != "ok" && ctx.Err() == nil {
		return fmt.Errorf("it is damaged: %s", verdict)
	}
	return ctx.Err()
}
