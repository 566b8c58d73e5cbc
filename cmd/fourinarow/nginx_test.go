//go:build long

package main_test

import (
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/cmd/internal/process"
	"fourinarow/handlers/webtest"
)

func TestBehindNginxWithTLS(t *testing.T) {
	t.Parallel()
	nginx := findProgram(t, "nginx")
	server := start(t, serving(t, newDatabase(t), "--trusted-proxy", "127.0.0.1", "--rate-limit", "3"))
	folder := t.TempDir()
	site, transport := startNginx(t, nginx, folder, server)
	browser := func(transport http.RoundTripper) *webtest.Client {
		return &webtest.Client{Site: site, Transport: transport, Opponent: webtest.TwoPlayers}
	}

	t.Run("a round is saved under a Secure cookie", func(t *testing.T) {
		v := play(t, browser(transport), "4453")
		assert.Equal(t, "gzip", v.Header.Get("Content-Encoding"))
		require.NoError(t, v.Get("/"))
		assert.Equal(t, "4453", v.Board.Game.String())
		assert.Contains(t, v.Header.Get("Set-Cookie"), "; Secure")
		assert.NotEmpty(t, v.Header.Get("Strict-Transport-Security"))
		assert.Equal(t, "gzip", v.Header.Get("Content-Encoding"))
	})

	t.Run("a match is live", func(t *testing.T) {
		host, guest := browser(transport), browser(transport)
		match := invite(t, host)
		assert.Equal(t, site+match, page(t, host, match).Find("#share").AttrOr("value", ""))
		events := listen(t, host, match)
		join(t, guest, match)
		events.await(t, `data-version="1"`)
		for _, v := range []*webtest.Client{host, guest} { // one of them is first
			require.NoError(t, v.Post(match, "column=4"))
		}
		events.await(t, `data-moves="4"`)
	})

	t.Run("the limit is each client's own, whatever it claims", func(t *testing.T) {
		claims := 0
		v := browser(roundTripper(func(r *http.Request) (*http.Response, error) {
			claims++
			r.Header.Set("X-Forwarded-For", fmt.Sprint("192.0.2.", claims))
			return transport.RoundTrip(r)
		}))
		err := v.Get("/")
		for err == nil && claims < 250 {
			err = v.Post("/resume", "")
		}
		require.ErrorContains(t, err, "429")
		assert.NotEmpty(t, v.Header.Get("Retry-After"))

		if runtime.GOOS == "linux" { // elsewhere loopback has one address
			neighbour := transport.Clone()
			defer neighbour.CloseIdleConnections()
			neighbour.DialContext = (&net.Dialer{LocalAddr: &net.TCPAddr{IP: net.IPv4(127, 0, 0, 2)}}).DialContext
			play(t, browser(neighbour), "1212121")
		}
	})

	t.Run("no log has a match's link", func(t *testing.T) {
		const link = "SECRETLINK"
		require.NoError(t, server.Stop())
		require.ErrorContains(t, browser(transport).Get("/m/"+link), "502")
		require.ErrorContains(t, browser(transport).Get("/"), "502") // by which time the first has been logged
		log, err := os.ReadFile(filepath.Join(folder, "nginx.log"))
		require.NoError(t, err)
		assert.NotContains(t, string(log), link)
	})
}

type roundTripper func(*http.Request) (*http.Response, error)

func (f roundTripper) RoundTrip(r *http.Request) (*http.Response, error) { return f(r) }

// findProgram skips the test if the program is not installed, except in CI.
func findProgram(t *testing.T, name string) string {
	for _, name := range []string{name, "/usr/sbin/" + name} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	require.NotEqual(t, "true", os.Getenv("CI"), name+" is not installed")
	t.Skip(name + " is not installed")
	return ""
}

// startNginx puts nginx in front of the server, with the configuration in docs/hosting.md.
func startNginx(t *testing.T, nginx, folder string, server *process.Server) (site string, transport *http.Transport) {
	transport = writeCertificate(t, folder)
	free, err := net.Listen("tcp", process.AnyLoopbackPort)
	require.NoError(t, err)
	address := free.Addr().String()
	require.NoError(t, free.Close())

	manual, err := os.ReadFile("../../docs/hosting.md")
	require.NoError(t, err)
	block := regexp.MustCompile("(?s)```nginx(.*?)```").FindSubmatch(manual)
	require.NotNil(t, block)
	documented := string(block[1])
	for theirs, ours := range map[string]string{"listen 443": "listen " + address, "127.0.0.1:8080": server.Addr.String(), "/etc/ssl/four.example/": ""} {
		require.Contains(t, documented, theirs)
		documented = strings.ReplaceAll(documented, theirs, ours)
	}
	require.Equal(t, 1, strings.Count(documented, "listen "), "nginx must listen on loopback only")
	config := `daemon off; master_process off; pid nginx.pid; error_log nginx.log info; events {}
		http {
			access_log nginx.log; client_body_temp_path temp; proxy_temp_path temp;
			fastcgi_temp_path temp; uwsgi_temp_path temp; scgi_temp_path temp;
		` + documented + `}`
	require.NoError(t, os.WriteFile(filepath.Join(folder, "nginx.conf"), []byte(config), 0o600))

	cmd := exec.CommandContext(t.Context(), nginx, "-p", folder, "-c", "nginx.conf")
	cmd.Stderr = t.Output()
	require.NoError(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Wait() }) // the test's end has killed it
	require.Eventually(t, func() bool {
		conn, err := net.Dial("tcp", address)
		return err == nil && conn.Close() == nil
	}, 30*time.Second, 10*time.Millisecond)
	return "https://" + address, transport
}

// writeCertificate borrows httptest's certificate for 127.0.0.1, and gives a transport that trusts it.
func writeCertificate(t *testing.T, folder string) *http.Transport {
	lender := httptest.NewUnstartedServer(nil)
	lender.EnableHTTP2 = true
	lender.StartTLS()
	t.Cleanup(lender.Close)
	key, err := x509.MarshalPKCS8PrivateKey(lender.TLS.Certificates[0].PrivateKey)
	require.NoError(t, err)
	for name, block := range map[string]*pem.Block{
		"fullchain.pem": {Type: "CERTIFICATE", Bytes: lender.Certificate().Raw},
		"privkey.pem":   {Type: "PRIVATE KEY", Bytes: key},
	} {
		require.NoError(t, os.WriteFile(filepath.Join(folder, name), pem.EncodeToMemory(block), 0o600))
	}
	return lender.Client().Transport.(*http.Transport)
}
