package handlers

import (
	"context"
	"fmt"
	"log/slog"
	"maps"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"strings"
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

// guard sets up what every request passes through.
func (g *gateway) guard(e *echo.Echo) error {
	trust := []echo.TrustOption{echo.TrustLoopback(false), echo.TrustLinkLocal(false), echo.TrustPrivateNet(false)}
	for _, proxy := range g.options.TrustedProxies {
		mask := net.CIDRMask(proxy.Bits(), proxy.Addr().BitLen())
		trust = append(trust, echo.TrustIPRange(&net.IPNet{IP: proxy.Masked().Addr().AsSlice(), Mask: mask}))
	}
	e.IPExtractor = echo.ExtractIPFromXFFHeader(trust...)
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

func (g *gateway) scheme(r *http.Request) string {
	if r.TLS != nil || g.options.PublicURL == "https://"+r.Host {
		return "https"
	}
	if strings.EqualFold(r.Header.Get(echo.HeaderXForwardedProto), "https") {
		peer, _ := netip.ParseAddrPort(r.RemoteAddr) // an invalid address is in no prefix
		if g.trusts(peer.Addr()) {
			return "https"
		}
	}
	return "http"
}

func (g *gateway) trusts(peer netip.Addr) bool {
	return slices.ContainsFunc(g.options.TrustedProxies, func(p netip.Prefix) bool { return p.Contains(peer.Unmap()) })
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
func (g *gateway) logRequests(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if !g.log.Enabled(context.Background(), slog.LevelDebug) {
			return next(c)
		}
		start := time.Now()
		if err := next(c); err != nil {
			c.Error(err)
		}
		g.log.Debug("request", "method", c.Request().Method, "route", c.Path(), "status", c.Response().Status, "took", time.Since(start))
		return nil
	}
}
