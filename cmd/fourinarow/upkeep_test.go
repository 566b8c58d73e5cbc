package main

import (
	"context"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"github.com/VictoriaMetrics/metrics"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/db"
)

func TestARunningServerBacksUpEachDayAndRemovesWhatHasExpired(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { // whose clock starts at midnight
		database, folder := filepath.Join(t.TempDir(), "game.db"), t.TempDir()
		kept := database + ".before-upgrade-" + time.Now().UTC().Add(time.Hour-db.KeepFor).Format("20060102T150405Z")
		require.NoError(t, os.WriteFile(kept, nil, 0o600))
		store, err := db.Open(t.Context(), database)
		require.NoError(t, err)
		defer store.Close()
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		go keepUp(ctx, store, newDailyBackups(folder, metrics.NewSet()))

		for _, want := range []int{1, 2, 3} {
			synctest.Wait()
			copies, err := os.ReadDir(folder)
			require.NoError(t, err)
			assert.Len(t, copies, want)
			_, err = os.Stat(kept)
			assert.Equal(t, want == 1, err == nil, "the copy from before the upgrade is there")
			time.Sleep(24 * time.Hour)
		}
		synctest.Wait()
	})
}
