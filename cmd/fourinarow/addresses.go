package main

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"net"
	"net/netip"
	"net/url"
	"os"
	"slices"
	"strings"

	"github.com/libp2p/go-netroute"
	"golang.org/x/net/idna"

	"fourinarow/db"
)

// parseOrigin reads a URL that has a scheme and a host, and nothing more.
func parseOrigin(text string) (string, error) {
	u, err := url.Parse(text)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" {
		return "", errors.New("write it like https://four.example")
	}
	if strings.Trim(u.Path, "/") != "" || u.RawQuery != "" || u.Fragment != "" || u.User != nil {
		return "", errors.New("the game needs a host name of its own, with nothing after it")
	}
	usualPort := map[string]string{"http": ":80", "https": ":443"}[u.Scheme] // browsers leave it out
	return u.Scheme + "://" + strings.TrimSuffix(strings.ToLower(u.Host), usualPort), nil
}

// parseDomain reads a host name, and gives it as a certificate has it.
func parseDomain(text string) (string, error) {
	name, err := idna.Lookup.ToASCII(strings.TrimSuffix(text, "."))
	labels := strings.Split(name, ".")
	if err != nil || len(labels) < 2 || slices.Contains(labels, "") || net.ParseIP(name) != nil {
		return "", errors.New("write one host name alone, like four.example")
	}
	return name, nil
}

// parsePrefixes reads addresses and ranges, such as "127.0.0.1, 10.0.0.0/8".
func parsePrefixes(text string) ([]netip.Prefix, error) {
	var prefixes []netip.Prefix
	for field := range strings.FieldsSeq(strings.ReplaceAll(text, ",", " ")) {
		prefix, err := netip.ParsePrefix(field)
		if addr, notAddr := netip.ParseAddr(field); notAddr == nil {
			prefix = netip.PrefixFrom(addr.Unmap(), addr.Unmap().BitLen())
		} else if err != nil {
			return nil, errors.New("write addresses or ranges, like 127.0.0.1 or 10.0.0.0/8")
		}
		prefixes = append(prefixes, prefix)
	}
	return prefixes, nil
}

// listeningURLs is where a browser on this machine finds the listener, and where one on
// the home network does if it listens on every interface.
func listeningURLs(scheme string, listening net.Addr) (local, network string) {
	at, _ := netip.ParseAddrPort(listening.String()) // it is a TCP address
	urlOf := func(ip netip.Addr) string { return scheme + "://" + netip.AddrPortFrom(ip, at.Port()).String() }
	if !at.Addr().IsUnspecified() {
		return urlOf(at.Addr()), ""
	}
	if ip := networkAddress(); ip.IsValid() {
		network = urlOf(ip)
	}
	return urlOf(netip.AddrFrom4([4]byte{127, 0, 0, 1})), network
}

// networkAddress is this machine's IPv4 address on the default route. On a network with no way out it
// is the first private address of an interface that is connected. A container's own is of use to nobody.
func networkAddress() netip.Addr {
	if os.Getenv("container") != "" {
		return netip.Addr{}
	}
	if routes, err := netroute.New(); err == nil {
		// Only the default route leads to an address that is reserved for examples. Nothing is sent there.
		if link, _, source, err := routes.Route(net.IPv4(198, 51, 100, 1)); err == nil && isConnected(*link) {
			if ip, _ := netip.AddrFromSlice(source.To4()); ip.IsGlobalUnicast() {
				return ip
			}
		}
	}
	links, _ := net.Interfaces() // without them there is only the local address
	for _, link := range links {
		addresses, _ := link.Addrs()
		for _, address := range addresses {
			if prefix, _ := netip.ParsePrefix(address.String()); isConnected(link) && prefix.Addr().Is4() && prefix.Addr().IsPrivate() {
				return prefix.Addr()
			}
		}
	}
	return netip.Addr{}
}

func isConnected(link net.Interface) bool {
	return link.Flags&(net.FlagUp|net.FlagRunning) == net.FlagUp|net.FlagRunning
}

// warnOfNewAddress logs if other machines now find the server at another address than last time.
func warnOfNewAddress(ctx context.Context, store *db.Store, local, network string) {
	now := cmp.Or(network, local)
	if ip, _ := netip.ParseAddr(hostname(now)); ip.IsLoopback() {
		return
	}
	before, err := store.SwapNetworkURL(ctx, now)
	if err == nil && before != "" && hostname(before) != hostname(now) { // a cookie is sent to any port
		slog.Warn("the server's address has changed, and browsers know their players only at the old one", "before", before, "now", now,
			"remedy", "reserve the old address for this machine in the router, or have players enter their recovery keys")
	}
}

func hostname(origin string) string {
	u, err := url.Parse(origin)
	if err != nil {
		return ""
	}
	return u.Hostname()
}
