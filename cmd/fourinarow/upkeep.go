package main

import (
	"context"
	"log/slog"
	"time"

	"fourinarow/db"
)

// upkeepInterval is short, since a ticker stands still while a laptop sleeps.
const upkeepInterval = 10 * time.Minute

// keepUp does the database's upkeep until the context ends.
func keepUp(ctx context.Context, store *db.Store) {
	for tick := time.Tick(upkeepInterval); ; {
		select {
		case <-ctx.Done():
			return
		case <-tick:
		}
		if err := store.Maintain(ctx, time.Now()); err != nil && ctx.Err() == nil {
			slog.Error("the database's upkeep failed", "error", err)
		}
	}
}
