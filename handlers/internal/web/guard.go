package web

import (
	"context"
	"fmt"
	"log/slog"
	"maps"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"
)

var securityHeaders = http.Header{
	"Content-Security-Policy":      {"default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"},
	"Cross-Origin-Resource-Policy": {"same-origin"},
	"Permissions-Policy":           {"camera=(), microphone=(), geolocation=()"},
	// With no-referrer, browsers would send no Origin, which is all that guards a POST on plain http.
	"Referrer-Policy":        {"same-origin"},
	"X-Content-Type-Options": {"nosniff"},
	"X-Frame-Options":        {"DENY"},
	"Cache-Control":          {"no-store"},
}

// Install sets up the guards and the handling of errors.
func (g *Gateway) Install(e *echo.Echo) error {
	e.HTTPErrorHandler = g.handleError
	e.IPExtractor = g.clientIP
	e.SchemeExtractor = g.scheme

	origins := http.NewCrossOriginProtection()
	if g.options.PublicURL != "" {
		if err := origins.AddTrustedOrigin(g.options.PublicURL); err != nil {
			return err
		}
	}
	e.Pre(middleware.RemoveTrailingSlash())
	e.Use(
		g.logRequests,
		middleware.RecoverWithConfig(middleware.RecoverConfig{
			DisableStackAll: true, DisableErrorHandler: true,
			LogErrorFunc: func(_ echo.Context, err error, stack []byte) error { return fmt.Errorf("panic: %w\n%s", err, stack) },
		}),
		setHeaders,
		refuseCrossSite(origins),
		middleware.BodyLimit("16K"),
	)
	return nil
}

func setHeaders(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		header := c.Response().Header()
		maps.Copy(header, securityHeaders)
		if c.Scheme() == "https" {
			header.Set("Strict-Transport-Security", "max-age=31536000")
			header.Set("Cross-Origin-Opener-Policy", "same-origin") // browsers complain of it on plain http
		}
		return next(c)
	}
}

func refuseCrossSite(origins *http.CrossOriginProtection) echo.MiddlewareFunc {
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			if origins.Check(c.Request()) != nil {
				return echo.ErrForbidden
			}
			return next(c)
		}
	}
}

// logRequests names the route and never the address, which may be a match's secret link.
func (g *Gateway) logRequests(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if !g.Log.Enabled(context.Background(), slog.LevelDebug) {
			return next(c)
		}
		start := time.Now()
		if err := next(c); err != nil {
			c.Error(err)
		}
		g.Log.Debug("request", "method", c.Request().Method, "route", c.Path(), "status", c.Response().Status, "took", time.Since(start))
		return nil
	}
}
