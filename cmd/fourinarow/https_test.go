package main_test

import (
	"context"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/cmd/internal/process"
	"fourinarow/handlers/webtest"
)

const domain = "four.example"

// writeCertificate makes fullchain.pem and privkey.pem for the domain and for 127.0.0.1, and gives a transport that trusts them.
func writeCertificate(t *testing.T, folder string) *http.Transport {
	t.Helper()
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	require.NoError(t, err)
	template := &x509.Certificate{DNSNames: []string{domain}, IPAddresses: []net.IP{{127, 0, 0, 1}}, NotAfter: time.Now().AddDate(1, 0, 0)}
	certificate, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	require.NoError(t, err)
	keyBytes, err := x509.MarshalPKCS8PrivateKey(key)
	require.NoError(t, err)
	chain := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate})
	require.NoError(t, os.WriteFile(filepath.Join(folder, "fullchain.pem"), chain, 0o600))
	require.NoError(t, os.WriteFile(filepath.Join(folder, "privkey.pem"), pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: keyBytes}), 0o600))
	return trusting(t, chain)
}

// trusting speaks HTTP/2, and finds every host on loopback.
func trusting(t *testing.T, rootPEM []byte) *http.Transport {
	roots := x509.NewCertPool()
	require.True(t, roots.AppendCertsFromPEM(rootPEM))
	transport := &http.Transport{
		TLSClientConfig: &tls.Config{RootCAs: roots}, ForceAttemptHTTP2: true, ResponseHeaderTimeout: hangTimeout,
		DialContext: func(ctx context.Context, network, address string) (net.Conn, error) {
			_, port, _ := net.SplitHostPort(address)
			return new(net.Dialer).DialContext(ctx, network, "127.0.0.1:"+port)
		},
	}
	t.Cleanup(transport.CloseIdleConnections)
	return transport
}

func ownCertificate(folder string, flags ...string) []string {
	return append(flags, "--tls-cert", filepath.Join(folder, "fullchain.pem"), "--tls-key", filepath.Join(folder, "privkey.pem"))
}

// announced is what follows the words in the lines that the server prints as it starts.
func announced(t *testing.T, server *process.Server, words string) string {
	t.Helper()
	found := regexp.MustCompile(words + ` (\S+)\n`).FindStringSubmatch(server.Output())
	require.NotNil(t, found, server.Output())
	return found[1]
}

// answer is to a request with no body, whose own body has been closed.
func answer(t *testing.T, transport http.RoundTripper, method, url string) *http.Response {
	t.Helper()
	request, err := http.NewRequest(method, url, nil)
	require.NoError(t, err)
	response, err := transport.RoundTrip(request)
	require.NoError(t, err)
	require.NoError(t, response.Body.Close())
	return response
}

// assertPlaysOverHTTPS plays a round and a live match at the site, over HTTP/2.
func assertPlaysOverHTTPS(t *testing.T, site string, transport http.RoundTripper) {
	t.Helper()
	first := answer(t, transport, http.MethodGet, site+"/") //nolint:bodyclose // answer has
	assert.Equal(t, "HTTP/2.0", first.Proto)
	assert.Contains(t, first.Header.Get("Set-Cookie"), "; Secure")
	assert.NotEmpty(t, first.Header.Get("Strict-Transport-Security"))

	host := &webtest.Client{Site: site, Transport: transport, Opponent: webtest.TwoPlayers}
	guest := &webtest.Client{Site: site, Transport: transport, Opponent: webtest.TwoPlayers}
	require.NoError(t, play(t, host, "4453").Get("/"))
	assert.Equal(t, "4453", host.Board.Game.String())
	assert.Equal(t, "gzip", host.Header.Get("Content-Encoding"))

	match := invite(t, host)
	assert.Equal(t, site+match, page(t, host, match).Find("#share").AttrOr("value", ""))
	events := listen(t, host, match)
	join(t, guest, match)
	events.await(t, `data-version="1"`)
	for _, v := range []*webtest.Client{host, guest} { // one of them is first
		require.NoError(t, v.Post(match, "column=4"))
	}
	events.await(t, `data-moves="4`)
}

