//go:build long

package main_test

import (
	"fmt"
	"net"
	"net/http"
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

func TestBehindNginx(t *testing.T) {
	testBehindProxy(t, func(folder, address, upstream string) *exec.Cmd {
		block := documented(t, "nginx", "listen 443", "listen "+address, "127.0.0.1:8080", upstream, "/etc/ssl/four.example/", "")
		require.Equal(t, 1, strings.Count(block, "listen "), "nginx must listen on loopback only")
		config := `daemon off; master_process off; pid nginx.pid; error_log stderr info; events {}
			http {
				access_log access.log; client_body_temp_path temp; proxy_temp_path temp;
				fastcgi_temp_path temp; uwsgi_temp_path temp; scgi_temp_path temp;
			` + block + `}`
		require.NoError(t, os.WriteFile(filepath.Join(folder, "nginx.conf"), []byte(config), 0o600))
		return exec.CommandContext(t.Context(), findProgram(t, "nginx"), "-p", folder, "-c", "nginx.conf")
	})
}

func TestBehindCaddy(t *testing.T) {
	testBehindProxy(t, func(folder, address, upstream string) *exec.Cmd {
		config := documented(t, "caddyfile", "127.0.0.1:8080", upstream, // on loopback only, and with no authority
			"\tlog {", "admin off\nauto_https off\ndefault_bind 127.0.0.1\nlog {",
			"four.example {", "https://"+address+" {\ntls fullchain.pem privkey.pem")
		require.NoError(t, os.WriteFile(filepath.Join(folder, "Caddyfile"), []byte(config), 0o600))
		cmd := exec.CommandContext(t.Context(), findProgram(t, "caddy"), "run")
		cmd.Env = []string{"HOME=" + folder}
		return cmd
	})
}

// documented is the block of that language in docs/hosting.md, with each old text replaced by the new one after it.
func documented(t *testing.T, language string, oldNew ...string) string {
	manual, err := os.ReadFile("../../docs/hosting.md")
	require.NoError(t, err)
	block := regexp.MustCompile("(?s)```" + language + "\n(.*?)```").FindSubmatch(manual)
	require.NotNil(t, block)
	for i := 0; i < len(oldNew); i += 2 {
		require.Contains(t, string(block[1]), oldNew[i])
	}
	return strings.NewReplacer(oldNew...).Replace(string(block[1]))
}

// testBehindProxy runs the proxy in a folder that holds a certificate.
func testBehindProxy(t *testing.T, proxy func(folder, address, upstream string) *exec.Cmd) {
	t.Parallel()
	server := start(t, serving(t, newDatabase(t), "--trusted-proxy", "127.0.0.1", "--rate-limit", "3"))
	folder, address := t.TempDir(), freeAddress(t)
	site, transport := "https://"+address, writeCertificate(t, folder)
	log, err := os.Create(filepath.Join(folder, "stderr.log"))
	require.NoError(t, err)
	defer log.Close()
	cmd := proxy(folder, address, server.Addr.String())
	cmd.Dir, cmd.Stderr = folder, log
	startListening(t, cmd, address)
	browser := func(transport http.RoundTripper) *webtest.Client {
		return &webtest.Client{Site: site, Transport: transport, Opponent: webtest.TwoPlayers}
	}

	t.Run("a round is saved and a match is live", func(t *testing.T) { assertPlaysOverHTTPS(t, site, transport) })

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
		require.NoError(t, server.Stop())
		require.ErrorContains(t, browser(transport).Get("/m/secret"), "502")
		require.ErrorContains(t, browser(transport).Get("/"), "502") // by which time the first has been logged
		logs, err := filepath.Glob(filepath.Join(folder, "*.log"))
		require.NoError(t, err)
		for _, path := range logs {
			text, err := os.ReadFile(path)
			require.NoError(t, err)
			assert.NotContains(t, string(text), "/m/")
		}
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

func freeAddress(t *testing.T) string {
	free, err := net.Listen("tcp", process.AnyLoopbackPort)
	require.NoError(t, err)
	defer free.Close()
	return free.Addr().String()
}

// startListening starts a command that has the test's context, and waits for its listeners.
func startListening(t *testing.T, cmd *exec.Cmd, addresses ...string) {
	require.NoError(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Wait() }) // the test's end has killed it
	for _, address := range addresses {
		require.Eventually(t, func() bool {
			conn, err := net.Dial("tcp", address)
			return err == nil && conn.Close() == nil
		}, hangTimeout, 10*time.Millisecond)
	}
}
