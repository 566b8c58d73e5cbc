package main

import (
	"errors"
	"net"
	"net/netip"
	"net/url"
	"strings"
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
func listeningURLs(listening net.Addr) (local, network string) {
	at, _ := netip.ParseAddrPort(listening.String()) // it is a TCP address
	urlOf := func(ip netip.Addr) string { return "http://" + netip.AddrPortFrom(ip, at.Port()).String() }
	if !at.Addr().IsUnspecified() {
		return urlOf(at.Addr()), ""
	}
	interfaces, _ := net.InterfaceAddrs() // without them there is only the local address
	for _, address := range interfaces {
		if prefix, err := netip.ParsePrefix(address.String()); err == nil && prefix.Addr().Is4() && prefix.Addr().IsPrivate() {
			network = urlOf(prefix.Addr())
			break
		}
	}
	return urlOf(netip.AddrFrom4([4]byte{127, 0, 0, 1})), network
}
