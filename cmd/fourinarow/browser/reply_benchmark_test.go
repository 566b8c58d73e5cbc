//go:build browser

package browser

import (
	"flag"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"

	"fourinarow/cmd/internal/process"
	"fourinarow/db"
	"fourinarow/db/dbtest"
	"fourinarow/handlers"
)

var against = flag.String("against", "", "another version's `binary`, for BenchmarkTapToReply to measure too")

// timeOneTurn starts a round against Normal, and gives the milliseconds from a tap
// until the computer's disc starts to fall. The player's disc has the whole way to go.
const timeOneTurn = `(async () => {
	const $ = (selector) => document.querySelector(selector);
	const pause = () => new Promise((resolve) => setTimeout(resolve, 20));
	$("#level-normal").checked = true;
	$("#new-round").click();
	do await pause(); while ($("[aria-busy], .htmx-request") || $("#game").dataset.moves);
	const start = performance.now();
	$("#c4").click();
	await new Promise((resolve) => addEventListener("animationstart", (event) =>
		event.animationName === "fall" && event.target.matches(".gold") && resolve()));
	return performance.now() - start;
})()`

// BenchmarkTapToReply reports the median time of a turn, with each request delayed as on a slow network.
func BenchmarkTapToReply(b *testing.B) {
	store, err := db.Open(b.Context(), dbtest.New(b))
	require.NoError(b, err)
	defer store.Close()
	game, err := handlers.New(store, handlers.Options{})
	require.NoError(b, err)
	defer game.Close()
	benchmarkTurns(b, "this", game)

	if *against != "" {
		other, err := process.Start(exec.Command(*against, "--addr", process.AnyLoopbackPort, "--db", filepath.Join(b.TempDir(), "other.db")))
		require.NoError(b, err)
		defer other.Kill()
		benchmarkTurns(b, "other", httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: other.Addr.String()}))
	}
}

func benchmarkTurns(b *testing.B, name string, game http.Handler) {
	for _, delay := range []time.Duration{0, 150 * time.Millisecond, 400 * time.Millisecond} {
		b.Run(fmt.Sprint(name, "/", delay), func(b *testing.B) {
			server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				if r.Method == http.MethodPost {
					time.Sleep(delay)
				}
				game.ServeHTTP(w, r)
			}))
			defer server.Close()
			ctx, cancel := chromedp.NewContext(chromium(b), chromedp.WithNewBrowserContext())
			defer cancel()
			address, err := url.Parse(server.URL)
			require.NoError(b, err)
			require.NoError(b, chromedp.Do(ctx, chromedp.Navigate("http://"+host+":"+address.Port())))

			var times []float64
			for b.Loop() {
				ms, err := chromedp.Run(ctx, chromedp.Evaluate[float64](timeOneTurn, chromedp.EvalAwaitPromise))
				require.NoError(b, err)
				times = append(times, ms)
			}
			slices.Sort(times)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(times[len(times)/2], "ms/turn")
		})
	}
}
