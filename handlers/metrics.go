package handlers

import (
	"cmp"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/VictoriaMetrics/metrics"
	"github.com/labstack/echo/v4"
)

// latencyBounds are in seconds.
var latencyBounds = []float64{0.005, 0.025, 0.1, 0.25, 1, 2.5, 10}

// measure counts requests, open streams and waiting searches.
// Each label comes from a fixed list, so none holds anything that a visitor sent.
func (s *Server) measure(set *metrics.Set) echo.MiddlewareFunc {
	set.NewGauge("fourinarow_searches_waiting", func() float64 { return float64(s.scheduler.Waiting()) })
	streams := set.NewGauge("fourinarow_streams", nil)
	latency := set.NewPrometheusHistogramExt("fourinarow_request_duration_seconds", latencyBounds)
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			start, response, streaming := time.Now(), c.Response(), false
			response.Before(func() { // so a stream counts when it opens, and its length is no latency
				method := c.Request().Method
				if method != http.MethodGet && method != http.MethodPost && method != http.MethodHead {
					method = "other"
				}
				latency.UpdateDuration(start)
				set.GetOrCreateCounter(fmt.Sprintf(`fourinarow_requests_total{method=%q,route=%q,status="%d"}`,
					method, cmp.Or(c.Path(), "none"), response.Status)).Inc()
				if streaming = strings.HasPrefix(response.Header().Get(echo.HeaderContentType), "text/event-stream"); streaming {
					streams.Inc()
				}
			})
			defer func() {
				if streaming {
					streams.Dec()
				}
			}()
			return next(c)
		}
	}
}
