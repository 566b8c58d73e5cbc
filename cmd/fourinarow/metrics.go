package main

import (
	"context"
	"fmt"
	"net/http"

	"github.com/VictoriaMetrics/metrics"

	"fourinarow/db"
)

// serveMetrics adds the program's and the database's metrics to the set, and serves all of it at /metrics.
func serveMetrics(ctx context.Context, set *metrics.Set, store *db.Store) http.Handler {
	metrics.ExposeMetadata(true)
	set.NewGauge(fmt.Sprintf(`fourinarow_build_info{version=%q}`, version()), nil).Set(1)
	set.NewGauge("fourinarow_database_bytes", func() float64 { return float64(store.Size()) })
	countGames := func(ctx context.Context) {
		counts, err := store.CountGames(ctx)
		if err != nil {
			return // no game has been saved either, and /healthz tells
		}
		for mode, count := range map[string]int64{"computer": counts.Computer, "local": counts.TwoPlayers, "link": counts.ByLink} {
			set.GetOrCreateCounter(`fourinarow_games_total{mode="` + mode + `"}`).Set(uint64(count))
		}
	}
	countGames(ctx) // which starts the count

	mux := http.NewServeMux()
	mux.HandleFunc("GET /metrics", func(w http.ResponseWriter, r *http.Request) {
		countGames(r.Context())
		w.Header().Set("Content-Type", "text/plain; version=0.0.4; charset=utf-8")
		set.WritePrometheus(w)
	})
	return mux
}