func assertRedirects(t *testing.T, from, to string) {
	t.Helper()
	transport := &http.Transport{DisableKeepAlives: true}
	for _, path := range []string{"/", "/m/link?a=b", "//elsewhere.example/"} {
		response := answer(t, transport, http.MethodGet, "http://"+from+path) //nolint:bodyclose // answer has
		assert.Equal(t, http.StatusPermanentRedirect, response.StatusCode)
		assert.Equal(t, to+path, response.Header.Get("Location"))
		assert.Empty(t, response.Header.Get("Set-Cookie"))
	}
	assert.Equal(t, http.StatusOK, answer(t, transport, http.MethodGet, "http://"+from+"/healthz").StatusCode) //nolint:bodyclose // answer has
}

func TestAHostsOwnCertificateIsServed(t *testing.T) {
	t.Parallel()
	for name, flags := range map[string][]string{"127.0.0.1": nil, domain: {"--domain", domain}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			folder, database := t.TempDir(), newDatabase(t)
			transport := writeCertificate(t, folder)
			flags := ownCertificate(folder, flags...)
			server := start(t, serving(t, database, append(flags, "--http-addr", process.AnyLoopbackPort)...))
			site := "https://" + strings.Replace(server.Addr.String(), "127.0.0.1", name, 1)
			assert.Equal(t, site, announced(t, server, "Four in a Row is at"))
			assertPlaysOverHTTPS(t, site, transport)
			assertRedirects(t, announced(t, server, "plain HTTP from"), site)
			assert.Equal(t, outcome{0, "ok\n", ""}, finish(t, program(t, append([]string{"health", "--addr", server.Addr.String()}, flags...)...)))

			require.NoError(t, server.Stop(), "with a stream open")
			assert.NotContains(t, server.Output(), "level=")
			assert.NoDirExists(t, filepath.Join(filepath.Dir(database), "certificates"))
		})
	}
}

func TestARenewedCertificateIsServedWithNoRestart(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	first := writeCertificate(t, folder)
	server := start(t, serving(t, newDatabase(t), ownCertificate(folder)...))
	check := func(transport *http.Transport) {
		transport.DisableKeepAlives = true
		require.NoError(t, (&webtest.Client{Site: "https://" + server.Addr.String(), Transport: transport}).Get("/healthz"))
	}
	require.NoError(t, os.Remove(filepath.Join(folder, "privkey.pem")))
	check(first)
	check(first)
	check(writeCertificate(t, folder))
	require.NoError(t, server.Stop())
	assert.Equal(t, 1, strings.Count(server.Output(), "the earlier one is still served"))
}

func TestACertificateOrPortThatCannotBeUsedIsOneLine(t *testing.T) {
	t.Parallel()
	folder, other, database := t.TempDir(), t.TempDir(), newDatabase(t)
	assertFails(t, serving(t, database, ownCertificate(folder)...), 1, "cannot use --tls-cert", "fullchain.pem")
	writeCertificate(t, folder)
	writeCertificate(t, other)
	assertFails(t, serving(t, database, append(ownCertificate(folder), "--tls-key", filepath.Join(other, "privkey.pem"))...), 1, "does not match")
	assertFails(t, serving(t, database, ownCertificate(folder, "--domain", "five.example")...), 1, "not five.example")

	taken, err := net.Listen("tcp", process.AnyLoopbackPort)
	require.NoError(t, err)
	defer taken.Close()
	for _, flag := range []string{"--http-addr", "--metrics-addr"} {
		assertFails(t, serving(t, database, ownCertificate(folder, flag, taken.Addr().String())...), 1, taken.Addr().String(), flag)
	}
	assert.NoFileExists(t, database)
}
