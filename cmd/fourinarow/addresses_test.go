package main

import (
	"fmt"
	"io"
	"net"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAPublicURLIsWrittenAsBrowsersSendIt(t *testing.T) {
	for text, want := range map[string]string{
		"https://four.example":       "https://four.example",
		"HTTPS://Four.Example/":      "https://four.example",
		"https://four.example:443":   "https://four.example",
		"http://four.example:80/":    "http://four.example",
		"http://four.example:443":    "http://four.example:443",
		"https://[2001:db8::1]:8443": "https://[2001:db8::1]:8443",
	} {
		got, err := parseOrigin(text)
		require.NoError(t, err)
		assert.Equal(t, want, got)
	}
	for _, text := range []string{"", "four.example", "ftp://four.example", "https://", "https://a.example/game", "https://a.example?x", "https://me@a.example"} {
		_, err := parseOrigin(text)
		assert.Error(t, err, text)
	}
}

func TestTrustedProxiesAreAddressesOrRanges(t *testing.T) {
	got, err := parsePrefixes("127.0.0.1, 10.0.0.0/8,::1 fd00::/8 ::ffff:192.0.2.1")
	require.NoError(t, err)
	assert.Equal(t, "[127.0.0.1/32 10.0.0.0/8 ::1/128 fd00::/8 192.0.2.1/32]", fmt.Sprint(got))
	for _, text := range []string{"localhost", "127.0.0.1:80", "10.0.0.0/33"} {
		_, err := parsePrefixes(text)
		assert.Error(t, err, text)
	}
}

func TestThePrintedAddressIsOneThatABrowserOpens(t *testing.T) {
	for ip, want := range map[string]string{"127.0.0.1": "127.0.0.1", "::1": "[::1]", "0.0.0.0": "127.0.0.1", "::": "127.0.0.1"} {
		listening := &net.TCPAddr{IP: net.ParseIP(ip), Port: 8080}
		local, network := listeningURLs("http", listening)
		assert.Equal(t, "http://"+want+":8080", local)
		if !listening.IP.IsUnspecified() {
			assert.Empty(t, network)
		}
	}
}

func TestADomainIsOneHostName(t *testing.T) {
	for text, want := range map[string]string{"four.example": "four.example", "Four.Example.": "four.example", "vier.bücher.example": "vier.xn--bcher-kva.example"} {
		got, err := parseDomain(text)
		require.NoError(t, err)
		assert.Equal(t, want, got)
	}
	for _, text := range []string{"", "localhost", "https://four.example", "four.example:443", "a.example,b.example", "*.example", "four..example", "192.0.2.1", "../four.example"} {
		_, err := parseDomain(text)
		assert.Error(t, err, text)
	}
}

func TestTheUsualPortsFollowFromHTTPS(t *testing.T) {
	for args, want := range map[string][2]string{
		"":                                     {"127.0.0.1:8080", ""},
		"--addr :":                             {":8080", ""},
		"--domain a.example":                   {":443", ":80"},
		"--domain a.example --addr :":          {":443", ":80"},
		"--domain a.example --addr [::1]:443":  {"[::1]:443", "[::1]:80"},
		"--domain a.example --addr :8443":      {":8443", ""},
		"--domain a.example --http-addr off":   {":443", ""},
		"--domain a.example --http-addr :8080": {":443", ":8080"},
		"--tls-cert c --tls-key k":             {":443", ":80"},
	} {
		c, _ := readConfig("", strings.Fields(args), io.Discard, t.Output())
		require.NotNil(t, c, args)
		assert.Equal(t, want, [2]string{c.addr, c.httpAddr}, args)
	}
}
