package main

import (
	"context"
	"log/slog"
	"math"
	"sync/atomic"
	"time"

	"github.com/VictoriaMetrics/metrics"

	"fourinarow/db"
)

// upkeepInterval is short, since a ticker stands still while a laptop sleeps.
const upkeepInterval = 10 * time.Minute

// keepUp maintains the database, and backs it up if backups is not nil, until the context ends.
func keepUp(ctx context.Context, store *db.Store, backups *dailyBackups) {
	for tick := time.Tick(upkeepInterval); ; {
		if backups != nil {
			backups.run(ctx, store)
		}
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

type dailyBackups struct {
	folder   string
	latest   atomic.Pointer[time.Time]
	failures *metrics.Counter
}

func newDailyBackups(folder string, set *metrics.Set) *dailyBackups {
	b := &dailyBackups{folder: folder, failures: set.NewCounter("fourinarow_backup_failures_total")}
	set.NewGauge("fourinarow_backup_age_seconds", func() float64 {
		if latest := b.latest.Load(); latest != nil {
			return time.Since(*latest).Seconds()
		}
		return math.Inf(1) // so that an alert on the age also fires if there has never been one
	})
	return b
}

func (b *dailyBackups) run(ctx context.Context, store *db.Store) {
	latest, err := store.BackupDaily(ctx, b.folder, time.Now())
	if !latest.IsZero() {
		b.latest.Store(&latest)
	}
	if err != nil && ctx.Err() == nil {
		slog.Error("the daily backup failed, and will be tried again", "folder", b.folder, "error", err)
		b.failures.Inc()
	}
}
