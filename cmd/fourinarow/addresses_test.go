package main

import (
	"fmt"
	"net"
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
		local, network := listeningURLs(listening)
		assert.Equal(t, "http://"+want+":8080", local)
		if !listening.IP.IsUnspecified() {
			assert.Empty(t, network)
		}
	}
}
