package web

import (
	"net/http"
	"net/netip"
	"regexp"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"
)

// Trusts reports whether the peer is one of the trusted proxies.
func (g *Gateway) Trusts(peer netip.Addr) bool {
	return slices.ContainsFunc(g.options.TrustedProxies, func(p netip.Prefix) bool { return p.Contains(peer.Unmap()) })
}

// clientIP follows X-Forwarded-For back from the peer, for as long as a trusted proxy vouches for the next address.
func (g *Gateway) clientIP(r *http.Request) string {
	client := parseHop(r.RemoteAddr)
	forwarded := strings.Join(r.Header.Values(echo.HeaderXForwardedFor), ",")
	if forwarded != "" && !g.Trusts(client) {
		g.proxyWarning.Do(func() {
			g.Log.Warn("a request was forwarded by a proxy that is not trusted, so all its visitors share one rate limit",
				"remedy", "if the proxy is yours, start the server with --trusted-proxy "+client.String())
		})
	}
	for _, text := range slices.Backward(strings.Split(forwarded, ",")) {
		hop := parseHop(text)
		if !g.Trusts(client) || !hop.IsValid() {
			break
		}
		client = hop
	}
	return client.String()
}

// parseHop reads an address with or without a port, or gives the zero address.
func parseHop(text string) netip.Addr {
	text = strings.TrimSpace(text)
	if withPort, err := netip.ParseAddrPort(text); err == nil {
		return withPort.Addr()
	}
	addr, _ := netip.ParseAddr(strings.Trim(text, "[]"))
	return addr
}

// forwardedHTTPS matches the first hop of an RFC 7239 Forwarded header.
var forwardedHTTPS = regexp.MustCompile(`(?i)^[^,]*\bproto="?https\b`)

// scheme believes a forwarded "https" from anybody: a client that lies only makes its own cookie and links stricter.
func (g *Gateway) scheme(r *http.Request) string {
	first, _, _ := strings.Cut(r.Header.Get(echo.HeaderXForwardedProto), ",")
	forwarded := strings.EqualFold(strings.TrimSpace(first), "https") || forwardedHTTPS.MatchString(r.Header.Get("Forwarded"))
	if forwarded || r.TLS != nil || g.options.PublicURL == "https://"+r.Host {
		return "https"
	}
	return "http"
}
